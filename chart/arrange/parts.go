package arrange

import "github.com/stavefall/stavefall/chart"

// The ids of the parts that are drawn from a song's own.
const (
	Lead  = "lead" // follows the melody from instrument to instrument
	Right = "right"
	Left  = "left"
	Both  = "both"
)

// Parts returns the lines that can be drawn from a song's own parts: the lead and, for piano music,
// the right hand, the left and both. Their notes keep their own Part. A song of drums alone has none.
func Parts(song *chart.Song) []chart.Part {
	song = withoutKeyswitches(song)
	v := volumesOf(song)
	pitched := pitchedParts(song, v)
	if len(pitched) == 0 {
		return nil
	}
	parts := []chart.Part{derived(song, Lead, "Lead", leadOf(song, pitched, v))}
	if right, left := pianoHands(song, pitched); len(right) > 0 && len(left) > 0 {
		parts = append(parts, derived(song, Right, "Right hand", right), derived(song, Left, "Left hand", left), derived(song, Both, "Both hands", merge(left, right)))
	}
	return parts
}

// derived returns a part on the instrument that sounds the first of its notes.
func derived(song *chart.Song, id, name string, notes []chart.Note) chart.Part {
	first := &song.Parts[notes[0].Part]
	return chart.Part{ID: id, Name: name, Port: first.Port, Channel: first.Channel, Program: first.Program, Notes: notes}
}
