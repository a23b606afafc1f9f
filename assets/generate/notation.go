package main

import (
	"fmt"
	"strconv"
	"strings"
)

// note is a written note or chord. Its start and length are in sixteenths.
type note struct {
	name       string // a pitch, pitches joined by +, or the name of a chord
	at, length int
	stress     int // velocity, above or below that of its part
}

// Velocities that a mark adds to a note.
const (
	accentStress = 14
	ghostStress  = -30
)

// readNotes reads bars that are separated by |, and checks that there are barCount of them and that each is full.
//
// A note is a name and a length in sixteenths, such as F#5:2. Without a length, it is as long as the note
// before it, or as the bar if it comes first. The name r is a rest, and ~ lengthens the last note. A final !
// is an accent, and a final ? a ghost note.
func readNotes(text string, barCount, barLength int) ([]note, error) {
	bars := strings.Split(text, "|")
	if len(bars) != barCount {
		return nil, fmt.Errorf("%d bars, not %d", len(bars), barCount)
	}
	var notes []note
	for i, bar := range bars {
		step := 0
		length := barLength
		for word := range strings.FieldsSeq(bar) {
			name, written, hasLength := strings.Cut(strings.TrimRight(word, "!?"), ":")
			if hasLength {
				length, _ = strconv.Atoi(written) // 0 if it is no number
			}
			if length <= 0 || name == "~" && len(notes) == 0 {
				return nil, fmt.Errorf("bar %d: cannot read %s", i+1, word)
			}
			switch name {
			case "r":
			case "~":
				notes[len(notes)-1].length += length
			default:
				notes = append(notes, note{name, i*barLength + step, length, accent(step) + markedStress(word)})
			}
			step += length
		}
		if step != barLength {
			return nil, fmt.Errorf("bar %d: %d sixteenths, not %d", i+1, step, barLength)
		}
	}
	return notes, nil
}

func markedStress(word string) int {
	switch word[len(word)-1] {
	case '!':
		return accentStress
	case '?':
		return ghostStress
	}
	return 0
}

// accent returns the extra velocity for a sixteenth of the bar.
func accent(step int) int {
	switch {
	case step == 0:
		return 12
	case step%2 == 0:
		return 4
	}
	return 0
}

// pitchesOf returns the MIDI pitches of names that are joined by +.
func pitchesOf(names string) []int {
	var pitches []int
	for name := range strings.SplitSeq(names, "+") {
		pitches = append(pitches, pitchOf(name))
	}
	return pitches
}

// pitchOf returns the MIDI pitch of a name such as F#5.
func pitchOf(name string) int {
	octave := int(name[len(name)-1] - '0')
	return pitchClass(name) + 12*(octave+1)
}

// pitchClass returns the semitones above C of the note or chord that a name starts with.
func pitchClass(name string) int {
	const naturals = "C D EF G A B" // each at its semitone
	return strings.IndexByte(naturals, name[0]) + strings.Count(name, "#") - strings.Count(name, "b")
}
