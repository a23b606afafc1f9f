package synth_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/audio/internal/synth"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const ms = time.Millisecond

// sine is a bank of one pure, steady tone.
type sine struct{}

func (sine) Zones(sampler.Patch, *sampler.Notes) ([]sampler.Zone, error) {
	return []sampler.Zone{sineZone()}, nil
}

// sineZone has no reverb, so that silence is exact.
func sineZone() sampler.Zone {
	zone := sampler.NewZone(sampler.NewWave(64, 440*64, 0, 64, func(points []float32) {
		for i := range points {
			points[i] = float32(0.3 * math.Cos(2*math.Pi*float64(i)/64))
		}
	}), 69)
	zone.Params[sampler.ReverbSend] = -1000
	return zone
}

// bankFunc is a bank that a test makes up.
type bankFunc func(sampler.Patch) []sampler.Zone

func (f bankFunc) Zones(patch sampler.Patch, _ *sampler.Notes) ([]sampler.Zone, error) {
	return f(patch), nil
}

// sineWith is the sine bank with a change to its zone.
func sineWith(change func(*sampler.Zone)) bankFunc {
	zone := sineZone()
	change(&zone)
	return func(sampler.Patch) []sampler.Zone { return []sampler.Zone{zone} }
}

func cc(at time.Duration, controller, value uint8) chart.Control {
	return chart.Control{Time: at, Message: [3]byte{0xB0, controller, value}}
}

func during(sound [][2]float64, from, to time.Duration) [][2]float64 {
	return sound[audio.Frames(from):audio.Frames(to)]
}

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }

// sharpestCorner returns the sharpest corner in a sound, as a share of its peak. A smooth A4 has 0.0033.
func sharpestCorner(sound [][2]float64) float64 {
	var sharpest, peak float64
	for i := 2; i < len(sound); i++ {
		sharpest = max(sharpest, math.Abs(sound[i][0]-2*sound[i-1][0]+sound[i-2][0]))
		peak = max(peak, sound[i][0])
	}
	return sharpest / peak
}

func render(s *synth.Synth, from, length time.Duration, speed float64) [][2]float64 {
	out := make([][2]float64, audio.Frames(length))
	s.Render(out, from, speed)
	return out
}

// level returns the root mean square of one side.
func level(sound [][2]float64, side int) float64 {
	sum := 0.0
	for _, frame := range sound {
		sum += frame[side] * frame[side]
	}
	return math.Sqrt(sum / float64(len(sound)))
}

