// Package take records what a player plays, note by note, and writes it as a MIDI file.
// It knows no clock, disk or judge: a take has the wrong notes along with the right ones.
package take

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
)

// Take is something that was played. Its times are real time, from any origin.
type Take struct {
	Notes  []Note      // in order of their starts
	Pedals []PedalMove // in time order
	// Bars is the grid of the song that was played along to, and Speed is how fast that went. A note's time in
	// the song is its own times Speed. Speed is 0 if there was no song, or it did not keep one speed.
	Bars  chart.Grid
	Speed float64
}

// Note is one key, from going down to coming up.
type Note struct {
	chart.Span
	Pitch, Velocity uint8
	Sound           Sound
}

// Sound is a General MIDI instrument. The zero Sound is a piano.
type Sound struct {
	Program uint8
	Drums   bool
}

// PedalMove is a pedal going down or coming up.
type PedalMove struct {
	At    time.Duration
	Pedal input.Key
	Down  bool
}

// Length returns the time from the start of the first note to the end of the last.
func (t Take) Length() time.Duration {
	var length time.Duration
	for _, n := range t.Notes {
		length = max(length, n.To-t.Notes[0].From)
	}
	return length
}

// StillDown is the end of a note whose key has not come up.
const StillDown time.Duration = 1 << 62

// Recorder makes a take. Times must never go back. The zero Recorder is empty and ready.
type Recorder struct {
	take   Take
	keys   map[int]int // for each key that is down, the index of its note
	pedals []input.Key // that are down
}

// Press starts a note that lasts until its key is released. Keys may be numbered in any way.
func (r *Recorder) Press(key int, at time.Duration, n Note) {
	r.Release(key, at)
	if r.keys == nil {
		r.keys = map[int]int{}
	}
	r.keys[key] = len(r.take.Notes)
	n.Span = chart.Span{From: at, To: StillDown}
	r.take.Notes = append(r.take.Notes, n)
}

// Tap adds a note of a key that will report no release, with a length. It ends sooner if its key is pressed again.
func (r *Recorder) Tap(key int, at, length time.Duration, n Note) {
	r.Press(key, at, n)
	r.take.Notes[len(r.take.Notes)-1].To = at + length
}

// Release ends the note of a key, if it has one.
func (r *Recorder) Release(key int, at time.Duration) {
	if index, down := r.keys[key]; down {
		r.take.Notes[index].To = min(r.take.Notes[index].To, at)
		delete(r.keys, key)
	}
}

// MovePedal notes where a pedal is, if that has changed.
func (r *Recorder) MovePedal(pedal input.Key, down bool, at time.Duration) {
	if down == slices.Contains(r.pedals, pedal) {
		return
	}
	r.take.Pedals = append(r.take.Pedals, PedalMove{At: at, Pedal: pedal, Down: down})
	r.pedals = slices.DeleteFunc(r.pedals, func(other input.Key) bool { return other == pedal })
	if down {
		r.pedals = append(r.pedals, pedal)
	}
}

// LiftAll releases every key and pedal.
func (r *Recorder) LiftAll(at time.Duration) {
	for key := range r.keys {
		r.Release(key, at)
	}
	for len(r.pedals) > 0 {
		r.MovePedal(r.pedals[0], false, at)
	}
}

// Notes returns the notes so far, of which some may end at StillDown. The caller must not change them.
func (r *Recorder) Notes() []Note { return r.take.Notes }

// Take returns a copy of all that has been played, as if every key and pedal that is down came up at a time.
func (r *Recorder) Take(at time.Duration) Take {
	t := Take{Notes: slices.Clone(r.take.Notes), Pedals: slices.Clone(r.take.Pedals)}
	for i := range t.Notes {
		if t.Notes[i].To == StillDown {
			t.Notes[i].To = at
		}
	}
	for _, pedal := range r.pedals {
		t.Pedals = append(t.Pedals, PedalMove{At: at, Pedal: pedal})
	}
	return t
}

// Restart empties the recorder. The pedals that are down are down from a time in the new take too.
func (r *Recorder) Restart(at time.Duration) {
	pedals := r.pedals
	*r = Recorder{}
	for _, pedal := range pedals {
		r.MovePedal(pedal, true, at)
	}
}
