package song

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// How a note's power is estimated.
const (
	notePower   = 0.04 // at its start, at the highest velocity
	attackDecay = 0.12 // seconds in which the power of its attack falls by a factor of e
	heldShare   = 0.1  // of its power, that a pitched note keeps while it is held
	latestNotes = 32   // of each part, that are looked at
)

// LoudnessOfNotes estimates how loud a song's notes are at a time, without synthesizing them. So it is the same
// with any instruments or with none. The highest note that is held counts as the melody. It does not allocate.
func LoudnessOfNotes(song *chart.Song, at time.Duration) audio.Loudness {
	var powers audio.Powers
	var highest chart.Note
	var highestPower float64
	for i := range song.Parts {
		part := &song.Parts[i]
		begun := part.Notes[:chart.FirstAt(part.Notes, at+1)]
		for _, n := range begun[max(0, len(begun)-latestNotes):] {
			power := powerOf(n, part.Drums, at)
			family := familyOf(n, part)
			powers.Whole += power
			powers.Families[family] += power
			if family == audio.Harmony && power > 0 && n.End()+chart.ChordSpread > at && n.Pitch > highest.Pitch {
				highest = n
				highestPower = power
			}
		}
	}
	powers.Families[audio.Melody] = highestPower
	powers.Families[audio.Harmony] = max(0, powers.Families[audio.Harmony]-highestPower)
	return powers.Loudness()
}

// familyOf returns the family of a note, unless that turns out to be the melody.
func familyOf(n chart.Note, part *chart.Part) audio.Family {
	switch {
	case part.Drums:
		return audio.Drums
	case part.IsBass(n.Pitch):
		return audio.Bass
	}
	return audio.Harmony
}

// powerOf returns the power of a note that has begun by a time. A drum dies away however long it is held.
func powerOf(n chart.Note, drum bool, at time.Duration) float64 {
	if drum {
		n.Length = 0
	}
	released := max(0, at-n.End())
	if n.Keyswitch || released > time.Second {
		return 0
	}
	held := at - released - n.Time
	attack := math.Exp(-held.Seconds() / attackDecay)
	strength := float64(n.Velocity) / 127
	return notePower * strength * strength * (heldShare + (1-heldShare)*attack) * math.Exp(-released.Seconds()/audio.PowerDecay)
}
