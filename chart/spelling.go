package chart

import (
	"strconv"
	"strings"
	"time"
)

// Accidental is the semitones by which a note lies above its letter: 1 for a sharp, -2 for a double flat.
// With the pitch, it says how the note is written.
type Accidental int8

const (
	letters   = "CDEFGAB"
	whiteKeys = "C D EF G A B" // the letter of each white key, at its semitones above C
)

// HeadOf returns how a note is written. If the accidental does not fit the pitch, a black key is written as a sharp.
func HeadOf(pitch uint8, accidental Accidental) Head {
	natural := int(pitch) + 12 - int(accidental) // an octave higher, so that it is never negative
	if accidental < -2 || accidental > 2 || whiteKeys[natural%12] == ' ' {
		if whiteKeys[pitch%12] == ' ' {
			return HeadOf(pitch, 1)
		}
		return HeadOf(pitch, 0)
	}
	letter := strings.IndexByte(letters, whiteKeys[natural%12])
	return Head{Pitch: pitch, Step: 7*(natural/12-1) + letter, Accidental: accidental}
}

// WrittenPitch returns the pitch that a head shows. It differs from the one that sounds for a transposing instrument.
func (h Head) WrittenPitch() int { return naturalPitch(h.Step) + int(h.Accidental) }

// naturalSemitones is how far each letter lies above C.
var naturalSemitones = [7]int{0, 2, 4, 5, 7, 9, 11}

// naturalPitch returns the pitch of a step that has no accidental.
func naturalPitch(step int) int {
	letter := floorMod(step, 7)
	return 12*(step-letter)/7 + naturalSemitones[letter]
}

func floorMod(n, divisor int) int { return (n%divisor + divisor) % divisor }

// Spell returns a note's name without its octave, such as "Db" or "F##", and the octave, which is 4 from middle C up.
func Spell(pitch uint8, accidental Accidental) (name string, octave int) {
	head := HeadOf(pitch, accidental)
	step := head.Step + 7 // an octave higher, so that it is never negative
	signs := "bb"[:max(0, -head.Accidental)] + "##"[:max(0, head.Accidental)]
	return letters[step%7:][:1] + signs, step/7 - 2
}

// NoteName returns a note's name with its octave, such as "Db5".
func NoteName(pitch uint8, accidental Accidental) string {
	name, octave := Spell(pitch, accidental)
	return name + strconv.Itoa(octave)
}

// KeySignature is the key from Time on.
type KeySignature struct {
	Time   time.Duration
	Sharps int // negative for flats
	Minor  bool
}

// InKey returns the accidental that a signature of some sharps, negative for flats, gives a step.
func InKey(step, sharps int) Accidental {
	const sharpOrder = "FCGDAEB"
	order := strings.IndexByte(sharpOrder, letters[floorMod(step, len(letters))])
	switch {
	case order < sharps:
		return 1
	case len(sharpOrder)-1-order < -sharps:
		return -1
	}
	return 0
}

// SameKey reports whether two signatures differ at most in their time.
func (k KeySignature) SameKey(other KeySignature) bool {
	return k.Sharps == other.Sharps && k.Minor == other.Minor
}

// String returns the key's name, such as "Bb major".
func (k KeySignature) String() string {
	tonics := strings.Fields("Cb Gb Db Ab Eb Bb F C G D A E B F# C# G# D# A#")
	index := min(max(k.Sharps, -7), 7) + 7
	if k.Minor {
		return tonics[index+3] + " minor"
	}
	return tonics[index] + " major"
}
