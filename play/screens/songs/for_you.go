package songs

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// forYou returns the songs that have a chart near the offering's target on its lanes, with the next to play first.
// If none is near, it returns those that come nearest.
func (l *listing) forYou(today time.Time) []int32 {
	misses := make([]float64, len(l.Entries))
	leastMiss := math.Inf(1)
	passes := l.matches("", l.offering.filter)
	for i := range l.Entries {
		entry := &l.Entries[i]
		misses[i] = math.Inf(1)
		if rating := l.offering.level(entry).Rating; rating > 0 && passes[i] && entry.Lanes.Has(l.offering.lanes()) {
			misses[i] = math.Abs(rating - l.offering.target())
			leastMiss = min(leastMiss, misses[i])
		}
	}
	widestMiss := forYouMissing
	if leastMiss > widestMiss {
		widestMiss += leastMiss
	}

	var songs []int32
	turns := make([]float64, len(l.Entries))
	listed := map[chart.Hash]bool{}
	for i, miss := range misses {
		id := l.Entries[i].ID
		if miss <= widestMiss && !math.IsInf(miss, 1) && !listed[id] {
			listed[id] = true
			songs = append(songs, int32(i))
			turns[i] = turnOf(id, l.lastTurn(id), today)
		}
	}
	slices.SortFunc(songs, func(a, b int32) int {
		return cmp.Or(cmp.Compare(overrun(l.Entries[a].Length), overrun(l.Entries[b].Length)), cmp.Compare(turns[a], turns[b]))
	})
	return songs
}

// overrun returns 1 for a song that is too long to be sprung on a player, which goes after all the others, or else 0.
func overrun(length time.Duration) int {
	const longest = 10 * time.Minute
	if length > longest {
		return 1
	}
	return 0
}

// turnOf returns a number that puts a song in For you's order. Songs that are new to the player
// come first, shuffled afresh each day. The rest follow, and the one that was played last is last.
func turnOf(song chart.Hash, lastPlayed, today time.Time) float64 {
	if lastPlayed.IsZero() {
		return -rand.New(rand.NewPCG(uint64(song), uint64(today.YearDay()))).Float64()
	}
	return float64(lastPlayed.UnixMilli())
}

// lastTurn returns when a song was last played, or started from the list, or else zero.
func (l *listing) lastTurn(song chart.Hash) time.Time {
	played := l.summaries[song].LastPlayed
	if started := l.started[song]; started.After(played) {
		return started
	}
	return played
}
