package skin_test

import (
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func TestNumbersAreWrittenInTheirFormat(t *testing.T) {
	for _, c := range []struct {
		format string
		number float64
		want   string
	}{
		{"{n}", 2.5, "3"},
		{"{n:2}", 2.5, "2.50"},
		{"{n:percent}", 0.9999, "99%"}, // only a flawless play shows 100%
		{"{n:percent2}", 0.29, "29.00%"},
		{"{n:signed}", 3, "+3"},
		{"{n:signed}", 0.2, "0"},
		{"{n:grouped}", -123456, "-123,456"},
		{"{n:clock}", 125.9, "2:05"},
		{"{n:lane|lanes}", 1, "1 lane"},
		{"{n:lane|lanes}", 4, "4 lanes"},
	} {
		view := &scene.View{Scene: "test"}
		view.Number("n", "", func() float64 { return c.number })
		pack := must.Get(load(view, "skin.xml", testScene(`<entity><text value="`+c.format+`"/></entity>`)))(t)
		if got := words(drawn(pack, view, 0)); got != c.want {
			t.Errorf("%s of %v is %q, want %q", c.format, c.number, got, c.want)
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

func TestAPacksSpriteIsTintedOnlyByThatPack(t *testing.T) {
	view := &scene.View{Scene: "backdrop"}
	sparkColor := func(files ...string) draw.Color {
		quads := drawn(must.Get(load(view, files...))(t), view, 0).Quads
		last := quads[len(quads)-1].Color
		return last.Faded(1 / max(last.R, last.G, last.B)) // without its fading
	}
	if color := sparkColor(); color.R == color.B {
		t.Fatalf("the default skin does not tint its own sparks: %v", color)
	}
	if color := sparkColor("spark.png", redPNG(t)); color.R != color.B {
		t.Errorf("the default skin tints a pack's spark %v", color)
	}
	const greenSpark = `<skin><scene name="backdrop"><entity><sprite name="spark" color="#0f0"/></entity></scene></skin>`
	if color := sparkColor("spark.png", redPNG(t), "skin.xml", greenSpark); color != (draw.Color{G: 1, A: 1}) {
		t.Errorf("a pack tints its own spark %v", color)
	}
}
