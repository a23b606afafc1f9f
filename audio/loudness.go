package audio

import "math"

// Family is a group of instruments whose loudness is told apart.
type Family int

// The families.
const (
	Drums    Family = iota
	Bass            // and whatever else is as low
	Melody          // or the vocals
	Harmony         // the rest
	Families        // how many there are
)

// Loudness is how loud a moment of a song is, from 0 for silence to 1 for the peaks of a loud mix.
// Twice the number sounds about twice as loud. It rises at once, and falls back in a few tenths of a second.
type Loudness struct {
	Whole    float64
	Families [Families]float64
}

// Powers is the mean square of a song's samples, as a whole and in each family.
type Powers struct {
	Whole    float64
	Families [Families]float64
}

// The powers that have a loudness of 1.
const (
	fullPower       = 0.2 // -7 dB, which even a loudly mastered recording seldom passes
	fullFamilyPower = fullPower / 2
)

// PowerDecay is the seconds in which the power of a sound that has stopped is shown to fall by a factor of e.
const PowerDecay = 0.05

// Loudness returns how loud the powers are heard to be.
func (p Powers) Loudness() Loudness {
	const exponent = 0.3 // ten times the power sounds twice as loud
	l := Loudness{Whole: min(1, math.Pow(p.Whole/fullPower, exponent))}
	for family, power := range p.Families {
		l.Families[family] = min(1, math.Pow(power/fullFamilyPower, exponent))
	}
	return l
}
