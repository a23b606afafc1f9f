package analyze

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/merge"
)

// This file follows the melody from part to part, a bar at a time.

const (
	switchCost    = 60  // for moving the lead to another part
	midPhraseCost = 220 // in addition, for leaving a part in mid-phrase, and again for joining one in mid-phrase
	restPercent   = 85  // of its last bar's score, which a part earns for each bar that it rests
	longestRest   = 2500 * ms
	phraseRest    = time.Second // a longer wait between notes ends a phrase
	breath        = 350 * ms    // a rest this long, or a note twice this long, can end a phrase
)

// passagesOf returns the passages of parts, ordered by part and then by bar.
func passagesOf(song *chart.Song, parts []int, v volumes, tune [][]uint8) []passage {
	capacity := 0
	for _, i := range parts {
		notes := song.Parts[i].Notes
		bars := song.Grid.BarAt(notes[len(notes)-1].Time) - song.Grid.BarAt(notes[0].Time) + 1
		capacity += min(len(notes), bars)
	}
	passages := make([]passage, 0, capacity)
	for _, i := range parts {
		passages = appendPassages(passages, song, i, v.of(&song.Parts[i]), tune[i])
	}
	return passages
}

// pathEnd is the best path that ends with a given passage.
type pathEnd struct {
	total    int64
	previous int32 // the passage before it on the path, or noPassage
	step     int32 // how many bars with notes come before it
}

const noPassage = -1

// bestPath returns the best-scoring sequence of passages, one to a bar, by the Viterbi algorithm. Only bars with
// notes count, so the work grows with the number of passages and not with the bars times the parts.
// The passages must be ordered by part and then by bar.
func bestPath(song *chart.Song, passages []passage) []passage {
	ends := make([]pathEnd, len(passages))
	leader := int32(noPassage) // the passage of the bar before that is best to switch from
	var leaderTotal int64      // less the cost of leaving it
	order := byBar(passages)
	for step := int32(0); len(order) > 0; step++ {
		bar := passages[order[0]].bar
		nextLeader := int32(noPassage)
		nextLeaderTotal := int64(math.MinInt64)
		for ; len(order) > 0 && passages[order[0]].bar == bar; order = order[1:] {
			i := order[0]
			p := passages[i]
			notes := song.Parts[p.part].Notes
			end := pathEnd{total: leaderTotal - switchCost - cutCost(notes, p.from), previous: leader, step: step}
			if p.from > 0 { // the path could instead stay with this part, from its passage before
				restedBars := int64(step - ends[i-1].step - 1)
				stay := ends[i-1].total + restedBars*int64(passages[i-1].score)*restPercent/100
				if stay >= end.total && (restedBars == 0 || waitBefore(notes, p.from) <= longestRest) {
					end.total = stay
					end.previous = i - 1
				}
			}
			end.total += int64(p.score)
			ends[i] = end
			if total := end.total - cutCost(notes, p.to); total > nextLeaderTotal {
				nextLeader = i
				nextLeaderTotal = total
			}
		}
		leader, leaderTotal = nextLeader, nextLeaderTotal
	}
	path := make([]passage, 0, ends[leader].step+1)
	for i := leader; i != noPassage; i = ends[i].previous {
		path = append(path, passages[i])
	}
	slices.Reverse(path)
	return path
}

// byBar returns the indices of passages in the order that they are played.
func byBar(passages []passage) []int32 {
	indices := make([]int32, len(passages))
	var byPart [][]int32
	first := 0
	for i := range passages {
		indices[i] = int32(i)
		if i+1 == len(passages) || passages[i+1].part != passages[i].part {
			byPart = append(byPart, indices[first:i+1])
			first = i + 1
		}
	}
	return merge.ByTime(byPart, func(i *int32) time.Duration { return time.Duration(passages[*i].bar) })
}

// cutCost is the cost of joining or leaving a part just before notes[i]. Between phrases it is nothing.
func cutCost(notes []chart.Note, i int32) int64 {
	if i == 0 || int(i) == len(notes) {
		return 0
	}
	last := notes[i-1]
	if notes[i].Time-last.End() >= breath || notes[i].Time-last.Time >= 2*breath {
		return 0
	}
	return midPhraseCost
}

// waitBefore returns how long a player has had nothing to do when notes[i] comes.
// Holding the note before counts as doing something, for half of its length.
func waitBefore(notes []chart.Note, i int32) time.Duration {
	return notes[i].Time - notes[i-1].Time - min(notes[i-1].Length/2, longestRest/2)
}
