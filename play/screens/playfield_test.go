package screens

import (
	"errors"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// smallPicture shows the game as it is now, with any change to its settings.
func smallPicture(g *gametest.Game) *image.RGBA {
	g.Update(g.Now())
	var frame draw.Frame
	frame.Reset(640, 360)
	g.Draw(&frame)
	return raster.Image(&frame)
}

// changedArea returns the smallest rectangle outside which two pictures are the same.
func changedArea(before, after *image.RGBA) (area image.Rectangle) {
	for y := range before.Rect.Dy() {
		for x := range before.Rect.Dx() {
			if before.RGBAAt(x, y) != after.RGBAAt(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func sampleIn(t *testing.T, pack *skin.Pack, s Sample, screen string) *gametest.Game {
	g := gametest.With(t, play.Config{Skin: pack})
	must.Do(t, s.Show(g.Game, screen))
	return g
}

// coveredArea returns the part of the screen that the lane cover hides at its longest.
func coveredArea(g *gametest.Game) image.Rectangle {
	uncovered := smallPicture(g)
	g.Settings.LaneCover = 80
	defer func() { g.Settings.LaneCover = 0 }()
	return changedArea(uncovered, smallPicture(g))
}

func TestPlayfieldOptionsWorkInEveryEmbeddedSkin(t *testing.T) {
	for _, entry := range skin.List("") {
		t.Run(entry.Name, func(t *testing.T) {
			g := sampleIn(t, embeddedSkin(t, entry.Name, "en"), Sample{}, "play")
			g.RunFor(1260 * ms)
			usual, usualLanes := smallPicture(g), coveredArea(g)
			keyAt := g.Where("D")

			g.Settings.BeatColors = true
			if area := changedArea(usual, smallPicture(g)); area.Empty() || area.Dx() > 3*usualLanes.Dx()/2 {
				t.Errorf("colours by beat change %v, and the lanes are %v", area, usualLanes)
			}
			g.Settings.LaneWidth = 50
			if narrow := coveredArea(g); narrow.Dx() > 2*usualLanes.Dx()/3 {
				t.Errorf("at half their width the lanes are %v, and were %v", narrow, usualLanes)
			}
			g.Settings.LinePosition = 20
			g.Update(g.Now())
			if raised := keyAt.Y - g.Where("D").Y; raised < 135 || raised > 150 {
				t.Errorf("the keys have risen by %v", raised)
			}
			g.Settings.BackgroundDim = 100
			if c := smallPicture(g).RGBAAt(2, 250); c.R|c.G|c.B != 0 {
				t.Errorf("fully dimmed, the backdrop is %v", c)
			}
		})
	}
}

func TestEarlyOrLateIsShownOnTheHitsThatThePlayerChose(t *testing.T) {
	for choice, want := range map[string][]string{word.Never: nil, word.Imperfect: {"great"}, word.Always: {"perfect", "great"}} {
		g := gametest.New(t)
		g.Settings.EarlyLate = choice
		stage.Play(g.Game, gametest.EveryBeat(1), nil)
		var said []string
		for lane, late := range []time.Duration{10 * ms, 35 * ms} {
			g.RunTo(time.Duration(lane)*gametest.BarLength/4 + late)
			g.Tap(gametest.LaneKey(lane))
			if g.Shows("LATE") {
				said = append(said, g.Value("judgement").Text())
			}
		}
		if !slices.Equal(said, want) {
			t.Errorf("%s says late of %v", choice, said)
		}
	}
}

func TestThePlayfieldScreenShowsEachChangeAtOnce(t *testing.T) {
	g := sampleIn(t, embeddedSkin(t, skin.Default, "en"), Sample{}, "pause")
	g.Click("Options")
	g.Click("Playfield")
	g.RunFor(500 * ms)
	g.ExpectScene("lane-options")
	g.Tap(input.Left)
	g.ExpectWords("990 ms")
	g.Tap(input.Down, input.Down)
	before := g.Where("D")
	g.TapTimes(input.Right, 10)
	g.Update(g.Now())
	if moved := before.X - g.Where("D").X; g.Settings.LaneWidth != 150 || moved < 30 {
		t.Errorf("at %d%% the first key has moved by %v", g.Settings.LaneWidth, moved)
	}
	g.Tap(input.Escape)
	g.ExpectScene("pause")
}

func TestANoticeNeverCoversTheLanes(t *testing.T) {
	for _, entry := range skin.List("") {
		pack := embeddedSkin(t, entry.Name, "en")
		for _, screen := range []string{"play", "practice", "piano"} {
			quiet, told := sampleIn(t, pack, Sample{Lanes: 10}, screen), sampleIn(t, pack, Sample{Lanes: 10}, screen)
			told.Fail("notice.unheard", errors.New("song.ogg: the file ends in the middle of a block, so the rest of it is silent"))
			for _, g := range []*gametest.Game{quiet, told} {
				g.Settings.LaneWidth = 200
				g.RunFor(400 * ms)
			}
			notice, lanes := changedArea(smallPicture(quiet), smallPicture(told)), coveredArea(quiet)
			if notice.Empty() || lanes.Empty() || notice.Overlaps(lanes) {
				t.Errorf("%s, %s: the notice is at %v, and the lanes at %v", entry.Name, screen, notice, lanes)
			}
		}
	}
}
