package bars

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/feature"
	"github.com/stavefall/stavefall/chart/analyze/internal/weights"
)

// Bar lines are chosen by the Viterbi algorithm too. A path counts the beats of a metre, and gains the odds of each downbeat.
const (
	downbeatReward     = nat / 2
	statedMetreReward  = nat / 2 // for each bar in the metre that the file states
	silentDownbeatCost = 3 * nat
	oddBarCost         = 5 * nat // for cutting a bar short, or for each beat that is added to it
	metreChangeCost    = 14 * nat
)

// usualMetres are the beats in a bar that are looked for. Six quick ones are heard as two or three slow ones.
var usualMetres = []int{4, 3, 2}

// mostBeatsInBar is the longest bar that a file's metre is followed to.
const mostBeatsInBar = 12

// count is a place in a bar.
type count struct{ beat, of int }

// downbeatOdds returns the odds that each beat of a pulse starts a bar. They blend two opinions: that of the
// cue on the beat and, counting double, that of a network which hears the song beat by beat, and so much further.
func (p pulse) downbeatOdds(song *chart.Song, cues []cue) []odds {
	downbeats := make([]odds, len(p))
	times := make([]time.Duration, len(p))
	finder := cueFinder{cues}
	for i, b := range p {
		times[i] = b.time
		downbeats[i] = -silentDownbeatCost
		if c, found := finder.at(b.time); found {
			downbeats[i] = c.downbeat
		}
	}
	for onsets := range feature.Stretches(song, stretchOnsets) {
		from := p.firstAt(onsets[0].Time - feature.BeatLeeway)
		to := p.firstAt(onsets[len(onsets)-1].Time + feature.BeatLeeway)
		if to-from >= 2 {
			for i, scores := range weights.Bars().Score(feature.PulseOf(feature.RhythmOf(onsets), times[from:to])) {
				downbeats[from+i] = (downbeats[from+i] + 2*scores[0]) / 3
			}
		}
		if to == len(p) {
			break
		}
	}
	return downbeats
}

// markDownbeats draws the bar lines of a pulse. Stated is the beats in a bar of the file's metre, or 0.
func (p pulse) markDownbeats(downbeats []odds, stated int) {
	metres := usualMetres
	if stated > 1 && stated <= mostBeatsInBar && !slices.Contains(metres, stated) {
		metres = append(slices.Clone(metres), stated)
	}
	var counts []count
	for _, beats := range metres {
		for beat := range beats {
			counts = append(counts, count{beat, beats})
		}
	}

	totals, next := make([]odds, len(counts)), make([]odds, len(counts))
	cameFrom := make([]uint8, 0, len(p)*len(counts))
	for _, downbeat := range downbeats {
		for i, to := range counts {
			best := 0
			next[i] = math.MinInt64
			for j, from := range counts {
				if cost, possible := from.costOf(to); possible && totals[j]-cost > next[i] {
					next[i] = totals[j] - cost
					best = j
				}
			}
			if to.beat == 0 {
				next[i] += downbeat + downbeatReward
			}
			if to.beat == 0 && to.of == stated {
				next[i] += statedMetreReward
			}
			cameFrom = append(cameFrom, uint8(best))
		}
		totals, next = next, totals
	}

	state := slices.Index(totals, slices.Max(totals))
	for i := range slices.Backward(p) {
		p[i].downbeat = counts[state].beat == 0
		state = int(cameFrom[i*len(counts)+state])
	}
}

// costOf returns the cost of counting one place after another.
func (c count) costOf(next count) (cost odds, possible bool) {
	isLast := c.beat == c.of-1
	switch {
	case next.of != c.of:
		return metreChangeCost, isLast && next.beat == 0
	case next.beat == (c.beat+1)%c.of:
		return 0, true
	case next.beat == 0:
		return oddBarCost, c.beat > 0
	}
	return oddBarCost, isLast && next == c
}

// dividesInThree reports whether the notes between a pulse's beats fall on both of their thirds, as in 6/8.
// Swing has only the second third.
func (p pulse) dividesInThree(cues []cue) bool {
	const places = 12
	var found [places + 1]int
	i := 0
	for _, c := range cues {
		for i+1 < len(p) && p[i+1].time <= c.time {
			i++
		}
		if c.time >= p[i].time && i+1 < len(p) {
			length := p[i+1].time - p[i].time
			found[(places*(c.time-p[i].time)+length/2)/length]++
		}
	}
	firstThird, half, secondThird := found[places/3], found[places/2], found[2*places/3]
	return 2*firstThird > half && 3*firstThird > secondThird && secondThird > half && 8*firstThird > len(p)
}
