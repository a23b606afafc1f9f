package skin_test

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func blankPNG(t testing.TB, width, height int) string {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	img.SetNRGBA(0, 0, color.NRGBA{R: uint8(width), G: uint8(height), A: 255})
	return string(must.Get(picture.PNG(img))(t))
}

// fieldView returns a view of four lanes with the given notes.
func fieldView(notes ...scene.FieldNote) *scene.View {
	view := &scene.View{Scene: "test"}
	view.Field("field", "", &scene.Field{Lanes: make([]scene.Lane, 4), Notes: notes})
	view.Int("combo", "", func() int { return 12 })
	return view
}

const justNotes = `<entity name="field"><playfield lane-width="100"/><notes/></entity>`

func TestNotesDifferByLaneCountLaneAndDivision(t *testing.T) {
	files := []string{"skin.xml", testScene(justNotes)}
	for height, name := range []string{1: "note", 2: "note_4k_inner", 3: "note_4k_lane4", 4: "note_div2", 5: "note_5k"}[1:] {
		files = append(files, name+".png", blankPNG(t, 100, height+1))
	}
	view := fieldView(scene.FieldNote{Lane: 0, Division: 1}, scene.FieldNote{Lane: 1}, scene.FieldNote{Lane: 3}, scene.FieldNote{Lane: 3, Division: 2})
	var heights []float32
	for _, q := range slices.Backward(drawn(must.Get(load(view, files...))(t), view, 0).Quads) {
		heights = append(heights, q.Dst.H)
	}
	if !slices.Equal(heights, []float32{1, 2, 3, 4}) {
		t.Errorf("the notes are %v high", heights)
	}
}

func TestAHoldHeadAloneKeepsTheDefaultBodyAndSaysSo(t *testing.T) {
	pack := must.Get(load(fieldView(), "skin.xml", testScene(justNotes), "Hold-Head.PNG", redPNG(t)))(t)
	if !slices.Contains(pack.FellBack, "hold-body") || slices.Contains(pack.FellBack, "hold-head") || len(pack.Problems) > 0 {
		t.Errorf("%v fell back, with problems %v", pack.FellBack, pack.Problems)
	}
}

func TestASpriteForOneLaneCountLeavesTheOthersToFallBack(t *testing.T) {
	pack := must.Get(load(fieldView(), "skin.xml", testScene(justNotes), "note_4k.png", redPNG(t)))(t)
	if !slices.Equal(pack.PartlyFellBack, []string{"note"}) || slices.Contains(pack.FellBack, "note") {
		t.Errorf("%v fell back, and %v partly", pack.FellBack, pack.PartlyFellBack)
	}
}

