package corrections

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
)

// analysis is a session, and all that the screen shows of its song. Making one takes time in step with the notes.
type analysis struct {
	session session.Session
	facts   view.Facts
	melody  []chart.Note
	music   *view.Music
	played  []chart.LaneNote // the notes that have a hand, which are those that can be picked
}

func analysisOf(s session.Session, hands analyze.Assignment) analysis {
	a := analysis{session: s, facts: view.FactsOf(s.Song)}
	melody := analyze.MelodyOf(s.Song)
	for place, n := range analyze.InOrder(s.Song) {
		if melody.Has(place) {
			a.melody = append(a.melody, n)
		}
	}
	a.music = view.NewMusic(notesOf(s.Song, hands), a.melody)
	a.played = without(a.music.Notes, func(n chart.LaneNote) bool { return n.Hand == chart.NoHand })
	return a
}

// notesOf returns a song's pitched notes as piano lanes have them or, if it has none, its drums.
func notesOf(song *chart.Song, hands analyze.Assignment) []chart.LaneNote {
	_, piano, err := library.Choose(song, library.Choice{Lanes: chart.PianoLanes, Hands: hands})
	if err == nil {
		return piano.Piece()
	}
	var drums []chart.LaneNote
	for _, n := range song.Notes() {
		drums = append(drums, chart.LaneNote{Time: n.Time, Sounds: n.Length, Lane: int(n.Pitch), Pitch: n.Pitch})
	}
	return drums
}
