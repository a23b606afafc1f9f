package arrange

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// What makes a row weighty.
var strengthWeight = [...]int{offGrid: 0, quarterBeat: 30, halfBeat: 110, onBeat: 230, midBar: 290, downbeat: 380}

const (
	syncopeWeight = 90  // percent of the weight of the beat that a row anticipates
	lengthWeight  = 260 // for a second of sound, or more
	roomWeight    = 120 // for a second until the next row, or more
	openingWeight = 90  // for the first row of a phrase
	turnWeight    = 120 // for the top or bottom of a line: kept, they cut runs to fit the lanes
	voiceWeight   = 15  // for each note of a chord after the first
	accentWeight  = 4   // for each step of velocity above the neighbours'
	heightWeight  = 4   // for each semitone above the neighbours, up to an octave
	coveredWeight = -90 // for an inner voice, under a higher note that is still sounding
	freeEmphasis  = 2   // how many times more accent and height count in free time

	neighbours   = 8  // rows on each side that a row is compared with
	localPercent = 50 // of the neighbours' weight comes off, so that busy passages keep their share
)

// weigh says how much each row would be missed.
func weigh(grid chart.Grid, rows []row) {
	pulse, metred := pulseOf(grid, rows)
	emphasis := freeEmphasis
	if metred {
		emphasis = 1
	}
	velocity := localMeans(len(rows), func(i int) int { return int(rows[i].velocity) })
	height := localMeans(len(rows), func(i int) int { return rows[i].top() })
	var cover row // the latest row that was not under another
	for i := range rows {
		r := &rows[i]
		w := shapeWeight(rows, i) + emphasis*(accentWeight*(int(r.velocity)-int(velocity[i]))+heightWeight*clamp(r.top()-int(height[i]), -12, 12))
		if cover.end > r.time+releaseRest && cover.top() > r.top()+2 {
			w += coveredWeight
		} else {
			cover = *r
		}
		if metred {
			next := int64(math.MaxInt64)
			if i+1 < len(rows) {
				next = rows[i+1].tick
			}
			own := pulse.strength(r.tick)
			w += max(strengthWeight[own], strengthWeight[pulse.anticipated(r.tick, next)]*syncopeWeight/100)
			r.downbeat = own == downbeat
		}
		r.weight = int16(w)
	}
	for i, around := range localMeans(len(rows), func(i int) int { return int(rows[i].weight) }) {
		rows[i].weight -= int16(int(around) * localPercent / 100)
	}
}

// shapeWeight is what a row gets from its length and its place in the line.
func shapeWeight(rows []row, i int) int {
	r, before, after := &rows[i], &rows[max(0, i-1)], &rows[min(i+1, len(rows)-1)]
	room := after.time - r.time
	if after == r {
		room = time.Second
	}
	w := portion(lengthWeight, r.end-r.time, time.Second) + portion(roomWeight, room, time.Second) + voiceWeight*int(r.voices-1)
	if before == r || r.time-before.time > phraseRest || r.time-before.end > phraseRest/3 {
		w += openingWeight
	}
	if (r.top()-before.top())*(r.top()-after.top()) > 0 {
		w += turnWeight
	}
	return w
}

// localMeans returns, for each of n values, the mean of it and its neighbours.
func localMeans(n int, value func(int) int) []int16 {
	means := make([]int16, n)
	sum, from, to := 0, 0, 0
	for i := range means {
		for ; to < min(n, i+neighbours+1); to++ {
			sum += value(to)
		}
		for ; from < i-neighbours; from++ {
			sum -= value(from)
		}
		means[i] = int16(sum / (to - from))
	}
	return means
}

// portion returns as much of whole as d is of full, and no more than all.
func portion(whole int, d, full time.Duration) int {
	return int(time.Duration(whole) * clamp(d, 0, full) / full)
}

func clamp[T ~int | ~int64](n, low, high T) T { return min(max(n, low), high) }

func abs(n int) int { return max(n, -n) }
