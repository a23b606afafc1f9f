package judge

import (
	"slices"
	"time"
)

// What it takes for presses to show that the player keeps a beat of their own.
const (
	// driftTail is the share of the errors at each end that is left out of their spread.
	driftTail = 0.1
	// driftRatio: the errors of a player who listens are spread less than twice as widely as the gaps
	// between their presses, even on steady notes. Errors that are spread this many times as widely have wandered.
	driftRatio = 5
	// oneTap is the real time within which presses are one tap of several keys.
	oneTap = 20 * time.Millisecond
)

// Adrift reports whether the pass was tapped to a beat of the player's own, which slid in and out of
// step with the music: the taps were even, and yet many taps and notes did not meet, or many taps were
// well ahead of their notes and many well behind.
// Such a pass hits steady notes by luck, whenever it is in step.
func (j *Judge) Adrift() bool {
	var offs []time.Duration
	for _, hit := range j.hits {
		if hit.Head.Timed {
			offs = append(offs, hit.Head.Off)
		}
	}
	if len(offs) < fewestHits {
		return false
	}
	slices.Sort(offs)
	tail := int(driftTail * float64(len(offs)))
	ahead := offs[tail]
	behind := offs[len(offs)-1-tail]
	great := Standard.Windows[Great-Perfect]
	bothWays := ahead < -great && behind > great
	unmatched := len(j.strays) + j.tally.Counts[Miss]
	return (bothWays || hitsPerStray*unmatched > len(offs)) && behind-ahead > driftRatio*LatenessOf(j.tapGaps()).Scatter
}

// tapGaps returns the real time from each tap to the next, whether or not they took a note.
func (j *Judge) tapGaps() []time.Duration {
	var taps, gaps []time.Duration
	for _, in := range j.inputs {
		if in.Kind == Press {
			taps = append(taps, j.speeds.realTime(in.Time))
		}
	}
	for i := 1; i < len(taps); i++ {
		if gap := taps[i] - taps[i-1]; gap > oneTap {
			gaps = append(gaps, gap)
		}
	}
	return gaps
}
