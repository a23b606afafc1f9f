package align

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/internal/numeric"
)

// guide is a coarse warp: for each frame of the song, the frame of the recording that plays it.
type guide struct {
	step    float64 // the seconds of a frame of the recording
	pace    float64 // the recording's length over the song's, so a frame of the song is step/pace
	frames  []int
	skipped []bool  // the recording does not play the frame
	merit   float32 // the mean of what the frames earned
}

// paceStepFor returns the seconds of a frame in which to compare all of a song with all of a recording.
// Longer music gets longer frames, so the cost has a ceiling.
func paceStepFor(song, recording table) float64 {
	return max(paceStep, float64(max(song.rows(), recording.rows()))*chromaStep/paceFrames)
}

// likeliestKey returns by how many semitones, from -5 to 6, the recording seems to be higher than the song.
func likeliestKey(song, recording table) (semitones int) {
	step := 2.5 * paceStepFor(song, recording)
	moved := newTable(song.rows(), outlineWidth)
	best := impossible
	for shift := -5; shift <= 6; shift++ {
		for i := range song.rows() {
			from, to := song.row(i), moved.row(i)
			to[attackAt] = from[attackAt]
			for class := range 12 {
				to[harmonyAt+(class+shift+12)%12] = from[harmonyAt+class]
				to[startsAt+(class+shift+12)%12] = from[startsAt+class]
			}
		}
		if merit := findPace(moved, recording, step).merit; merit > best {
			best, semitones = merit, shift
		}
	}
	return semitones
}

// findPace tries the overall tempos from half to double in frames of some seconds, and returns the warp that fits best.
func findPace(song, recording table, step float64) guide {
	const paces = 8 // to each side of the song's own
	heard := comparableAt(recording, step)
	best := guide{merit: impossible}
	for i := -paces; i <= paces; i++ {
		pace := math.Exp2(float64(i) / paces)
		written := comparableAt(song, step/pace)
		everywhere := slices.Repeat([]span{{0, heard.rows()}}, written.rows())
		if g := warp(written, heard, everywhere, step, pace); g.merit > best.merit {
			best = g
		}
	}
	return best
}

// refined returns the warp in ever shorter frames, down to guideStep. Each looks only near the one before.
func (g guide) refined(song, recording table) guide {
	for g.step > guideStep {
		step := max(guideStep, g.step/4)
		pace := g.measuredPace()
		written, heard := comparableAt(song, step/pace), comparableAt(recording, step)
		spans := make([]span, written.rows())
		for i := range spans {
			from := g.at(float64(i-jumpReach)*step/pace)/step + jumpReach/2 - guideReach
			to := g.at(float64(i+jumpReach)*step/pace)/step - jumpReach/2 + guideReach
			spans[i] = span{numeric.Clamp(int(from), 0, heard.rows()-1), numeric.Clamp(int(to), 1, heard.rows())}
		}
		g = warp(written, heard, spans, step, pace)
	}
	return g
}

// measuredPace returns the pace of the stretches that are played.
func (g guide) measuredPace() float64 {
	written, heard := 1, 1
	for i := 1; i < len(g.frames); i++ {
		if advance := g.frames[i] - g.frames[i-1]; !g.skipped[i] && !g.skipped[i-1] {
			written++
			heard += advance
		}
	}
	return g.pace * numeric.Clamp(float64(heard)/float64(written), 0.5, 2)
}

// at returns the time in the recording of a time in the song. Beyond its ends, the warp goes on at its pace.
func (g guide) at(time float64) float64 {
	place := (time+chromaStep/2)*g.pace/g.step - 0.5
	before := numeric.Clamp(int(math.Floor(place)), 0, len(g.frames)-1)
	slope := 1.0
	if place > 0 && before+1 < len(g.frames) {
		slope = float64(g.frames[before+1] - g.frames[before])
	}
	return (float64(g.frames[before])+slope*(place-float64(before))+0.5)*g.step - chromaStep/2
}

// span is the frames from one until another.
type span struct{ from, to int }

// move is how a cell of the warp was reached. The first four are to play a frame of the song, and the last two are
// flags for skipping one.
type move = uint8

