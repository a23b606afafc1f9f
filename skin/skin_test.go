package skin_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func Example() {
	view := &scene.View{Scene: "hello"}
	view.Int("score", "points so far", func() int { return 1234567 })
	pack, err := skin.Load("mine", fstest.MapFS{"skin.xml": {Data: []byte(
		`<skin><scene name="hello"><entity name="score"><text value="{score:grouped} points"/></entity></scene></skin>`,
	)}}, skin.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	var frame draw.Frame
	frame.Reset(1280, 720)
	pack.Scene(view).Draw(&scene.Canvas{Frame: &frame})
	fmt.Println(frame.Text(frame.Runs[0]))
	// Output: 1,234,567 points
}

// load returns a pack of the given files, as names and contents in turn.
func load(view *scene.View, files ...string) (*skin.Pack, error) {
	folder := fstest.MapFS{}
	for pair := range slices.Chunk(files, 2) {
		folder[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return skin.Load("pack", folder, skin.Options{Views: []*scene.View{view}})
}

func drawn(pack *skin.Pack, view *scene.View, now time.Duration) *draw.Frame {
	var frame draw.Frame
	frame.Reset(1280, 720)
	pack.Scene(view).Draw(&scene.Canvas{Frame: &frame, Now: now})
	return &frame
}

func testScene(entities string) string {
	return `<skin><scene name="test">` + entities + `</scene></skin>`
}

func redPNG(t testing.TB) string {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	img.SetNRGBA(0, 0, color.NRGBA{255, 0, 0, 255})
	return string(must.Get(picture.PNG(img))(t))
}

func TestAPacksGeneralNameBeatsTheDefaultsSpecificOne(t *testing.T) {
	pack := must.Get(load(&scene.View{Scene: "backdrop"}, "NOTE.png", redPNG(t)))(t)
	if note, body := pack.Sprite("note_outer", "note"), pack.Sprite("hold-body_outer", "hold-body"); note.Layer != 1 || body.Layer != 0 {
		t.Errorf("the note is from layer %d and the hold body from layer %d", note.Layer, body.Layer)
	}
}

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

func TestPlacementAndAnimation(t *testing.T) {
	var hit scene.Event
	view := &scene.View{Scene: "test"}
	view.Event("hit", "", &hit)
	pack := must.Get(load(view, "skin.xml", testScene(`<entity name="a">
		<rect/><place anchor="bottom-right" x="-10" width="50%-40" height="100"/><animate on="hit" ms="100" scale="2 1"/>
	</entity>`)))(t)
	hit.Fire(time.Second)
	for now, want := range map[time.Duration]draw.Rect{
		1050 * time.Millisecond: {X: 370, Y: 570, W: 900, H: 150}, 2 * time.Second: {X: 670, Y: 620, W: 600, H: 100},
	} {
		if got := drawn(pack, view, now).Quads[0].Dst; got != want {
			t.Errorf("at %v: %v, want %v", now, got, want)
		}
	}
}

func TestBracesInATitleStayText(t *testing.T) {
	view := &scene.View{Scene: "test"}
	view.Text("title", "", func() string { return "{title} <b>" })
	pack := must.Get(load(view, "skin.xml", testScene(`<entity name="a"><text message="now"/></entity>`), "messages/en.json", `{"now": "Now: {title}"}`))(t)
	if frame := drawn(pack, view, 0); frame.Text(frame.Runs[0]) != "Now: {title} <b>" {
		t.Errorf("got %q", frame.Text(frame.Runs[0]))
	}
}

func TestAMistakeIsReportedWithItsLineAndLikelyFix(t *testing.T) {
	for entity, want := range map[string]string{
		`<place widht="3"/>`:     `did you mean "width"`,
		`<sprit name="sky"/>`:    `did you mean "sprite"`,
		`<text value="{comb}"/>`: `did you mean "combo"`,
		`<place x="1,5"/>`:       `must be a number`,
		`<use scene="test"/>`:    `uses itself`,
	} {
		view := &scene.View{Scene: "test"}
		view.Int("combo", "", nil)
		pack := must.Get(load(view, "skin.xml", testScene("\n"+`<entity name="a">`+entity+`</entity>`)))(t)
		if got := fmt.Sprint(pack.Problems); !strings.Contains(got, "skin.xml:2: ") || !strings.Contains(got, want) {
			t.Errorf("%s: %s", entity, got)
		}
	}
}
