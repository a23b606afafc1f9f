package align

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// beat is a place where the tempo may change.
type beat struct {
	tick    int64
	written float64 // seconds in the song
	heard   float64 // seconds in the recording
	skipped bool    // the recording does not go steadily from here to the next beat: one of the two has more
}

// beatsOf returns the beats from the first chord until after the last. Very quick ones are taken several at a time.
func beatsOf(grid chart.Grid, chords []chord) []beat {
	tick, _, _ := grid.Beat(chords[0].tick)
	beats := []beat{{tick: tick, written: grid.Time(tick).Seconds()}}
	for last := chords[len(chords)-1]; beats[len(beats)-1].tick <= last.tick; {
		earliest := duration(beats[len(beats)-1].written + shortestBeat)
		_, tick, _ = grid.Beat(max(tick, grid.Tick(earliest)-1))
		beats = append(beats, beat{tick: tick, written: grid.Time(tick).Seconds()})
	}
	return beats
}

// The beat tracker's states are a beat's frame and the tempo that leads to it. Each frame is within beatReach of the
// guide's, and each tempo is some steps from the overall pace. One more row of states is for beats that are skipped.
const (
	beatReach  = 80
	positions  = 2*beatReach + 1
	tempoReach = 56
	tempoRatio = 1.016
	tempos     = 2*tempoReach + 1
	skipRow    = tempos
)

// tracker finds the frame of every beat at once, by the Viterbi algorithm. A path earns the fit of each chord at the
// place where the beats around it put it, and pays for each change of tempo.
type tracker struct {
	*ear
	pace   float64
	beats  []beat
	firsts []int // for each beat, the frame of position 0

	merits, next table     // by tempo and position
	earlier      [][]uint8 // for each beat, and each state in which it is left, the tempo that led to it
	skipsFrom    [][]uint8 // for each beat but the first, and each position that a skip ends at, where it began
	curve        []float32
}

// track sets when each beat is heard.
func (e *ear) track(beats []beat, g guide) {
	t := tracker{ear: e, pace: g.measuredPace(), beats: beats}
	t.merits, t.next = newTable(tempos+1, positions), newTable(tempos+1, positions)
	g = g.withEnds()
	for _, b := range beats {
		t.firsts = append(t.firsts, round(g.at(b.written)/onsetStep)-beatReach)
	}
	chords := e.score.chords
	for k := range len(beats) - 1 {
		count := 0
		for count < len(chords) && chords[count].tick < beats[k+1].tick {
			count++
		}
		cost := float32(tempoCost)
		if k == 1 { // moving a later beat by itself takes four changes of tempo, but moving the first takes only this one
			cost *= 4
		}
		t.changeTempo(cost)
		t.earn(k, chords[:count])
		t.advance(k)
		chords = chords[count:]
	}
	t.trace()
}

// length returns the frames from beat k to the next, at a tempo.
func (t *tracker) length(k, tempo int) float64 {
	return (t.beats[k+1].written - t.beats[k].written) * t.pace * tempoLengths[tempo] / onsetStep
}

// tempoLengths is what each tempo multiplies the length of a beat by.
var tempoLengths = func() (lengths [tempos]float64) {
	for tempo := range lengths {
		lengths[tempo] = math.Pow(tempoRatio, float64(tempo-tempoReach))
	}
	return lengths
}()

// changeTempo lets each state take over from one of another tempo at its position, for a cost for each step between them.
func (t *tracker) changeTempo(stepCost float32) {
	earlier := make([]uint8, len(t.merits.cells))
	for i := range earlier {
		earlier[i] = uint8(i / positions)
	}
	offer := func(to, from int, cost float32) {
		merits, origins := t.merits.row(to), earlier[to*positions:][:positions]
		for p, merit := range t.merits.row(from) {
			if merit-cost > merits[p] {
				merits[p] = merit - cost
				origins[p] = earlier[from*positions+p]
			}
		}
	}
	for tempo := 1; tempo < tempos; tempo++ {
		offer(tempo, tempo-1, stepCost)
	}
	for tempo := tempos - 2; tempo >= 0; tempo-- {
		offer(tempo, tempo+1, stepCost)
	}
	for tempo := range tempos {
		offer(skipRow, tempo, beatSkipCost)
	}
	for tempo := range tempos {
		offer(tempo, skipRow, 0)
	}
	t.earlier = append(t.earlier, earlier)
}

// earn adds to each state the fit of the chords and the harmony between beat k and the next.
func (t *tracker) earn(k int, chords []chord) {
	start, end := t.beats[k].written, t.beats[k+1].written
	add := func(time float64, fit func(curve []float32, first int)) {
		share := numeric.Clamp((time-start)/(end-start), 0, 1)
		nearest := round(share * t.length(k, 0))
		size := round(share*t.length(k, tempos-1)) - nearest + positions
		t.curve = slices.Grow(t.curve[:0], size)[:size]
		fit(t.curve, t.firsts[k]+nearest)
		for tempo := range tempos {
			merits := t.merits.row(tempo)
			for p, fit := range t.curve[round(share*t.length(k, tempo))-nearest:][:len(merits)] {
				merits[p] += fit
			}
		}
	}
	for i := range chords {
		add(chords[i].time, func(curve []float32, first int) { t.fit(curve, &chords[i], first) })
	}
	samples := numeric.Clamp(round((end-start)/harmonyStep), 1, mostHarmonySamples)
	for i := range samples {
		time := start + (end-start)*(float64(i)+0.5)/float64(samples)
		add(time, func(curve []float32, first int) { t.harmonyFit(curve, time, first) })
	}
}

// advance moves each state from beat k to the next. A skip may end at any frame that is not before its start.
func (t *tracker) advance(k int) {
	moved := t.firsts[k+1] - t.firsts[k]
	for tempo := range tempos {
		shift := round(t.length(k, tempo)) - moved
		cost := paceCost * numeric.Abs(float32(tempo-tempoReach))
		merits, next := t.merits.row(tempo), t.next.row(tempo)
		for p := range next {
			next[p] = impossible
			if from := p - shift; from >= 0 && from < positions {
				next[p] = merits[from] - cost
			}
		}
	}
	starts := make([]uint8, positions)
	merits, next := t.merits.row(skipRow), t.next.row(skipRow)
	best, seen := 0, 0
	for p := range next {
		for ; seen < positions && seen <= p+moved; seen++ {
			if merits[seen] > merits[best] {
				best = seen
			}
		}
		next[p] = merits[best]
		starts[p] = uint8(best)
	}
	t.skipsFrom = append(t.skipsFrom, starts)
	t.merits, t.next = t.next, t.merits
	top := slices.Max(t.merits.cells)
	for i := range t.merits.cells { // or a long song would lose precision
		t.merits.cells[i] -= top
	}
}

// trace follows the best path back.
func (t *tracker) trace() {
	state := slices.Index(t.merits.cells, slices.Max(t.merits.cells))
	tempo, p := state/positions, state%positions
	for k := len(t.beats) - 1; ; k-- {
		t.beats[k].heard = float64(t.firsts[k]+p) * onsetStep
		if k == 0 {
			return
		}
		if tempo == skipRow {
			t.beats[k-1].skipped = true
			p = int(t.skipsFrom[k-1][p])
		} else {
			p -= round(t.length(k-1, tempo)) - (t.firsts[k] - t.firsts[k-1])
		}
		tempo = int(t.earlier[k-1][tempo*positions+p])
	}
}
