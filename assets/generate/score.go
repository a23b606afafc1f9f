package main

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/smf"
)

// A score counts time in sixteenth notes.
const ticksPerSixteenth = 120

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
	melody string // notes such as F#5:2, with lengths in sixteenths; r is a rest, + joins a chord and | ends a bar
	chords string // one to a bar, such as C or F#m
	groove groove
}

// groove is one bar of accompaniment, with a character for each sixteenth.
// A dash holds the note before it, and a dot is silent.
type groove struct {
	harmony, bass string           // digits count up through the chord's notes; c is the whole chord
	drums         map[uint8]string // by General MIDI key; x is a hit, and X an accented one
}

// midiFile returns the score as a MIDI file.
func (s score) midiFile() ([]byte, error) {
	conductor := &track{}
	conductor.add(0, smf.MetaTrackSequenceName(s.title))
	conductor.add(0, smf.MetaText("{#Artist="+s.artist+"}"))
	conductor.add(0, smf.MetaMeter(s.beats, s.beatUnit))
	conductor.add(0, smf.MetaTempo(s.bpm))
	melody := newTrack("Melody", 0, s.programs.melody, 112, 64)
	harmony := newTrack("Harmony", 1, s.programs.harmony, 88, 42)
	pad := newTrack("Pad", 2, s.programs.pad, 68, 86)
	bass := newTrack("Bass", 3, s.programs.bass, 100, 64)
	drums := newTrack("Drums", 9, 0, 96, 64)

	barLength := 16 * int(s.beats) / int(s.beatUnit)
	heldChord := "c" + strings.Repeat("-", barLength-1)
	at := 0
	for _, section := range s.sections {
		conductor.add(at*ticksPerSixteenth, smf.MetaMarker(section.name))
		bars := strings.Split(section.melody, "|")
		chords := strings.Fields(section.chords)
		if len(bars) != len(chords) {
			return nil, fmt.Errorf("%s, %s: %d bars of melody and %d of chords", s.title, section.name, len(bars), len(chords))
		}
		for i, chord := range chords {
			length := melody.addMelody(at, bars[i])
			if length != barLength {
				return nil, fmt.Errorf("%s, %s, bar %d: %d sixteenths", s.title, section.name, i+1, length)
			}
			harmony.addPattern(at, section.groove.harmony, chordNotes(chord, 50), 72)
			pad.addPattern(at, heldChord, chordNotes(chord, 48), 62)
			bass.addPattern(at, section.groove.bass, chordNotes(chord, 31), 92)
			if i == 0 && section.groove.drums[snare] != "" { // a loud section opens with a cymbal
				drums.addNote(at, 1, crash, 92)
			}
			drums.addDrums(at, section.groove.drums)
			at += barLength
		}
	}

	file := smf.NewSMF1()
	file.TimeFormat = smf.MetricTicks(4 * ticksPerSixteenth)
	for _, t := range []*track{conductor, melody, harmony, pad, bass, drums} {
		if err := file.Add(t.encode()); err != nil {
			return nil, err
		}
	}
	var data bytes.Buffer
	_, err := file.WriteTo(&data)
	return data.Bytes(), err
}

// track is one instrument's events, in any order.
type track struct {
	channel uint8
	events  []event
}

type event struct {
	tick    int
	message []byte
}

func newTrack(name string, channel, program, volume, pan uint8) *track {
	t := &track{channel: channel}
	t.add(0, smf.MetaTrackSequenceName(name))
	t.add(0, midi.ProgramChange(channel, program))
	t.add(0, midi.ControlChange(channel, midi.VolumeMSB, volume))
	t.add(0, midi.ControlChange(channel, midi.PanPositionMSB, pan))
	return t
}

func (t *track) add(tick int, message []byte) { t.events = append(t.events, event{tick, message}) }

// addNote adds a note whose start and length are in sixteenths. It ends a little early, to part it from the next.
func (t *track) addNote(at, length, pitch, velocity int) {
	const gap = ticksPerSixteenth / 8
	t.add(at*ticksPerSixteenth, midi.NoteOn(t.channel, uint8(pitch), uint8(velocity)))
	t.add((at+length)*ticksPerSixteenth-gap, midi.NoteOff(t.channel, uint8(pitch)))
}

// addMelody adds one bar of a section's melody, and returns its length.
func (t *track) addMelody(at int, bar string) (length int) {
	for note := range strings.FieldsSeq(bar) {
		names, written, _ := strings.Cut(note, ":")
		sixteenths, _ := strconv.Atoi(written)
		for name := range strings.SplitSeq(names, "+") {
			if name != "r" {
				t.addNote(at+length, sixteenths, pitchOf(name), 92+accent(length))
			}
		}
		length += sixteenths
	}
	return length
}

// addPattern adds one bar of a groove's harmony or bass, on the notes of a chord.
func (t *track) addPattern(at int, pattern string, chord []int, velocity int) {
	for i, step := range pattern {
		if step == '-' || step == '.' {
			continue
		}
		after := pattern[i+1:]
		length := 1 + len(after) - len(strings.TrimLeft(after, "-"))
		pitches := chord[:3]
		if step != 'c' {
			pitches = []int{chord[step-'0']}
		}
		for _, pitch := range pitches {
			t.addNote(at+i, length, pitch, velocity+accent(i))
		}
	}
}

// addDrums adds one bar of a groove's drums.
func (t *track) addDrums(at int, patterns map[uint8]string) {
	for _, key := range slices.Sorted(maps.Keys(patterns)) {
		for i, step := range patterns[key] {
			switch step {
			case 'x':
				t.addNote(at+i, 1, int(key), 70)
			case 'X':
				t.addNote(at+i, 1, int(key), 102)
			}
		}
	}
}

func (t *track) encode() smf.Track {
	slices.SortStableFunc(t.events, func(a, b event) int { return cmp.Compare(a.tick, b.tick) })
	var encoded smf.Track
	tick := 0
	for _, e := range t.events {
		encoded.Add(uint32(e.tick-tick), e.message)
		tick = e.tick
	}
	encoded.Close(0)
	return encoded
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

// chordNotes returns two octaves of a chord, from the first root at or above lowest.
func chordNotes(name string, lowest int) []int {
	root := lowest + (pitchClass(name)-lowest%12+12)%12
	third := 4
	if strings.HasSuffix(name, "m") {
		third = 3
	}
	return []int{root, root + third, root + 7, root + 12, root + 12 + third, root + 19}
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
