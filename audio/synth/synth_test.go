package synth_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/synth"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/sketch"
)

const ms = time.Millisecond

func Example() {
	s := synth.New(sketch.Song(sketch.Line(time.Second, 69)), bank.Generated{}, synth.Player{})
	fmt.Println(level(render(s, 0, time.Second, 1), 0) > 0.01)
	// Output: true
}

// sine is a bank of one pure, steady tone.
type sine struct{}

func (sine) Zones(bank.Patch) []bank.Zone {
	wave := make([]float32, 256)
	for i := range wave {
		wave[i] = float32(math.Cos(2 * math.Pi * float64(i) / 256))
	}
	return []bank.Zone{{HighKey: 127, Samples: wave, Rate: 440 * 256, Root: 69, Looped: true, Gain: 1, Envelope: bank.Envelope{Sustain: 1}}}
}

func render(s *synth.Synth, from, length time.Duration, speed float64) [][2]float64 {
	out := make([][2]float64, audio.Frames(length))
	s.Render(out, from, speed)
	return out
}

func level(sound [][2]float64, side int) float64 {
	sum := 0.0
	for _, frame := range sound {
		sum += frame[side] * frame[side]
	}
	return math.Sqrt(sum / float64(len(sound)))
}

func hertz(sound [][2]float64) float64 {
	rises := 0
	for i := 1; i < len(sound); i++ {
		if sound[i-1][0] < 0 && sound[i][0] >= 0 {
			rises++
		}
	}
	return float64(rises) * audio.Rate / float64(len(sound))
}

func TestNotesStartOnTheirSampleAtAnySpeed(t *testing.T) {
	song := sketch.Song([]chart.Note{{Time: 101 * ms, Length: time.Second, Pitch: 69, Velocity: 100}})
	for speed, want := range map[float64]int{1: 4848, 0.5: 9696, 1.5: 3232} {
		sound := render(synth.New(song, sine{}, synth.Player{}), 0, time.Second, speed)
		if got := slices.IndexFunc(sound, func(f [2]float64) bool { return f[0] != 0 }); got != want {
			t.Errorf("at speed %v the note starts on frame %d, want %d", speed, got, want)
		}
	}
}

func TestSeekRestoresControllersAndHeldNotes(t *testing.T) {
	song := sketch.Song(sketch.Line(10*time.Second, 69))
	song.Controls = []chart.Control{{Message: [3]byte{0xB0, 10, 0}}, {Time: ms, Message: [3]byte{0xE0, 127, 127}}}
	s := synth.New(song, sine{}, synth.Player{})
	s.Seek(5 * time.Second)
	sound := render(s, 5*time.Second, time.Second, 1)
	if math.Abs(hertz(sound)-494) > 1 || level(sound, 1) > 1e-9 {
		t.Errorf("want B4 hard left; got %v Hz and %v on the right", hertz(sound), level(sound, 1))
	}
}

func TestThePedalHoldsANote(t *testing.T) {
	song := sketch.Song(sketch.Line(100*ms, 69))
	song.Controls = []chart.Control{{Message: [3]byte{0xB0, 64, 127}}, {Time: 500 * ms, Message: [3]byte{0xB0, 64, 0}}}
	sound := render(synth.New(song, sine{}, synth.Player{}), 0, time.Second, 1)
	if held, after := level(sound[20000:24000], 0), level(sound[26000:], 0); held < 0.01 || after > 0 {
		t.Errorf("level %v under the pedal and %v after it", held, after)
	}
}

func playing(live bool) *synth.Synth {
	song := sketch.Song(sketch.Line(time.Second, 69, 69))
	notes := []chart.LaneNote{{Pitch: 69}, {Time: time.Second, Pitch: 69}}
	return synth.New(song, sine{}, synth.Player{Part: song.Parts[0], Chart: chart.Chart{Notes: notes}, Live: live})
}

func TestAFollowingPartIsSilentFromAMissUntilTheNextHit(t *testing.T) {
	s := playing(false)
	before := level(render(s, 0, 200*ms, 1), 0)
	s.Cue(audio.Cue{Kind: audio.Miss})
	missed := level(render(s, 200*ms, 850*ms, 1)[1000:], 0)
	s.Cue(audio.Cue{Kind: audio.Hit, Note: 1})
	if back := level(render(s, 1050*ms, 200*ms, 1), 0); before < 0.01 || missed > 0 || back < 0.9*before {
		t.Errorf("levels: %v before, %v after the miss, %v after the hit", before, missed, back)
	}
}

func TestALivePartSoundsWhenItIsPressed(t *testing.T) {
	s := playing(true)
	waiting := level(render(s, 0, 50*ms, 1), 0)
	s.Cue(audio.Cue{Kind: audio.Hit})
	if pressed := level(render(s, 50*ms, 10*ms, 1), 0); waiting > 0 || pressed < 0.01 {
		t.Errorf("level %v before the press and %v after", waiting, pressed)
	}
}

func TestEveryProgramSounds(t *testing.T) {
	for program := range uint8(128) {
		song := sketch.Song(sketch.Line(time.Second, 60))
		song.Controls = []chart.Control{{Message: [3]byte{0xC0, program}}}
		if got := level(render(synth.New(song, bank.Generated{}, synth.Player{}), 0, 300*ms, 1), 0); got < 0.005 {
			t.Errorf("program %d has level %v", program, got)
		}
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	s, out := playing(true), make([][2]float64, 512)
	if allocs := testing.AllocsPerRun(20, func() {
		s.Seek(990 * ms)
		s.Cue(audio.Cue{Kind: audio.Hit, Note: 1})
		s.Render(out, 990*ms, 1)
	}); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}
