package arrange

import "github.com/stavefall/stavefall/chart"

// The ids of the derived parts, which are drawn from a song's own.
const (
	Lead  = "lead" // follows the melody from instrument to instrument
	Right = "right"
	Left  = "left"
	Both  = "both"
)

var derivedNames = map[string]string{Lead: "Lead", Right: "Right hand", Left: "Left hand", Both: "Both hands"}

// Parts returns a song's derived parts: the lead and, for piano music, the right hand, the left hand and both.
// Their notes keep the Part of the instrument that sounds them. A song of drums alone has no derived parts.
func Parts(song *chart.Song) []chart.Part {
	song = withoutKeyswitches(song)
	lead, pitched := leadPart(song)
	if len(pitched) == 0 {
		return nil
	}
	s := pianoHands(song, pitched)
	s.shared = runs{s.shared.merged()} // merging once takes more memory than merging for each hand, but far less time
	hands := s.divide()
	right, left := hands.notes(chart.RightHand), hands.notes(chart.LeftHand)
	if len(right) == 0 || len(left) == 0 {
		return []chart.Part{lead}
	}
	both := lead.Notes // if there is only one part, the lead is all of it
	if len(pitched) > 1 {
		both = runs{left, right}.merged()
	}
	return []chart.Part{lead, derived(song, Right, right), derived(song, Left, left), derived(song, Both, both)}
}

// LeadPart returns the first of Parts, without the time and memory that the hands take.
func LeadPart(song *chart.Song) (lead chart.Part, ok bool) {
	lead, pitched := leadPart(withoutKeyswitches(song))
	return lead, len(pitched) > 0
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
	song = withoutKeyswitches(song)
	lead, pitched := leadPart(song)
	if len(pitched) == 0 {
		return nil
	}
	piece := Piece{song: song, hands: pianoHands(song, pitched).divide()}
	both, right, left := piece.outlines()
	if right.Notes == 0 || left.Notes == 0 {
		return []Outline{OutlineOf(lead)}
	}
	return []Outline{OutlineOf(lead), right, left, both}
}

// leadPart returns the lead, and the indices of the parts that it was chosen from. With none there is no lead.
func leadPart(song *chart.Song) (lead chart.Part, pitched []int) {
	volumes := volumesOf(song)
	pitched = pitchedParts(song, volumes)
	if len(pitched) == 0 {
		return chart.Part{}, nil
	}
	return derived(song, Lead, leadOf(song, pitched, volumes)), pitched
}

// derived returns a part on the instrument that sounds the first of its notes.
func derived(song *chart.Song, id string, notes []chart.Note) chart.Part {
	first := &song.Parts[notes[0].Part]
	return chart.Part{ID: id, Name: derivedNames[id], Port: first.Port, Channel: first.Channel, Program: first.Program, Notes: notes}
}
