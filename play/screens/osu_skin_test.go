package screens

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// These tests play in osu! skins with four lanes of 90 pixels from x = 460, and a hit line at y = 600.
// A note takes a second to fall that far.
const osuStage = "[General]\nVersion: 2.5\n[Mania]\nKeys: 4\nColumnWidth: 60,60,60,60\nHitPosition: 400\nJudgementLine: 0\n"

func osuLaneX(lane int) int { return 505 + 90*lane }

var (
	pureRed   = color.RGBA{R: 255, A: 255}
	pureGreen = color.RGBA{G: 255, A: 255}
	pureBlue  = color.RGBA{B: 255, A: 255}
	pureBlack = color.RGBA{A: 255}
)

// bandsPNG returns a picture of bands of equal height, from the top down.
func bandsPNG(t testing.TB, width, height int, bands ...color.RGBA) []byte {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetRGBA(i%width, i/width, bands[i/width*len(bands)/height])
	}
	return must.Get(picture.PNG(img))(t)
}

// inOsuSkin starts a play of some notes in a skin of osuStage, more settings and some images.
// The notes, keys, lights and judgements that it has no image for are blank.
func inOsuSkin(t *testing.T, settings string, images map[string][]byte, notes ...chart.LaneNote) *gametest.Game {
	t.Helper()
	files := fstest.MapFS{"skin.ini": {Data: []byte(osuStage + settings)}}
	blank := bandsPNG(t, 90, 1, color.RGBA{})
	for _, name := range []string{
		"mania-note1", "mania-note2", "mania-key1", "mania-key2", "mania-stage-light", "lightingN", "lightingL", "mania-hit300g", "mania-hit0",
	} {
		files[name+".png"] = &fstest.MapFile{Data: blank}
	}
	for name, data := range images {
		files[name+".png"] = &fstest.MapFile{Data: data}
	}
	pack := must.Get(skin.Load("osu", files, skin.Options{}))(t)
	g := gametest.With(t, play.Config{Skin: pack})
	g.Settings.ScrollMS = 1000
	stage.Play(g.Game, gametest.Session(append(notes, chart.LaneNote{Time: time.Minute})...), nil)
	return g
}

// colorsDown returns the colours at some heights in a lane.
func colorsDown(g *gametest.Game, lane int, ys ...int) []color.RGBA {
	frame := g.Picture()
	// Leaving out the backdrop and the other lanes makes it far quicker to paint.
	strip := draw.Rect{X: float32(osuLaneX(lane)), W: 1, H: 720}
	frame.Quads = slices.DeleteFunc(frame.Quads, func(q draw.Quad) bool { return q.Bounds().Intersect(strip).Empty() || q.Dst.W > 400 })
	img := raster.Image(frame)
	var colors []color.RGBA
	for _, y := range ys {
		colors = append(colors, img.RGBAAt(osuLaneX(lane), y))
	}
	return colors
}

func within(got, want, tolerance float32) bool { return max(got-want, want-got) <= tolerance }

func expectColors(t *testing.T, what string, got []color.RGBA, want ...color.RGBA) {
	t.Helper()
	near := func(a, b color.RGBA) bool {
		apart := func(a, b uint8) bool { return !within(float32(a), float32(b), 24) }
		return !apart(a.R, b.R) && !apart(a.G, b.G) && !apart(a.B, b.B)
	}
	if !slices.EqualFunc(got, want, near) {
		t.Errorf("%s shows %v, want %v", what, got, want)
	}
}

// quadOfShape returns the frame's first quad whose width is some multiple of its height.
func quadOfShape(g *gametest.Game, aspect float32) (draw.Quad, bool) {
	for _, q := range g.Picture().Quads {
		if !q.Glyph && within(q.Dst.W/q.Dst.H, aspect, 0.001) {
			return q, true
		}
	}
	return draw.Quad{}, false
}

