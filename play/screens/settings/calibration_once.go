package settings

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
)

// oneTest is the calibration screen with no menu: it runs a single test, shows how that ended, and closes.
type oneTest struct {
	*calibration
	ended func(steady bool)
}

// CalibrateOnce starts the sound test at once, or the picture test if there is nothing to hear.
// Unless the player cancels it, ended is told whether the taps were steady enough to set the offset.
func CalibrateOnce(g *play.Game, ended func(steady bool)) {
	t := &oneTest{calibration: newCalibration(g), ended: ended}
	t.menu = menu.New()
	g.Push(t)
	t.start(soundTest)
	if t.stage == noSound {
		t.start(pictureTest)
	}
}

func (t *oneTest) Handle(e input.Event) {
	if t.testing() {
		t.calibration.Handle(e)
	}
}

func (t *oneTest) Update(now time.Duration) {
	switch {
	case t.stage == ready:
		t.game.Close(t)
	case !t.testing() && now >= t.ignoreUntil:
		t.game.Close(t)
		t.ended(t.stage == calibrated)
	}
}
