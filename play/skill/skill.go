// Package skill says how good a player is, on the scale of chart ratings, and which pattern of notes they are weakest at.
// It works from replays alone, and must not know any clock, window, speaker or disk.
package skill

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const (
	// countedSongs is how many songs a skill is made of: those with the player's best plays.
	countedSongs = 10
	// songFalloff is how much each of those songs counts, against the next better one.
	songFalloff = 0.85
	// leastShare of the best song's worth is what any other song counts as, even one that is still to be played.
	// So a first play gives a useful skill, and an easy song never lowers one.
	leastShare = 0.9
	// easyAccuracy is the least that shows a chart to be easy for the player. Later plays of that chart do not count,
	// because the best of many tries is always above the first, by luck alone.
	easyAccuracy = 0.95
)

// Play is a play that counts towards a skill.
type Play struct {
	Song   chart.Hash
	Chart  chart.Hash // with Speed, it tells whether two plays of a song are of the same notes
	Speed  float64
	Title  string
	Played time.Time
	Performance
}

// Bests is the plays that make up a skill: the best play of each of the best songs. The zero value has none.
// A song has one place, whatever its parts, levels and speeds, so playing it again adds nothing unless it goes better.
type Bests struct {
	plays []Play // the greatest worth first
	easy  map[playedChart]bool
}

type playedChart struct {
	song, chart chart.Hash
	speed       float64
}

// Add offers the player's next play, and reports whether it has become one of the bests.
func (b *Bests) Add(p Play) bool {
	played := playedChart{song: p.Song, chart: p.Chart, speed: p.Speed}
	if b.easy[played] {
		return false
	}
	if p.Accuracy >= easyAccuracy {
		if b.easy == nil {
			b.easy = map[playedChart]bool{}
		}
		b.easy[played] = true
	}
	return b.place(p)
}

// place puts a play among the bests, and reports whether it was good enough for that.
func (b *Bests) place(p Play) bool {
	worth := p.Worth()
	if worth <= 0 || len(b.plays) == countedSongs && worth <= b.plays[countedSongs-1].Worth() {
		return false
	}
	if i := slices.IndexFunc(b.plays, func(best Play) bool { return best.Song == p.Song }); i >= 0 {
		if worth <= b.plays[i].Worth() {
			return false
		}
		b.plays = slices.Delete(b.plays, i, i+1)
	}
	place := 0
	for place < len(b.plays) && b.plays[place].Worth() >= worth {
		place++
	}
	b.plays = slices.Insert(b.plays, place, p)
	b.plays = b.plays[:min(len(b.plays), countedSongs)]
	return true
}

// Rating returns the skill, to two decimal places: the rating of a chart on which the player reaches about 93%.
// It is 0 with no plays.
func (b *Bests) Rating() float64 {
	if len(b.plays) == 0 {
		return 0
	}
	var sum, weights float64
	weight := 1.0
	for place := range countedSongs {
		worth := leastShare * b.plays[0].Worth()
		if place < len(b.plays) {
			worth = max(worth, b.plays[place].Worth())
		}
		sum += weight * worth
		weights += weight
		weight *= songFalloff
	}
	return math.Round(100*sum/weights) / 100
}
