package arrange

import "github.com/stavefall/stavefall/chart"

// The ids of the parts that piano music is offered as.
const (
	Right = "right"
	Left  = "left"
	Both  = "both"
)

const middleC = 60

// Hands shares a song's pitched notes between a pianist's hands, each in time order.
func Hands(song *chart.Song) (right, left []chart.Note) {
	for _, n := range song.Notes() {
		switch {
		case song.Parts[n.Part].Drums:
		case n.Pitch >= middleC:
			right = append(right, n)
		default:
			left = append(left, n)
		}
	}
	return right, left
}

// pianoParts returns the hands of a song that is all for keyboard.
func pianoParts(song *chart.Song) []chart.Part {
	for _, part := range song.Parts {
		if part.Drums || part.Program > 7 {
			return nil
		}
	}
	right, left := Hands(song)
	if len(right) == 0 || len(left) == 0 {
		return nil
	}
	return []chart.Part{{ID: Right, Name: "Right hand", Notes: right}, {ID: Left, Name: "Left hand", Notes: left}, {ID: Both, Name: "Both hands", Notes: song.Notes()}}
}
