package arrange

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const (
	switchCost    = 60  // for moving to another part
	midPhraseCost = 220 // more for leaving a part that goes straight on, and again for joining one so
	restPercent   = 85  // of its last bar's score that a part earns for a bar that it sits out
	longestRest   = 2500 * ms
	breath        = 350 * ms // a rest this long, or a note of twice this, can end a phrase
)

// leadOf returns the notes of the tune, taken bar by bar from whichever of parts has it.
func leadOf(song *chart.Song, parts []int, v volumes) []chart.Note {
	if len(parts) == 1 {
		return song.Parts[parts[0]].Notes
	}
	most := 0
	for _, i := range parts {
		notes := song.Parts[i].Notes
		most += min(len(notes), song.Grid.BarAt(notes[len(notes)-1].Time)-song.Grid.BarAt(notes[0].Time)+1)
	}
	passages := make([]passage, 0, most)
	for _, i := range parts {
		passages = passagesOf(passages, song, i, v.of(&song.Parts[i]))
	}
	path := follow(song, passages)
	count := 0
	for _, p := range path {
		count += int(p.to - p.from)
	}
	lead := make([]chart.Note, 0, count)
	for i, p := range path {
		notes := song.Parts[p.part].Notes[p.from:p.to]
		if i > 0 && path[i-1].part != p.part {
			lead = append(lead, leadIn(song, path[i-1], p)...)
		}
		for len(lead) > 0 && lead[len(lead)-1].Time > notes[0].Time {
			lead = lead[:len(lead)-1] // the chord before reached over the bar line
		}
		lead = append(lead, notes...)
	}
	return lead
}

// leadIn returns what the part that had the tune goes on to play while the next waits for its pickup.
func leadIn(song *chart.Song, last, next passage) []chart.Note {
	line, entry := song.Grid.BarTime(next.bar), song.Parts[next.part].Notes[next.from].Time
	if last.bar+1 != next.bar || entry-line < phraseRest {
		return nil
	}
	notes := song.Parts[last.part].Notes[last.to:]
	return notes[:chart.FirstAt(notes, entry-breath)]
}

// follow returns the best-scoring run of passages, one to a bar, by the Viterbi algorithm. Only bars
// with notes count, so that the work depends on neither the number of bars nor the number of parts.
// The passages must be ordered by part, and then by bar.
func follow(song *chart.Song, passages []passage) []passage {
	const none = -1
	totals, came := make([]int64, len(passages)), make([]int32, len(passages))
	steps := make([]int32, len(passages)) // how many bars with notes came before each
	leader, leaving := int32(none), int64(0)
	for step, order := int32(0), byBar(passages); len(order) > 0; step++ {
		next, nextLeaving := int32(none), int64(math.MinInt64)
		for bar := passages[order[0]].bar; len(order) > 0 && passages[order[0]].bar == bar; order = order[1:] {
			i := order[0]
			p := passages[i]
			notes := song.Parts[p.part].Notes
			came[i], totals[i], steps[i] = leader, leaving-switchCost-cutCost(notes, p.from), step
			if p.from > 0 {
				rests := int64(step - steps[i-1] - 1)
				stay := totals[i-1] + rests*int64(passages[i-1].score)*restPercent/100
				if stay >= totals[i] && (rests == 0 || waitBefore(notes, p.from) <= longestRest) {
					came[i], totals[i] = i-1, stay
				}
			}
			totals[i] += int64(p.score)
			if left := totals[i] - cutCost(notes, p.to); left > nextLeaving {
				next, nextLeaving = i, left
			}
		}
		leader, leaving = next, nextLeaving
	}
	path := make([]passage, 0, steps[leader]+1)
	for i := leader; i != none; i = came[i] {
		path = append(path, passages[i])
	}
	slices.Reverse(path)
	return path
}

// byBar returns the indices of passages in the order that they are played.
func byBar(passages []passage) []int32 {
	order := make([]int32, len(passages))
	var runs [][]int32
	for from, i := 0, 0; i < len(passages); i++ {
		if order[i] = int32(i); i+1 == len(passages) || passages[i+1].part != passages[i].part {
			runs, from = append(runs, order[from:i+1]), i+1
		}
	}
	return chart.Merge(runs, func(i *int32) time.Duration { return time.Duration(passages[*i].bar) })
}

// cutCost is the price of joining or leaving a part just before notes[i]: nothing between phrases.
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
func waitBefore(notes []chart.Note, i int32) time.Duration {
	return notes[i].Time - notes[i-1].Time - min(notes[i-1].Length/2, longestRest/2)
}
