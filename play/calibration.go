package play

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	// A tap belongs to a beat from earliestTap before it, so that even a wireless speaker's delay is not
	// taken for an early tap on the next.
	tapBeat, earliestTap = 750 * time.Millisecond, 250 * time.Millisecond

	warmUpTaps, countedTaps = 4, 16

	sameTap  = 100 * time.Millisecond // presses this close are one chord
	coolDown = 2 * tapBeat            // after a test, taps that run on must not work the menu
)

var calibrationStages = []string{"ready", "sound", "picture", "done", "noisy", "silent"}

func init() {
	settingRows["calibration"] = func(g *Game) item { return item{act: g.OpenCalibration} }
	registerScreen(&calibration{}, func(g *Game, _ Session) {
		c := newCalibration(g)
		g.Push(c)
		c.menu.Selected = 1
		c.start("picture")
		for _, off := range []int{60, -5, 41, 20, 34, 18, 45, 27, 31, 12, 38} {
			c.offs = append(c.offs, milliseconds(off))
		}
	})
}

// calibration measures the two offsets. Each test gives one sense a beat and the other nothing, with
// no offset applied. That is enough, because play judges a press at its stamp less the sound offset, and
// draws that same time plus the picture offset: hits by ear depend on the first alone, and by eye on the second.
type calibration struct {
	game  *Game
	menu  menu
	stage string // one of calibrationStages

	began    time.Duration
	offs     []time.Duration // how late each tap was, warm-up included
	deafTill time.Duration
	tapped   scene.Event
	late     judge.Lateness
	shown    []float64
}

// OpenCalibration pushes the screen that measures how late sound and picture are.
func (g *Game) OpenCalibration() { g.Push(newCalibration(g)) }

func newCalibration(g *Game) *calibration {
	c := &calibration{game: g, stage: "ready"}
	c.menu = newMenu(
		item{label: "calibration.test-sound", act: func() { c.start("sound") }},
		item{label: "calibration.test-picture", act: func() { c.start("picture") }},
		g.settingItem("sound_offset_ms"), g.settingItem("picture_offset_ms"),
	)
	return c
}

// settingItem returns the settings screen's row for an option.
func (g *Game) settingItem(key string) item {
	option, _ := g.Settings.Option(key)
	return optionItem(option)
}

func (c *calibration) Describe(v *scene.View) {
	v.Scene = "calibration"
	c.menu.describe(v)
	v.Choice("stage", "which test is running, or how the last one ended", calibrationStages, func() int { return slices.Index(calibrationStages, c.stage) })
	v.Number("marker", "where the picture test's note is, from 0 to 1; the beat is at 0.75", c.marker)
	v.Number("progress", "the share of the taps that have been made", func() float64 { return float64(len(c.offs)) / (warmUpTaps + countedTaps) })
	v.Series("taps", "where each tap fell, from 0 to 1 with the beat at a third, once the test is over", func() []float64 { return c.shown })
	v.Int("median", "milliseconds that the taps were late", func() int { return c.late.Milliseconds() })
	v.Int("scatter", "milliseconds from that within which three in four lay", func() int { return int(c.late.Scatter.Milliseconds()) })
	v.Event("tapped", "the player has tapped", &c.tapped)
	choosing := []scene.Hint{hint("up down", "hint.choose"), hint("enter", "hint.select"), hint("left right", "hint.change"), hint("escape", "hint.back")}
	tapping := []scene.Hint{hint("space", "hint.tap"), hint("escape", "hint.cancel")}
	v.Hints(func() []scene.Hint {
		if c.testing() {
			return tapping
		}
		return choosing
	})
}

func (c *calibration) Handle(e input.Event) {
	switch {
	case c.testing() && (cancels(e) || e.Kind == input.Blur):
		c.stop("ready")
	case e.At < c.deafTill && !cancels(e):
	case c.testing():
		if e.Kind == input.Press {
			c.tap(e.At)
		}
	case !c.menu.handle(c.game, e):
		c.game.back(c, e)
	}
}

func (c *calibration) Update(time.Duration) {}

// Hidden ends a test, since another screen may take the transport.
func (c *calibration) Hidden() { c.Left() }

func (c *calibration) Left() {
	if c.testing() {
		c.stop("ready")
	}
}

// cancels is for a screen on which any other key or button is an answer, even one that means Escape in menus.
func cancels(e input.Event) bool {
	return e.Kind == input.Press && (e.Key == input.Escape || e.Key == input.GamepadStart)
}

func (c *calibration) testing() bool { return c.stage == "sound" || c.stage == "picture" }

func (c *calibration) marker() float64 {
	return float64((c.game.now-c.began+tapBeat*3/4)%tapBeat) / float64(tapBeat)
}

func (c *calibration) start(stage string) {
	g := c.game
	c.stage, c.began, c.offs, c.shown = stage, g.now, nil, nil
	switch {
	case stage == "picture":
		g.Transport.Pause()
	case g.silent || g.Settings.MusicVolume == 0:
		c.stage = "silent"
	default:
		grid := chart.NewGrid(1, []chart.Tempo{{Quarter: tapBeat}}, nil)
		g.Transport.Load(audio.NewMetronome(grid, chart.Span{To: audio.Never}))
		g.Transport.SetSpeed(1)
		g.Transport.Play(-tapBeat)
	}
}

func (c *calibration) stop(stage string) {
	c.stage = stage
	c.game.Transport.Load(nil)
}

func (c *calibration) tap(at time.Duration) {
	g, since, option := c.game, at-c.began, "picture_offset_ms"
	if c.stage == "sound" {
		since, option = g.Transport.Position(g.Clock.Heard(at)).Time, "sound_offset_ms"
	}
	c.offs, c.deafTill = append(c.offs, (since+tapBeat+earliestTap)%tapBeat-earliestTap), at+sameTap
	if c.tapped.Fire(at); len(c.offs) < warmUpTaps+countedTaps {
		return
	}
	c.late, c.deafTill = judge.LatenessOf(c.offs[warmUpTaps:]), at+coolDown
	for _, off := range c.offs[warmUpTaps:] { // shown only now, or the player would steer by them
		c.shown = append(c.shown, float64(off+earliestTap)/float64(tapBeat))
	}
	if !c.late.Steady() {
		c.stop("noisy")
		return
	}
	g.setOffset(option, c.late.Milliseconds())
	c.stop("done")
}
