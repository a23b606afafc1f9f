package check

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
)

// checkPartExists looks for the part that a lane track is named for.
func (c *checker) checkPartExists(written chart.Authored) {
	if !c.hasLaneTracks() || len(c.song.Parts) == 0 || written.Part == arrange.Lead || written.Part == arrange.Band {
		return
	}
	isNamed := func(p chart.Part) bool { return strings.EqualFold(p.ID, written.Part) }
	isDerived := func(o arrange.Outline) bool { return strings.EqualFold(o.ID, written.Part) }
	if slices.ContainsFunc(c.song.Parts, isNamed) || slices.ContainsFunc(c.derivedParts(), isDerived) {
		return
	}
	c.addToTrack(written, "", Fault{Rule: UnknownPart, Part: written.Part}, "its lane notes stand for the highest notes of any")
}

// checkLevels looks for empty levels among the charts of one part.
func (c *checker) checkLevels(charts []chart.Authored) {
	if !c.hasLaneTracks() && !fretsfile.IsSong(c.song) {
		return // other games' authors make as many levels as they like
	}
	for _, level := range chart.Levels {
		if slices.ContainsFunc(charts, func(a chart.Authored) bool { return a.Level == level }) {
			continue
		}
		var repair string
		if c.hasLaneTracks() {
			repair = "it is made from the hardest level"
		}
		c.addToTrack(charts[0], level, Fault{Rule: EmptyLevel}, repair)
	}
}

// checkLanes looks for empty lanes in the charts of one part.
func (c *checker) checkLanes(charts []chart.Authored) {
	if fretsfile.IsSong(c.song) && isDrums(charts[0]) {
		return // each pad stands for a drum, which the song need not have
	}
	if !c.hasLaneTracks() && c.song.Origin.Format != osu.Format {
		charts = charts[len(charts)-1:] // the other games' easier levels leave lanes out on purpose
	}
	arranger := sync.OnceValue(func() *arrange.Arranger { return c.arrangerOf(charts[0]) })
	for _, level := range charts {
		arranged := sync.OnceValue(func() []chart.Chart { return arrangedLike(arranger(), level.Chart) })
		for lane := range level.Lanes {
			if usesLane(level.Chart, lane) {
				continue
			}
			// A tune of three pitches cannot fill ten lanes, so what an export leaves empty is no slip of the author's.
			unneeded := func(own chart.Chart) bool { return !usesLane(own, lane) }
			if !level.Marked || !slices.ContainsFunc(arranged(), unneeded) {
				c.addFault(level, Warning, Fault{Rule: EmptyLane, Lane: lane})
			}
		}
	}
}

func usesLane(c chart.Chart, lane int) bool {
	return slices.ContainsFunc(c.Notes, func(n chart.LaneNote) bool { return n.Lane == lane })
}

// arrangerOf returns the arranger of a lane track's part, or nil if the music has no such part.
func (c *checker) arrangerOf(written chart.Authored) *arrange.Arranger {
	music := c.song.Music()
	part, err := library.Part(music, written.Part)
	if err != nil {
		return nil
	}
	return library.Arranger(music, part, library.Choice{Lanes: written.Lanes})
}

// ratingTenths is how many tenths an exported chart's rating may be from the number that it was arranged to.
const ratingTenths = 3

// arrangedLike returns the charts that an export may have written in a level's place: the arranger's own of that
// level, and any that was arranged to a number and has the level's rating.
func arrangedLike(arranger *arrange.Arranger, written chart.Chart) []chart.Chart {
	if arranger == nil {
		return nil
	}
	levels := arranger.Levels()
	charts := slices.DeleteFunc(levels[:], func(own chart.Chart) bool { return own.Level != written.Level })
	rating := arrange.Rating(written)
	tenths := int(math.Round(rating * 10))
	for asked := max(0, tenths-ratingTenths); asked <= tenths+ratingTenths; asked++ {
		if own := arranger.Rated(float64(asked) / 10); arrange.Rating(own) == rating {
			charts = append(charts, own)
		}
	}
	return charts
}
