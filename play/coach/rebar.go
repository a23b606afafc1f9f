package coach

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// rebar returns a stored pass in terms of today's bars, which need not be those that it was played in.
// Each note takes the accuracy of the attempt that covered it. A bar gets an attempt if the pass
// covered at least half of its notes, or if it holds the largest share of one stored attempt's notes.
func (c *Coach) rebar(pass []Attempt, song *chart.Song, notes chart.Chart) []Attempt {
	type share struct {
		bar      barNotes
		covered  int     // how many of its notes
		accuracy float64 // the mean over those
		keys     float64 // likewise
		heir     bool    // it holds the largest share of an attempt
	}
	var shares []share
	for _, a := range pass {
		if a.Span == (chart.Span{}) {
			a.Span = spanOf(*cmp.Or(song.Former.Grid, &song.Grid), a.Bar)
		}
		first, end := notes.FirstAt(a.Span.From), notes.FirstAt(a.Span.To)
		i := c.barOfNote(first)
		heir := -1 // the index in shares of the bar that has most of this attempt's notes
		largest := 0
		for ; first < end && i < len(c.bars) && c.bars[i].first < end; i++ {
			b := c.bars[i].barNotes
			if len(shares) == 0 || shares[len(shares)-1].bar != b {
				shares = append(shares, share{bar: b})
			}
			s := &shares[len(shares)-1]
			covered := min(end, b.end) - max(first, b.first)
			s.covered += covered
			s.accuracy += (a.Accuracy - s.accuracy) * (float64(covered) / float64(s.covered))
			s.keys += (a.Keys - s.keys) * (float64(covered) / float64(s.covered))
			if covered > largest {
				heir = len(shares) - 1
				largest = covered
			}
		}
		if heir >= 0 {
			shares[heir].heir = true
		}
	}
	shares = slices.DeleteFunc(shares, func(s share) bool { return !s.heir && 2*s.covered < s.bar.count() })
	placed := make([]Attempt, len(shares))
	for i, s := range shares {
		placed[i] = pass[0] // for all that the attempts of a pass share
		placed[i].Bar = s.bar.number
		placed[i].Accuracy = s.accuracy
		placed[i].Keys = s.keys
	}
	return placed
}
