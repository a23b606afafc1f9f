package chart

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// MaxTransposition is the most semitones that a song can be moved up or down.
const MaxTransposition = 24

const highestPitch = PianoLanes - 1

var (
	errTransposeRecording = errors.New("a song with a recording cannot be transposed: the recording would stay in its own key")
	errTransposeNoPitches = errors.New("the song has no pitched notes to transpose")
)

// Untransposed returns the song in its own key.
func (s *Song) Untransposed() *Song {
	if s.Transposition == 0 {
		return s
	}
	return s.original
}

// TranspositionRange returns the furthest down and up that the song can be moved from its own key,
// in semitones, or why it cannot be moved at all. Every note must stay a MIDI pitch.
func (s *Song) TranspositionRange() (lowest, highest int, err error) {
	if len(s.Recording.Stems) > 0 {
		return 0, 0, errTransposeRecording
	}
	lowest = -MaxTransposition
	highest = MaxTransposition
	err = errTransposeNoPitches
	for _, part := range s.Untransposed().Parts {
		for _, n := range part.Notes {
			if !part.Drums && !n.Keyswitch {
				lowest = max(lowest, -int(n.Pitch))
				highest = min(highest, highestPitch-int(n.Pitch))
				err = nil
			}
		}
	}
	return lowest, highest, err
}

// Transposed returns the song moved from its own key by some semitones, with its key signatures and its score.
// Drums and keyswitches stay where they are. So do its authored charts, its id and the order of its notes.
// Fingers that are printed or corrected are kept only for whole octaves, since other keys lie differently under the hand.
func (s *Song) Transposed(semitones int) (*Song, error) {
	original := s.Untransposed()
	if semitones == 0 {
		return original, nil
	}
	lowest, highest, err := original.TranspositionRange()
	if err != nil {
		return nil, err
	}
	if semitones < lowest || semitones > highest {
		return nil, fmt.Errorf("transposing by %+d would put notes out of range: this song can go from %+d to %+d", semitones, lowest, highest)
	}

	moved := *original
	moved.Transposition = semitones
	moved.original = original
	moved.Parts = slices.Clone(original.Parts)
	for i := range moved.Parts {
		moved.Parts[i].Notes = original.TransposeNotes(moved.Parts[i].Notes, semitones)
	}
	moved.KeySignatures = TransposeKeys(original.KeySignatures, semitones)
	moved.Corrections.Fingers = nil
	if semitones%12 == 0 {
		for _, c := range original.Corrections.Fingers {
			c.Pitch = addSemitones(c.Pitch, semitones)
			moved.Corrections.Fingers = append(moved.Corrections.Fingers, c)
		}
	}
	if original.Score != nil {
		moved.Score = transposeScore(original, semitones)
	}
	return &moved, nil
}

// TransposeNotes returns a copy of some of the song's notes, with the pitched ones moved by some semitones.
func (s *Song) TransposeNotes(notes []Note, semitones int) []Note {
	notes = slices.Clone(notes)
	for i := range notes {
		if n := &notes[i]; !n.Keyswitch && !s.Parts[n.Part].Drums {
			n.Pitch = addSemitones(n.Pitch, semitones)
		}
	}
	return notes
}

// TransposeLanes returns one of the song's charts on ordinary lanes, with its keys standing for notes that have
// moved by some semitones. What is pressed stays the same.
func (s *Song) TransposeLanes(c Chart, semitones int) Chart {
	c.Notes = slices.Clone(c.Notes)
	for i, key := range c.Notes {
		if n, ok := s.NoteOf(key); ok && !n.Keyswitch && !s.Parts[n.Part].Drums {
			c.Notes[i].Pitch = addSemitones(key.Pitch, semitones)
		}
	}
	return c
}

func addSemitones(pitch uint8, semitones int) uint8 { return uint8(int(pitch) + semitones) }

// TransposeKeys returns key signatures that are moved by some semitones.
func TransposeKeys(keys []KeySignature, semitones int) []KeySignature {
	keys = slices.Clone(keys)
	for i := range keys {
		keys[i].Sharps += intervalFrom(keys[i].Sharps, semitones).fifths
	}
	return keys
}

// TransposeAccidental returns how a note is written once it has moved by some semitones.
// The keys are those of its song before the move.
func TransposeAccidental(n Note, accidental Accidental, keys []KeySignature, semitones int) Accidental {
	natural := int(n.Pitch) - int(accidental)
	letter, _ := slices.BinarySearch(naturalSemitones[:], (natural+12)%12)
	_, moved := intervalFrom(sharpsAt(keys, n.Time), semitones).move(letter, accidental)
	return moved
}

func sharpsAt(keys []KeySignature, at time.Duration) int {
	if len(keys) == 0 {
		return 0
	}
	return keys[lastIndex(len(keys), func(i int) bool { return keys[i].Time > at })].Sharps
}

// interval is a transposition as it is written. Its fifths tell C sharp from D flat: they are the sharps that it adds to a key.
type interval struct{ semitones, fifths int }

// intervalFrom returns the interval of some semitones that leads from a key to the one with the fewest sharps or flats.
// Of six, it takes the flats. Octaves leave the key as it is.
func intervalFrom(sharps, semitones int) interval {
	if semitones%12 == 0 {
		return interval{semitones: semitones}
	}
	const mostFlats = 6
	moved := floorMod(sharps+7*semitones+mostFlats, 12) - mostFlats // a semitone is seven fifths
	return interval{semitones: semitones, fifths: moved - sharps}
}

// move returns a written note moved by the interval. A step counts letters, as in Head.
// A note that would need a triple sharp or flat takes the next letter.
func (i interval) move(step int, accidental Accidental) (int, Accidental) {
	pitch := naturalPitch(step) + int(accidental) + i.semitones
	octaves := (i.semitones - 7*i.fifths) / 12 // a fifth is 7 semitones and 4 letters
	step += 4*i.fifths + 7*octaves
	for pitch-naturalPitch(step) > 2 {
		step++
	}
	for pitch-naturalPitch(step) < -2 {
		step--
	}
	return step, Accidental(pitch - naturalPitch(step))
}
