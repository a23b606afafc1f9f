package chart

import (
	"cmp"
	"slices"
	"sort"
	"time"
)

// NoteKind says how a note is played, where that is not by an ordinary press.
type NoteKind uint8

// The kinds of note.
const (
	Plain NoteKind = iota // a tap, or a hold if it has a length
	Roll                  // a hold that is kept alive by tapping its key again and again
	Lift                  // a tap that is played by letting its key go
	Open                  // a guitar's open string: it has a lane and a key, but is drawn across all the lanes
)

// PlayedKind returns the note's Kind, or Plain if that does not suit its length: a roll needs one, and a lift has none.
func (n LaneNote) PlayedKind() NoteKind {
	if n.Kind == Roll && n.Length == 0 || n.Kind == Lift && n.Length > 0 {
		return Plain
	}
	return n.Kind
}

// KindName returns "tap", "hold", "roll", "lift" or "open".
func (n LaneNote) KindName() string {
	kind := n.PlayedKind()
	if kind == Plain && n.Length > 0 {
		return "hold"
	}
	return [...]string{Plain: "tap", Roll: "roll", Lift: "lift", Open: "open"}[kind]
}

// Hazard is something in a lane that is not to be played.
type Hazard struct {
	Time   time.Duration
	Length time.Duration `json:",omitempty"` // only a fake hold has a length
	Lane   int
	Kind   HazardKind `json:",omitempty"`
	// Skipped places a fake that the lanes jump over at its Time: it lies this far short of where the jump lands.
	// It is a distance, as Course measures them.
	Skipped time.Duration `json:",omitempty"`
}

// HazardKind says what becomes of a hazard that is pressed.
type HazardKind uint8

// The kinds of hazard.
const (
	Mine     HazardKind = iota // it goes off if its key is down as it passes
	Fake                       // it looks like a note, and is never judged
	FakeMine                   // it looks like a mine, and never goes off
)

// String returns "mine" or "fake".
func (k HazardKind) String() string {
	if k == Mine {
		return "mine"
	}
	return "fake"
}

// End returns when a fake hold ends. Any other hazard ends where it starts.
func (h Hazard) End() time.Duration { return h.Time + h.Length }

// Duration returns when the last of the chart's notes and hazards has passed.
func (c Chart) Duration() time.Duration {
	end := c.End()
	for _, h := range c.Hazards {
		end = max(end, h.End())
	}
	return end
}

// tidyHazards sorts hazards by time and then by lane, and drops exact repeats. It reuses the list.
func tidyHazards(hazards []Hazard) []Hazard {
	slices.SortStableFunc(hazards, compareHazards)
	return slices.Compact(hazards)
}

func compareHazards(a, b Hazard) int {
	return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Lane, b.Lane))
}

// hazardsWithin returns those of hazards that start in a span, without a copy.
func hazardsWithin(hazards []Hazard, span Span) []Hazard {
	firstAt := func(t time.Duration) int {
		return sort.Search(len(hazards), func(i int) bool { return hazards[i].Time >= t })
	}
	return slices.Clip(hazards[firstAt(span.From):firstAt(span.To)])
}

// tidyPhrases sorts phrases, and ends each where the next begins if they overlap. It reuses the list.
func tidyPhrases(phrases []Span) []Span {
	slices.SortFunc(phrases, func(a, b Span) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) })
	for i := 1; i < len(phrases); i++ {
		phrases[i-1].To = min(phrases[i-1].To, phrases[i].From)
	}
	return slices.DeleteFunc(phrases, func(p Span) bool { return p.Length() <= 0 })
}

// phrasesWithin returns those of phrases that reach into a span, without a copy.
func phrasesWithin(phrases []Span, span Span) []Span {
	phrases = phrases[sort.Search(len(phrases), func(i int) bool { return phrases[i].To > span.From }):]
	return slices.Clip(phrases[:sort.Search(len(phrases), func(i int) bool { return phrases[i].From >= span.To })])
}
