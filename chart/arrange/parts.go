package arrange

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
)

// The ids of the derived parts, which are drawn from a song's own.
const (
	Band  = chart.BandPart // the whole song, in layers
	Lead  = "lead"         // follows the melody from instrument to instrument
	Right = "right"
	Left  = "left"
	Both  = "both"
)

var derivedNames = map[string]string{Band: "Band", Lead: "Lead", Right: "Right hand", Left: "Left hand", Both: "Both hands"}

// Parts returns a song's derived parts: the band, the lead and, for piano music, the right hand, the left hand and both.
// Their notes keep the Part of the instrument that sounds them. A song of drums alone has only the band.
func Parts(song *chart.Song) (parts []chart.Part) {
	for _, outline := range Outlines(song) {
		parts = append(parts, outline.Part())
	}
	return parts
}

// LeadPart returns the lead, without the time and memory that the hands take.
func LeadPart(song *chart.Song) (lead chart.Part, ok bool) {
	notes := analyze.MelodyOf(song).Lead()
	if len(notes) == 0 {
		return chart.Part{}, false
	}
	return derived(song, Lead, notes), true
}

// BandPart returns the whole song as one part. It is a drum part if the song is all drums. A song without notes has none.
func BandPart(song *chart.Song) (band chart.Part, ok bool) {
	notes := chart.Musical(song.Notes())
	if len(notes) == 0 {
		return chart.Part{}, false
	}
	band = derived(song, Band, notes)
	band.Drums = allDrums(song)
	return band, true
}

func allDrums(song *chart.Song) bool {
	return !slices.ContainsFunc(song.Parts, func(p chart.Part) bool { return !p.Drums })
}

// Outline describes a part whose notes may not have been gathered yet. A long song's parts
// can be listed this way in a fraction of the memory that all their notes take.
type Outline struct {
	ID, Name string
	Drums    bool
	Notes    int
	// Part returns the part itself. Each call may make a new copy of its notes.
	Part func() chart.Part
}

// OutlineOf describes a part that is at hand.
func OutlineOf(part chart.Part) Outline {
	return Outline{ID: part.ID, Name: part.Name, Drums: part.Drums, Notes: len(part.Notes), Part: func() chart.Part { return part }}
}

// Outlines describes each of Parts.
func Outlines(song *chart.Song) []Outline {
	band := bandOutline(song)
	if band.Notes == 0 {
		return nil
	}
	lead, ok := LeadPart(song)
	if !ok {
		return []Outline{band}
	}
	both, right, left := handOutlines(song, analyze.KeyboardHands(song))
	if right.Notes == 0 || left.Notes == 0 {
		return []Outline{band, OutlineOf(lead)}
	}
	return []Outline{band, OutlineOf(lead), right, left, both}
}

func bandOutline(song *chart.Song) Outline {
	band := Outline{ID: Band, Name: derivedNames[Band], Drums: allDrums(song)}
	for _, part := range song.Parts {
		for i := range part.Notes {
			if !part.Notes[i].Keyswitch {
				band.Notes++
			}
		}
	}
	band.Part = func() chart.Part {
		part, _ := BandPart(song) // an outline without notes is never listed
		return part
	}
	return band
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
