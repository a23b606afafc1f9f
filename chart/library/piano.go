package library

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// errNoPitches is returned when piano lanes are asked of drums, or of another game's chart.
var errNoPitches = errors.New("piano lanes need notes with pitches")

// errBandOnPiano is returned when piano lanes are asked of the band, which has more notes than two hands.
var errBandOnPiano = errors.New("piano lanes cannot play the whole band: choose both, right, left or one part")

// PianoParts describes what can be played of a song in piano lanes: the hands, the default first,
// and then each of its pitched parts.
func PianoParts(song *chart.Song, piece arrange.Piece) []arrange.Outline {
	parts := piece.Parts()
	for _, part := range song.Parts {
		if !part.Drums {
			parts = append(parts, arrange.OutlineOf(part))
		}
	}
	return parts
}

// choosePiano is Choose for piano lanes, where the default is every note of both hands.
func choosePiano(song *chart.Song, choice Choice) (chart.Part, chart.Chart, error) {
	piece := arrange.PieceOf(song, choice.Hands)
	parts := PianoParts(song, piece)
	if len(parts) == 0 {
		return chart.Part{}, chart.Chart{}, errNoPitches
	}
	if choice.Part != "" && outlineIndex(parts, choice.Part) < 0 {
		// It may be the lead. If it is a mistake, the error lists every id.
		isListed := func(o arrange.Outline) bool { return outlineIndex(parts, o.ID) >= 0 }
		parts = append(parts, slices.DeleteFunc(Outlines(song), isListed)...)
	}
	part, err := partAmong(parts, choice.Part)
	if err != nil {
		return part, chart.Chart{}, err
	}
	if part.Drums || len(part.Notes) == 0 {
		return part, chart.Chart{}, errNoPitches
	}
	if part.ID == arrange.Band {
		return part, chart.Chart{}, errBandOnPiano
	}
	levels := make([]chart.Chart, len(chart.Levels))
	for i, level := range chart.Levels {
		levels[i] = chart.Chart{Part: part.ID, Level: level}
	}
	named, err := Level(levels, cmp.Or(choice.Level, chart.Expert))
	if _, isNumber := choice.Level.Rating(); isNumber {
		err = fmt.Errorf("%w; piano lanes cannot be arranged to a rating", err)
	}
	if err != nil {
		return part, named, err
	}
	return part, piece.Chart(part, named.Level), nil
}
