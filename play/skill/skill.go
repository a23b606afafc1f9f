// Package skill says how good a player is, on the scale of chart ratings, and which pattern of notes they are weakest at.
// It works from replays alone, and must not know any clock, window, speaker or disk.
package skill

import (
	"math"
	"slices"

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
)

// Bests is the plays that make up a skill: the best play of each of the best songs. The zero value has none.
// A song has one place, whatever its parts, levels and speeds, so playing it again adds nothing unless it goes better.
type Bests struct {
	songs []songBest // the greatest worth first
}

type songBest struct {
	song  chart.Hash
	worth float64 // see Performance.Worth
}

// Add offers a play, and reports whether it has become one of the bests. The order of plays makes no difference to the skill.
func (b *Bests) Add(song chart.Hash, worth float64) bool {
	if worth <= 0 || len(b.songs) == countedSongs && worth <= b.songs[countedSongs-1].worth {
		return false
	}
	if i := slices.IndexFunc(b.songs, func(best songBest) bool { return best.song == song }); i >= 0 {
		if worth <= b.songs[i].worth {
			return false
		}
		b.songs = slices.Delete(b.songs, i, i+1)
	}
	place := 0
	for place < len(b.songs) && b.songs[place].worth >= worth {
		place++
	}
	b.songs = slices.Insert(b.songs, place, songBest{song, worth})
	b.songs = b.songs[:min(len(b.songs), countedSongs)]
	return true
}

// Rating returns the skill, to two decimal places: the rating of a chart on which the player reaches about 93%.
// It is 0 with no plays.
func (b *Bests) Rating() float64 {
	if len(b.songs) == 0 {
		return 0
	}
	var sum, weights float64
	weight := 1.0
	for place := range countedSongs {
		worth := leastShare * b.songs[0].worth
		if place < len(b.songs) {
			worth = max(worth, b.songs[place].worth)
		}
		sum += weight * worth
		weights += weight
		weight *= songFalloff
	}
	return math.Round(100*sum/weights) / 100
}
