package screens

import (
	"runtime"
	"testing"
	"time"

	"github.com/hajimehoshi/bitmapfont/v4"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/screens/songs"
	"github.com/stavefall/stavefall/skin/draw"
)

func TestHalfAnHourOfPlayAndPracticeLeavesMemoryFlat(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	songs.OpenSetup(g.Game, "comet")
	var frame draw.Frame
	mash := func(done func() bool) {
		for i := 0; !done(); i++ {
			g.Update(g.Now() + 100*ms)
			g.Tap(gametest.LaneKey(i % 4))
			if i%10 == 0 {
				frame.Reset(640, 360)
				g.Draw(&frame)
			}
		}
	}
	// A round plays the song, and then practises it for two minutes.
	round := func(instruments bank.Bank) {
		g.Bank = instruments
		g.Tap(input.Enter)
		mash(func() bool { return g.Scene() == "results" })
		g.Bank = nil
		g.Tap(input.Tab)
		end := g.Now() + 2*time.Minute
		mash(func() bool { return g.Now() >= end })
		g.Tap(input.Escape, input.End, input.Enter)
		g.ExpectScene("setup")
		g.RunFor(100 * ms)
		must.Do(t, g.Store.Flush())
	}

	// The fallback font unpacks itself on a timer soon after the first text is drawn, and keeps 1.5 MB.
	// That happens only once, so it must be over before the first reading.
	bitmapfont.Face.Metrics()
	round(bank.Generated{})
	before := liveBytes()
	goroutines := runtime.NumGoroutine()
	end := g.Now() + 30*time.Minute
	round(bank.Generated{})
	for g.Now() < end {
		round(nil)
	}
	const history = 256 << 10 // each bar that is played is remembered
	grown := liveBytes() - before
	t.Logf("the heap grew by %d bytes", grown)
	if grown > history {
		t.Error("that is more than the history takes")
	}
	g.Await(func() bool { return runtime.NumGoroutine() <= goroutines })
}
