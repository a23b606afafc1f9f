package songs

import (
	"cmp"
	"math"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/profile"
)

// How For you aims, on the scale of ratings.
const (
	stretch       = 0.4 // how far above the player's skill
	firstTarget   = 2.4 // for a player with no skill yet: about Easy
	forYouMissing = 0.4 // how far from the target a song's chart may be
)

// offering decides which chart of each song the list rates and opens. Usually that is left to the song's own choice,
// or to the carried one. For you and a filter on ratings each offer a level instead, and a filter on lanes offers those.
type offering struct {
	view    string
	filter  filter
	carried profile.Carried
	skill   float64 // on the offering's lanes
}

// newOffering waits for the profile to load. Any goroutine may call it.
func newOffering(store *profile.Store, view string, f filter) offering {
	o := offering{view: view, filter: f, carried: store.Carried()}
	if o.forYou() {
		o.skill = store.Skill(o.lanes())
	}
	return o
}

func (o offering) forYou() bool { return o.view == word.ForYouView }

// lanes returns those that songs are rated for.
func (o offering) lanes() int { return cmp.Or(o.filter.Lanes, o.carried.Lanes) }

// offersLevel reports whether the list decides each song's level.
func (o offering) offersLevel() bool { return o.forYou() || o.filter.Rating != songindex.Bounds{} }

// target returns the rating that For you aims at, to one decimal place. It keeps within the filter.
func (o offering) target() float64 {
	target := firstTarget
	if o.skill > 0 {
		target = math.Round((o.skill+stretch)/ratingStep) * ratingStep
	}
	bounds := o.filter.Rating
	return min(max(target, bounds.Least), cmp.Or(bounds.Most, math.Inf(1)))
}

// choice returns what is offered of a song, for startingChoices.
func (o offering) choice(entry *library.Entry) library.Choice {
	if !o.offersLevel() {
		return library.Choice{Lanes: o.filter.Lanes}
	}
	level := o.level(entry)
	if level.Level == "" {
		level.Level = chart.RatedLevel(cmp.Or(level.Rating, o.target()))
	}
	return library.Choice{Lanes: o.lanes(), Level: level.Level}
}

// rowRating returns the rating for a song's row: that of the offered level, or else of the chart whose grade
// the row shows, or else of the carried level. It is 0 if that is not known.
func (o offering) rowRating(entry *library.Entry, summary profile.Summary) float64 {
	if summary.Ranked && !o.offersLevel() {
		return summary.Rating
	}
	return o.level(entry).Rating
}

// level returns the offered level of a song, or else the carried one. A chart that is to be arranged to its rating
// has no name. The level is zero until the song has been rated.
func (o offering) level(entry *library.Entry) library.LevelRating {
	ratings := entry.RatingsOn(o.lanes())
	switch {
	case ratings == nil:
		return library.LevelRating{}
	case o.forYou() && ratings.TakesRating():
		return library.LevelRating{Rating: ratings.Reach.Clamp(o.target())}
	case o.forYou():
		return o.namedLevelNear(ratings, o.target())
	case o.offersLevel():
		return o.namedLevelNear(ratings, o.carriedLevel(ratings).Rating)
	}
	return o.carriedLevel(ratings)
}

// carriedLevel returns the level that startingChoices comes to for a song with no choice of its own.
func (o offering) carriedLevel(ratings *library.Ratings) library.LevelRating {
	level := o.carried.Level
	number, isNumber := level.Rating()
	switch {
	case ratings.Asked == chart.PianoLanes && ratings.Lanes != chart.PianoLanes:
		level = chart.Normal
	case isNumber && ratings.Lanes == chart.PianoLanes:
		level = chart.Expert
	case isNumber && ratings.TakesRating():
		return library.LevelRating{Rating: ratings.Reach.Clamp(number)}
	}
	return ratings.Nearest(level)
}

// namedLevelNear returns the level within the filter that is nearest to a rating, or zero if none is within it.
func (o offering) namedLevelNear(ratings *library.Ratings, rating float64) (nearest library.LevelRating) {
	leastMiss := math.Inf(1)
	for _, level := range ratings.Levels {
		if miss := math.Abs(level.Rating - rating); miss < leastMiss && o.filter.Rating.Contains(level.Rating) {
			nearest = level
			leastMiss = miss
		}
	}
	return nearest
}
