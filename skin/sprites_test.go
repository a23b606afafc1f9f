package skin_test

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func TestAPacksGeneralNameBeatsTheDefaultsSpecificOne(t *testing.T) {
	pack := must.Get(load(&scene.View{Scene: "backdrop"}, "NOTE.png", redPNG(t)))(t)
	note := pack.Sprite("note_outer", "note")
	body := pack.Sprite("hold-body_outer", "hold-body")
	if note.Layer != 1 || body.Layer != 0 {
		t.Errorf("the note is from layer %d and the hold body from layer %d", note.Layer, body.Layer)
	}
}

func TestNotesDifferByLaneCountLaneAndDivision(t *testing.T) {
	files := []string{"skin.xml", testScene(justNotes)}
	for name, height := range map[string]int{"note": 1, "note_4k_inner": 2, "note_4k_lane4": 3, "note_div2": 4, "note_5k": 5} {
		files = append(files, name+".png", blankPNG(t, 100, height))
	}
	view := fieldView([]scene.FieldNote{{Lane: 0, Division: 1}, {Lane: 1}, {Lane: 3}, {Lane: 3, Division: 2}}...)
	pack := must.Get(load(view, files...))(t)
	var heights []float32
	for _, q := range slices.Backward(drawn(pack, view, 0).Quads) {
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
	pack := must.Get(load(view, "skin.xml", testScene(justNotes), "mania-note1.png", blankPNG(t, 100, 20)))(t)
	quads := drawn(pack, view, 0).Quads
	if tail, head := quads[len(quads)-2].Src, quads[len(quads)-1].Src; tail.H != -head.H || tail.Y != head.Y+head.H {
		t.Errorf("the head comes from %v, and the tail from %v", head, tail)
	}
}

func TestARepaintedPictureKeepsItsBorderUnlessThePackSays(t *testing.T) {
	pack := must.Get(load(fieldView(), "panel.png", blankPNG(t, 40, 40), "plate@2x.png", blankPNG(t, 64, 64),
		"skin.xml", `<skin><sprite name="plate" border="3"/></skin>`))(t)
	if panel, plate := pack.Sprite("panel").Border[0], pack.Sprite("plate").Border[0]; panel != 18 || plate != 3 {
		t.Errorf("the borders are %v and %v", panel, plate)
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
