package play

import (
	"runtime"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // what a sync.Pool holds survives one collection
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestHalfAnHourOfPlayAndPracticeLeavesMemoryFlat(t *testing.T) {
	g := gameAt(t, t.TempDir())
	must.Do(t, g.OpenSetup(must.Get(library.Open("comet", ""))(t)))
	var frame draw.Frame
	mash := func(done func() bool) {
		for i := 0; !done(); i++ {
			g.Update(g.now + 100*ms)
			if g.tap(input.LaneKeys(4)[i%4]); i%10 == 0 {
				frame.Reset(640, 360)
				g.Draw(&frame)
			}
		}
	}
	round := func(instruments bank.Bank) {
		g.Bank = instruments
		g.tap(input.Enter)
		mash(func() bool { return g.scene() == "results" })
		g.Bank = nil
		g.tap(drillKey)
		end := g.now + 2*time.Minute
		mash(func() bool { return g.now >= end })
		if g.tap(input.Escape, input.End, input.Enter); g.scene() != "setup" {
			t.Fatalf("a round ended on the %s screen", g.scene())
		}
		g.RunFor(100 * ms)
		must.Do(t, g.Store.Flush())
	}
	round(bank.Generated{})
	bytes, goroutines, end := liveBytes(), runtime.NumGoroutine(), g.now+30*time.Minute
	for round(bank.Generated{}); g.now < end; {
		round(nil)
	}
	const history = 256 << 10 // each bar played is remembered
	grown := liveBytes() - bytes
	if t.Logf("the heap grew by %d bytes", grown); grown > history {
		t.Error("that is more than the history takes")
	}
	g.await(t, func() bool { return runtime.NumGoroutine() <= goroutines })
}
