package session

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/notation"
)

// HasSheet reports whether the session's part can be written as sheet music. Drums and the band cannot.
func (s Session) HasSheet() bool {
	return s.Chart.Piano() || !s.Part.Drums && s.Part.ID != chart.BandPart && len(s.Part.Notes) > 0
}

// SheetPart returns the id of the part that the session's sheet music shows. On piano lanes, one hand reads from the music of both.
func (s Session) SheetPart() string {
	if s.Chart.Piano() && (s.Part.ID == arrange.Right || s.Part.ID == arrange.Left) {
		return arrange.Both
	}
	return s.Part.ID
}

// Sheet writes the session's sheet music, which takes time that grows with the song.
func (s Session) Sheet() (*notation.Sheet, error) {
	if s.SheetPart() == arrange.Both {
		return notation.OfHands(s.Song, analyze.HandsOf(s.Song, s.Piano.Hands))
	}
	return notation.OfPart(s.Song, s.Part)
}
