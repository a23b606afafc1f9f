package stems_test

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/signal"
)

// music returns a real recording, repeated to a length, in a form that encode knows.
func music(b *testing.B, stem string, length int, form string) []byte {
	extension, options, _ := strings.Cut(form, " ")
	file := corpus.Read(b, "charts/fof-sectoid/Metal_madness/"+stem+".ogg")
	return signal.Convert(b, file, extension, fmt.Sprintf("ffmpeg -v error -stream_loop -1 -i IN -t %d %s OUT", length, options))
}

// BenchmarkFourStems times how soon a four-minute song can be heard, when opened and after a seek
// to where nothing is decoded, and reports the most memory held while all of it is played.
func BenchmarkFourStems(b *testing.B) {
	for _, form := range []string{"ogg", "opus", "mp3", "flac", "wav"} {
		b.Run(form, func(b *testing.B) {
			file := music(b, "song", 240, form)
			song := songOf(file, file, file, file)
			var seeking time.Duration
			for b.Loop() {
				source, err := stems.Open(song, stems.Player{})
				if err != nil {
					b.Fatal(err)
				}
				b.StopTimer()
				start := time.Now()
				source.Await(chart.Span{From: 2 * time.Minute, To: 2 * time.Minute})
				seeking += time.Since(start)
				_ = source.Close()
				b.StartTimer()
			}
			b.ReportMetric(seeking.Seconds()*1000/float64(b.N), "ms/seek")
			debug.FreeOSMemory()
			before := memoryHeld()
			most := 0.0
			source := audio.Blocking(open(b, song))
			out := make([][2]float64, audio.Rate)
			for at := time.Duration(0); at < 4*time.Minute; at += time.Second {
				source.Render(out, at, 1)
				most = max(most, memoryHeld()-before)
			}
			b.ReportMetric(most, "MB")
		})
	}
}

func memoryHeld() float64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.Sys-stats.HeapReleased) / 1e6
}

// BenchmarkRender reports what share of a core the sound callback takes for four stems.
func BenchmarkRender(b *testing.B) {
	song := music(b, "song", 10, "wav")
	guitar := music(b, "guitar", 10, "wav")
	source := open(b, songOf(song, guitar, song, guitar))
	source.Await(chart.Span{To: 10 * time.Second})
	for _, speed := range []float64{0.25, 0.5, 1, 2} {
		b.Run(fmt.Sprint(speed), func(b *testing.B) {
			out := make([][2]float64, 512)
			frames := int64(0)
			for b.Loop() {
				source.Seek(0)
				for at := 0.0; at < 10; at += float64(len(out)) * speed / audio.Rate {
					source.Render(out, seconds(at), speed)
					frames += int64(len(out))
				}
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/audio.Duration(frames).Seconds(), "%core")
		})
	}
}

// BenchmarkWriteWAV writes a minute of metronome, which costs little but the encoding.
func BenchmarkWriteWAV(b *testing.B) {
	span := chart.Span{To: time.Minute}
	for b.Loop() {
		if err := audio.WriteWAV(io.Discard, audio.NewMetronome(chart.NewGrid(480, nil, nil), span), span, 1, false); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkHalfSpeed turns 30 s of real music into a WAV file at half speed, and reports how far its attacks moved.
func BenchmarkHalfSpeed(b *testing.B) {
	for _, stem := range []string{"song", "guitar"} {
		original := music(b, stem, 30, "wav -ss 45 -ar 48000 -bitexact")
		for _, peer := range []struct{ name, line string }{
			{"stavefall", ""}, {"soundstretch", "soundstretch IN OUT -tempo=-50"}, {"rubberband", "rubberband -q -t 2 IN OUT"},
		} {
			b.Run(stem+"/"+peer.name, func(b *testing.B) {
				var slow []byte
				for b.Loop() {
					if peer.line != "" {
						slow = signal.Convert(b, original, "wav", peer.line)
						continue
					}
					slow = halfSpeed(b, original)
				}
				reportAttacks(b, original, slow)
			})
		}
	}
}

// halfSpeed returns the first 30 s of a file as a WAV file at half speed.
func halfSpeed(b *testing.B, original []byte) []byte {
	var file bytes.Buffer
	file.Grow(2*len(original) + 1<<10)
	if err := audio.WriteWAV(&file, open(b, songOf(original)), chart.Span{To: 30 * time.Second}, 0.5, false); err != nil {
		b.Fatal(err)
	}
	return file.Bytes()
}

func reportAttacks(b *testing.B, original, slow []byte) {
	for name, treble := range map[string]bool{"treble": true, "loudness": false} {
		errs := attackErrors(rises(b, original, treble), rises(b, slow, treble))
		within, _ := slices.BinarySearch(errs, 3.001)
		b.ReportMetric(errs[len(errs)/2], name+"-ms-median")
		b.ReportMetric(100*float64(within)/float64(len(errs)), name+"-%within-3ms")
	}
}

// rises returns, for each millisecond, how much louder the next ten are than the last ten. Treble
// marks where an attack starts, and plain loudness where its body swells, some milliseconds later.
// The stretcher's own detector looks for the same two kinds of rise.
func rises(b *testing.B, file []byte, treble bool) []float64 {
	const span, millisecond = 10, audio.Rate / 1000
	source := open(b, songOf(file))
	heard := listen(source, 0).play(source.End().Seconds(), 1)
	for i := len(heard) - 1; treble && i > 0; i-- {
		heard[i][0] -= heard[i-1][0]
	}
	levels := make([]float64, len(heard)/millisecond-span)
	for ms := range levels {
		levels[ms] = signal.Level(heard[ms*millisecond:][:span*millisecond])
	}
	rise := make([]float64, len(levels))
	for ms := span; ms < len(rise); ms++ {
		rise[ms] = levels[ms] - levels[ms-span]
	}
	return rise
}

// attackErrors returns in order, for the hundred strongest attacks, how many milliseconds
// from its place the strongest rise within 80 ms is at half speed.
func attackErrors(original, slow []float64) (errs []float64) {
	const reach = 80
	var attacks []int
	for ms := reach; ms < min(len(original), len(slow)/2)-reach; ms++ {
		if original[ms] > 0 && original[ms] == slices.Max(original[ms-reach:ms+reach]) {
			attacks = append(attacks, ms)
		}
	}
	slices.SortFunc(attacks, func(a, b int) int { return cmp.Compare(original[b], original[a]) })
	for _, ms := range attacks[:min(100, len(attacks))] {
		near := slow[2*ms-reach : 2*ms+reach]
		errs = append(errs, math.Abs(float64(slices.Index(near, slices.Max(near))-reach)))
	}
	slices.Sort(errs)
	return errs
}