func TestEachLaneOfAnOsuSkinHasItsOwnBodyStyle(t *testing.T) {
	body := bandsPNG(t, 90, 64, pureGreen, pureBlue) // 60 pixels high on screen
	g := inOsuSkin(t, "NoteBodyStyle1: 0", map[string][]byte{"mania-note1L": body, "mania-note2L": body},
		chart.LaneNote{Time: time.Second, Length: 500 * ms}, chart.LaneNote{Time: time.Second, Length: 500 * ms, Lane: 1})
	g.RunTo(750 * ms) // the holds reach from 150 to 450
	expectColors(t, "the tiled body", colorsDown(g, 0, 165, 195, 225, 435), pureGreen, pureBlue, pureGreen, pureBlue)
	expectColors(t, "the stretched body", colorsDown(g, 1, 165, 195, 285, 315), pureGreen, pureGreen, pureGreen, pureBlue)

	g.RunTo(time.Second)
	g.Send(input.Press, gametest.LaneKey(1))
	g.RunTo(1300 * ms) // its blue half has gone into the line
	expectColors(t, "the body that is held", colorsDown(g, 1, 490, 590), pureGreen, pureGreen)
	expectColors(t, "the body that was missed", colorsDown(g, 0, 495), color.RGBA{G: 169})
}

func TestALongStripOfAnOsuSkinShowsItsCapOnlyAtTheTail(t *testing.T) {
	// At 16,400 rows it is drawn at twice its size, so the cap of 50 rows is 94 pixels long.
	bands := slices.Concat([]color.RGBA{pureRed}, slices.Repeat([]color.RGBA{pureGreen}, 327))
	g := inOsuSkin(t, "", map[string][]byte{"mania-note1L": bandsPNG(t, 4, 16400, bands...)}, chart.LaneNote{Length: 8 * time.Second})
	g.RunTo(0)
	g.Send(input.Press, gametest.LaneKey(0))
	for _, at := range []time.Duration{100 * ms, 1200 * ms, 6500 * ms} {
		g.RunTo(at)
		expectColors(t, fmt.Sprint("the strip at ", at), colorsDown(g, 0, 10, 300, 500), pureGreen, pureGreen, pureGreen)
	}
	g.RunTo(7500 * ms)
	expectColors(t, "the tail", colorsDown(g, 0, 290, 310, 385, 402), pureBlack, pureRed, pureRed, pureGreen)
}

func TestAnOsuBodyPlaysAndItsLightShinesOnlyWhileItIsHeld(t *testing.T) {
	g := inOsuSkin(t, "", map[string][]byte{
		"mania-note1L-0": bandsPNG(t, 8, 8, pureGreen), "mania-note1L-1": bandsPNG(t, 8, 8, pureBlue), "lightingL": bandsPNG(t, 16, 16, pureRed),
	}, chart.LaneNote{Time: time.Second, Length: 500 * ms})
	for _, at := range []time.Duration{900 * ms, 930 * ms} {
		g.RunTo(at)
		expectColors(t, "before the press, the lane", colorsDown(g, 0, 400, 610), pureGreen, pureBlack)
	}
	g.RunTo(time.Second)
	g.Send(input.Press, gametest.LaneKey(0))
	g.RunFor(40 * ms)
	expectColors(t, "40 ms into the hold, the lane", colorsDown(g, 0, 400, 610), pureBlue, color.RGBA{R: 128})
	g.RunTo(1500 * ms)
	g.Send(input.Release, gametest.LaneKey(0))
	g.RunFor(90 * ms)
	expectColors(t, "90 ms after the hold, the light", colorsDown(g, 0, 610), color.RGBA{R: 64})
}

