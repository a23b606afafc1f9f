package arrange

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/fixed"
	"github.com/stavefall/stavefall/internal/numeric"
)

// strengthWeight is the weight that a row gets from its place in the bar.
var strengthWeight = [...]int{offGrid: 0, quarterBeat: 30, halfBeat: 110, onBeat: 230, midBar: 290, downbeat: 380}

// What else makes a row weighty.
const (
	syncopationPercent = 90  // of the weight of the beat that a row anticipates
	lengthWeight       = 260 // for a second of sound, or more
	roomWeight         = 120 // for a second until the next row, or more
	openingWeight      = 90  // for the first row of a phrase
	turnWeight         = 120 // for the top or bottom of a line; keeping these cuts runs into pieces that fit the lanes
	voiceWeight        = 15  // for each note of a chord after the first
	accentWeight       = 4   // for each step of velocity above the neighbours'
	heightWeight       = 4   // for each semitone above the neighbours, up to an octave
	coveredWeight      = -90 // for an inner voice, under a higher note that is still sounding
	freeEmphasis       = 2   // how many times more accent and height count in free time

	neighbours   = 8  // rows on each side that a row is compared with
	localPercent = 50 // of the neighbours' weight comes off, so that busy passages keep their share
)

// weigh gives each row its weight, which is how much a listener would miss it, and marks the downbeats.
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
		accent := int(r.velocity) - int(velocity[i])
		rise := numeric.Clamp(r.top()-int(height[i]), -12, 12)
		w := shapeWeight(rows, i) + emphasis*(accentWeight*accent+heightWeight*rise)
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
			w += max(strengthWeight[own], strengthWeight[pulse.anticipated(r.tick, next)]*syncopationPercent/100)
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
	r := &rows[i]
	before := &rows[max(0, i-1)] // at either end, the row is its own neighbour
	after := &rows[min(i+1, len(rows)-1)]
	room := after.time - r.time
	if after == r {
		room = time.Second
	}
	w := fixed.Portion(lengthWeight, r.end-r.time, time.Second)
	w += fixed.Portion(roomWeight, room, time.Second)
	w += voiceWeight * int(r.voices-1)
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
	sum := 0
	from, to := 0, 0 // the values in sum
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
