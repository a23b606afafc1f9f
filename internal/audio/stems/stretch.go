package stems

import (
	"math"

	"github.com/stavefall/stavefall/internal/numeric"
)

// The stretcher's lengths, in frames.
const (
	longestRun  = 640                    // between two splices
	shortestRun = 96                     // likewise
	spliceFade  = 256                    // from one run into the next
	pinFade     = 96                     // likewise, where an onset is too near for more
	quickFade   = 48                     // the shortest that does not click
	searchReach = 480                    // each way: together, one wave at 50 Hz
	matchFrames = 768                    // over which two waveforms are compared
	runUp       = 720                    // before an onset, when the splice that pins it is made
	calmKept    = spanCells * cellFrames // before an onset, played unbroken if there is room
	attackKept  = 840                    // after an onset, played once and unbroken
	pinSlack    = 32                     // by which an onset may be moved, for a better match
	chainReach  = 1500                   // a soft onset that is this near to the next has only one splice between them
	overdue     = 128                    // an onset that is this late is not put on time
)

// How much of a perfect match a splice gives up.
const (
	driftCost     = 0.1 // to stay a searchReach nearer to the clock
	falseRiseCost = 3   // for each share of the level by which it would make the sound rise
)

// splice is the stretcher's plan: fade over to the frame to, and play run frames from there.
type splice struct {
	to        int64
	fade, run int
}

// stretcher changes speed but not pitch. The audio always plays at its own speed, and is spliced
// back or on to where the waveform is alike (WSOLA). No splice skips an onset or repeats a sharp
// one, and the last one before each onset puts it on time. One plan serves all stems, which keeps them in step.
type stretcher struct {
	tape   *tape
	played int64 // the onsets up to here have been heard
	// Room for match to work in, so that it allocates nothing.
	template [matchFrames >> guideShift]float32
	searched [(matchFrames+2*searchReach)>>guideShift + 3]float32
	scores   [2*searchReach>>guideShift + 3]float64
	rises    riseFinder
}

// plan decides what follows when the frame due is on time and the frame at would be heard next.
// With fresh set nothing is sounding, so there is nothing to match.
func (s *stretcher) plan(at int64, due, speed float64, fresh bool) splice {
	now := int64(math.Round(due))
	if fresh {
		at = now
		s.played = now - overdue
	}
	if speed == 1 {
		s.played = now
		if max(at-now, now-at) <= 1 { // only rounding
			now = at
		}
		return splice{to: now, fade: spliceFade, run: spliceFade}
	}
	last, next := s.tape.onsetsAround(max(s.played+1, now-overdue))
	earliest := last.frame + min(attackKept, (next.frame-last.frame)/3) // a splice to before this would repeat an attack
	lead := min(runUp, (next.frame-earliest)/2)
	wait := int64(math.Round((float64(next.frame) - due) / speed)) // frames of output until the onset is due
	fade := min(spliceFade, next.frame-at)                         // what fades out must not reach the onset

	if s.played == last.frame && chained(last, next, speed) {
		return s.pin(at, next, wait, pinFade, speed, fresh)
	}
	if wait <= lead+shortestRun {
		return s.pin(at, next, wait, fade, speed, fresh)
	}

	run := max(shortestRun, min(longestRun, wait-lead, (next.frame-earliest)/3))
	if fresh {
		return splice{to: now, fade: quickFade, run: int(min(run, max(quickFade, (next.frame-now)/2)))}
	}
	latest := next.frame - run - lead               // a splice to after this would play the onset early
	centre := now + int64((speed-1)*float64(run)/2) // on time in the middle of the run
	first := min(latest, max(earliest, min(centre-searchReach, latest-2*searchReach)))
	to := s.match(at, centre, first, min(latest, first+2*searchReach))
	return splice{to: to, fade: int(max(quickFade, min(fade, run))), run: int(run)}
}

// chained reports whether the time between two onsets is filled by playing what lies between them twice.
// That keeps the sound around both unbroken, where there is no room to splice clear of them.
func chained(first, second onset, speed float64) bool {
	return speed < 1 && !first.sharp && second.frame-first.frame < chainReach
}

// pin returns the splice that puts an onset on time, after wait frames of output.
func (s *stretcher) pin(at int64, o onset, wait, fade int64, speed float64, fresh bool) splice {
	s.played = o.frame
	to := o.frame - wait
	if !fresh {
		to = s.match(at, to, to-pinSlack, to+pinSlack)
	}
	_, next := s.tape.onsetsAround(o.frame + 1)
	apart := float64(next.frame - o.frame)
	kept := min(attackKept, int64(apart/max(1, speed)/2))
	if chained(o, next, speed) { // up to halfway between the two, but short of the second and its fade
		kept = int64(min(apart/speed/2, apart)) - pinFade/2
	}
	fade = min(fade, max(wait-calmKept, min(pinFade, wait-quickFade)))
	return splice{to: to, fade: int(max(quickFade, fade)), run: int(max(quickFade, wait+kept))}
}

// match returns the frame from first to last where the waveform is most like that at the frame at.
// It favours those near centre, and those after which the sound does not seem to be struck again.
func (s *stretcher) match(at, centre, first, last int64) int64 {
	const step = 1 << guideShift
	start := first>>guideShift - 1
	scores := s.scores[:(last-first)>>guideShift+3] // with one more at each end
	s.score(scores, at>>guideShift, start)
	frameOf := func(i int) int64 { return (start+int64(i))*step + at&(step-1) }
	avoidsRises := last-first > 2*pinSlack // a pin has too little room for that
	if avoidsRises {
		s.rises.prepare(s.tape, at, frameOf(1))
	}
	best := 1
	bestScore := math.Inf(-1)
	for i := 1; i < len(scores)-1; i++ {
		score := scores[i] - driftCost*math.Abs(float64(frameOf(i)-centre))/searchReach
		inPhase := (i == 1 || scores[i] >= scores[i-1]) && (i == len(scores)-2 || scores[i] >= scores[i+1])
		if !inPhase || score <= bestScore {
			continue
		}
		if avoidsRises {
			score -= falseRiseCost * s.rises.largest(frameOf(i), (score-bestScore)/falseRiseCost)
		}
		if score > bestScore {
			best = i
			bestScore = score
		}
	}
	to := frameOf(best)
	// A parabola through three scores finds the peak between the guide's samples.
	if bend := scores[best-1] - 2*scores[best] + scores[best+1]; bend < 0 {
		peak := (scores[best-1] - scores[best+1]) / (2 * bend)
		to += int64(math.Round(step * max(-1, min(peak, 1))))
	}
	return max(first, min(to, last))
}

// score says, for each of the guide's samples from start on, how much the waveform there is like
// that at the sample at. A score is 1 where they are alike in both shape and level.
func (s *stretcher) score(scores []float64, at, start int64) {
	s.tape.guide(s.template[:], at)
	s.tape.guide(s.searched[:len(scores)+len(s.template)], start)
	templateEnergy := float64(numeric.Dot(s.template[:], s.template[:]))
	energy := float64(numeric.Dot(s.searched[:len(s.template)], s.searched[:])) // of the stretch that is being compared
	for i := range scores {
		scores[i] = 2 * float64(numeric.Dot(s.template[:], s.searched[i:])) / (templateEnergy + max(energy, 0) + 1)
		leaving := float64(s.searched[i])
		entering := float64(s.searched[i+len(s.template)])
		energy += entering*entering - leaving*leaving
	}
}
