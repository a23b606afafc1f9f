package cli_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"golang.org/x/image/font/gofont/gomonobold"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin/draw"
)

// The tints that the recipes' XML gives.
var (
	recipeRed    = color.RGBA{R: 0xff, G: 0x4d, B: 0x4d, A: 0xff}
	recipeBlue   = color.RGBA{R: 0x4d, G: 0x8c, B: 0xff, A: 0xff}
	recipeYellow = color.RGBA{R: 0xff, G: 0xd2, B: 0x3f, A: 0xff}
)

// tintedQuads returns the quads of a frame that have just this tint, from the top of the screen down.
func tintedQuads(frame *draw.Frame, tint color.RGBA) (quads []draw.Quad) {
	is := func(part float32, want uint8) bool { return math.Round(float64(part)*255) == float64(want) }
	for _, q := range frame.Quads {
		if is(q.Color.R, tint.R) && is(q.Color.G, tint.G) && is(q.Color.B, tint.B) && is(q.Color.A, tint.A) && !q.Glyph {
			quads = append(quads, q)
		}
	}
	slices.SortFunc(quads, func(a, b draw.Quad) int { return int(a.Bounds().Y - b.Bounds().Y) })
	return quads
}

// boundsOf returns the smallest rectangle around the pixels of a colour, within a part of a picture.
func boundsOf(img *image.RGBA, c color.RGBA, within image.Rectangle) (bounds image.Rectangle) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if img.RGBAAt(x, y) == c {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// smallShot returns the game's picture at a size that is quick to draw.
func smallShot(g *gametest.Game, frame *draw.Frame) *image.RGBA {
	frame.Reset(320, 180)
	g.Draw(frame)
	return raster.Image(frame)
}

func TestRecipeArrowsTurnByLaneAndTakeTheColourOfTheBeat(t *testing.T) {
	r := readRecipe(t, "Arrows")
	r.draw("note.png", arrowArt(color.White))
	r.draw("key.png", arrowArt(color.Gray{Y: 90}))
	r.draw("key-down.png", arrowArt(color.Gray{Y: 220}))
	r.draw("hold-body.png", holdBodyArt(0.5, color.Gray{Y: 170}))
	r.draw("hold-tail.png", holdTailArt(0.5, color.Gray{Y: 170}))
	r.finish()

	for _, upward := range []bool{false, true} {
		g := r.play(screens.Sample{Upward: upward})
		frame := g.Picture()
		for division, tint := range map[int]color.RGBA{1: recipeRed, 2: recipeBlue} {
			var want, got []int // the lanes of the notes that are on screen
			for _, note := range g.Value("field").Field().Notes {
				if note.Division == division && note.Head <= 1 {
					want = append(want, note.Lane)
				}
			}
			for _, q := range tintedQuads(frame, tint) {
				const laneWidth = 104
				lane := int(q.Dst.At(draw.Center).X-frame.Bounds().W/2+2*laneWidth) / laneWidth
				points := draw.Vec{Y: -1}.Turned(q.Angle)
				wanted := []draw.Vec{{X: -1}, {Y: 1}, {Y: -1}, {X: 1}}[lane]
				if points.X*wanted.X+points.Y*wanted.Y < 0.99 || q.Src.H < 0 {
					t.Errorf("an arrow in lane %d points to %v, from the texels %v", lane+1, points, q.Src)
				}
				got = append(got, lane)
			}
			if len(want) == 0 || len(got) < len(want) || slices.ContainsFunc(want, func(lane int) bool { return !slices.Contains(got, lane) }) {
				t.Errorf("div%d is in the lanes %v, and its colour in %v", division, want, got)
			}
		}
		if !upward {
			r.illustrate(frame)
		}
	}
}

func TestRecipeHighwayNarrowsIntoTheDistance(t *testing.T) {
	r := readRecipe(t, "A highway")
	r.draw("fretboard.png", fretboardArt())
	r.draw("note.png", gemArt())
	r.draw("hold-body.png", holdBodyArt(0.16, color.White))
	r.draw("hold-tail.png", holdTailArt(0.16, color.White))
	r.finish()

	g := r.play(screens.Sample{Lanes: 5})
	frame := g.Picture()
	img := raster.Image(frame)
	far := boundsOf(img, fretboardBrown, image.Rect(0, 0, 1280, 300)).Dx()
	near := boundsOf(img, fretboardBrown, image.Rect(0, 660, 1280, 720)).Dx()
	if far == 0 || 4*far > 3*near {
		t.Errorf("the board is %d wide in the distance, and %d at the keys", far, near)
	}
	yellow := tintedQuads(frame, recipeYellow) // in the middle lane
	if len(yellow) < 2 || yellow[0].Bounds().W >= yellow[len(yellow)-1].Bounds().W {
		t.Errorf("the yellow gems do not grow as they come nearer: %v", yellow)
	}
	r.illustrate(frame)
}

func TestRecipeCharacterDancesToTheBeatAndStumblesAtAMiss(t *testing.T) {
	r := readRecipe(t, "A character")
	r.draw("dance.4x1.png", robotArt(dancerTeal, robotPose{10, -6, 140, 40}, robotPose{0, 0, 70, 70}, robotPose{10, 6, 40, 140}, robotPose{0, 0, 110, 110}))
	r.draw("stumble.png", robotArt(stumblerRed, robotPose{14, 24, 120, 10}))
	r.finish()

	var frame draw.Frame
	g := r.play(screens.Sample{})
	dancing := g.Picture()
	outlines := map[int]image.Rectangle{} // by the half beat, within two beats
	for range 10 {
		g.RunFor(130 * time.Millisecond)
		img := smallShot(g, &frame)
		halfBeat := int(2*g.Value("song-beats").Number()) % 4
		outline := boundsOf(img, dancerTeal, img.Rect)
		outline = outline.Sub(image.Pt(0, outline.Max.Y)) // it may be jumping
		if before, seen := outlines[halfBeat]; outline.Empty() || seen && before.Min.X != outline.Min.X {
			t.Errorf("on half beat %d the dancer covers %v, and before that %v", halfBeat, outline, before)
		}
		outlines[halfBeat] = outline
	}
	if len(outlines) != 4 || outlines[0] == outlines[1] || outlines[0] == outlines[2] {
		t.Errorf("the dancer's frames cover %v", outlines)
	}

	g = r.play(screens.Sample{Mistakes: true})
	missed := g.Value("missed").Event()
	for before := missed.At(); missed.At() == before && g.Scene() == "play"; {
		g.RunFor(50 * time.Millisecond)
	}
	g.RunFor(50 * time.Millisecond)
	img := smallShot(g, &frame)
	if boundsOf(img, stumblerRed, img.Rect).Empty() || !boundsOf(img, dancerTeal, img.Rect).Empty() {
		t.Error("the dancer does not stumble after a miss")
	}
	r.illustrate(dancing, g.Picture())
}

func TestRecipeLayoutChangesEightLanesAndNoOthers(t *testing.T) {
	r := readRecipe(t, "A layout for one lane count")
	r.draw("note_8k.png", barArt())
	r.draw("hold-body_8k.png", holdBodyArt(0.7, color.White))
	r.draw("hold-tail_8k.png", holdTailArt(0.7, color.White))
	r.finish()

	eight := r.play(screens.Sample{Lanes: 8})
	for tint, width := range map[color.RGBA]float32{recipeRed: 120, recipeBlue: 52} {
		quads := tintedQuads(eight.Picture(), tint)
		if len(quads) == 0 || draw.Round(quads[0].Dst.W) != width {
			t.Errorf("the quads of %v are not %v wide: %v", tint, width, quads)
		}
	}
	four := r.play(screens.Sample{})
	if !eight.Shows("7+1") || four.Shows("7+1") || len(tintedQuads(four.Picture(), recipeRed)) > 0 {
		t.Errorf("eight lanes say %q, and four say %q or have a red lane", eight.Words(), four.Words())
	}
	r.illustrate(eight.Picture(), four.Picture())
}

func TestRecipeFontSetsTheJudgementAndTheTitle(t *testing.T) {
	r := readRecipe(t, "A font")
	r.write("font.ttf", gomonobold.TTF)
	r.finish()

	frame := r.play(screens.Sample{}).Picture()
	for _, words := range []string{"Comet", "PERFECT"} {
		line := slices.Index(gametest.WordsOf(frame), words)
		if line < 0 {
			t.Fatalf("%q is not among %q", words, gametest.WordsOf(frame))
		}
		// Every letter of this font is 0.6 em wide, on a line of 1.16 em.
		box := frame.Runs[line].Box
		if shape := box.W / float32(len(words)) / box.H; math.Abs(float64(shape)-0.6/1.16) > 0.01 {
			t.Errorf("the letters of %q are %v as wide as their line is high", words, shape)
		}
	}
	r.illustrate(frame)
}

func TestRecipeAsepriteSheetBeatsBackAndForth(t *testing.T) {
	r := readRecipe(t, "A sheet from Aseprite")
	sheet, json := heartSheet()
	r.write("mine/hearts.png", must.Get(picture.PNG(sheet))(t))
	r.write("mine/hearts.json", []byte(json))
	r.finish()

	g := r.play(screens.Sample{})
	r.illustrate(g.Picture())
	var frame draw.Frame
	var shown []int
	for range 4 {
		img := smallShot(g, &frame)
		shown = append(shown, slices.IndexFunc(heartShades, func(c color.RGBA) bool { return !boundsOf(img, c, img.Rect).Empty() }))
		g.RunFor(heartFrameMS * time.Millisecond)
	}
	if want := []int{2, 1, 0, 1}; !slices.Equal(shown, want) {
		t.Errorf("the hearts' frames are %v, want %v", shown, want)
	}
}
