package synth_test

import (
	"math"
	"math/cmplx"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/audio/internal/synth"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// dry is a bank with no effects.
type dry struct{ bank.Bank }

func (d dry) Zones(patch sampler.Patch, notes *sampler.Notes) ([]sampler.Zone, error) {
	zones, err := d.Bank.Zones(patch, notes)
	for i := range zones {
		zones[i].Params[sampler.ReverbSend], zones[i].Params[sampler.ChorusSend] = -9000, -9000
	}
	return zones, err
}

// centsOff returns how far from a key the sound within a quarter tone of it is centred.
func centsOff(sound [][2]float64, key uint8) float64 {
	const stride = 8 // frames averaged into one, which leaves the keys that are tested
	points := make([]float64, len(sound)/stride)
	for i, frame := range sound[:len(points)*stride] {
		points[i/stride] += frame[0]
	}
	for i := range points {
		points[i] *= math.Sin(math.Pi * float64(i) / float64(len(points)))
	}
	var moment, total float64
	for cents := -50.0; cents <= 50; cents++ {
		turn := cmplx.Rect(1, 2*math.Pi*stride/audio.Rate*sampler.LowestHertz*math.Exp2((float64(key)+cents/100)/12))
		var sum complex128
		for _, point := range points {
			sum = sum*turn + complex(point, 0)
		}
		power := real(sum * cmplx.Conj(sum))
		moment += cents * power
		total += power
	}
	return moment / total
}

const (
	firstPercussive = 112 // from here on, a program need not sound the pitch of its key
	tuningTime      = 1200 * ms
)

func TestGeneratedProgramsAreInTuneAndAlikeInLevel(t *testing.T) {
	for _, key := range []uint8{45, 79} {
		song := sketch.Song(sketch.Line(2*tuningTime, slices.Repeat([]uint8{key}, 128)...))
		for program, n := range song.Parts[0].Notes {
			song.Controls = append(song.Controls, chart.Control{Time: n.Time, Message: [3]byte{0xC0, uint8(program)}})
		}
		s := synth.New(song, dry{bank.Generated{}}, synth.Player{})
		for program, n := range song.Parts[0].Notes {
			s.Seek(n.Time)
			render(s, n.Time, 20*ms, 0) // the last note fades
			sound := render(s, n.Time, tuningTime, 1)
			loudest := 0.0
			for from := 0 * ms; from+300*ms <= tuningTime; from += 100 * ms {
				loudest = max(loudest, level(during(sound, from, from+300*ms), 0))
			}
			if off := decibels(loudest) + 20; math.Abs(off) > 4 && (program < firstPercussive || math.Abs(off) > 8) {
				t.Errorf("program %d, key %d: %.1f dB off", program, key, off)
			}
			if cents := centsOff(sound, key); program < firstPercussive && !(math.Abs(cents) <= 3) {
				t.Errorf("program %d, key %d: %v cents off", program, key, cents)
			}
		}
	}
}

// A sawtooth has more treble than any other program, so it is the first to alias.
func TestTheBrightestProgramHasLittleButItsHarmonics(t *testing.T) {
	for key := uint8(40); key <= 108; key += 4 {
		song := sketch.Song(sketch.Line(time.Second, key))
		song.Parts[0].Program = 81
		song.Parts[0].Notes[0].Velocity = 127
		sound := render(synth.New(song, dry{bank.Generated{}}, synth.Player{}), 0, 850*ms, 1)[4800:]
		weight := func(i int) float64 { // a Hann window whose sum is 1
			return (1 - math.Cos(2*math.Pi*float64(i)/float64(len(sound)))) / float64(len(sound))
		}
		all := 0.0
		weighted := make([]complex128, len(sound))
		for i, frame := range sound {
			all += weight(i) * frame[0] * frame[0]
			weighted[i] = complex(weight(i)*frame[0], 0)
		}
		rest := all
		pitch := sampler.LowestHertz * math.Exp2(float64(key)/12)
		for hertz := pitch; hertz < audio.Rate/2; hertz += pitch {
			var sum complex128
			turn := cmplx.Rect(1, 2*math.Pi*hertz/audio.Rate)
			for _, point := range weighted {
				sum = sum*turn + point
			}
			rest -= 2 * real(sum*cmplx.Conj(sum))
		}
		if share := 10 * math.Log10(math.Abs(rest)/all); !(share <= -55) { // silence gives NaN, and must fail too
			t.Errorf("key %d: %.0f dB lies between the harmonics", key, share)
		}
	}
}

func TestSongsArePreparedSideBySide(t *testing.T) {
	song := crowd(30, 10*ms)
	song.Parts[0].Program = 24
	var sounds [4][][2]float64
	var group sync.WaitGroup
	for i := range sounds {
		group.Go(func() { sounds[i] = render(synth.New(song, bank.Generated{}, synth.Player{}), 0, 300*ms, 1) })
	}
	group.Wait()
	for _, sound := range sounds[1:] {
		if !slices.Equal(sound, sounds[0]) {
			t.Error("they differ")
		}
	}
}
