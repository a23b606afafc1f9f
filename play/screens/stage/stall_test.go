package stage

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/draw"
)

// BenchmarkLongestPracticeFrames times the frames of practice that have most to do, with the staff on and a long history:
// one that changes the loop, one that changes hands, and one that ends a pass for the coach. Each includes its drawing.
func BenchmarkLongestPracticeFrames(b *testing.B) {
	for _, bars := range []int{100, 1000} {
		b.Run(fmt.Sprintf("%d bars", bars), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			g, p := longPractised(b, bars, random)
			var frame draw.Frame
			spent := map[string]time.Duration{}
			timeFrame := func(name string, act func()) {
				start := time.Now()
				act()
				g.Update(g.Now() + 8*ms)
				g.DrawOn(&frame)
				spent[name] += time.Since(start)
				g.AwaitFrozen(func() bool { return !p.remark.searching })
			}
			timeFrame("first", func() {}) // which fills the atlas
			for b.Loop() {
				g.Tap(input.PageDown)
				timeFrame("loop", func() { g.Tap(input.Backspace) })
				g.Tap(handsKey, handsKey)
				timeFrame("hands", func() { g.Tap(handsKey) })
				g.Tap(drillKey)
				playWithSlips(p.performer.Judge(), random)
				timeFrame("pass", p.endLap)
			}
			for _, name := range []string{"loop", "hands", "pass"} {
				b.ReportMetric(float64(spent[name])/float64(b.N), "ns/"+name)
			}
		})
	}
}

// longPractised opens a piece of 16 notes to the bar, of which 3,000 bars have been played before.
func longPractised(b *testing.B, bars int, random *rand.Rand) (*gametest.Game, *practice) {
	g := gametest.At(b, b.TempDir())
	g.Settings.PianoNotes = word.SheetAndFalling
	g.PlugInPiano()
	right := sketch.Line(barLength/8, slices.Repeat([]uint8{67, 78, 74, 71, 72, 76, 69, 79}, bars)...)
	left := sketch.Line(barLength/8, slices.Repeat([]uint8{43, 50, 47, 52}, 2*bars)...)
	s := PlayerOf(g.Game).Fit(gametest.PianoSession(b, "", right, left))
	for hours := 3000 / bars; hours > 0; hours-- {
		pass := s.NewJudge(0)
		playWithSlips(pass, random)
		at := g.Date().Add(-time.Duration(hours) * time.Hour)
		g.Store.AddPass(s.HistoryKey(s.Song.ID()), coach.PassOf(pass, false, at), coach.AttemptsOf(s.Song.Grid, pass, at)...)
	}
	p := practising(g, s, 1, bars)
	p.offline = false
	return g, p
}

// playWithSlips plays a pass at once, with a neighbouring key for one note in ten.
func playWithSlips(pass *judge.Judge, random *rand.Rand) {
	for _, n := range pass.Chart().Notes {
		if random.IntN(10) == 0 {
			n.Lane += []int{-2, -1, 1, 2}[random.IntN(4)]
		}
		pass.Apply(judge.Input{Time: n.Time, Kind: judge.Press, Lane: n.Lane})
		pass.Apply(judge.Input{Time: n.Time, Kind: judge.Release, Lane: n.Lane})
	}
	pass.Finish()
}
