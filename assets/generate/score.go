package main

import (
	"fmt"
	"strings"

	"gitlab.com/gomidi/midi/v2/smf"
)

// score is a song as a lead sheet, from which a band's parts are worked out.
type score struct {
	title, artist   string
	bpm             float64
	beats, beatUnit uint8 // the time signature
	programs        programs
	sections        []section
}

// programs are the General MIDI instruments of a band.
type programs struct{ melody, harmony, pad, bass uint8 }

// section is some bars of a score.
type section struct {
	name   string
	melody string // as readNotes takes it
	chords string // one to a bar, such as C or F#m
	groove groove
}

// groove is one bar of accompaniment.
type groove struct {
	harmony, bass string // as addPattern takes them
	drums         drumBar
}

// midiFile returns the score as a MIDI file.
func (s score) midiFile() ([]byte, error) {
	conductor := newConductor(s.title, s.artist, s.beats, s.beatUnit, s.bpm)
	melody := newTrack("Melody", 0, s.programs.melody, 112, 64)
	harmony := newTrack("Harmony", 1, s.programs.harmony, 88, 42)
	pad := newTrack("Pad", 2, s.programs.pad, 68, 86)
	bass := newTrack("Bass", 3, s.programs.bass, 100, 64)
	drums := newTrack("Drums", drumChannel, 0, 96, 64)

	barLength := 16 * int(s.beats) / int(s.beatUnit)
	heldChord := "c" + strings.Repeat("-", barLength-1)
	at := 0
	for _, section := range s.sections {
		conductor.add(at*ticksPerSixteenth, smf.MetaMarker(section.name))
		chords := strings.Fields(section.chords)
		notes, err := readNotes(section.melody, len(chords), barLength)
		if err != nil {
			return nil, fmt.Errorf("%s, %s: %w", s.title, section.name, err)
		}
		melody.addNotes(at, notes, 92)
		for i, chord := range chords {
			harmony.addPattern(at, section.groove.harmony, triad(chord, 50), 72)
			pad.addPattern(at, heldChord, triad(chord, 48), 62)
			bass.addPattern(at, section.groove.bass, triad(chord, 31), 92)
			if i == 0 && section.groove.drums[snare] != "" { // a loud section opens with a cymbal
				drums.addNote(at, 1, crash, 92)
			}
			drums.addDrums(at, section.groove.drums)
			at += barLength
		}
	}
	return encodeTracks(conductor, melody, harmony, pad, bass, drums)
}

// triad returns a chord that does not change, from the first root at or above lowest.
func triad(name string, lowest int) chordAt {
	root := lowest + (pitchClass(name)-lowest%12+12)%12
	third := 4
	if strings.HasSuffix(name, "m") {
		third = 3
	}
	return func(int) []int { return []int{root, root + third, root + 7} }
}
