package session

import (
	"errors"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
)

const (
	// harderStep is how much higher than the last a harder chart is arranged.
	harderStep = 0.5
	// leastHarder is the least rise in rating that a player would notice.
	leastHarder = 0.1
)

// ErrNoHarder is returned for a session that has the hardest chart of its part on its lanes.
var ErrNoHarder = errors.New("the part has no harder chart on these lanes")

// Harder returns a session of the same part that is a little harder, to be played in the same way. That is
// the next level on piano lanes and in an authored part, and otherwise a chart arranged to a higher rating.
func (s Session) Harder() (Session, error) {
	own := s.Untransposed()
	var harder chart.Chart
	var found bool
	switch {
	case s.Chart.Piano():
		harder, found = own.nextPianoLevel()
	case s.Part.Authored:
		harder, found = own.nextAuthoredLevel()
	default:
		harder, found = own.nextRating()
	}
	if !found {
		return s, ErrNoHarder
	}
	next := OfChart(own.Song, own.Part, harder)
	next.Piano.Hands = s.Piano.Hands
	next.Kit = s.Kit
	return next.playedLike(s)
}

// nextPianoLevel returns the first of the higher levels that has more notes.
func (s Session) nextPianoLevel() (_ chart.Chart, found bool) {
	piece := arrange.PieceOf(s.Song, s.Piano.Hands)
	notes := len(piece.Chart(s.Part, s.Chart.Level).Notes)
	for _, level := range chart.Levels[slices.Index(chart.Levels[:], s.Chart.Level)+1:] {
		if c := piece.Chart(s.Part, level); len(c.Notes) > notes {
			return c, true
		}
	}
	return chart.Chart{}, false
}

// nextAuthoredLevel returns the easiest of the part's charts that is rated higher.
func (s Session) nextAuthoredLevel() (next chart.Chart, found bool) {
	rating := arrange.Rating(s.writtenChart())
	var nextRating float64
	for _, c := range library.Charts(s.Song, s.Part, s.Chart.Lanes) {
		if other := arrange.Rating(c); other > rating && (!found || other < nextRating) {
			next = c
			nextRating = other
			found = true
		}
	}
	return next, found
}

// nextRating returns a chart that is arranged a step higher, or as high as the part goes.
// A part may have no chart between two ratings, so it takes further steps until one is harder.
func (s Session) nextRating() (_ chart.Chart, found bool) {
	rating := arrange.Rating(s.writtenChart())
	arranger := library.Arranger(s.Song, s.Part, library.Choice{Lanes: s.Chart.Lanes, Kit: s.Kit})
	most := library.RangeOf(arranger).Most
	for asked := rating; asked < most; {
		level := chart.RatedLevel(min(asked+harderStep, most))
		asked, _ = level.Rating()
		if c := library.Rated(arranger, asked); arrange.Rating(c) >= rating+leastHarder {
			return c, true
		}
	}
	return chart.Chart{}, false
}
