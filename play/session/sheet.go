package session

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/notation"
)

// HasSheet reports whether the session's part can be written as sheet music. Drums and the band cannot.
func (s Session) HasSheet() bool {
	return s.Chart.Piano() || !s.Part.Drums && s.Part.ID != chart.BandPart && len(s.Part.Notes) > 0
}

// Sheet writes the session's part as sheet music, which takes time that grows with the song.
// For a hand on piano lanes, that is the grand staff with both hands.
func (s Session) Sheet() (*notation.Sheet, error) {
	isHand := slices.Contains([]string{arrange.Right, arrange.Left}, s.Part.ID)
	if s.Part.ID == arrange.Both || isHand && s.Chart.Piano() {
		return notation.OfHands(s.Song, analyze.HandsOf(s.Song, s.Piano.Hands))
	}
	return notation.OfPart(s.Song, s.Part)
}
