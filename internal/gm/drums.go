package gm

// DrumFamily is drums that a player thinks of as one piece of the kit.
type DrumFamily uint8

// The families, in the order in which a chart lays them out.
const (
	Kick DrumFamily = iota
	Snare
	HiHat
	Tom
	Cymbal
	Percussion

	// DrumFamilies is how many there are.
	DrumFamilies = int(iota)
)

// FamilyOf returns the family of the drum that General MIDI has on a key.
func FamilyOf(pitch uint8) DrumFamily {
	switch pitch {
	case 35, 36:
		return Kick
	case 37, 38, 39, 40:
		return Snare
	case 42, 44, 46:
		return HiHat
	case 41, 43, 45, 47, 48, 50:
		return Tom
	case 49, 51, 52, 53, 55, 57, 59:
		return Cymbal
	}
	return Percussion
}

// IsCrash reports whether the drum on a key is a cymbal that marks an accent, and does not keep time.
func IsCrash(pitch uint8) bool { return pitch == 49 || pitch == 52 || pitch == 55 || pitch == 57 }
