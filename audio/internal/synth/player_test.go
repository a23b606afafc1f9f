package synth_test

import (
	"math"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/internal/synth"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// playing is a player with two long A4s to play.
func playing(instruments bank.Bank, live bool) *synth.Synth {
	song := sketch.Song(sketch.Line(2*time.Second, 69, 69))
	notes := []chart.LaneNote{{Pitch: 69}, {Time: 2 * time.Second, Pitch: 69}}
	return synth.New(song, instruments, synth.Player{Part: song.Parts[0], Chart: chart.Chart{Notes: notes}, Live: live})
}

func TestCuesDecideWhatIsHeard(t *testing.T) {
	type step struct {
		cue   audio.Cue
		hertz float64 // 0 for silence
	}
	do := func(kind audio.CueKind, hertz float64) step { return step{audio.Cue{Kind: kind}, hertz} }
	key := func(kind audio.CueKind, pitch uint8, hertz float64) step {
		return step{audio.Cue{Kind: kind, Pitch: pitch, Velocity: 90}, hertz}
	}
	for name, c := range map[string]struct {
		live  bool
		speed float64
		steps []step
	}{
		"a miss silences until a hit": {live: false, speed: 1, steps: []step{
			do(audio.Hit, 440), do(audio.Miss, 0), do(audio.Hit, 440),
		}},
		"mute": {live: false, speed: 1, steps: []step{
			do(audio.Mute, 0), do(audio.Hit, 0), do(audio.Unmute, 440),
		}},
		"live waits for the press": {live: true, speed: 1, steps: []step{
			do(audio.Miss, 0), do(audio.Hit, 440), key(audio.KeyUp, 69, 440),
		}},
		"live, while the song stands": {live: true, speed: 0, steps: []step{
			do(audio.Mute, 0), do(audio.Hit, 440),
		}},
		"going live": {live: false, speed: 1, steps: []step{
			do(audio.GoLive, 0), do(audio.Hit, 440),
		}},
		"going back to follow": {live: true, speed: 1, steps: []step{
			do(audio.GoFollow, 440), do(audio.Miss, 0),
		}},
		"a hit with a velocity is held": {live: true, speed: 0, steps: []step{
			key(audio.Hit, 0, 440), key(audio.KeyUp, 70, 440), key(audio.KeyUp, 69, 0),
		}},
		"a free key": {live: true, speed: 0, steps: []step{
			key(audio.KeyDown, 81, 880), key(audio.KeyUp, 81, 0),
		}},
		"the player's pedal": {live: true, speed: 0, steps: []step{
			do(audio.PedalDown, 0), key(audio.KeyDown, 57, 220), key(audio.KeyUp, 57, 220), do(audio.PedalUp, 0),
		}},
		"notes and parts that do not exist": {live: true, speed: 1, steps: []step{
			{audio.Cue{Note: 9}, 0}, {audio.Cue{Kind: audio.Mute, Part: -1}, 0},
		}},
	} {
		s := playing(sine{}, c.live)
		for i, step := range c.steps {
			s.Cue(step.cue)
			sound := render(s, time.Duration(float64(i)*c.speed)*100*ms, 100*ms, c.speed)
			if got := hertz(during(sound, 30*ms, 100*ms)); math.Abs(got-step.hertz) > 1 {
				t.Errorf("%s, step %d: %v Hz, want %v", name, i, got, step.hertz)
			}
		}
	}
}

func TestAMutedPartStaysSoThroughASeek(t *testing.T) {
	s := playing(sine{}, false)
	s.Cue(audio.Cue{Kind: audio.Mute})
	s.Seek(time.Second)
	if got := level(render(s, time.Second, 2*time.Second, 1), 0); got != 0 {
		t.Errorf("level %v", got)
	}
}

func TestAKeyThatTheSongNeverUsesSoundsAtOnce(t *testing.T) {
	s := playing(bank.Generated{}, true)
	s.Cue(audio.Cue{Kind: audio.KeyDown, Pitch: 50, Velocity: 90})
	sound := render(s, 0, 10*ms, 0)
	if sound[0][0] == 0 || level(sound, 0) < 0.01 {
		t.Errorf("it starts with %v, and has level %v", sound[0], level(sound, 0))
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	s := playing(bank.Generated{}, true)
	out := make([][2]float64, 512)
	// One run of many calls, because AllocsPerRun rounds its average down and would hide a rare allocation.
	allocations := testing.AllocsPerRun(1, func() {
		for range 20 {
			s.Seek(1995 * ms)
			for kind := range audio.OtherHandVolume + 1 {
				s.Cue(audio.Cue{Kind: kind, Note: 1, Pitch: 60})
			}
			s.Render(out, 1995*ms, 1)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestOnAPianoANoteThatTheChartLeavesOutPlaysByItself(t *testing.T) {
	song := sketch.Song([]chart.Note{{Length: time.Second, Pitch: 57, Velocity: 100}, {Length: time.Second, Pitch: 69, Velocity: 100}})
	keys := chart.Chart{Lanes: 128, Notes: []chart.LaneNote{{Lane: 69, Pitch: 69}}}
	s := synth.New(song, sine{}, synth.Player{Part: song.Parts[0], Chart: keys, Live: true})
	if got := hertz(render(s, 0, 200*ms, 1)[500:]); math.Abs(got-220) > 1 {
		t.Errorf("%v Hz sounds before any press", got)
	}
}
