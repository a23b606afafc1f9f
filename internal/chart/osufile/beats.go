package osufile

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// beat is one of the song's beats, at which a timing point may stand.
type beat struct {
	tick, endTick int64
	time, end     float64
	barTick       int64
	metre         chart.Metre
	snapTicks     float64 // the ticks in one beat of the beatmap, of which this beat has one or more
	rows          []row

	mustStart bool // a timing point has to stand here
	steady    bool // it is in a long stretch of one tempo, which the beatmap should state exactly
}

func (b *beat) isDownbeat() bool { return b.tick == b.barTick }

// row is a time at which notes start.
type row struct {
	songTime time.Duration
	time     float64
	// written is set if the row is on a snap of the song's own beat, and not freely played.
	// It then has to stay on that snap, which is at tick.
	written bool
	tick    float64
}

// leavesAudioAt reports whether moving the row to a time would put it before the start of the audio.
func (r row) leavesAudioAt(at float64) bool { return at < 0 && r.time >= 0 }

// beatsOf returns the beats that rows start in, and the first beats of their bars and of the bars after those.
// Silent stretches are left out, since they need no timing points. In a bar whose beats
// are longer than longestBeat, each is split in two or four for the beatmap.
func beatsOf(grid chart.Grid, starts []time.Duration, offset time.Duration, longestBeat float64) []*beat {
	timeOf := func(tick int64) float64 { return inMilliseconds(grid.Time(tick) + offset) }
	found := map[int64]*beat{}
	beatAt := func(tick int64) *beat {
		this, next, _ := grid.Beat(tick)
		if found[this] == nil {
			metre := grid.MetreAt(this)
			bar, sinceBarLine := grid.Bar(this)
			found[this] = &beat{
				tick: this, endTick: next, time: timeOf(this), end: timeOf(next), barTick: this - sinceBarLine,
				metre: metre, snapTicks: snapTicksIn(grid, bar, longestBeat),
			}
		}
		return found[this]
	}
	for _, start := range starts {
		tick := grid.Tick(start)
		b := beatAt(tick)
		at := inMilliseconds(start + offset)
		if b.end-at <= b.leeway() { // it is the next beat, played early
			b = beatAt(b.endTick)
		}
		b.rows = append(b.rows, row{songTime: start, time: at})
		beatAt(b.barTick)
		bar, _ := grid.Bar(b.tick)
		beatAt(grid.BarTick(bar + 1))
	}
	var beats []*beat
	for _, tick := range slices.Sorted(maps.Keys(found)) {
		found[tick].markWritten()
		beats = append(beats, found[tick])
	}
	beats = beats[:len(beats)-1] // no note follows the last bar line
	markStarts(beats, grid)
	return beats
}

// snapTicksIn returns the ticks of the beatmap's beat in a bar.
func snapTicksIn(grid chart.Grid, bar int, longestBeat float64) float64 {
	const mostDoublings = 2
	from, to := grid.BarTick(bar), grid.BarTick(bar+1)
	metre := grid.MetreAt(from)
	ticks := float64(grid.BeatTicks(metre)) / float64(max(1, 4/metre.Unit)) // a half note counts as two beats
	tickLength := inMilliseconds(grid.Time(to)-grid.Time(from)) / float64(max(1, to-from))
	for range mostDoublings {
		if ticks*tickLength > longestBeat {
			ticks /= 2
		}
	}
	return ticks
}

// leeway is how far a timing point may be from the beat: less than half of the finest snap.
func (b *beat) leeway() float64 { return min(beatMove, b.ownPoint().Beat/32) }

// markWritten marks the beat's rows as written if they are all on its own snaps. Otherwise any that is so is there by chance.
func (b *beat) markWritten() {
	const rowsInTuplet = 3
	allowed := plainDivisors
	if len(b.rows) >= rowsInTuplet {
		allowed = divisors
	}
	own := b.ownPoint()
	marked := slices.Clone(b.rows)
	for i, r := range b.rows {
		found := slices.IndexFunc(allowed, func(divisor float64) bool { return math.Abs(own.snap(r.time, divisor)-r.time) <= writtenError })
		if found < 0 {
			return
		}
		beats := (own.snap(r.time, allowed[found]) - own.Time) / own.Beat
		marked[i].written = true
		marked[i].tick = float64(b.tick) + float64(beats*b.snapTicks)
	}
	b.rows = marked
}

// ownPoint returns the timing point that this beat alone would have.
func (b *beat) ownPoint() Point { return b.pointThrough(b.time, b.endTick, b.end) }

// pointThrough returns the point that has this beat at a time, and a later tick at another.
func (b *beat) pointThrough(at float64, tick int64, then float64) Point {
	const shortestBeat = 0.001 // keeps the arithmetic finite in a song of absurd tempo
	return Point{Time: at, Beat: max(shortestBeat, (then-at)/float64(tick-b.tick)*b.snapTicks), MidBar: !b.isDownbeat()}
}

// timeOf returns when a tick falls by a point that stands at this beat.
func (b *beat) timeOf(point Point, tick float64) float64 {
	return point.at((tick - float64(b.tick)) / b.snapTicks)
}

// markStarts finds the stretches of steady tempo, and marks where they and the metres begin and end.
func markStarts(beats []*beat, grid chart.Grid) {
	for i := 1; i < len(beats); i++ {
		before, b := beats[i-1], beats[i]
		sameMetre := b.metre.Beats == before.metre.Beats && b.metre.Unit == before.metre.Unit && b.snapTicks == before.snapTicks
		b.mustStart = !sameMetre || (b.barTick-before.barTick)%grid.BarTicks(b.metre) != 0
	}
	for first := 0; first < len(beats); {
		own := beats[first].ownPoint()
		inTempo := func(b *beat) bool {
			const rounding = 0.5
			return math.Abs(beats[first].timeOf(own, float64(b.endTick))-b.end) <= rounding
		}
		end := first + 1
		for end < len(beats) && !beats[end].mustStart && inTempo(beats[end]) {
			end++
		}
		if end-first >= min(steadyBeats, len(beats)) {
			for _, b := range beats[first:end] {
				b.steady = true
			}
			beats[first].mustStart = true
			if end < len(beats) {
				beats[end].mustStart = true
			}
		}
		first = end
	}
}
