package songindex

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart/library"
)

// Filter picks songs by what the index knows of them. A zero field lets every song through.
type Filter struct {
	Rating  Bounds // that some named level lies in
	Minutes Bounds
	Lanes   int    // that the song can be played on
	Source  string // one of the catalog's Sources
}

// Bounds is the numbers from Least to Most. If Most is zero, there is no upper limit.
type Bounds struct{ Least, Most float64 }

// Contains reports whether a number lies within the bounds, or on one.
func (b Bounds) Contains(n float64) bool { return n >= b.Least && (n <= b.Most || b.Most == 0) }

// traits is all that a filter asks of one entry.
type traits struct {
	minutes   float64
	lanes     library.LaneSet
	source    int32 // an index in the catalog's Sources, or -1
	levelsEnd int32 // where its levels end among the catalog's, and the next entry's begin
}

// ratedLevel is the rating of one level of an entry, for a player who asks for some lanes.
type ratedLevel struct {
	asked  int
	rating float64
}

// gatherTraits copies what filters need out of the entries, so that a filter reads little memory, and in order.
func (c *Catalog) gatherTraits() {
	for i := range c.Entries {
		if source := c.Entries[i].Source; source != "" && !slices.Contains(c.Sources, source) {
			c.Sources = append(c.Sources, source)
		}
	}
	slices.SortFunc(c.Sources, func(a, b string) int { return cmp.Compare(SortKey(a), SortKey(b)) })
	c.traits = make([]traits, len(c.Entries))
	for i := range c.Entries {
		e := &c.Entries[i]
		for _, ratings := range e.Ratings {
			for _, level := range ratings.Levels {
				c.levels = append(c.levels, ratedLevel{asked: ratings.Asked, rating: level.Rating})
			}
		}
		c.traits[i] = traits{
			minutes:   e.Length.Minutes(),
			lanes:     e.Lanes,
			source:    int32(slices.Index(c.Sources, e.Source)),
			levelsEnd: int32(len(c.levels)),
		}
	}
}

// Narrow clears the entries that a filter leaves out from what Search has found. Ratings are those for the
// filter's lanes or, if it has none, for the usual ones. A song that is not rated lies within no bounds on ratings.
func (c *Catalog) Narrow(found []bool, f Filter, usualLanes int) {
	if f == (Filter{}) {
		return
	}
	asked := cmp.Or(f.Lanes, usualLanes)
	source := int32(slices.Index(c.Sources, f.Source))
	isWanted := func(level ratedLevel) bool { return level.asked == asked && f.Rating.Contains(level.rating) }
	var levelsStart int32
	for i, t := range c.traits {
		levels := c.levels[levelsStart:t.levelsEnd]
		levelsStart = t.levelsEnd
		found[i] = found[i] &&
			t.source >= 0 && // a song that cannot be read has none
			f.Minutes.Contains(t.minutes) &&
			(f.Source == "" || t.source == source) &&
			(f.Lanes == 0 || t.lanes.Has(f.Lanes)) &&
			(f.Rating == Bounds{} || slices.ContainsFunc(levels, isWanted))
	}
}
