package judge

import "time"

// Judgement is how near a press or a release came to its note.
type Judgement uint8

// The judgements, best first. Pending is for a note that is still to be judged.
const (
	Pending Judgement = iota
	Perfect
	Great
	Good
	OK
	Miss
)

// Judgements lists those that a note can end with, best first.
var Judgements = [...]Judgement{Perfect, Great, Good, OK, Miss}

func (j Judgement) String() string {
	return [...]string{"pending", "perfect", "great", "good", "ok", "miss"}[j]
}

// worth is each judgement's accuracy in hundredths: whole numbers keep results equal everywhere.
var worth = [Miss + 1]int{Perfect: 100, Great: 95, Good: 65, OK: 25}

// Rules are what a pass is judged by. The windows are in real time, at every speed. A replay stores
// its rules, so a new rule is a new field whose zero value judges as before.
type Rules struct {
	Windows       [4]time.Duration // how far off a press may be for Perfect, Great, Good and OK
	Early         time.Duration    // a press this early or less, but outside the windows, is a miss
	TimedReleases bool             // without them, holding to the end is enough
	AutoHolds     bool             // a hold completes by itself once pressed, for keys that report no release
	// CountStrays makes a press that takes no note a wrong note, with the exceptions in stray.go and
	// piano.go. Without it, only a piano key that is no part of the piece is wrong.
	CountStrays bool `json:",omitempty"`
}

// Standard are the rules that scores are compared under.
var Standard = Rules{
	Windows:       [4]time.Duration{20 * time.Millisecond, 45 * time.Millisecond, 80 * time.Millisecond, 120 * time.Millisecond},
	Early:         160 * time.Millisecond,
	TimedReleases: true,
	CountStrays:   true,
}

// Relaxed and Strict are the standard rules with windows half as wide again, and three quarters as wide.
var (
	Relaxed = Standard.scaled(3, 2)
	Strict  = Standard.scaled(3, 4)
)

// Widest returns how far off a press may be and still count.
func (r Rules) Widest() time.Duration { return r.Windows[len(r.Windows)-1] }

// forRelease returns the windows of a release, which are half as wide again.
func (r Rules) forRelease() Rules { return r.scaled(3, 2) }

func (r Rules) scaled(times, over time.Duration) Rules {
	for i := range r.Windows {
		r.Windows[i] = r.Windows[i] * times / over
	}
	r.Early = r.Early * times / over
	return r
}

// timesReleases reports whether the end of a hold is judged.
func (r Rules) timesReleases() bool { return r.TimedReleases && !r.AutoHolds }

func (r Rules) judge(off time.Duration) Judgement {
	for i, window := range r.Windows {
		if off.Abs() <= window {
			return Perfect + Judgement(i)
		}
	}
	return Miss
}

// Grade returns the letter that an accuracy from 0 to 1 earns.
func Grade(accuracy float64) string {
	for _, step := range [...]struct {
		least float64
		grade string
	}{{1, "SS"}, {0.95, "S"}, {0.9, "A"}, {0.8, "B"}, {0.7, "C"}} {
		if accuracy >= step.least {
			return step.grade
		}
	}
	return "D"
}
