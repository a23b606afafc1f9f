package arrange

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
)

// The ids of the derived parts, which are drawn from a song's own.
const (
	Band  = "band" // the whole song, in layers
	Lead  = "lead" // follows the melody from instrument to instrument
	Right = "right"
	Left  = "left"
	Both  = "both"
)

var derivedNames = map[string]string{Band: "Band", Lead: "Lead", Right: "Right hand", Left: "Left hand", Both: "Both hands"}

// Parts returns a song's derived parts: the lead and, for piano music, the right hand, the left hand and both.
// Their notes keep the Part of the instrument that sounds them. A song of drums alone has no derived parts.
func Parts(song *chart.Song) (parts []chart.Part) {
	for _, outline := range Outlines(song) {
		parts = append(parts, outline.Part())
	}
	return parts
}

// LeadPart returns the first of Parts, without the time and memory that the hands take.
func LeadPart(song *chart.Song) (lead chart.Part, ok bool) {
	notes := analyze.MelodyOf(song).Lead()
	if len(notes) == 0 {
		return chart.Part{}, false
	}
	return derived(song, Lead, notes), true
}

// BandPart returns the whole song as one part. A song without notes has none.
func BandPart(song *chart.Song) (band chart.Part, ok bool) {
	notes := chart.Musical(song.Notes())
	if len(notes) == 0 {
		return chart.Part{}, false
	}
	return derived(song, Band, notes), true
}

// Outline describes a part whose notes may not have been gathered yet. A long song's parts
// can be listed this way in a fraction of the memory that all their notes take.
type Outline struct {
	ID, Name string
	Notes    int
	// Part returns the part itself. Each call may make a new copy of its notes.
	Part func() chart.Part
}

// OutlineOf describes a part that is at hand.
func OutlineOf(part chart.Part) Outline {
	return Outline{ID: part.ID, Name: part.Name, Notes: len(part.Notes), Part: func() chart.Part { return part }}
}

// Outlines describes each of Parts.
func Outlines(song *chart.Song) []Outline {
	lead, ok := LeadPart(song)
	if !ok {
		return nil
	}
	both, right, left := handOutlines(song, analyze.KeyboardHands(song))
	if right.Notes == 0 || left.Notes == 0 {
		return []Outline{OutlineOf(lead)}
	}
	return []Outline{OutlineOf(lead), right, left, both}
}

func handOutlines(song *chart.Song, hands analyze.Hands) (both, right, left Outline) {
	outline := func(id string, count int, notes func() []chart.Note) Outline {
		part := func() chart.Part { return derived(song, id, notes()) }
		return Outline{ID: id, Name: derivedNames[id], Notes: count, Part: part}
	}
	oneHand := func(id string, hand chart.Hand) Outline {
		return outline(id, hands.Count(hand), func() []chart.Note { return hands.Notes(hand) })
	}
	right = oneHand(Right, chart.RightHand)
	left = oneHand(Left, chart.LeftHand)
	return outline(Both, right.Notes+left.Notes, hands.Both), right, left
}

// derived returns a part on the instrument that sounds the first of its notes.
func derived(song *chart.Song, id string, notes []chart.Note) chart.Part {
	first := &song.Parts[notes[0].Part]
	return chart.Part{ID: id, Name: derivedNames[id], Port: first.Port, Channel: first.Channel, Program: first.Program, Notes: notes}
}
