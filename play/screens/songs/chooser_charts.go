package songs

import (
	"iter"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/session"
)

// arrange makes the charts of the chosen part and lanes. A long song's charts are large, so it keeps only
// the one nearest to the chosen level. It shows each distinct level to visit, unless that is nil.
func (c *chooser) arrange(visit func(session.Session)) {
	switch {
	case c.onPiano():
		c.takeLevels(c.pianoCharts, visit)
		slices.Reverse(c.levels)
	case c.part.Authored:
		c.takeLevels(c.laneCharts(library.Charts(c.song, c.part, c.lanes)), visit)
	default:
		arranger := c.arranger()
		charts := arranger.Levels()
		c.takeLevels(c.laneCharts(charts[:]), visit)
		if _, asked := c.askedRating(); asked {
			c.arrangeToRating(arranger)
		} else if len(c.part.Notes) <= mostRangedNotes {
			c.findReach(arranger)
		}
	}
}

// mostRangedNotes is the longest part whose range of ratings is found before the player has asked for a rating.
const mostRangedNotes = 100_000

// takesRating reports whether the chosen part can be arranged to a rating on the chosen lanes.
func (c *chooser) takesRating() bool { return !c.onPiano() && !c.part.Authored }

// askedRating returns the rating that the player has asked for, if they have and the part takes one.
func (c *chooser) askedRating() (rating float64, ok bool) {
	rating, isNumber := c.level.Rating()
	return rating, isNumber && c.takesRating()
}

// levelWord returns the key of the message that names a level, where its rating is shown beside it.
func (c *chooser) levelWord(level chart.Level) string {
	if _, isNumber := level.Rating(); isNumber && c.takesRating() {
		return "level.custom"
	}
	return describe.LevelWord(level)
}

// behind reports whether the player has asked for another rating since the chart was arranged.
func (c *chooser) behind() bool {
	asked, ok := c.askedRating()
	return ok && c.session.Chart.Level != chart.RatedLevel(asked)
}

// catchUp arranges the chart for the rating that was last asked for.
func (c *chooser) catchUp() { c.arrangeToRating(c.arranger()) }

func (c *chooser) arranger() *arrange.Arranger {
	return library.Arranger(c.song, c.part, library.Choice{Lanes: c.lanes, Kit: c.kit})
}

func (c *chooser) arrangeToRating(arranger *arrange.Arranger) {
	asked, _ := c.askedRating()
	c.findReach(arranger)
	c.session = c.sessionOf(library.Rated(arranger, asked))
}

func (c *chooser) findReach(arranger *arrange.Arranger) {
	if c.reach == (library.RatingRange{}) {
		c.reach = library.RangeOf(arranger)
	}
}

func (c *chooser) sessionOf(level chart.Chart) session.Session {
	s := session.OfChart(c.song, c.part, level)
	s.Piano.Hands = c.hands
	s.Kit = c.kit
	return s
}

// takeLevels lists the distinct levels among some charts, and keeps the chosen one.
func (c *chooser) takeLevels(charts iter.Seq2[chart.Chart, bool], visit func(session.Session)) {
	namedByAuthor := !c.onPiano() && len(c.part.Notes) == 0 // another game's levels are all kept
	c.levels = nil
	c.ratings = nil
	var distinct session.Session
	for level, chosen := range charts {
		if c.levels == nil || namedByAuthor || !slices.Equal(level.Notes, distinct.Chart.Notes) {
			distinct = c.sessionOf(level)
			c.levels = append(c.levels, level.Level)
			if c.takesRating() {
				c.ratings = append(c.ratings, arrange.Rating(level))
			}
			if visit != nil {
				visit(distinct)
			}
		}
		if chosen {
			c.session = distinct
		}
	}
}

// laneCharts yields each level's chart, and whether it is the chosen one. The easiest comes first,
// so levels with the same notes take the easier name.
func (c *chooser) laneCharts(charts []chart.Chart) iter.Seq2[chart.Chart, bool] {
	return func(yield func(chart.Chart, bool) bool) {
		chosen := library.Nearest(charts, c.level)
		for i, level := range charts {
			if !yield(level, i == chosen) {
				return
			}
		}
	}
}

// pianoCharts is laneCharts for piano lanes. The hardest comes first, so the whole piece is always called expert.
func (c *chooser) pianoCharts(yield func(chart.Chart, bool) bool) {
	chosen := c.level.Plain()
	if !slices.Contains(chart.Levels[:], chosen) {
		chosen = chart.Expert
	}
	for _, level := range slices.Backward(chart.Levels[:]) {
		if !yield(c.piece.Chart(c.part, level), level == chosen) {
			return
		}
	}
}

// namedRating returns the rating of the chosen level at full speed and without modifiers, or 0 if it is a number.
func (c *chooser) namedRating() float64 {
	if i := slices.Index(c.levels, c.session.Chart.Level); i >= 0 && c.takesRating() {
		return c.ratings[i]
	}
	return 0
}