// hertz measures a tone's frequency by its zero crossings. It is 0 for silence.
func hertz(sound [][2]float64) float64 {
	var rises []float64
	for i := 1; i < len(sound); i++ {
		if before, after := sound[i-1][0], sound[i][0]; before < 0 && after >= 0 {
			rises = append(rises, float64(i)-after/(after-before))
		}
	}
	if len(rises) < 2 {
		return 0
	}
	return float64(len(rises)-1) * audio.Rate / (rises[len(rises)-1] - rises[0])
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

func TestControllersTuneAndScaleANote(t *testing.T) {
	const at = 500 * ms
	rpn := func(number, value uint8) []chart.Control {
		return []chart.Control{cc(at, 101, 0), cc(at, 100, number), cc(at, 6, value)}
	}
	bend := chart.Control{Time: at, Message: [3]byte{0xE0, 0, 96}}
	sysEx := chart.Control{Time: at, Message: [3]byte{0xF0}}
	for name, c := range map[string]struct {
		controls        []chart.Control
		body            string
		cents, decibels float64
	}{
		"bend":              {controls: []chart.Control{bend}, cents: 100},
		"bend range":        {controls: append(rpn(0, 12), bend), cents: 600},
		"not an NRPN":       {controls: append(rpn(0, 2), cc(at, 99, 1), cc(at, 6, 12), bend), cents: 100},
		"fine tuning":       {controls: rpn(1, 32), cents: -50},
		"coarse tuning":     {controls: rpn(2, 67), cents: 300},
		"volume":            {controls: []chart.Control{cc(at, 7, 50)}, decibels: -12.04},
		"expression":        {controls: []chart.Control{cc(at, 11, 64)}, decibels: -11.9},
		"pan":               {controls: []chart.Control{cc(at, 10, 0)}, decibels: 3.01},
		"reset controllers": {controls: []chart.Control{bend, cc(at, 11, 9), cc(at, 7, 50), cc(at, 121, 0)}, decibels: -12.04},
		"master volume":     {controls: []chart.Control{sysEx}, body: "\x7F\x7F\x04\x01\x00\x40\xF7", decibels: -11.9},
		"master tuning":     {controls: []chart.Control{sysEx}, body: "\x7F\x7F\x04\x04\x00\x42\xF7", cents: 200},
		"GM reset":          {controls: []chart.Control{bend, cc(at, 7, 9), sysEx}, body: "\x7E\x7F\x09\x01\xF7"},
		"GS reset":          {controls: []chart.Control{bend, cc(at, 7, 9), sysEx}, body: "\x41\x10\x42\x12\x40\x00\x7F\x00\x41\xF7"},
		"XG reset":          {controls: []chart.Control{bend, cc(at, 7, 9), sysEx}, body: "\x43\x10\x4C\x00\x00\x7E\x00\xF7"},
		"another port":      {controls: []chart.Control{{Time: at, Port: 1, Message: bend.Message}}},
	} {
		song := sketch.Song(sketch.Line(2*time.Second, 69))
		song.Controls = c.controls
		song.SysEx = [][]byte{[]byte(c.body)}
		sound := render(synth.New(song, sine{}, synth.Player{}), 0, time.Second, 1)
		before, after := during(sound, 100*ms, at), during(sound, 600*ms, time.Second)
		cents := 1200 * math.Log2(hertz(after)/440)
		change := decibels(level(after, 0) / level(before, 0))
		if math.Abs(cents-c.cents) > 0.1 || math.Abs(change-c.decibels) > 0.1 {
			t.Errorf("%s: %.2f cents and %.2f dB, want %v and %v", name, cents, change, c.cents, c.decibels)
		}
	}
}

func TestBankSelectAndSysExChooseThePatch(t *testing.T) {
	program := chart.Control{Message: [3]byte{0xC0, 8}}
	sysEx := chart.Control{Message: [3]byte{0xF0}}
	for name, c := range map[string]struct {
		controls []chart.Control
		body     string
		want     sampler.Patch
	}{
		"GS variation":   {controls: []chart.Control{cc(0, 0, 16), program}, want: sampler.Patch{Variation: 16, Program: 8}},
		"not yet chosen": {controls: []chart.Control{program, cc(0, 0, 16)}, want: sampler.Patch{Program: 8}},
		"GM2 variation":  {controls: []chart.Control{cc(0, 0, 121), cc(0, 32, 2), program}, want: sampler.Patch{Variation: 2, Program: 8}},
		"XG kit":         {controls: []chart.Control{cc(0, 0, 127), program}, want: sampler.Patch{Program: 8, Drums: true}},
		"XG part mode":   {[]chart.Control{sysEx, program}, "\x43\x10\x4C\x08\x00\x07\x02\xF7", sampler.Patch{Program: 8, Drums: true}},
		"GS rhythm part": {[]chart.Control{sysEx, program}, "\x41\x10\x42\x12\x40\x11\x15\x02\x18\xF7", sampler.Patch{Program: 8, Drums: true}},
	} {
		song := sketch.Song(sketch.Line(100*ms, 60))
		song.Controls = c.controls
		song.SysEx = [][]byte{[]byte(c.body)}
		var asked []sampler.Patch
		spy := bankFunc(func(p sampler.Patch) []sampler.Zone {
			asked = append(asked, p)
			return nil
		})
		synth.New(song, spy, synth.Player{})
		if !slices.Equal(asked, []sampler.Patch{c.want}) {
			t.Errorf("%s: asked for %+v", name, asked)
		}
	}
}

func TestPedalsHoldTheirNotes(t *testing.T) {
	for name, c := range map[string]struct {
		pedal uint8
		down  time.Duration
		holds bool
	}{
		"sustain":              {64, 0, true},
		"sustain, too late":    {64, 200 * ms, false},
		"sostenuto":            {66, 60 * ms, true},
		"sostenuto, too early": {66, 0, false},
	} {
		song := sketch.Song([]chart.Note{{Time: 10 * ms, Length: 100 * ms, Pitch: 69, Velocity: 100}})
		song.Controls = []chart.Control{cc(c.down, c.pedal, 127), cc(500*ms, c.pedal, 0)}
		sound := render(synth.New(song, sine{}, synth.Player{}), 0, time.Second, 1)
		held := level(during(sound, 400*ms, 500*ms), 0)
		after := level(during(sound, 540*ms, time.Second), 0)
		if (held > 0.01) != c.holds || after > 0 {
			t.Errorf("%s: level %v under the pedal and %v after it", name, held, after)
		}
	}
}

func TestTheSoftPedalSoftensOnlyTheNotesStruckUnderIt(t *testing.T) {
	song := sketch.Song(sketch.Line(500*ms, 69, 69))
	song.Controls = []chart.Control{cc(100*ms, 67, 127)}
	sound := render(synth.New(song, sine{}, synth.Player{}), 0, time.Second, 1)
	before := level(during(sound, 150*ms, 350*ms), 0)
	under := level(during(sound, 650*ms, 850*ms), 0)
	if ratio := under / before; !(math.Abs(ratio-0.7) < 0.01) {
		t.Errorf("the second note has %.2f of the first one's level", ratio)
	}
}

func TestAZoneThatPlaysOutLeavesItsLoopWhenReleased(t *testing.T) {
	for _, playsOut := range []bool{false, true} {
		instrument := sineWith(func(z *sampler.Zone) {
			z.PlaysOut = playsOut
			z.Params[sampler.VolumeEnv+sampler.Release] = 3600 // eight seconds
		})
		sound := render(synth.New(sketch.Song(sketch.Line(100*ms, 69)), instrument, synth.Player{}), 0, 300*ms, 1)
		if after := level(during(sound, 200*ms, 300*ms), 0); (after == 0) != playsOut {
			t.Errorf("with PlaysOut %v, the level after the release is %v", playsOut, after)
		}
	}
}

func TestASeekResumesHeldNotesButNotDrums(t *testing.T) {
	for _, drums := range []bool{false, true} {
		song := sketch.Song(sketch.Line(time.Second, 69))
		song.Parts[0].Drums = drums
		s := synth.New(song, sine{}, synth.Player{})
		s.Seek(500 * ms)
		if got := level(render(s, 500*ms, 100*ms, 1), 0); (got == 0) != drums {
			t.Errorf("with Drums %v, the level after a seek is %v", drums, got)
		}
	}
}

func TestTheVolumeEnvelopeFallsEvenlyInDecibels(t *testing.T) {
	instrument := sineWith(func(z *sampler.Zone) {
		z.Params[sampler.VolumeEnv+sampler.Decay] = 1200  // 48 dB a second
		z.Params[sampler.VolumeEnv+sampler.Sustain] = 250 // for 24 dB
	})
	sound := render(synth.New(sketch.Song(sketch.Line(2*time.Second, 69)), instrument, synth.Player{}), 0, time.Second, 1)
	at := func(from time.Duration) float64 { return decibels(level(during(sound, from, from+25*ms), 0)) }
	fall := at(100*ms) - at(350*ms)
	rest := at(600*ms) - at(900*ms)
	if math.Abs(fall-12) > 0.1 || math.Abs(rest) > 0.1 {
		t.Errorf("it falls by %.2f dB in a quarter of a second, and then by %.2f", fall, rest)
	}
}

func TestTheFilterFallsTwelveDecibelsAnOctave(t *testing.T) {
	instrument := sineWith(func(z *sampler.Zone) { z.Params[sampler.Cutoff] = 6900 })
	sound := render(synth.New(sketch.Song(sketch.Line(time.Second, 45, 69, 93)), instrument, synth.Player{}), 0, 3*time.Second, 1)
	at := func(from time.Duration) float64 { return decibels(level(during(sound, from+300*ms, from+800*ms), 0)) }
	corner := at(time.Second) - at(0)
	beyond := at(2*time.Second) - at(0)
	if math.Abs(corner+3) > 0.2 || math.Abs(beyond+24.2) > 0.2 {
		t.Errorf("%.2f dB at the cutoff and %.2f two octaves above", corner, beyond)
	}
}

func TestAnExclusiveClassCutsTheNoteBefore(t *testing.T) {
	song := sketch.Song([]chart.Note{
		{Length: time.Second, Pitch: 57, Velocity: 127},
		{Time: 300 * ms, Length: time.Second, Pitch: 69, Velocity: 30},
	})
	sound := render(synth.New(song, sineWith(func(z *sampler.Zone) { z.Exclusive = 1 }), synth.Player{}), 0, time.Second, 1)
	if got := hertz(during(sound, 320*ms, time.Second)); math.Abs(got-440) > 0.1 {
		t.Errorf("%v Hz sounds", got)
	}
}

func TestReverbAndChorusFollowTheirSends(t *testing.T) {
	tail := func(controller uint8, from, to time.Duration) float64 {
		song := sketch.Song(sketch.Line(100*ms, 69))
		song.Controls = []chart.Control{cc(0, 91, 0), cc(0, 10, 0), cc(0, controller, 127)}
		instrument := sineWith(func(z *sampler.Zone) { z.Params[sampler.ReverbSend] = 0 })
		return level(during(render(synth.New(song, instrument, synth.Player{}), 0, 5*time.Second, 1), from, to), 1)
	}
	if early, late := tail(91, 200*ms, 400*ms), tail(91, 4*time.Second, 5*time.Second); early < 0.002 || late > 0 {
		t.Errorf("the reverb's level is %v, and then %v", early, late)
	}
	if wide, dry := tail(93, 30*ms, 90*ms), tail(94, 0, time.Second); wide < 0.005 || dry > 1e-9 {
		t.Errorf("the far side's level is %v with chorus, and %v without", wide, dry)
	}
}

// crowd is a note every step, each a second long.
func crowd(count int, step time.Duration) *chart.Song {
	notes := make([]chart.Note, count)
	for i := range notes {
		notes[i] = chart.Note{Time: time.Duration(i) * step, Length: time.Second, Pitch: uint8(45 + i*7%24), Velocity: 127}
	}
	return sketch.Song(notes)
}

func TestVoicesAreStolenWithoutAClick(t *testing.T) {
	song := crowd(300, ms)
	for i := range song.Parts[0].Notes {
		song.Parts[0].Notes[i].Velocity = 20 // clear of the limiter
	}
	slow := sineWith(func(z *sampler.Zone) { z.Params[sampler.VolumeEnv+sampler.Attack] = -7000 })
	if got := sharpestCorner(during(render(synth.New(song, slow, synth.Player{}), 0, 400*ms, 1), 250*ms, 400*ms)); got > 0.005 {
		t.Errorf("a corner of %v", got)
	}
}

func TestSongsComeOutAlikeAndNeverClip(t *testing.T) {
	for _, velocity := range []uint8{70, 127} {
		song := sketch.Song(sketch.Line(200*ms, 69, 72, 76, 81, 76))
		for i := range song.Parts[0].Notes {
			song.Parts[0].Notes[i].Velocity = velocity
		}
		if got := decibels(level(render(synth.New(song, sine{}, synth.Player{}), 0, time.Second, 1), 0)); math.Abs(got+20) > 1 {
			t.Errorf("at velocity %d the level is %.1f dB", velocity, got)
		}
	}
	for _, frame := range render(synth.New(crowd(2000, 0), sine{}, synth.Player{}), 0, 200*ms, 1) {
		if !(math.Abs(frame[0]) < 0.99) {
			t.Fatalf("a sample of %v", frame[0])
		}
	}
}

func TestAPartAtVolumeZeroStaysSilent(t *testing.T) {
	song := sketch.Song(sketch.Line(time.Second, 69))
	song.Controls = []chart.Control{cc(0, 7, 0)}
	if got := level(render(synth.New(song, bank.Generated{}, synth.Player{}), 0, 200*ms, 1), 0); got != 0 {
		t.Errorf("level %v", got)
	}
}

func TestTheSoundIsTheSameInAnySizeOfPiece(t *testing.T) {
	song := crowd(20, 23*ms)
	song.Controls = []chart.Control{cc(0, 93, 100), cc(111*ms, 1, 127), cc(222*ms, 10, 9)}
	whole := render(synth.New(song, bank.Generated{}, synth.Player{}), 0, 500*ms, 1)
	s := synth.New(song, bank.Generated{}, synth.Player{})
	pieces := make([][2]float64, len(whole))
	done := 0
	for size := 1; done < len(pieces); size += 7 {
		s.Render(pieces[done:min(done+size, len(pieces))], audio.Duration(int64(done)), 1)
		done += size
	}
	if !slices.Equal(whole, pieces) {
		t.Error("they differ")
	}
}

func TestSeekRestoresControllersAndPedalledNotes(t *testing.T) {
	song := sketch.Song(sketch.Line(100*ms, 69), append(crowd(600, ms).Parts[0].Notes, chart.Note{Time: time.Minute}))
	song.Controls = []chart.Control{cc(0, 64, 127), {Time: ms, Message: [3]byte{0xE0, 127, 127}}}
	for i := range 5000 { // past two checkpoints
		song.Controls = append(song.Controls, cc(time.Duration(i+2)*ms, 10, uint8((4999-i)%128)))
	}
	s := synth.New(song, sine{}, synth.Player{})
	s.Seek(30 * time.Second)
	sound := render(s, 30*time.Second, time.Second, 1)
	if math.Abs(hertz(sound)-493.9) > 0.1 || level(sound, 1) > 1e-9 {
		t.Errorf("want B4 hard left; got %v Hz and %v on the right", hertz(sound), level(sound, 1))
	}
}

func TestALoopRestartsWithNoClickAndNoGap(t *testing.T) {
	s := synth.New(sketch.Song(sketch.Line(10*time.Second, 69)), sine{}, synth.Player{})
	sound := render(s, 0, 203*ms, 1)
	s.Seek(5 * time.Second)
	sound = append(sound, render(s, 5*time.Second, 100*ms, 1)...)
	steady := level(during(sound, 100*ms, 200*ms), 0)
	corner := sharpestCorner(sound[1000:])
	seam := level(during(sound, 203*ms, 213*ms), 0)
	if corner > 0.01 || seam < steady/2 {
		t.Errorf("a corner of %v, and level %v against %v", corner, seam, steady)
	}
}

func TestNoParametersMakeASoundOutOfBounds(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	wild := func() float32 { return float32(int16(random.Uint32()) >> random.IntN(12)) }
	for range 300 {
		instrument := sineWith(func(z *sampler.Zone) {
			z.Wave.Rate = math.Exp2(32 * random.Float64())
			z.PlaysOut = random.IntN(2) == 0
			z.Modulators = nil
			for range 12 {
				target := sampler.Param(random.IntN(len(z.Params)))
				z.Params[random.IntN(len(z.Params))] = wild()
				modulator := sampler.Modulator{Source: sampler.Source(random.Uint32()), Target: target, Amount: wild()}
				z.Modulators = append(z.Modulators, modulator)
			}
		})
		s := synth.New(sketch.Song(sketch.Line(40*ms, uint8(random.IntN(128)))), instrument, synth.Player{})
		s.Seek(ms)
		for _, frame := range render(s, ms, 100*ms, 1) {
			if !(math.Abs(frame[0]) < 1) {
				t.Fatalf("a sample of %v from %+v", frame[0], instrument(sampler.Patch{}))
			}
		}
	}
}
