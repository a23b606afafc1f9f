package judge

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Rules are what a pass is judged by. The windows are in real time, at every speed.
// A replay stores its rules, so a new rule is a new field whose zero value changes no result.
type Rules struct {
	// Windows are how far off a press may be for Perfect, Great, Good and OK.
	Windows [4]time.Duration
	// Early is how early a press can be and still take its note. Outside the windows, that is a miss.
	Early time.Duration
	// TimedReleases has the end of a hold judged like a press. Without it, holding to the end is enough.
	TimedReleases bool
	// AutoHolds has a hold complete by itself once it is pressed, for keys that report no release.
	AutoHolds bool
	// CountStrays makes a press that takes no note a wrong note. The odd one is forgiven on lanes,
	// as are the other hand's keys on a piano. Without it, only a piano key that is no part of the piece is wrong.
	CountStrays bool `json:",omitempty"`
	// Mines has mines go off. Without it they are only shown.
	Mines bool `json:",omitempty"`
	// RollsAndLifts has those notes played as in StepMania. Without it a roll is a hold, and a lift is a tap.
	RollsAndLifts bool `json:",omitempty"`
}

// Standard are the rules that scores are compared under.
var Standard = Rules{
	Windows:       [4]time.Duration{20 * time.Millisecond, 45 * time.Millisecond, 80 * time.Millisecond, 120 * time.Millisecond},
	Early:         160 * time.Millisecond,
	TimedReleases: true,
	CountStrays:   true,
	Mines:         true,
	RollsAndLifts: true,
}

// Relaxed and Strict are the standard rules with windows 1.5 and 0.75 times as wide.
var (
	Relaxed = Standard.scaled(3, 2)
	Strict  = Standard.scaled(3, 4)
)

// Widest returns how far off a press may be and still count.
func (r Rules) Widest() time.Duration { return r.Windows[len(r.Windows)-1] }

// Chosen returns the rules without those in which a player has no choice. Plays compete if these are the same,
// so a best from before such a rule was added still stands.
func (r Rules) Chosen() Rules {
	r.CountStrays = false
	r.Mines = false
	r.RollsAndLifts = false
	return r
}

// KindOf returns the kind that a note is played as. Keys that report no release play a lift as a tap.
func (r Rules) KindOf(n chart.LaneNote) chart.NoteKind {
	kind := n.PlayedKind()
	if kind == chart.Roll && !r.RollsAndLifts || kind == chart.Lift && (!r.RollsAndLifts || r.AutoHolds) {
		return chart.Plain
	}
	return kind
}

// mark judges a key that came some real time after its note.
func (r Rules) mark(off time.Duration) Mark {
	for i, window := range r.Windows {
		if off.Abs() <= window {
			return Mark{Off: off, Judgement: Judgements[i], Timed: true}
		}
	}
	return Mark{Off: off, Judgement: Miss, Timed: true}
}

// forRelease returns the rules of a release, whose windows are 1.5 times as wide.
func (r Rules) forRelease() Rules { return r.scaled(3, 2) }

// timesReleases reports whether the end of a hold is judged.
func (r Rules) timesReleases() bool { return r.TimedReleases && !r.AutoHolds }

func (r Rules) scaled(numerator, denominator time.Duration) Rules {
	for i := range r.Windows {
		r.Windows[i] = r.Windows[i] * numerator / denominator
	}
	r.Early = r.Early * numerator / denominator
	return r
}
