package align_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/align"
	"github.com/stavefall/stavefall/audio/bank"
	sound "github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// onTime is how near to its sound a note must land.
const onTime = 25 * time.Millisecond

// tune returns some bars of a random melody over a random bass. All seeds give the same key, tempo and rhythm.
func tune(seed uint64, bars int) *chart.Song {
	random := rand.New(rand.NewPCG(seed, 0))
	line := func(step time.Duration, scale ...uint8) []chart.Note {
		pitches := make([]uint8, time.Duration(bars)*2*time.Second/step)
		for i := range pitches {
			pitches[i] = scale[random.IntN(len(scale))]
		}
		return sketch.Line(step, pitches...)
	}
	written := sketch.Song(line(250*time.Millisecond, 67, 69, 71, 72, 74, 76, 77, 79), line(time.Second, 48, 50, 52, 53, 55, 57))
	song, err := midi.Read("tune.mid", midi.WriteMusic(written), "")
	if err != nil {
		panic(err)
	}
	return song
}

// synthesize returns a WAV file of a song, on the builtin instruments.
func synthesize(song *chart.Song) chart.Stem {
	var file bytes.Buffer
	source, err := sound.Open(song, bank.Generated{}, sound.Player{})
	if err := errors.Join(err, audio.WriteWAV(&file, source, chart.Span{To: song.Length}, 1, true)); err != nil {
		panic(err)
	}
	return chart.FileOf("take.wav", file.Bytes()).Stem()
}

func aligned(t *testing.T, song *chart.Song, k take) align.Alignment {
	t.Helper()
	return must.Get(align.Align(song, must.Get(align.Listen(synthesize(k.perform(song))))(t)))(t)
}

// misses returns, for each bar of the alignment, how many of the take's notes it has and how many are not on time.
func misses(song *chart.Song, k take, a align.Alignment) (notes, missed []int) {
	notes, missed = make([]int, len(a.Bars)), make([]int, len(a.Bars))
	for _, n := range song.Notes() {
		if k.leavesOut(n.Time) || n.Keyswitch {
			continue
		}
		bar, _ := a.Grid.Bar(n.Tick + a.LeadIn)
		bar = min(bar, len(a.Bars)) // a note of no length may start where the song ends
		notes[bar-1]++
		if (a.Time(song, n.Time) - k.when(n.Time)).Abs() > onTime {
			missed[bar-1]++
		}
	}
	return notes, missed
}

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}

func shareOnTime(song *chart.Song, k take, a align.Alignment) float64 {
	notes, missed := misses(song, k, a)
	return 1 - float64(sum(missed))/float64(sum(notes))
}

func isDoubtful(bar align.Bar) bool { return bar.Confidence < chart.DoubtfulBelow }

var (
	drifting          = take{start: 3.3, pace: 1.2, drift: 0.05, period: 11}
	driftingRecording = sync.OnceValues(func() (*align.Recording, error) {
		return align.Listen(synthesize(drifting.perform(tune(1, 8))))
	})
)

func TestTheFileFollowsASlowerDriftingRecordingAndKeepsItsBars(t *testing.T) {
	song := tune(1, 8)
	a := must.Get(align.Align(song, must.Get(driftingRecording())(t)))(t)
	retimed := must.Get(midi.Read("out.mid", must.Get(a.Retime(song))(t), ""))(t)
	before, after := song.Notes(), retimed.Notes()
	for i, n := range before {
		bar, offset := song.Grid.Bar(n.Tick)
		newBar, newOffset := retimed.Grid.Bar(after[i].Tick)
		if miss := after[i].Time - drifting.when(n.Time); miss.Abs() > onTime || newBar != bar+1 || newOffset != offset {
			t.Errorf("note %d of bar %d is in bar %d at tick %d, and %v off", i, bar, newBar, newOffset, miss)
		}
	}
	for _, tempo := range retimed.Grid.Tempos {
		if tempo.Tick%retimed.Grid.Resolution != 0 {
			t.Errorf("the tempo changes between beats, at tick %d", tempo.Tick)
		}
	}
	if (a.Offset-3300*time.Millisecond).Abs() > onTime || slices.ContainsFunc(a.Bars, isDoubtful) {
		t.Errorf("the offset is %v, and the bars are %v", a.Offset, a.Bars)
	}
}

func TestASteadyRecordingGetsOneTempoAfterItsLeadIn(t *testing.T) {
	song := tune(2, 6)
	for _, start := range []float64{0, 0.4} {
		k := take{start: start, pace: 0.93}
		a := aligned(t, song, k)
		_, offset := a.Grid.Bar(a.LeadIn)
		if share := shareOnTime(song, k, a); share < 1 || len(a.Grid.Tempos) > 2 || offset != 0 {
			t.Errorf("from %v s, %.2f are on time, with the grid %v", start, share, a.Grid)
		}
	}
}

