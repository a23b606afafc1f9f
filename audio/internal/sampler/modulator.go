package sampler

import (
	"math"
	"slices"
)

// Modulator adds Amount, times Source, times Scale, to a parameter.
type Modulator struct {
	Source, Scale Source
	Target        Param
	Absolute      bool // the product loses its sign
	Amount        float32
}

// Source is an input and the curve that it goes through, coded as in SoundFont 2.
type Source uint16

// The inputs. Controller plus a number is that MIDI controller.
const (
	Constant        Source = 0
	Velocity        Source = 2
	Key             Source = 3
	KeyPressure     Source = 10
	ChannelPressure Source = 13
	Bend            Source = 14
	BendRange       Source = 16
	Controller      Source = 128
)

// The bits that choose a curve: its direction, its range, and one of three shapes other than a straight line.
const (
	Falling  Source = 1 << 8
	Bipolar  Source = 1 << 9
	Concave  Source = 1 << 10
	Convex   Source = 2 << 10
	Switched Source = 3 << 10
)

// Input returns the source without its curve.
func (s Source) Input() Source { return s & 255 }

// Curve maps the input's value, which is from 0 to 127 with its centre at 64, into -1 to 1.
func (s Source) Curve(value float32) float32 {
	if s.Input() == Constant {
		return 1
	}
	if s&Bipolar == 0 {
		if s&Falling != 0 {
			value = 127 - value
		}
		return s.shape(value / 127)
	}
	x := value/64 - 1
	if s&Falling != 0 {
		x = -x
	}
	switch {
	case s&Switched == Switched:
		return float32(math.Copysign(1, float64(x)))
	case x < 0:
		return -s.shape(-x)
	}
	return s.shape(x)
}

func (s Source) shape(x float32) float32 {
	switch s & Switched {
	case Concave:
		return ConcaveCurve(x)
	case Convex:
		return 1 - ConcaveCurve(1-x)
	case Switched:
		return float32(int(x + 0.5))
	}
	return x
}

// ConcaveCurve rises from 0 to 1 so that, as a share of 96 dB of attenuation, it leaves an amplitude of (1-x)².
func ConcaveCurve(x float32) float32 {
	at := min(max(x, 0), 1) * 127
	i := min(int(at), 126)
	return concaveTable[i] + (concaveTable[i+1]-concaveTable[i])*(at-float32(i))
}

var concaveTable = func() (table [128]float32) {
	for i := range table {
		table[i] = float32(min(1, -40.0/96*math.Log10(1-float64(i)/127)))
	}
	return table
}()

// DefaultModulators are SoundFont 2's, less the one from velocity to cutoff: the standard's
// versions disagree about it, and banks are made on synthesizers that leave it out.
var DefaultModulators = []Modulator{
	{Source: Velocity | Falling | Concave, Target: Attenuation, Amount: 960},
	{Source: Controller + 7 | Falling | Concave, Target: Attenuation, Amount: 960},
	{Source: Controller + 11 | Falling | Concave, Target: Attenuation, Amount: 960},
	{Source: Controller + 1, Target: VibratoToPitch, Amount: 50},
	{Source: ChannelPressure, Target: VibratoToPitch, Amount: 50},
	{Source: Controller + 10 | Bipolar, Target: Pan, Amount: 500},
	{Source: Controller + 91, Target: ReverbSend, Amount: 200},
	{Source: Controller + 93, Target: ChorusSend, Amount: 200},
	{Source: Bend | Bipolar, Scale: BendRange, Target: FineTune, Amount: 12700},
}

// maxModulators limits the work of starting a note. Real zones have a few dozen at most.
const maxModulators = 64

// Override returns list with more added. Each replaces any that has the same source, scale and target.
func Override(list []Modulator, more ...Modulator) []Modulator {
	if len(more) > 0 {
		list = slices.Clone(list)
	}
	for _, m := range more {
		sameRoute := func(old Modulator) bool {
			return old.Source == m.Source && old.Scale == m.Scale && old.Target == m.Target
		}
		if i := slices.IndexFunc(list, sameRoute); i >= 0 {
			list[i] = m
		} else if len(list) < maxModulators {
			list = append(list, m)
		}
	}
	return list
}