func TestOsuLightsKeepOsusSizesAndTimes(t *testing.T) {
	g := inOsuSkin(t, "LightingNWidth: 30,90\nLightFramePerSecond: 10\nLightPosition: 400\nColourLight1: 255,255,255,0", map[string][]byte{
		"lightingN":           bandsPNG(t, 64, 13, pureRed),
		"mania-stage-light-0": bandsPNG(t, 8, 320, pureGreen), "mania-stage-light-1": bandsPNG(t, 8, 320, pureGreen),
		"mania-key1D": bandsPNG(t, 8, 32, pureBlue),
	}, chart.LaneNote{}, chart.LaneNote{Time: time.Second, Lane: 1}, chart.LaneNote{Time: 2 * time.Second, Lane: 2})
	if length := g.Skin.Sprite("beam_4k").Length(); length != 200*ms {
		t.Errorf("the beam's two frames last %v", length)
	}
	for lane, width := range []float32{60, 180, 120} {
		g.RunTo(time.Duration(lane) * time.Second)
		g.Tap(gametest.LaneKey(lane))
		g.RunFor(40 * ms)
		if burst, _ := quadOfShape(g, 64.0/13); !within(burst.Dst.W, width, 0.1) || !within(burst.Color.R, 0.5, 0.05) {
			t.Errorf("the burst of lane %d is %v wide, in %v", lane, burst.Dst.W, burst.Color)
		}
	}

	g.Tap(gametest.LaneKey(0))
	g.RunFor(60 * ms)
	expectColors(t, "the key, just after its release,", colorsDown(g, 0, 710), pureBlue)
	g.RunFor(65 * ms) // the beam of 300 is half as long and half as bright
	expectColors(t, "the lane", colorsDown(g, 0, 440, 460, 710), pureBlack, color.RGBA{G: 128}, pureBlack)
}

func TestAnOsuJudgementPopsAndAMissShakes(t *testing.T) {
	word := bandsPNG(t, 160, 37, pureRed) // 150 pixels wide
	for upward, y := range map[bool]float32{false: 450, true: 270} {
		g := inOsuSkin(t, "", map[string][]byte{"mania-hit300g": word, "mania-hit0": word}, chart.LaneNote{}, chart.LaneNote{Time: time.Second})
		g.Settings.Upward = upward
		g.RunTo(0)
		g.Tap(gametest.LaneKey(0))
		for _, step := range []struct {
			wait  time.Duration
			width float32
		}{{40 * ms, 150}, {80 * ms, 105}, {105 * ms, 0}} {
			g.RunFor(step.wait)
			q, shown := quadOfShape(g, 160.0/37)
			if !within(q.Dst.W, step.width, 2) || shown && !within(q.Dst.At(draw.Center).Y, y, 1) {
				t.Errorf("the judgement lies at %v, want it %v wide at %v", q.Dst, step.width, y)
			}
		}
		g.RunTo(1260 * ms)
		if q, shown := quadOfShape(g, 160.0/37); !shown || q.Angle == 0 || !within(q.Angle, 0, 0.101) {
			t.Errorf("the miss is %+v", q)
		}
	}
}

// osuDigits returns a font of solid digits that are 32 x 64, and no signs.
func osuDigits(t *testing.T) map[string][]byte {
	images := map[string][]byte{}
	for digit := range 10 {
		images[fmt.Sprint("score-", digit)] = bandsPNG(t, 32, 64, pureGreen)
	}
	return images
}

func runOf(t *testing.T, g *gametest.Game, words string) draw.Run {
	t.Helper()
	frame := g.Picture()
	i := slices.IndexFunc(frame.Runs, func(run draw.Run) bool { return frame.Text(run) == words })
	if i < 0 {
		t.Fatalf("%q is not among %q", words, g.Words())
	}
	return frame.Runs[i]
}

func TestOsuNumbersOverlapWithoutPilingUp(t *testing.T) {
	for overlap, width := range map[int]float32{0: 60, 8: 52.5, -8: 67.5, 24: 60} {
		notes := gametest.EveryBeat(3).Chart.Notes
		g := inOsuSkin(t, fmt.Sprint("[Fonts]\nComboOverlap: ", overlap), osuDigits(t), notes...)
		g.Hit(notes)
		if combo := runOf(t, g, "12").Box; !within(combo.W, width, 0.1) || !within(combo.H, 1.4*60, 1) {
			t.Errorf("with an overlap of %d, the combo that has just grown lies at %v", overlap, combo)
		}
	}
}

func TestAnOsuAccuracyKeepsItsPointAndALostComboBurstsInItsColour(t *testing.T) {
	notes := gametest.EveryBeat(1).Chart.Notes
	g := inOsuSkin(t, "ColourBreak: 0,0,255", osuDigits(t), notes...)
	g.Hit(notes[:3])
	accuracy := runOf(t, g, "100.00%").Box
	characters := 0
	for _, q := range g.Picture().Quads {
		if q.Dst.W < accuracy.W && accuracy.Contains(q.Dst.At(draw.Center)) && q.Color == draw.White {
			characters++
		}
	}
	if characters != len("100.00%") {
		t.Errorf("the accuracy has %d characters", characters)
	}
	g.RunTo(notes[3].Time + 250*ms)
	if lost := runOf(t, g, "3"); lost.Box.H <= 60 || lost.Color.R != 0 || lost.Color.B == 0 {
		t.Errorf("the lost combo is %+v", lost)
	}
}

