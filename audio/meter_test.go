package audio

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"
)

// burst returns a playing transport whose song is a tone from 1 s until 1.5 s.
func burst(hertz, level float64) *Transport {
	frame := 0
	tone := beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		clear(out)
		for i := range out {
			if frame >= Rate && frame < Rate*3/2 {
				sample := level * math.Sin(2*math.Pi*hertz*float64(frame)/Rate)
				out[i] = [2]float64{sample, sample}
			}
			frame++
		}
		return len(out), true
	})
	transport := NewTransport()
	transport.Load(FromStreamer(tone, Rate))
	transport.Play(0)
	return transport
}

func TestLoudnessIsThatOfWhatIsHeardAndNotOfWhatIsBuffered(t *testing.T) {
	transport := burst(1000, 0.2)
	transport.SetVolume(0.1)
	(&Offline{Streamer: transport}).Heard(2500 * time.Millisecond)
	at := func(milliseconds time.Duration) float64 {
		return transport.Loudness(milliseconds * time.Millisecond).Whole
	}
	full := math.Pow(0.2*0.2/2/fullPower, 0.3)
	if at(1000) != 0 || math.Abs(at(1010)-full) > 0.01 || math.Abs(at(1500)-full) > 0.01 {
		t.Errorf("before the tone %v, at its start %v and at its end %v; want 0 and then %v", at(1000), at(1010), at(1500), full)
	}
	if at(1600) > 0.6*full || at(1600) < 0.4*full || at(2400) > 0.01 {
		t.Errorf("after the tone it falls to %v and then %v", at(1600), at(2400))
	}
	if allocations := testing.AllocsPerRun(10, func() { at(1200) }); allocations > 0 {
		t.Errorf("a reading makes %v allocations", allocations)
	}
}

func TestOneMixIsSplitIntoFamiliesByFrequency(t *testing.T) {
	for family, hertz := range [Families]float64{Drums: 9000, Bass: 60, Melody: 1500, Harmony: 300} {
		transport := burst(hertz, 0.05)
		heard := transport.Loudness((&Offline{Streamer: transport}).Heard(1200 * time.Millisecond)).Families
		loudest := heard[family]
		slices.Sort(heard[:])
		if loudest != heard[Families-1] || loudest < 1.5*heard[Families-2] {
			t.Errorf("at %v Hz its own family has %.2f among %.2f", hertz, loudest, heard)
		}
	}
}

func TestLoudnessDoesNotDependOnTheSizesInWhichSoundIsTaken(t *testing.T) {
	const at = 1555 * time.Millisecond
	whole, piecemeal := burst(440, 0.2), burst(440, 0.2)
	(&Offline{Streamer: whole}).Heard(at)
	clock := &Offline{Streamer: piecemeal}
	for now := time.Duration(0); now < at+time.Second/2; now += time.Second / 144 {
		clock.Heard(now)
	}
	if a, b := whole.Loudness(at).Whole, piecemeal.Loudness(at).Whole; a == 0 || math.Abs(a-b) > 1e-6 {
		t.Errorf("%v against %v", a, b)
	}
}