const (
	inStep   move = iota // both went on by a frame
	waited               // only the song did
	hurried              // the recording went on by two
	resumed              // the frame before was skipped
	playMask move = 3

	leftOff    move = 4 // the frame before was played
	passedOver move = 8 // a frame of the recording was passed over
)

var impossible = float32(math.Inf(-1))

// warp is dynamic time warping. Each frame of the song is either played, by a frame of the recording within its span,
// or skipped. A skip passes over any stretch of the song and of the recording, for one price.
// The song may start and end anywhere in the recording.
func warp(written, heard table, spans []span, step, pace float64) guide {
	const margin = 2 // cells before the first frame
	skipCost := float32(max(skipFrames, skipSeconds/step))
	size := margin + heard.rows()
	played, playedBefore := make([]float32, size), make([]float32, size)
	skipped, skippedBefore := make([]float32, size), slices.Repeat([]float32{-skipCost}, size)
	moves := make([][]move, len(spans))
	for i, within := range spans {
		moves[i] = make([]move, within.to-within.from)
		row := written.row(i)
		from, to := margin+within.from, margin+within.to
		for j := from - margin; j < from; j++ {
			played[j], skipped[j] = impossible, impossible
		}
		for j := from; j < to; j++ {
			best, how := playedBefore[j-1], inStep
			if merit := playedBefore[j] - bendCost; merit > best {
				best, how = merit, waited
			}
			if merit := playedBefore[j-2] - bendCost; merit > best {
				best, how = merit, hurried
			}
			if merit := skippedBefore[j-1]; merit > best {
				best, how = merit, resumed
			}
			played[j] = best + numeric.Dot(row, heard.row(j-margin)) - chanceLikeness
			best = skippedBefore[j]
			if merit := playedBefore[j] - skipCost; merit > best {
				best = merit
				how |= leftOff
			}
			if skipped[j-1] > best {
				best = skipped[j-1]
				how |= passedOver
			}
			skipped[j] = best
			moves[i][j-from] = how
		}
		for j := to; i+1 < len(spans) && j < margin+spans[i+1].to; j++ {
			played[j], skipped[j] = impossible, impossible
		}
		played, playedBefore = playedBefore, played
		skipped, skippedBefore = skippedBefore, skipped
	}
	last := spans[len(spans)-1]
	g := guide{step: step, pace: pace}
	g.trace(moves, spans, playedBefore[margin:][last.from:last.to], skippedBefore[margin:][last.from:last.to])
	return g
}

// trace follows the moves back from the best cell of the last row.
func (g *guide) trace(moves [][]move, spans []span, played, skipped []float32) {
	g.frames = make([]int, len(spans))
	g.skipped = make([]bool, len(spans))
	isSkipping := slices.Max(skipped) > slices.Max(played)
	ends := played
	if isSkipping {
		ends = skipped
	}
	g.merit = slices.Max(ends) / float32(len(spans))
	j := spans[len(spans)-1].from + slices.Index(ends, slices.Max(ends))
	for i := len(spans) - 1; i >= 0; i-- {
		j = numeric.Clamp(j, spans[i].from, spans[i].to-1)
		for isSkipping && moves[i][j-spans[i].from]&passedOver != 0 {
			j--
		}
		how := moves[i][j-spans[i].from]
		g.frames[i] = j
		g.skipped[i] = isSkipping
		if isSkipping {
			isSkipping = how&leftOff == 0
			continue
		}
		isSkipping = how&playMask == resumed
		j -= [...]int{inStep: 1, waited: 0, hurried: 2, resumed: 1}[how&playMask]
	}
}

// withEnds returns the guide with the skips at its two ends played at its pace, even if that is outside the recording.
func (g guide) withEnds() guide {
	first := slices.Index(g.skipped, false)
	if first < 0 {
		return g
	}
	last := len(g.skipped) - 1
	for g.skipped[last] {
		last--
	}
	g.frames = slices.Clone(g.frames)
	for i := range g.frames {
		nearest := numeric.Clamp(i, first, last)
		g.frames[i] = g.frames[nearest] + i - nearest
	}
	return g
}
