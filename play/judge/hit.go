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

// A note has two halves: a hold's head and release, or a tap's head twice. Points are whole
// numbers, so that results are equal on every platform.
const (
	halfPoints = 100
	notePoints = 2 * halfPoints
)

// points is what half a note earns with each judgement.
var points = [Miss + 1]int{Perfect: halfPoints, Great: 95, Good: 65, OK: 25}

// Mark is the judgement of one press or release.
type Mark struct {
	Off       time.Duration // real time from the note to the key; negative is early
	Judgement Judgement
	Timed     bool // there was a key to measure Off from
}

// Outcome is a Mark as it was given, for showing and sounding.
type Outcome struct {
	Mark
	Note    int // index in the chart
	Release bool
}

// Hit is what became of one note.
type Hit struct {
	Head    Mark
	Release Mark // for holds only
}

// Accuracy returns what a judged note earned, from 0 to 1.
func (h Hit) Accuracy() float64 {
	if h.Release.Judgement == Pending {
		return float64(points[h.Head.Judgement]) / halfPoints
	}
	return float64(points[h.Head.Judgement]+points[h.Release.Judgement]) / notePoints
}

// ReleasedEarly reports whether the note is a hold that was let go too soon for a Great.
func (h Hit) ReleasedEarly() bool { return h.Release.Judgement > Great && h.Release.Off < 0 }

// Gain returns how many more points an outcome earned than the same note did in another pass.
// Tally.ScoreOf turns points into a score.
func (j *Judge) Gain(o Outcome, other Hit) int {
	overHead := points[o.Judgement] - points[other.Head.Judgement]
	overRelease := points[o.Judgement] - points[other.Release.Judgement]
	switch {
	case j.chart.Notes[o.Note].Length == 0:
		return 2 * overHead
	case o.Release:
		return overRelease
	case o.Judgement == Miss: // a missed head also misses the release
		return overHead + overRelease
	}
	return overHead
}
