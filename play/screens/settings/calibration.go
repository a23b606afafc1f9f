package settings

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	tapBeat = 750 * time.Millisecond
	// earliestTap is how long before a beat a tap can be and still belong to it. It is well under
	// half a beat, so that a wireless speaker's long delay is not taken for an early tap on the next.
	earliestTap = 250 * time.Millisecond
	// markerAtBeat is where the picture test's marker is, from 0 to 1, when the beat falls.
	markerAtBeat = 0.75

	warmUpTaps  = 4
	countedTaps = 16

	sameTap  = 100 * time.Millisecond // presses this close together are one tap
	coolDown = 2 * tapBeat            // after a test, taps that run on must not work the menu
)

// The stages of calibration: before a test, during one, and how it ended.
const (
	ready       = "ready"
	soundTest   = "sound"
	pictureTest = "picture"
	calibrated  = "done"
	tooNoisy    = "noisy"
	noSound     = "silent"
)

var calibrationStages = []string{ready, soundTest, pictureTest, calibrated, tooNoisy, noSound}

// calibration is the screen that measures the two offsets. Each test gives a beat to one sense alone,
// with no offset applied. The tests are independent, because in play hits by ear depend only on the
// sound offset, and hits by eye only on the picture offset.
type calibration struct {
	game      *play.Game
	conductor *perform.Conductor // plays the clicks of the sound test
	menu      menu.Menu
	stage     string // one of calibrationStages

	began       time.Duration
	taps        []time.Duration // how late each was, including the warm-up
	ignoreUntil time.Duration
	tapped      scene.Event

	lateness  judge.Lateness
	tapPlaces []float64 // where the counted taps fell, for the graph
}

func newCalibration(g *play.Game) *calibration {
	c := &calibration{game: g, conductor: perform.NewConductor(g.Transport, g.Clock), stage: ready}
	c.menu = menu.New(
		menu.Item{Label: "calibration.test-sound", Act: func() { c.start(soundTest) }},
		menu.Item{Label: "calibration.test-picture", Act: func() { c.start(pictureTest) }},
		menu.Setting(&g.Settings, "sound_offset_ms"),
		menu.Setting(&g.Settings, "picture_offset_ms"),
	)
	return c
}

func (c *calibration) Describe(v *scene.View) {
	v.Scene = "calibration"
	c.menu.Describe(v)
	describe.Choice(v, "stage", "which test is running, or how the last one ended", calibrationStages,
		func() string { return c.stage })
	v.Number("marker", "where the picture test's note is, from 0 to 1; the beat is at 0.75", c.marker)
	v.Number("progress", "the share of the taps that have been made", func() float64 {
		return float64(len(c.taps)) / (warmUpTaps + countedTaps)
	})
	v.Series("taps", "where each tap fell, from 0 to 1 with the beat at a third, once the test is over", func() []float64 {
		return c.tapPlaces
	})
	v.Int("median", "the median of how late the taps were, in milliseconds", func() int { return c.lateness.Milliseconds() })
	v.Int("scatter", "the distance from `median` within which three taps in four fell, in milliseconds",
		func() int { return int(c.lateness.Scatter.Milliseconds()) })
	v.Event("tapped", "the player has tapped", &c.tapped)
	choosing := c.menu.Hints(menu.BackHint)
	tapping := []scene.Hint{menu.Hint("space", "hint.tap"), menu.Hint("escape", "hint.cancel")}
	v.Hints(func() []scene.Hint {
		if c.testing() {
			return tapping
		}
		return choosing()
	})
}

func (c *calibration) Handle(e input.Event) {
	switch {
	case c.testing() && cancels(e):
		c.stop(ready)
	case e.At < c.ignoreUntil && !cancels(e):
	case c.testing():
		if e.Kind == input.Press {
			c.tap(e.At)
		}
	case !c.menu.Handle(c.game, e):
		menu.Back(c.game, c, e)
	}
}

// ButtonFor implements play.ButtonNamer. Any button taps, so the hint names the one that began the test.
func (*calibration) ButtonFor(key input.Key) input.Key {
	if key == input.Space {
		return input.Enter.Button()
	}
	return menu.StartForEscape(key)
}

func (c *calibration) Update(time.Duration) {}

// Hidden ends a test, since the other screen may play a song.
func (c *calibration) Hidden() { c.Left() }

func (c *calibration) Left() {
	if c.testing() {
		c.stop(ready)
	}
}

func (c *calibration) testing() bool { return c.stage == soundTest || c.stage == pictureTest }

func (c *calibration) marker() float64 {
	sinceLeftEdge := c.game.Now() - c.began + time.Duration(markerAtBeat*float64(tapBeat))
	return float64(sinceLeftEdge%tapBeat) / float64(tapBeat)
}

func (c *calibration) start(test string) {
	g := c.game
	c.stage = test
	c.began = g.Now()
	c.taps = nil
	c.tapPlaces = nil
	switch {
	case test == pictureTest:
		c.conductor.Stop()
	case g.SoundErr() != nil || g.Settings.MusicVolume == 0:
		c.stage = noSound
	default:
		grid := chart.NewGrid(1, []chart.Tempo{{Quarter: tapBeat}}, nil)
		c.conductor.Load(audio.NewMetronome(grid, chart.Span{To: audio.Never}), 0)
		c.conductor.Seek(-tapBeat)
		c.conductor.Play()
	}
}

func (c *calibration) stop(stage string) {
	c.stage = stage
	c.conductor.Stop()
}

func (c *calibration) tap(at time.Duration) {
	sinceFirstBeat := at - c.began
	if c.stage == soundTest {
		c.conductor.Update(at)
		sinceFirstBeat = c.conductor.Time()
	}
	late := (sinceFirstBeat+tapBeat+earliestTap)%tapBeat - earliestTap
	c.taps = append(c.taps, late)
	c.tapped.Fire(at)
	c.ignoreUntil = at + sameTap
	if len(c.taps) == warmUpTaps+countedTaps {
		c.ignoreUntil = at + coolDown
		c.finish(c.taps[warmUpTaps:])
	}
}

// finish sets the offset that was being tested, if the taps were steady enough.
func (c *calibration) finish(taps []time.Duration) {
	for _, late := range taps { // they are shown only now, or the player would steer by them
		c.tapPlaces = append(c.tapPlaces, float64(late+earliestTap)/float64(tapBeat))
	}
	c.lateness = judge.LatenessOf(taps)
	settings := &c.game.Settings
	switch {
	case !c.lateness.Steady():
		c.stop(tooNoisy)
		return
	case c.stage == soundTest:
		settings.SetOffsets(c.lateness.Milliseconds(), settings.PictureOffsetMS)
	default:
		settings.SetOffsets(settings.SoundOffsetMS, c.lateness.Milliseconds())
	}
	c.stop(calibrated)
}
