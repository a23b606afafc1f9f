package play

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin/draw"
)

// instantDisplay shows a frame in no time.
type instantDisplay struct{}

func (instantDisplay) Size() (width, height int) { return 64, 36 }
func (instantDisplay) Show(*draw.Frame) error    { return nil }

func TestTheFrameCapLimitsHowOftenAFrameIsDrawn(t *testing.T) {
	for frameCap, want := range map[int]int{0: 1000, 50: 50} {
		g := New(Config{Display: instantDisplay{}})
		g.Settings.FrameCap = frameCap
		p := startPresenter(g.Display)
		frames := 0
		for millisecond := range 1000 {
			g.Update(time.Duration(millisecond) * time.Millisecond)
			p.drawIfDue(g)
			if p.busy {
				must.Do(t, <-p.shown)
				p.busy = false
				frames++
			}
		}
		p.stop()
		if frames != want {
			t.Errorf("with a cap of %d, %d frames were drawn in a second", frameCap, frames)
		}
	}
}
