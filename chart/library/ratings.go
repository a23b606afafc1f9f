package library

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// Ratings is how hard a song is for a player who asks for some lanes, and for no particular part.
type Ratings struct {
	Asked  int
	Lanes  int           // those asked for, unless the song has none of so many
	Levels []LevelRating // the named ones, easiest first; there is at least one
	Reach  RatingRange   // what else can be arranged; zero for an authored part, and on piano lanes
}

// LevelRating is how hard one level is.
type LevelRating struct {
	Level  chart.Level
	Rating float64
}

// RatingsOf arranges a song for some lanes, and rates its charts.
func RatingsOf(song *chart.Song, lanes int) (Ratings, error) {
	ratings := Ratings{Asked: lanes}
	add := func(charts ...chart.Chart) {
		for _, c := range charts {
			ratings.Lanes = c.Lanes
			ratings.Levels = append(ratings.Levels, LevelRating{Level: c.Level, Rating: arrange.Rating(c)})
		}
	}
	if lanes == chart.PianoLanes && HasPitches(song) {
		piece := arrange.PieceOf(song, arrange.Assignment{})
		part, err := partAmong(PianoParts(song, piece), "")
		if err != nil {
			return Ratings{}, err
		}
		for _, level := range chart.Levels {
			add(piece.Chart(part, level))
		}
		return ratings, nil
	}
	if lanes == chart.PianoLanes {
		lanes = DefaultLanes
	}
	part, err := Part(song, PartWrittenFor(song, lanes))
	if err != nil {
		return Ratings{}, err
	}
	if part.Authored {
		add(Charts(song, part, lanes)...)
	} else {
		arranger := Arranger(song, part, Choice{Lanes: lanes})
		levels := arranger.Levels()
		add(levels[:]...)
		ratings.Reach = RangeOf(arranger)
	}
	if len(ratings.Levels) == 0 {
		return Ratings{}, ErrNoNotes
	}
	return ratings, nil
}

// TakesRating reports whether the song can be arranged to a number.
func (r *Ratings) TakesRating() bool { return r.Reach != RatingRange{} }

// Nearest returns the named level that is most like a level, as the function Nearest does among charts.
func (r *Ratings) Nearest(level chart.Level) LevelRating {
	name := func(i int) chart.Level { return r.Levels[i].Level }
	rating := func(i int) float64 { return r.Levels[i].Rating }
	return r.Levels[levelList{count: len(r.Levels), name: name, rating: rating}.nearest(level)]
}

// RatingsOn returns the entry's ratings for some lanes, or nil if it has none.
func (e *Entry) RatingsOn(lanes int) *Ratings {
	if i := slices.IndexFunc(e.Ratings, func(r Ratings) bool { return r.Asked == lanes }); i >= 0 {
		return &e.Ratings[i]
	}
	return nil
}

// AwaitsRatings reports whether Rate has work to do for some lanes.
func (e *Entry) AwaitsRatings(lanes int) bool { return !e.Unratable && e.RatingsOn(lanes) == nil }
