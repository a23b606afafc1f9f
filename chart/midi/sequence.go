package midi

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/problem"
)

// Sequence is a MIDI file in ticks, for formats that give its notes and texts a meaning of their own.
type Sequence struct {
	Grid     chart.Grid
	Tracks   []Track
	Problems []chart.Problem
}

// Track is the notes, texts and SysEx messages of one track, each in time order.
type Track struct {
	Name         string
	Channel      uint8 // that the keys are written on, counted from 0
	Keys         []Key
	Texts, SysEx []Event
	Controls     []Event // only for writing: whole messages, such as a pedal's
}

// Key is a note of any channel, from the tick of its note-on to the tick of its note-off.
type Key struct {
	Tick, End int64
	Pitch     uint8
	// These are only for writing. A zero Velocity is the usual one.
	Velocity, ReleaseVelocity uint8
}

// Event is the bytes of a text, of a whole message, or of a SysEx message after its F0.
type Event struct {
	Tick int64
	Body []byte
}

// ReadSequence returns the tracks in data as guitar games read them: all start together, and each note-off
// ends the oldest note of its pitch. File and encoding are as for Read.
func ReadSequence(file string, data []byte, encoding string) (Sequence, error) {
	r, err := readFile(data, options{encoding: encoding, keepNotes: true, keepTexts: true, literal: true})
	if err != nil {
		return Sequence{}, problem.In(file, "%v", err)
	}
	defer r.recycle()
	s := Sequence{Grid: r.grid, Problems: r.problems(file)}
	for i := range r.tracks {
		t := &r.tracks[i]
		s.Tracks = append(s.Tracks, Track{Name: t.name, Keys: t.keys(), Texts: t.texts, SysEx: t.sysEx})
	}
	return s, nil
}

// keys returns the notes of a track whose times are still ticks.
func (t *track) keys() []Key {
	var keys []Key
	for _, p := range t.parts {
		keys = slices.Grow(keys, p.count)
		for _, n := range p.notes {
			keys = append(keys, keyOf(n))
		}
	}
	slices.SortStableFunc(keys, func(a, b Key) int { return cmp.Compare(a.Tick, b.Tick) })
	return keys
}

// keyOf returns a note whose times are still ticks.
func keyOf(n chart.Note) Key { return Key{Tick: n.Tick, End: endTick(&n), Pitch: n.Pitch} }

// LaneNote returns the key as a press in a lane: a hold if it lasts shortestHold ticks, else a tap.
func (k Key) LaneNote(grid chart.Grid, lane int, shortestHold int64) chart.LaneNote {
	n := chart.LaneNote{Time: grid.Time(k.Tick), Lane: lane}
	if k.End-k.Tick >= shortestHold {
		n.Length = grid.Time(k.End) - n.Time
	}
	return n
}
