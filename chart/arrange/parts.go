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
	right, left := pianoHands(song, pitched).notes()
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

// Outline describes a derived part without holding its notes.
type Outline struct {
	ID, Name string
	Notes    int
}

// Outlines describes each of Parts, in a fraction of the memory.
func Outlines(song *chart.Song) []Outline {
	song = withoutKeyswitches(song)
	lead, pitched := leadPart(song)
	if len(pitched) == 0 {
		return nil
	}
	outline := func(id string, notes int) Outline { return Outline{ID: id, Name: derivedNames[id], Notes: notes} }
	outlines := []Outline{outline(Lead, len(lead.Notes))}
	if right, left := pianoHands(song, pitched).counts(); right > 0 && left > 0 {
		outlines = append(outlines, outline(Right, right), outline(Left, left), outline(Both, right+left))
	}
	return outlines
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