func TestATransposedRecordingAligns(t *testing.T) {
	song, k := tune(3, 6), take{start: 1, pace: 1, semitones: -2}
	if a := aligned(t, song, k); a.Semitones != -2 || shareOnTime(song, k, a) < 1 {
		t.Errorf("at %d semitones, %.2f are on time", a.Semitones, shareOnTime(song, k, a))
	}
}

func TestBarsThatTheRecordingLeavesOutAreMarkedAndTheRestAligns(t *testing.T) {
	song, k := tune(4, 16), take{start: 2, pace: 1, cut: [2]float64{12, 20}}
	a := aligned(t, song, k)
	for i, bar := range a.Bars[1:] {
		isCut, isFar := i >= 6 && i < 10, i < 5 || i > 10
		if isCut && (!bar.Skipped || !isDoubtful(bar)) || isFar && isDoubtful(bar) {
			t.Errorf("bar %d of the song is %+v", i+1, bar)
		}
	}
	if share := shareOnTime(song, k, a); share < 0.95 {
		t.Errorf("%.2f are on time", share)
	}
}

func TestTheRestAlignsAroundAMissingOpeningOrALongPause(t *testing.T) {
	song := tune(8, 12)
	for _, k := range []take{{pace: 1, cut: [2]float64{0, 6}}, {start: 1, pace: 1, pause: [2]float64{12, 20}}} {
		a := aligned(t, song, k)
		notes, missed := misses(song, k, a)
		for i, bar := range a.Bars {
			if missed[i] > 0 && !isDoubtful(bar) {
				t.Errorf("with %+v, bar %d is off but has %+v", k, i+1, bar)
			}
		}
		if sum(missed) > sum(notes)/10 {
			t.Errorf("with %+v, the bars miss %v", k, missed)
		}
	}
}

func TestABarOfOtherNotesIsTheDoubtfulOne(t *testing.T) {
	song, played, other := tune(9, 8), tune(9, 8), tune(10, 8)
	for i, part := range played.Parts {
		from, to := chart.FirstAt(part.Notes, 8*time.Second), chart.FirstAt(part.Notes, 10*time.Second)
		for j := from; j < to; j++ {
			part.Notes[j].Pitch = other.Parts[i].Notes[j].Pitch + 1
		}
	}
	a := must.Get(align.Align(song, must.Get(align.Listen(synthesize(played)))(t)))(t)
	for i, bar := range a.Bars {
		if isDoubtful(bar) != (i == 4) {
			t.Errorf("bar %d has %+v", i+1, bar)
		}
	}
}

func TestOtherMusicInTheSameKeyAndTempoIsRefused(t *testing.T) {
	for seed := uint64(5); seed < 8; seed++ {
		if _, err := align.Align(tune(seed, 8), must.Get(driftingRecording())(t)); !errors.Is(err, align.ErrOtherMusic) {
			t.Errorf("tune %d gave %v", seed, err)
		}
	}
}

func noise(t *testing.T, level float64, length time.Duration) chart.Stem {
	random := rand.New(rand.NewPCG(1, 0))
	var file bytes.Buffer
	hiss := beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		for i := range out {
			out[i][0] = level * random.NormFloat64()
		}
		return len(out), true
	})
	if err := audio.EncodeWAV(&file, hiss, length); err != nil {
		t.Fatal(err)
	}
	return chart.FileOf("noise.wav", file.Bytes()).Stem()
}

func TestNoiseAndSilenceAreRefused(t *testing.T) {
	for _, length := range []time.Duration{5 * time.Millisecond, 10 * time.Second} {
		if _, err := align.Align(tune(1, 4), must.Get(align.Listen(noise(t, 0.1, length)))(t)); !errors.Is(err, align.ErrOtherMusic) {
			t.Errorf("%v of noise gave %v", length, err)
		}
	}
	if _, err := align.Listen(noise(t, 0, time.Second)); err == nil || !strings.Contains(err.Error(), "silent") {
		t.Errorf("silence gave %v", err)
	}
}

func TestASongOfAFewNotesIsRefusedAtOnce(t *testing.T) {
	if err := align.Check(sketch.Song(sketch.Line(time.Second, 60, 62, 64))); err == nil || !strings.Contains(err.Error(), "too few") {
		t.Errorf("got %v", err)
	}
}
