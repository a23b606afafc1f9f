package main

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/smf"
)

const sixteenth = 120 // ticks

// score is a song as a lead sheet, from which a band's parts are worked out.
type score struct {
	title, artist string
	bpm           float64
	beats, unit   uint8
	programs      [4]uint8 // of the melody, the harmony, the pad and the bass
	sections      []section
}

// section is some bars. Bars are separated by |.
type section struct {
	name   string
	melody string // notes such as F#5:2, with lengths in sixteenths; r is a rest, and + joins a chord
	chords string // one to a bar, such as C or F#m
	groove groove
}

// groove is one bar of accompaniment, with a character for each sixteenth:
// a dash holds on and a dot is silent.
type groove struct {
	harmony, bass string           // digits count up through the chord's notes; c is the whole chord
	drums         map[uint8]string // by General MIDI key; X is accented
}

// line is one instrument's events.
type line struct {
	channel uint8
	events  []event
}

type event struct {
	tick    int
	message []byte
}

func (l *line) play(at, length, pitch, velocity int) {
	l.events = append(l.events,
		event{at * sixteenth, midi.NoteOn(l.channel, uint8(pitch), uint8(velocity))},
		event{(at+length)*sixteenth - sixteenth/8, midi.NoteOff(l.channel, uint8(pitch))})
}

func (l *line) track() (track smf.Track) {
	slices.SortStableFunc(l.events, func(a, b event) int { return cmp.Compare(a.tick, b.tick) })
	tick := 0
	for _, e := range l.events {
		track.Add(uint32(e.tick-tick), e.message)
		tick = e.tick
	}
	track.Close(0)
	return track
}

func newLine(name string, channel, program, volume, pan uint8) *line {
	return &line{channel, []event{
		{0, smf.MetaTrackSequenceName(name)}, {0, midi.ProgramChange(channel, program)},
		{0, midi.ControlChange(channel, midi.VolumeMSB, volume)}, {0, midi.ControlChange(channel, midi.PanPositionMSB, pan)},
	}}
}

// file returns the score as a MIDI file.
func (s score) file() ([]byte, error) {
	conductor := &line{events: []event{
		{0, smf.MetaTrackSequenceName(s.title)}, {0, smf.MetaText("{#Artist=" + s.artist + "}")},
		{0, smf.MetaMeter(s.beats, s.unit)}, {0, smf.MetaTempo(s.bpm)},
	}}
	melody, harmony := newLine("Melody", 0, s.programs[0], 112, 64), newLine("Harmony", 1, s.programs[1], 88, 42)
	pad, bass, drums := newLine("Pad", 2, s.programs[2], 68, 86), newLine("Bass", 3, s.programs[3], 100, 64), newLine("Drums", 9, 0, 96, 64)
	at, bar := 0, 16*int(s.beats)/int(s.unit)
	for _, part := range s.sections {
		conductor.events = append(conductor.events, event{at * sixteenth, smf.MetaMarker(part.name)})
		tune, chords := strings.Split(part.melody, "|"), strings.Fields(part.chords)
		if len(tune) != len(chords) {
			return nil, fmt.Errorf("%s, %s: %d bars of melody and %d of chords", s.title, part.name, len(tune), len(chords))
		}
		for i, chord := range chords {
			if length := melody.sing(at, tune[i]); length != bar {
				return nil, fmt.Errorf("%s, %s, bar %d: %d sixteenths", s.title, part.name, i+1, length)
			}
			harmony.strum(at, part.groove.harmony, chordNotes(chord, 50), 72)
			pad.strum(at, "c"+strings.Repeat("-", bar-1), chordNotes(chord, 48), 62)
			bass.strum(at, part.groove.bass, chordNotes(chord, 31), 92)
			drums.beat(at, part.groove.drums, i == 0)
			at += bar
		}
	}
	file := smf.NewSMF1()
	file.TimeFormat = smf.MetricTicks(4 * sixteenth)
	for _, l := range []*line{conductor, melody, harmony, pad, bass, drums} {
		if err := file.Add(l.track()); err != nil {
			return nil, err
		}
	}
	var data bytes.Buffer
	_, err := file.WriteTo(&data)
	return data.Bytes(), err
}

// sing plays one bar of melody, and returns its length.
func (l *line) sing(at int, bar string) (length int) {
	for note := range strings.FieldsSeq(bar) {
		names, written, _ := strings.Cut(note, ":")
		sixteenths, _ := strconv.Atoi(written)
		for name := range strings.SplitSeq(names, "+") {
			if name != "r" {
				l.play(at+length, sixteenths, pitchClass(name)+12*(int(name[len(name)-1]-'0')+1), 92+accent(length))
			}
		}
		length += sixteenths
	}
	return length
}

func (l *line) strum(at int, pattern string, notes []int, velocity int) {
	for i, step := range pattern {
		length := len(pattern[i:]) - len(strings.TrimLeft(pattern[i+1:], "-"))
		switch step {
		case '-', '.':
		case 'c':
			for _, pitch := range notes[:3] {
				l.play(at+i, length, pitch, velocity+accent(i))
			}
		default:
			l.play(at+i, length, notes[step-'0'], velocity+accent(i))
		}
	}
}

func (l *line) beat(at int, patterns map[uint8]string, opening bool) {
	if opening && patterns[snare] != "" {
		l.play(at, 1, crash, 92)
	}
	for key := range uint8(128) {
		for i, step := range patterns[key] {
			if step != '.' {
				l.play(at+i, 1, int(key), map[rune]int{'x': 70, 'X': 102}[step])
			}
		}
	}
}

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
	root, third := lowest+(pitchClass(name)-lowest%12+12)%12, 4
	if strings.HasSuffix(name, "m") {
		third = 3
	}
	return []int{root, root + third, root + 7, root + 12, root + 12 + third, root + 19}
}

func pitchClass(name string) int {
	return strings.IndexByte("C D EF G A B", name[0]) + strings.Count(name, "#") - strings.Count(name, "b")
}
