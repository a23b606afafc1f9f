package align_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/stavefall/stavefall/audio/align"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// BenchmarkAlign times listening to a 48 kHz WAV file and aligning to it, at several lengths.
// MB is all that one run allocates, so it is more than the run's peak. The file itself is not counted.
func BenchmarkAlign(b *testing.B) {
	for _, minutes := range []int{1, 4, 16} {
		b.Run(fmt.Sprint(minutes, "min"), func(b *testing.B) {
			song, k := tune(1, 30*minutes), take{start: 3, pace: 1, drift: 0.05, period: 40}
			file := synthesize(k.perform(song))
			var before, after runtime.MemStats
			var a align.Alignment
			runtime.ReadMemStats(&before)
			for b.Loop() {
				a = must.Get(align.Align(song, must.Get(align.Listen(file))(b)))(b)
			}
			runtime.ReadMemStats(&after)
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/1e6/float64(b.N), "MB")
			b.ReportMetric(100*shareOnTime(song, k, a), "%on-time")
		})
	}
}

// BenchmarkAccuracy gives the figures of docs/accuracy.md. Run it with -benchtime 1x.
func BenchmarkAccuracy(b *testing.B) {
	for _, half := range []string{"tuned", "held-out"} {
		for _, kind := range []string{"drifting", "reorchestrated", "steady", "loose", "transposed", "cut"} {
			b.Run(half+"/"+kind, func(b *testing.B) { measure(b, trials(b, kind, half == "held-out")) })
		}
		b.Run(half+"/other-music", func(b *testing.B) { measureRefusals(b, trials(b, "drifting", half == "held-out")) })
	}
}

// measure reports how many notes land on time, and which bars are doubtful.
// A refused song has no note on time. A bar is off if most of its notes are not on time, and right if all are.
func measure(b *testing.B, all []trial) {
	var shares, passed, refused float64
	var even, tempos float64 // the songs of one tempo, and how many they get
	var off, doubtfulOff, right, doubtfulRight float64
	for _, t := range all {
		a, err := align.Align(t.song, must.Get(align.Listen(t.stem))(b))
		if err != nil {
			b.Logf("%s: %v", t.name, err)
			refused++
			continue
		}
		share := shareOnTime(t.song, t.take, a)
		shares += share
		if len(t.song.Grid.Tempos) == 1 {
			even++
			tempos += float64(len(a.Grid.Tempos))
		}
		if share >= 0.95 {
			passed++
		} else {
			b.Logf("%s: %.1f%% on time", t.name, 100*share)
		}
		notes, missed := misses(t.song, t.take, a)
		for i, bar := range a.Bars {
			doubt := 0.0
			if isDoubtful(bar) {
				doubt = 1
			}
			if 2*missed[i] > notes[i] {
				off++
				doubtfulOff += doubt
			} else if notes[i] > 0 && missed[i] == 0 {
				right++
				doubtfulRight += doubt
			}
		}
	}
	songs := float64(len(all))
	b.ReportMetric(songs, "songs")
	b.ReportMetric(100*shares/songs, "%on-time")
	b.ReportMetric(passed, "songs-at-95%")
	b.ReportMetric(refused, "refused")
	b.ReportMetric(tempos/even, "tempos")
	b.ReportMetric(off, "bars-off")
	b.ReportMetric(doubtfulOff, "off-and-doubtful")
	b.ReportMetric(right, "bars-right")
	b.ReportMetric(doubtfulRight, "right-and-doubtful")
}

// measureRefusals tries each recording with another song, and with its own song played backwards,
// which has the same key, tempo and instruments.
func measureRefusals(b *testing.B, all []trial) {
	accepted := 0.0
	for i, t := range all {
		recording := must.Get(align.Listen(t.stem))(b)
		for _, other := range []*chart.Song{all[(i+2)%len(all)].song, backwards(t.song)} {
			if _, err := align.Align(other, recording); err == nil {
				b.Logf("%s was taken for %s", t.name, other.Title)
				accepted++
			}
		}
	}
	b.ReportMetric(float64(2*len(all)), "pairs")
	b.ReportMetric(accepted, "accepted")
}
