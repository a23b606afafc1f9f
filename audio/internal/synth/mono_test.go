package synth_test

import (
	"math"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/audio/internal/synth"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func note(from, to time.Duration, key uint8) chart.Note {
	return chart.Note{Time: from, Length: to - from, Pitch: key, Velocity: 100}
}

func synthOf(instruments bank.Bank, controls []chart.Control, notes ...chart.Note) *synth.Synth {
	song := sketch.Song(notes)
	song.Controls = controls
	return synth.New(song, instruments, synth.Player{})
}

// keyAt returns the key that a pure tone has around a time.
func keyAt(sound [][2]float64, at time.Duration) float64 {
	return 69 + 12*math.Log2(hertz(during(sound, at-10*ms, at+10*ms))/440)
}

func expectKeys(t *testing.T, sound [][2]float64, want map[time.Duration]float64) {
	t.Helper()
	for at, key := range want {
		if got := keyAt(sound, at); !(math.Abs(got-key) < 0.1) {
			t.Errorf("at %v the key is %.2f, want %.2f", at, got, key)
		}
	}
}

// slowGlide takes 686 ms for an octave.
var slowGlide = []chart.Control{cc(0, 5, 64), cc(0, 65, 127)}

func TestPortamentoSlidesFromThePreviousNote(t *testing.T) {
	for name, c := range map[string]struct {
		controls []chart.Control
		halfway  float64
	}{
		"on":                   {slowGlide, 75},
		"off":                  {slowGlide[:1], 81},
		"with no time":         {slowGlide[1:], 81},
		"reset":                {append(slowGlide[:2:2], cc(900*ms, 121, 0)), 81},
		"from a named key":     {[]chart.Control{cc(0, 5, 64), cc(time.Second, 84, 93)}, 87},
		"named for one before": {[]chart.Control{cc(0, 5, 64), cc(0, 84, 69)}, 81},
	} {
		t.Run(name, func(t *testing.T) {
			s := synthOf(sine{}, c.controls, note(0, 500*ms, 69), note(time.Second, 2*time.Second, 81))
			expectKeys(t, render(s, 0, 2*time.Second, 1), map[time.Duration]float64{50 * ms: 69, 1343 * ms: c.halfway, 1800 * ms: 81})
			s.Seek(1243 * ms)
			expectKeys(t, render(s, 1243*ms, 200*ms, 1), map[time.Duration]float64{100 * ms: c.halfway})
		})
	}
}

func TestMonoModeSoundsTheLatestHeldNote(t *testing.T) {
	ringing := sineWith(func(z *sampler.Zone) { z.Params[sampler.VolumeEnv+sampler.Release] = 2400 })
	notes := []chart.Note{note(0, 1500*ms, 69), note(500*ms, time.Second, 76), note(1600*ms, 2*time.Second, 72)}
	for _, mono := range []chart.Control{cc(0, 126, 1), cc(0, 68, 127)} {
		s := synthOf(ringing, []chart.Control{mono}, notes...)
		sound := render(s, 0, 2*time.Second, 1)
		expectKeys(t, sound, map[time.Duration]float64{250 * ms: 69, 540 * ms: 76, 1040 * ms: 69, 1550 * ms: 69, 1640 * ms: 72})
		if change := decibels(level(during(sound, 600*ms, 900*ms), 0) / level(during(sound, 100*ms, 400*ms), 0)); math.Abs(change) > 0.1 {
			t.Errorf("the second note is %.1f dB louder", change)
		}
		if corner := sharpestCorner(during(sound, 100*ms, 1500*ms)); corner > 0.02 {
			t.Errorf("a change of note clicks, with a corner of %.3f", corner)
		}
		s.Seek(700 * ms)
		expectKeys(t, render(s, 700*ms, time.Second, 1), map[time.Duration]float64{100 * ms: 76, 400 * ms: 69})
	}

	sound := render(synthOf(sine{}, []chart.Control{cc(0, 126, 1), cc(100*ms, 127, 0)}, notes...), 0, time.Second, 1)
	if change := decibels(level(during(sound, 600*ms, 900*ms), 0) / level(during(sound, 100*ms, 400*ms), 0)); math.Abs(change-3) > 0.2 {
		t.Errorf("back in poly mode, two notes are %.1f dB louder than one", change)
	}
}

func TestALegatoNoteHasNoAttackAndADetachedOneHas(t *testing.T) {
	swelling := sineWith(func(z *sampler.Zone) { z.Params[sampler.VolumeEnv+sampler.Attack] = -2400 }) // 250 ms
	s := synthOf(swelling, []chart.Control{cc(0, 126, 1)}, note(0, 520*ms, 69), note(500*ms, time.Second, 72), note(time.Second, 1500*ms, 74))
	sound := render(s, 0, 2*time.Second, 1)
	full := level(during(sound, 400*ms, 500*ms), 0)
	legato := level(during(sound, 515*ms, 550*ms), 0) / full
	detached := level(during(sound, 1015*ms, 1050*ms), 0) / full
	if legato < 0.95 || detached > 0.2 {
		t.Errorf("the legato note starts at %.2f of the full level, and the detached one at %.2f", legato, detached)
	}
}

func TestAMonoLineSlidesOnFromWhereverItHasGot(t *testing.T) {
	controls := append([]chart.Control{cc(0, 126, 1)}, slowGlide...)
	s := synthOf(sine{}, controls, note(0, 3*time.Second, 69), note(500*ms, 900*ms, 81), note(843*ms, 1500*ms, 72))
	const threeKeys = 172 * ms
	expectKeys(t, render(s, 0, 2*time.Second, 1), map[time.Duration]float64{
		500*ms + threeKeys: 72, 843*ms + threeKeys/2: 73.5, 1400 * ms: 72, 1500*ms + threeKeys/2: 70.5, 1900 * ms: 69,
	})
}

func TestDrumsNeitherSlideNorCutEachOtherOff(t *testing.T) {
	levelWith := func(controls ...chart.Control) float64 {
		song := sketch.Song([]chart.Note{note(0, time.Second, 69), note(100*ms, time.Second, 81)})
		song.Parts[0].Drums = true
		song.Controls = controls
		return level(render(synth.New(song, sine{}, synth.Player{}), 0, time.Second, 1), 0)
	}
	if plain, mono := levelWith(), levelWith(append(slowGlide[:2:2], cc(0, 126, 1))...); plain != mono || plain == 0 {
		t.Errorf("the level is %v, and %v in mono mode with portamento", plain, mono)
	}
}
