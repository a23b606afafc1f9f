package chart

import (
	"cmp"
	"iter"
	"slices"
	"time"
)

// MaxLanes is the most lanes that a part is arranged for.
const MaxLanes = 10

// ChordSpread is how far apart notes may start and still be heard as one chord.
const ChordSpread = 40 * time.Millisecond

// BandPart is the id of the part that is the whole song. Each key of its charts stands for one note of one instrument.
const BandPart = "band"

// Chart is what the player presses: one part of a song, in lanes, at one level.
type Chart struct {
	Part  string // the part's id
	Lanes int
	Level Level
	Notes []LaneNote // by time, then by lane
	// UntimedReleases is set where holding to the end is enough, however late the key is let go.
	UntimedReleases bool
	// Given is the rest of the piece on piano lanes, in time order. These notes play by themselves.
	Given []LaneNote `json:",omitempty"`

	// What another game's chart has besides its notes. None of it is part of the chart's Hash.
	Scratch   []int      `json:",omitempty"` // the lanes that are a turntable in their own game
	Hazards   []Hazard   `json:",omitempty"` // by time, then by lane
	StarPower []Span     `json:",omitempty"` // the phrases that fill the meter, in time order
	Solos     []Span     `json:",omitempty"` // in time order
	Scroll    Scroll     `json:",omitzero"`
	KeySounds *KeySounds `json:"-"` // nil if it has none
}

// LaneNote is one key press: a tap, or a hold if it has a length.
// A chart may have millions, so its fields are ordered to fill 40 bytes with no padding.
type LaneNote struct {
	Time, Length time.Duration
	Lane         int
	Kind         NoteKind      `json:",omitempty"`
	Pitch        uint8         // of the note that it stands for
	Hand         Hand          `json:",omitempty"` // on piano lanes
	Label        Label         `json:"-"`          // on piano lanes
	Part         int32         `json:",omitempty"` // the index in Song.Parts of the part that sounds that note, if there is one
	Sounds       time.Duration `json:",omitempty"` // on piano lanes, how long the note lasts, even if it is a tap
}

// End returns when a hold is released. A tap ends where it starts.
func (n LaneNote) End() time.Duration { return n.Time + n.Length }

// FirstAt returns the index of the first note at or after t.
func (c Chart) FirstAt(t time.Duration) int {
	i, _ := slices.BinarySearchFunc(c.Notes, t, func(n LaneNote, t time.Duration) int { return cmp.Compare(n.Time, t) })
	return i
}

// End returns when the last key is let go.
func (c Chart) End() time.Duration {
	var end time.Duration
	for _, n := range c.Notes {
		end = max(end, n.End())
	}
	return end
}

// Rows yields each group of notes that start together. The groups are slices of c.Notes, not copies.
func (c Chart) Rows() iter.Seq[[]LaneNote] {
	return func(yield func([]LaneNote) bool) {
		for first, end := 0, 0; first < len(c.Notes); first = end {
			for end < len(c.Notes) && c.Notes[end].Time == c.Notes[first].Time {
				end++
			}
			if !yield(c.Notes[first:end]) {
				return
			}
		}
	}
}

// Within returns the chart cut down to the notes and hazards that start in span. No hold outlasts the span.
// All key sounds and scroll changes stay, because the song is still heard and seen around the span.
// If no hold has to be shortened, the result shares its notes with c.
func (c Chart) Within(span Span) Chart {
	if c.Piano() {
		c.Given = c.givenAround(span)
	}
	c.Hazards = hazardsWithin(c.Hazards, span)
	c.StarPower = phrasesWithin(c.StarPower, span)
	c.Solos = phrasesWithin(c.Solos, span)
	c.Notes = slices.Clip(c.Notes[c.FirstAt(span.From):c.FirstAt(span.To)])
	if c.End() <= span.To {
		return c
	}
	c.Notes = slices.Clone(c.Notes)
	for i := range c.Notes {
		n := &c.Notes[i]
		n.Length = min(n.Length, span.To-n.Time)
	}
	return c
}

// Delayed returns a copy with every note, and all that goes with the notes, later by the given time.
func (c Chart) Delayed(by time.Duration) Chart {
	delayPhrase := func(p *Span) { *p = Span{From: p.From + by, To: p.To + by} }
	c.Notes = changedCopy(c.Notes, func(n *LaneNote) { n.Time += by })
	c.Hazards = changedCopy(c.Hazards, func(h *Hazard) { h.Time += by })
	c.StarPower = changedCopy(c.StarPower, delayPhrase)
	c.Solos = changedCopy(c.Solos, delayPhrase)
	c.Scroll.Changes = changedCopy(c.Scroll.Changes, func(s *ScrollChange) { s.Time += by })
	c.Scroll.Zooms = changedCopy(c.Scroll.Zooms, func(z *ScrollZoom) { z.Time += by })
	c.KeySounds = c.KeySounds.Delayed(by)
	return c
}

func changedCopy[T any](items []T, change func(*T)) []T {
	items = slices.Clone(items)
	for i := range items {
		change(&items[i])
	}
	return items
}

// Span is a stretch of song time that includes From and stops short of To.
type Span struct{ From, To time.Duration }

// Length returns how long the span lasts.
func (s Span) Length() time.Duration { return s.To - s.From }