func TestAnOsuTailIsItsHeadUpsideDown(t *testing.T) {
	view := fieldView(scene.FieldNote{Hold: true, Head: 0.2, Tail: 0.5})
	quads := drawn(must.Get(load(view, "skin.xml", testScene(justNotes), "mania-note1.png", blankPNG(t, 100, 20)))(t), view, 0).Quads
	if tail, head := quads[len(quads)-2].Src, quads[len(quads)-1].Src; tail.H != -head.H || tail.Y != head.Y+head.H {
		t.Errorf("the head comes from %v, and the tail from %v", head, tail)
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
	if len(told) != 1 || !strings.Contains(told[0], "skin.xml:40: here a frame is past the limit") {
		t.Error(told)
	}
}

func TestAnEntityOfASharedSceneIsOverriddenForOneScreen(t *testing.T) {
	view, other := &scene.View{Scene: "test"}, &scene.View{Scene: "other"}
	pack := must.Get(load(view, "skin.xml", `<skin>
		<scene name="shared"><entity name="a"><text value="old"/></entity><entity name="b"><text value="gone"/></entity></scene>
		<scene name="test"><entity name="all"><use scene="shared"/></entity></scene>
		<scene name="other"><entity name="all"><use scene="shared"/></entity></scene>
		<scene name="test"><entity name="a"><text value="new"/></entity><entity name="b" remove="true"/>
			<entity name="c" before="a"><text value="first"/></entity></scene></skin>`))(t)
	if here, there := words(drawn(pack, view, 0)), words(drawn(pack, other, 0)); here != "first new" || there != "old gone" {
		t.Errorf("the screens say %q and %q", here, there)
	}
}

func words(frame *draw.Frame) string {
	var all []string
	for _, run := range frame.Runs {
		all = append(all, frame.Text(run))
	}
	return strings.Join(all, " ")
}

func TestWhatWillNotShowIsExplained(t *testing.T) {
	red, over := redPNG(t), func(entity string) string { return `<skin><scene name="backdrop">` + entity + `</scene></skin>` }
	for want, files := range map[string][]string{
		`ntoe.png: nothing asks for a sprite "ntoe" (did you mean "note"?)`: {"ntoe.png", red},
		`move it to the top of the pack`:                                    {"art/note.png", red},
		`gives way to "note@2x"`:                                            {"note.png", red, "note@2x.png", red},
		`frames count from note-0 with no gap`:                              {"note-1.png", red},
		`font bake Inter.ttf`:                                               {"fonts/Inter.ttf", ""},
		`nothing asks for a font "inter"`:                                   {"fonts/Inter.png", blankPNG(t, 80, 120)},
		`fr.json:1: nothing asks for a message "pause.resum" (did you mean "pause.resume"?)`: {"messages/fr.json", `{"pause.resum": "Allez"}`},
		`no screen has a value "conbo" to write (did you mean "combo"?)`:                     {"messages/fr.json", `{"pause.resume": "{conbo}"}`},
		`that language cannot be chosen`:                                                     {"messages/fr.json", `{"pause.resume": "Allez",}`},
		`pictures are read as PNG`:                                                           {"note.gif", ""},
		`(did you mean "miss"?)`:                                                             {"sounds/mis.wav", ""},
		`a.xml:1: no screen is called "tset"`:                                                {"scenes/a.xml", `<skin><scene name="tset"/></skin>`},
		`no entity "skye" to replace (did you mean "sky"?)`:                                  {"scenes/a.xml", over(`<entity name="skye"/>`)},
		`no entity "combo" to remove (there is one in scene "play")`:                         {"scenes/a.xml", over(`<entity name="combo" remove="true"/>`)},
		`<entity> has no attribute "befor" (did you mean "before"?)`:                         {"scenes/a.xml", over(`<entity name="sky" befor="twinkle"/>`)},
		`<scene> has no attribute "inherits" (did you mean "inherit"?)`:                      {"scenes/a.xml", `<skin><scene name="test" inherits="false"/></skin>`},
		`remove="yes" must be true or false`:                                                 {"scenes/a.xml", over(`<entity name="sky" remove="yes"/>`)},
		`no sprite "pannel" (did you mean "panel"?)`:                                         {"scenes/a.xml", testScene(`<entity><sprite name="pannel"/></entity>`)},
		`<keys> shows only within`:                                                           {"scenes/a.xml", testScene(`<entity><keys/></entity>`)},
		`<place> cannot hold <rect>`:                                                         {"scenes/a.xml", testScene(`<entity><place><rect/></place></entity>`)},
		"a.xml:2: <rect> has \"color\" twice: remove one":                                    {"scenes/a.xml", testScene("\n" + `<rect color="#fff" Color="#000"/>`)},
		`past the limit of 64`:                                                               {"scenes/a.xml", testScene(strings.Repeat("<entity>", 70))},
		`past the limit of 10000 elements`:                                                   {"scenes/a.xml", testScene(strings.Repeat("<entity/>", 10000))},
	} {
		pack, err := load(fieldView(), append(files, "skin.xml", testScene(justNotes))...)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(pack.Problems)
		}
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestComponents(t *testing.T) {
	const box = `<place anchor="top-left" width="100" height="50"/>`
	for components, want := range map[string]string{
		`<rect/><show when="combo" above="11" below="13"/>`:        "1 {0 0 100 50} {1 1 1 1} 0",
		`<rect/><show when="combo" equals="4 13"/>`:                "0",
		`<entity><rect/></entity><tint color="#f00" blend="add"/>`: "1 {0 0 100 50} {1 0 0 0} 0",
		`<rect/><transform scale="1 3" value="combo" max="24"/>`:   "1 {0 0 200 100} {1 1 1 1} 0",
		`<rect/><transform rotate="90"/>`:                          "1 {-75 25 100 50} {1 1 1 1} 1.6",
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

func TestPixelArtIsCrispAtEveryHeight(t *testing.T) {
	font := image.NewNRGBA(image.Rect(0, 0, 8*8, 12*8))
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

func TestListsWithinListsCannotStallAFrame(t *testing.T) {
	view, nested := &scene.View{Scene: "test"}, "<rect/>"
	for _, name := range []string{"a", "b", "c", "d", "e", "f"} {
		view.List(name, "", &scene.List{Count: 1 << 30})
		nested = `<entity><place height="100000"/><list of="` + name + `" row="1"/><entity>` + nested + `</entity></entity>`
	}
	if quads := len(drawn(must.Get(load(view, "skin.xml", testScene(nested)))(t), view, 0).Quads); quads > 1000 {
		t.Errorf("%d quads", quads)
	}
}

func TestUnpackingAndPackingLoseNothing(t *testing.T) {
	loose, zipped := filepath.Join(t.TempDir(), "loose"), filepath.Join(t.TempDir(), "packed.zip")
	first := must.Get(skin.Unpacked(skin.Default, skin.Options{}))(t)
	maps.DeleteFunc(first, func(name string, data []byte) bool { return len(data) > 100_000 }) // the sky is slow to encode
	must.Do(t, first.WriteFolder(loose))
	must.Do(t, must.Get(skin.Packed(loose, skin.Options{}))(t).WriteZip(zipped))
	second := must.Get(skin.Unpacked(zipped, skin.Options{}))(t)
	for name, data := range first {
		if lines := func(b []byte) []string { return slices.Sorted(strings.Lines(string(b))) }; !slices.Equal(lines(data), lines(second[name])) {
			t.Errorf("%s changed", name)
		}
	}
	if len(first) != len(second) || !strings.Contains(string(second["sprites.xml"]), `<sprite name="panel@2x" border="36 36 36 36"/>`) {
		t.Errorf("%d files became %d, with %s", len(first), len(second), second["sprites.xml"])
	}
}

func TestARepaintedPictureKeepsItsBorderUnlessThePackSays(t *testing.T) {
	pack := must.Get(load(fieldView(), "panel.png", blankPNG(t, 40, 40), "plate@2x.png", blankPNG(t, 64, 64),
		"skin.xml", `<skin><sprite name="plate" border="3"/></skin>`))(t)
	if panel, plate := pack.Sprite("panel").Border[0], pack.Sprite("plate").Border[0]; panel != 18 || plate != 3 {
		t.Errorf("the borders are %v and %v", panel, plate)
	}
}

func FuzzPack(f *testing.F) {
	f.Add(testScene(justNotes+`<entity name="a" before="field"><digits name="d" value="{combo}"/><sprite name="panel" border="2"/></entity>`), "")
	f.Add(`<skin pixel-art="true" height="16"><sprite name="note" pivot="1 1"/></skin>`, "[Mania]\nKeys: 4\nColumnWidth: 1,,9\nNoteImage0: note")
	f.Fuzz(func(t *testing.T, xml, ini string) {
		view, folder := fieldView(scene.FieldNote{Hold: true, Tail: 1}), fstest.MapFS{"skin.xml": {Data: []byte(xml)}, "note.png": {Data: []byte(redPNG(t))}}
		if ini != "" {
			folder["skin.ini"] = &fstest.MapFile{Data: []byte(ini)}
		}
		if pack, err := skin.Load("pack", folder, skin.Options{Views: []*scene.View{view}}); err == nil && len(drawn(pack, view, 0).Quads) > 100000 {
			t.Error("the frame is past its limit")
		}
	})
}
