package skin_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func TestEntitiesAreReplacedInPlaceAddedAndRemoved(t *testing.T) {
	pack := must.Get(load(&scene.View{Scene: "backdrop"}, "skin.xml", `<skin><scene name="backdrop">
		<entity name="last"/><entity name="sky"/><entity name="twinkle" remove="true"/><entity name="first" before="sky"/>
	</scene></skin>`))(t)
	var got []string
	for _, e := range pack.Layout().Scenes["backdrop"].Children {
		got = append(got, fmt.Sprint(e.Get("name"), e.Layer))
	}
	if want := []string{"first1", "sky1", "fireflies0", "last1"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnEntityOfASharedSceneIsOverriddenForOneScreen(t *testing.T) {
	view := &scene.View{Scene: "test"}
	other := &scene.View{Scene: "other"}
	pack := must.Get(load(view, "skin.xml", `<skin>
		<scene name="shared"><entity name="a"><text value="old"/></entity><entity name="b"><text value="gone"/></entity></scene>
		<scene name="test"><entity name="all"><use scene="shared"/></entity></scene>
		<scene name="other"><entity name="all"><use scene="shared"/></entity></scene>
		<scene name="test"><entity name="a"><text value="new"/></entity><entity name="b" remove="true"/>
			<entity name="c" before="a"><text value="first"/></entity></scene></skin>`))(t)
	here := lines(drawn(pack, view, 0))
	there := lines(drawn(pack, other, 0))
	if here != "first|new" || there != "old|gone" {
		t.Errorf("the screens say %q and %q", here, there)
	}
}

func TestAMergeReplacesComponentsByKindAndKeepsTheRest(t *testing.T) {
	view := &scene.View{Scene: "test"}
	pack := must.Get(load(view, "skin.xml", `<skin>
		<scene name="test"><entity name="a"><text value="old"/><text value="older"/><rect/><entity><text value="child"/></entity></entity></scene>
		<scene name="test"><entity name="a" merge="true"><line/><text value="new"/><text value="newer"/></entity></scene></skin>`))(t)
	var tags []string
	for _, e := range pack.Layout().Scenes["test"].Children[0].Children {
		tags = append(tags, e.Tag)
	}
	if said := lines(drawn(pack, view, 0)); said != "new|newer|child" || strings.Join(tags, " ") != "text text rect line entity" {
		t.Errorf("it has %v, and says %q", tags, said)
	}
}

func TestWhatAMergeKeepsStaysInItsOwnUnits(t *testing.T) {
	view := &scene.View{Scene: "footer"}
	// The default footer-shade is 96 of 720 units high, and the pack's line is 5 of 360 units thick.
	pack := must.Get(load(view, "skin.xml", `<skin height="360"><scene name="footer">
		<entity name="footer-shade" merge="true"><line thickness="5"/></entity></scene></skin>`))(t)
	quads := drawn(pack, view, 0).Quads
	if shade, line := quads[0].Dst, quads[1].Dst; shade.H != 96 || line.H != 10 || line.Y != 667 {
		t.Errorf("the shade is at %v, and the line at %v", shade, line)
	}
}

func TestPlacementAndAnimation(t *testing.T) {
	var hit scene.Event
	view := &scene.View{Scene: "test"}
	view.Event("hit", "", &hit)
	pack := must.Get(load(view, "skin.xml", testScene(`<entity name="a">
		<rect/><place anchor="bottom-right" x="-10" width="50%-40" height="100"/><animate on="hit" ms="100" scale="2 1"/>
	</entity>`)))(t)
	hit.Fire(time.Second)
	for now, want := range map[time.Duration]draw.Rect{
		1050 * time.Millisecond: {X: 370, Y: 570, W: 900, H: 150},
		2 * time.Second:         {X: 670, Y: 620, W: 600, H: 100},
	} {
		if got := drawn(pack, view, now).Quads[0].Dst; got != want {
			t.Errorf("at %v: %v, want %v", now, got, want)
		}
	}
}

func TestComponents(t *testing.T) {
	const box = `<place anchor="top-left" width="100" height="50"/>`
	// Each result is the number of quads, and the first one's place, colour and angle.
	for components, want := range map[string]string{
		`<rect/><show when="combo" above="11" below="13"/>`:        "1 {0 0 100 50} {1 1 1 1} 0",
		`<rect/><show when="combo" equals="4 13"/>`:                "0",
		`<entity><rect/></entity><tint color="#f00" blend="add"/>`: "1 {0 0 100 50} {1 0 0 0} 0",
		`<rect/><transform scale="1 3" value="combo" max="24"/>`:   "1 {0 0 200 100} {1 1 1 1} 0",
		`<rect/><transform rotate="60"/>`:                          "1 {-46.7 30.8 100 50} {1 1 1 1} 1",
		`<rect/><transform rotate="90"/>`:                          "0", // it has turned off the screen
		`<line x2="50%" thickness="4"/>`:                           "1 {0 23 50 4} {1 1 1 1} 0",
		`<gauge value="combo" max="60" from="bottom"/>`:            "1 {0 40 100 10} {1 1 1 1} 0",
		`<sprite name="glow" border="8 4"/>`:                       "9 {0 0 8 4} {1 1 1 1} 0",
	} {
		view := fieldView()
		pack := must.Get(load(view, "skin.xml", testScene(`<entity>`+box+components+`</entity>`)))(t)
		quads := drawn(pack, view, 0).Quads
		got := fmt.Sprint(len(quads))
		if len(quads) > 0 {
			got += fmt.Sprintf(" %.3v %v %.2v", quads[0].Dst, quads[0].Color, quads[0].Angle)
		}
		if got != want || len(pack.Problems) > 0 {
			t.Errorf("%s: got %s, want %s; %v", components, got, want, pack.Problems)
		}
	}
}

func TestAListKeepsTheSelectedRowAndTheNextInView(t *testing.T) {
	list := &scene.List{Count: 100}
	view := &scene.View{Scene: "test"}
	view.List("rows", "", list)
	view.Int("row", "", list.Row)
	const rows = `<entity><place height="200"/><list of="rows" row="50"/><entity><text value="{row}"/></entity></entity>`
	compiled := must.Get(load(view, "skin.xml", testScene(rows)))(t).Scene(view)
	for _, step := range []struct {
		selected int
		want     string
	}{{0, "0|1|2|3"}, {50, "48|49|50|51"}, {49, "48|49|50|51"}, {48, "47|48|49|50"}, {99, "96|97|98|99"}} {
		list.Selected = step.selected
		if got := linesShown(&draw.Frame{}, compiled); got != step.want {
			t.Errorf("with row %d selected the list shows %s, want %s", step.selected, got, step.want)
		}
	}
}

func TestPixelArtIsCrispAtEveryHeight(t *testing.T) {
	font := image.NewNRGBA(image.Rect(0, 0, 8*8, 12*8)) // a grid font whose glyphs are all chequered
	for i := range 8 * 8 * 12 * 8 {
		font.SetNRGBA(i%64, i/64, color.NRGBA{255, 255, 255, uint8(255 * ((i + i/64) % 2))})
	}
	view := fieldView(scene.FieldNote{Head: 0.337})
	pack := must.Get(load(view, "note.png", blankPNG(t, 16, 8), "fonts/body.png", string(must.Get(picture.PNG(font))(t)),
		"skin.xml", `<skin pixel-art="true" height="240"><scene name="test"><entity><playfield lane-width="17"/><notes/></entity>
		<entity><place x="0.3"/><text size="11" value="AB"/></entity></scene></skin>`))(t)
	for height, scale := range map[int]float32{768: 3, 1080: 4, 1440: 6} {
		var frame draw.Frame
		frame.Reset(height*16/9, height)
		pack.Scene(view).Draw(&scene.Canvas{Frame: &frame})
		if note := frame.Quads[0].Dst; note.W != 16*scale || note.H != 8*scale || len(frame.Quads) != 3 {
			t.Errorf("at %d the note is %v, among %d quads", height, note, len(frame.Quads))
		}
		for _, q := range frame.Quads {
			soft := slices.ContainsFunc(q.Texture.Image.Pix, func(b byte) bool { return b > 16 && b < 255 })
			if soft || !q.Sharp || q.Dst.X != float32(int(q.Dst.X)) || q.Dst.Y != float32(int(q.Dst.Y)) {
				t.Errorf("at %d a quad lies at %v; soft edges: %v", height, q.Dst, soft)
			}
		}
	}
}

func TestAFramePastItsLimitSaysWhereOnce(t *testing.T) {
	view := fieldView()
	compiled := must.Get(load(view, "skin.xml", testScene(strings.Repeat("<entity><rect/></entity>\n", 50))))(t).Scene(view)
	var told []string
	canvas := scene.Canvas{Frame: &draw.Frame{}, CutOff: func(p skin.Problem) { told = append(told, p.Error()) }}
	for range 2 {
		canvas.Frame.Reset(64, 36)
		compiled.Draw(&canvas)
	}
	if len(told) != 1 || !strings.Contains(told[0], "skin.xml:40: at this entity the frame passes the limit") {
		t.Error(told)
	}
}

func TestListsWithinListsCannotStallAFrame(t *testing.T) {
	view := &scene.View{Scene: "test"}
	nested := "<rect/>"
	for _, name := range []string{"a", "b", "c", "d", "e", "f"} {
		view.List(name, "", &scene.List{Count: 1 << 30})
		nested = `<entity><place height="100000"/><list of="` + name + `" row="1"/><entity>` + nested + `</entity></entity>`
	}
	pack := must.Get(load(view, "skin.xml", testScene(nested)))(t)
	if quads := len(drawn(pack, view, 0).Quads); quads > 1000 {
		t.Errorf("%d quads", quads)
	}
}

func FuzzPack(f *testing.F) {
	f.Add(testScene(justNotes+`<entity name="a" before="field">
		<digits name="d" value="{combo}"/><sprite name="panel" border="2"/></entity>`), "")
	f.Add(`<skin pixel-art="true" height="16"><sprite name="note" pivot="1 1"/></skin>`,
		"[Mania]\nKeys: 4\nColumnWidth: 1,,9\nNoteImage0: note")
	f.Fuzz(func(t *testing.T, xml, ini string) {
		files := []string{"skin.xml", xml, "note.png", redPNG(t)}
		if ini != "" {
			files = append(files, "skin.ini", ini)
		}
		view := fieldView(scene.FieldNote{Hold: true, Tail: 1})
		pack, err := load(view, files...)
		if err == nil && len(drawn(pack, view, 0).Quads) > scene.MaxWork {
			t.Error("the frame is past its limit")
		}
	})
}

func TestAnEmptyValueAttributeTakesItsDefault(t *testing.T) {
	view := fieldView()
	view.Hints(func() []scene.Hint { return []scene.Hint{{Key: "x", Word: "Leave"}} })
	view.Number("cover", "", func() float64 { return 0.5 })
	pack := must.Get(load(view, "skin.xml", testScene(`<entity><playfield/><cover of=""/><hints of=""/></entity>`)))(t)
	if got := lines(drawn(pack, view, 0)); got != "X|Leave" {
		t.Errorf("got %q", got)
	}
}
