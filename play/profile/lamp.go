package profile

import "github.com/stavefall/stavefall/play/judge"

// Lamp is how cleanly a song was played. A greater one is better. The profile stores their numbers.
type Lamp uint8

// The lamps.
const (
	NoLamp     Lamp = iota
	Cleared         // with a C or better
	FullCombo       // with no miss and no wrong note, too
	AllPerfect      // with 100%
)

// clearAccuracy is the least accuracy that clears a song.
const clearAccuracy = 0.7

func (l Lamp) String() string { return [...]string{"none", "cleared", "full-combo", "all-perfect"}[l] }

// lampOf returns the lamp that a finished pass has earned.
func lampOf(t judge.Tally) Lamp {
	switch {
	case t.Notes == 0 || t.Accuracy() < clearAccuracy:
		return NoLamp
	case t.Accuracy() == 1:
		return AllPerfect
	case t.Combo == t.Notes+t.Wrong:
		return FullCombo
	}
	return Cleared
}
