package analyze

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/fingering"
)

// Fingers suggests a finger, from 1 to 5, for each of the notes that one hand plays. The notes are in time order,
// and the result is parallel to them. A correction fixes the finger of its note, and the notes around it are
// fingered to suit. Corrections that name none of the notes are ignored.
func Fingers(notes []chart.Note, hand chart.Hand, corrections []chart.FingerCorrection) []chart.Finger {
	return fingering.Suggest(notes, hand, corrections)
}

// Fingers suggests a finger for each note that has a hand, following the song's corrections and then its score.
// They are listed by Place.
func (h Hands) Fingers() [][]chart.Finger {
	fingers := forEachNote[chart.Finger](h.song)
	if h.song.NoteCount() > mostHeardNotes {
		return fingers
	}
	for _, hand := range [...]chart.Hand{chart.RightHand, chart.LeftHand} {
		fixed := append(h.printedFingers(hand), h.song.Corrections.Fingers...) // of two for a note, the later counts
		scatter(h.song, h.playedBy(hand), Fingers(h.Notes(hand), hand, fixed), fingers)
	}
	return fingers
}
