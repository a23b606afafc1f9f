package stems

import "math"

// The stretcher's lengths, in frames.
const (
	longestRun  = 640 // between two splices
	shortestRun = 96  // likewise
	spliceFade  = 384 // from one run into the next
	quickFade   = 48  // the shortest that does not click
	searchReach = 480 // each way: together, one wave at 50 Hz
	matchFrames = 768 // over which two waveforms are compared
	runUp       = 320 // before an onset, when the splice that pins it is made
	pinSlack    = 32  // by which an onset may be moved, for a better match
	attackKept  = 720 // after an onset, played once and unbroken
	overdue     = 128 // an onset that is this late is not put on time
	// driftCost is how much of a perfect match is given up to stay a searchReach nearer to the clock.
	driftCost = 0.1
)

// splice is the stretcher's plan: fade over to the frame to, and play run frames from there.
type splice struct {
	to        int64
	fade, run int
}

// stretcher changes speed but not pitch. The audio always plays at its own speed, and is spliced
// back or on to where the waveform is alike (WSOLA). No splice repeats or skips an onset, and the
// last one before each onset puts it on time. One plan serves all stems, which keeps them in step.
type stretcher struct {
	cache  *cache
	played int64 // the onsets up to here have been heard
	// Room for match to work in, so that it allocates nothing.
	template [matchFrames >> guideShift]float32
	searched [(matchFrames+2*searchReach)>>guideShift + 3]float32
	scores   [2*searchReach>>guideShift + 3]float64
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
	lastOnset, onset := s.cache.onsetsAround(max(s.played+1, now-overdue))
	earliest := lastOnset + min(attackKept, (onset-lastOnset)/3) // a splice to before this would repeat an attack
	lead := min(runUp, (onset-earliest)/2)
	wait := int64(math.Round((float64(onset) - due) / speed)) // frames of output until the onset is due
	fade := min(spliceFade, onset-at)                         // what fades out must not reach the onset

	if wait <= lead+shortestRun { // the onset is near, so this splice puts it on time
		s.played = onset
		to := onset - wait
		if !fresh {
			to = s.match(at, to, to-pinSlack, to+pinSlack)
		}
		_, nextOnset := s.cache.onsetsAround(onset + 1)
		kept := min(attackKept, int64(float64(nextOnset-onset)/max(1, speed)/3))
		return splice{to: to, fade: int(max(quickFade, min(fade, wait-cellFrames))), run: int(max(quickFade, wait+kept))}
	}

	run := max(shortestRun, min(longestRun, wait-lead, (onset-earliest)/3))
	if fresh {
		return splice{to: now, fade: quickFade, run: int(min(run, max(quickFade, (onset-now)/2)))}
	}
	latest := onset - run - lead                    // a splice to after this would play the onset early
	centre := now + int64((speed-1)*float64(run)/2) // on time in the middle of the run
	first := min(latest, max(earliest, min(centre-searchReach, latest-2*searchReach)))
	to := s.match(at, centre, first, min(latest, first+2*searchReach))
	return splice{to: to, fade: int(max(quickFade, min(fade, run))), run: int(run)}
}

// match returns the frame from first to last where the waveform is most like that at the frame at.
// It favours those near centre.
func (s *stretcher) match(at, centre, first, last int64) int64 {
	const step = 1 << guideShift
	start := first>>guideShift - 1
	scores := s.scores[:(last-first)>>guideShift+3] // with one more at each end
	s.score(scores, at>>guideShift, start)
	frameOf := func(i int) int64 { return (start+int64(i))*step + at&(step-1) }
	best := 1
	bestScore := math.Inf(-1)
	for i := 1; i < len(scores)-1; i++ {
		score := scores[i] - driftCost*math.Abs(float64(frameOf(i)-centre))/searchReach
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
	s.cache.guide(s.template[:], at)
	s.cache.guide(s.searched[:len(scores)+len(s.template)], start)
	templateEnergy := dot(s.template[:], s.template[:])
	energy := dot(s.searched[:len(s.template)], s.searched[:]) // of the stretch that is being compared
	for i := range scores {
		scores[i] = 2 * dot(s.template[:], s.searched[i:]) / (templateEnergy + max(energy, 0) + 1)
		leaving := float64(s.searched[i])
		entering := float64(s.searched[i+len(s.template)])
		energy += entering*entering - leaving*leaving
	}
}

// dot returns the inner product over the length of a, which is a multiple of four.
func dot(a, b []float32) float64 {
	var s0, s1, s2, s3 float32 // four sums, which the processor runs at once
	b = b[:len(a)]
	for i := 3; i < len(a); i += 4 {
		s0 += a[i-3] * b[i-3]
		s1 += a[i-2] * b[i-2]
		s2 += a[i-1] * b[i-1]
		s3 += a[i] * b[i]
	}
	return float64(s0 + s1 + s2 + s3)
}