func TestNothingCoversAWideOsuStage(t *testing.T) {
	g := inOsuSkin(t, "ColumnWidth: 140,140,140,140\nColumnLineWidth: 0,0,0,0,0\nBarlineHeight: 0", nil, chart.LaneNote{})
	g.RunTo(0)
	g.Tap(gametest.LaneKey(0)) // which puts a mark on the meter
	g.RunFor(time.Second)
	frame := g.Picture()
	lanes := draw.Rect{X: 220, Y: 10, W: 840, H: 710}
	combo := runOf(t, g, "1").Box
	firstLane := slices.IndexFunc(frame.Quads, func(q draw.Quad) bool { return q.Dst.W == 210 })
	for _, q := range frame.Quads[firstLane:] {
		if q.Dst.W < 200 && !q.Dst.Intersect(lanes).Empty() && !combo.Contains(q.Dst.At(draw.Center)) {
			t.Errorf("something lies at %v", q.Dst)
		}
	}
	g.ExpectWords("Pause")
}

func TestOsuArrowsKeepTheirDirectionWhenNotesRise(t *testing.T) {
	const arrows = "NoteImage0: a\nNoteImage1: b\nNoteImage2: c\nNoteImage3: d\n"
	images := map[string][]byte{"mania-note1": bandsPNG(t, 90, 90, pureGreen, pureBlue)}
	for i, name := range []string{"a", "b", "c", "d"} {
		images[name] = bandsPNG(t, 90+i, 90, pureGreen, pureBlue)
	}
	var blank color.RGBA
	images["mania-key1"] = bandsPNG(t, 96, 256, blank, blank, pureGreen, pureBlue, blank, blank, blank, blank)
	kept, flipped := []color.RGBA{pureGreen, pureBlue}, []color.RGBA{pureBlue, pureGreen}
	for settings, want := range map[string][]color.RGBA{
		"":                           slices.Concat(flipped, flipped),
		arrows:                       slices.Concat(kept, kept),
		arrows + "UpsideDown: 1":     slices.Concat(flipped, flipped), // its pictures were drawn to be flipped
		"NoteFlipWhenUpsideDown0: 0": slices.Concat(flipped, kept),
	} {
		g := inOsuSkin(t, settings, images, chart.LaneNote{Time: time.Second})
		g.Settings.Upward = true
		g.RunTo(500 * ms) // the key's ink reaches from 120 to 180, and the note from 420 to 510
		expectColors(t, fmt.Sprintf("with %q, the lane", settings), colorsDown(g, 0, 135, 165, 440, 490), want...)
	}
}

func TestAKeysNameShrinksToFitItsLane(t *testing.T) {
	g := gametest.With(t, play.Config{Skin: must.Get(skin.Load("osu", fstest.MapFS{"skin.ini": {}}, skin.Options{}))(t)})
	s := gametest.EveryBeat(1)
	s.Chart.Lanes = 7
	stage.Play(g.Game, s, nil)
	g.RunFor(10 * ms)
	if label := runOf(t, g, "Space").Box; label.W > 45 {
		t.Errorf("the name lies at %v", label)
	}
}

func TestAGuitarsOpenNotesDoNotChangeWhichOsuStageShows(t *testing.T) {
	files := fstest.MapFS{"skin.ini": {Data: []byte(osuStage + "Colour1: 0,255,0,180")}}
	g := gametest.With(t, play.Config{Skin: must.Get(skin.Load("osu", files, skin.Options{}))(t)})
	s := gametest.Session(chart.LaneNote{Time: time.Minute, Lane: 4, Kind: chart.Open})
	s.Chart.Lanes = 5
	stage.Play(g.Game, s, nil)
	g.RunFor(10 * ms)
	expectColors(t, "the first of four lanes, whose alpha counts twice,", colorsDown(g, 0, 100), color.RGBA{G: 127, A: 255})
}
