package chart

import "slices"

// transposeScore returns a song's score moved by some semitones. A drum part keeps its own.
func transposeScore(song *Song, semitones int) *Score {
	moved := *song.Score
	moved.Parts = slices.Clone(moved.Parts)
	for i := range moved.Parts {
		if song.Parts[i].Drums {
			continue
		}
		part := &moved.Parts[i]
		part.Measures = slices.Clone(part.Measures)
		for m := range part.Measures {
			part.Measures[m] = part.Measures[m].transposed(semitones)
		}
		part.Markings = slices.Clone(part.Markings)
		for j := range part.Markings {
			marks := &part.Markings[j]
			marks.Accidental = TransposeAccidental(song.Parts[i].Notes[j], marks.Accidental, song.KeySignatures, semitones)
			marks.Finger = marks.Finger.transposed(semitones)
		}
	}
	return &moved
}

// transposed returns the measure in another key. Its stems are left to the engraver if it has one voice
// to a staff, because they then depend only on where the notes stand.
func (m Measure) transposed(semitones int) Measure {
	by := intervalFrom(m.Sharps, semitones)
	m.Sharps += by.fifths
	voiceOf := map[int]int{} // by staff
	shared := map[int]bool{} // the staves that have several voices
	for _, chord := range m.Chords {
		if voice, seen := voiceOf[chord.Staff]; seen && voice != chord.Voice {
			shared[chord.Staff] = true
		}
		voiceOf[chord.Staff] = chord.Voice
	}
	m.Chords = slices.Clone(m.Chords)
	for i := range m.Chords {
		chord := &m.Chords[i]
		if !shared[chord.Staff] && !chord.Grace {
			chord.Stem = AnyStem
		}
		chord.Heads = slices.Clone(chord.Heads)
		for j := range chord.Heads {
			head := &chord.Heads[j]
			head.Pitch = addSemitones(head.Pitch, semitones)
			head.Step, head.Accidental = by.move(head.Step, head.Accidental)
			head.Finger = head.Finger.transposed(semitones)
		}
	}
	return m
}

// transposed returns the finger for a move by whole octaves, and none for any other.
func (f Finger) transposed(semitones int) Finger {
	if semitones%12 != 0 {
		return 0
	}
	return f
}
