package main

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/smf"
)

// Songs count time in sixteenth notes.
const (
	ticksPerSixteenth = 120
	wholeNote         = 16
)

// track is one instrument's events, in any order.
type track struct {
	channel   uint8
	transpose int // semitones, for the notes that are added next
	events    []event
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

// newConductor returns the track for what concerns the whole song.
func newConductor(title, artist string, beats, beatUnit uint8, bpm float64) *track {
	t := &track{}
	t.add(0, smf.MetaTrackSequenceName(title))
	t.add(0, smf.MetaText("{#Artist="+artist+"}"))
	t.add(0, smf.MetaMeter(beats, beatUnit))
	t.add(0, smf.MetaTempo(bpm))
	return t
}

func (t *track) add(tick int, message []byte) { t.events = append(t.events, event{tick, message}) }

// addNote adds a note whose start and length are in sixteenths. It ends a little early, to separate it from the next.
func (t *track) addNote(at, length, pitch, velocity int) {
	const gap = ticksPerSixteenth / 8
	key := uint8(pitch + t.transpose)
	t.add(at*ticksPerSixteenth, midi.NoteOn(t.channel, key, uint8(velocity)))
	t.add((at+length)*ticksPerSixteenth-gap, midi.NoteOff(t.channel, key))
}

// addNotes adds written notes, whose times count from at.
func (t *track) addNotes(at int, notes []note, velocity int) {
	for _, n := range notes {
		for _, pitch := range pitchesOf(n.name) {
			t.addNote(at+n.at, n.length, pitch, velocity+n.stress)
		}
	}
}

// chordAt returns the pitches, from the lowest, of the chord at a step of a pattern.
type chordAt func(step int) []int

// addPattern adds a pattern that has a character for each sixteenth. A digit counts up through the chord's
// notes and on into the next octave, c is the whole chord, and u is a light stroke of its upper two notes.
// A dash holds what came before it, and a dot is silent.
func (t *track) addPattern(at int, pattern string, chords chordAt, velocity int) {
	for i, step := range pattern {
		if step == '-' || step == '.' {
			continue
		}
		after := pattern[i+1:]
		length := 1 + len(after) - len(strings.TrimLeft(after, "-"))
		stress := accent(i % wholeNote)
		pitches := chords(i)
		switch step {
		case 'c':
		case 'u':
			pitches = pitches[len(pitches)-2:]
			stress = ghostStress
		default:
			n := int(step - '0')
			pitches = []int{pitches[n%len(pitches)] + n/len(pitches)*12}
		}
		for _, pitch := range pitches {
			t.addNote(at+i, length, pitch, velocity+stress)
		}
	}
}

// drumBar is one bar of drums: a pattern for each General MIDI key, with a character for each sixteenth.
// A dot is silent, and the strokes are those of strokeVelocities.
type drumBar map[uint8]string

// strokeVelocities has a ghost note, a plain stroke, a firm one and an accent.
var strokeVelocities = map[rune]int{'o': 46, 'x': 70, 'f': 86, 'X': 102}

func (t *track) addDrums(at int, bar drumBar) {
	for _, key := range slices.Sorted(maps.Keys(bar)) {
		for i, step := range bar[key] {
			if step != '.' {
				t.addNote(at+i, 1, int(key), strokeVelocities[step])
			}
		}
	}
}

// encodeTracks returns tracks as a MIDI file.
func encodeTracks(tracks ...*track) ([]byte, error) {
	file := smf.NewSMF1()
	file.TimeFormat = smf.MetricTicks(4 * ticksPerSixteenth)
	for _, t := range tracks {
		if err := file.Add(t.encode()); err != nil {
			return nil, err
		}
	}
	var data bytes.Buffer
	_, err := file.WriteTo(&data)
	return data.Bytes(), err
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
