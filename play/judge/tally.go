package judge

import "math"

// MaxScore is the score of a perfect play.
const MaxScore = 1_000_000

// Tally is the totals of a pass. A hold is one note, counted by its head and worth
// the mean of its head and its release. A wrong note counts as one more note, which earned nothing.
type Tally struct {
	Notes           int           // in the chart
	Counts          [Miss + 1]int // by Judgement
	Wrong           int           // presses that counted as wrong notes
	EarlyReleases   int           // holds that were let go too soon for a Great
	LateReleases    int           // and too late for one
	Combo, MaxCombo int
	earned, judged  int // in two-hundredths of a note
}

const noteWorth = 200

// Accuracy returns the share of the points so far that were earned; before any note it is 1.
func (t Tally) Accuracy() float64 {
	if t.judged == 0 {
		return 1
	}
	return float64(t.earned) / float64(t.judged)
}

// Score counts up as points are earned, and ends as the accuracy times MaxScore.
func (t Tally) Score() int { return t.ScoreOf(t.earned) }

// ScoreOf returns the score that so many points, as Judge.Gain counts them, are worth.
func (t Tally) ScoreOf(points int) int {
	return int(math.Round(float64(points) * MaxScore / float64(noteWorth*max(1, t.Notes+t.Wrong))))
}

// Done reports whether every note has been judged.
func (t Tally) Done() bool { return t.judged == noteWorth*(t.Notes+t.Wrong) }

// Accuracy returns what a judged note earned, from 0 to 1.
func (h Hit) Accuracy() float64 {
	if h.Release.Judgement == Pending {
		return float64(worth[h.Head.Judgement]) / 100
	}
	return float64(worth[h.Head.Judgement]+worth[h.Release.Judgement]) / noteWorth
}

// ReleasedEarly reports whether the note is a hold that was let go too soon for a Great.
func (h Hit) ReleasedEarly() bool { return h.Release.Judgement > Great && h.Release.Off < 0 }

func (t *Tally) addRelease(hold Hit) {
	t.addHalf(hold.Release.Judgement)
	switch {
	case hold.ReleasedEarly():
		t.EarlyReleases++
	case hold.Release.Judgement > Great:
		t.LateReleases++
	}
}

func (t *Tally) addHead(j Judgement, hold bool) {
	t.Counts[j]++
	t.Combo++
	if t.addHalf(j); !hold {
		t.addHalf(j)
	}
	t.MaxCombo = max(t.MaxCombo, t.Combo)
}

func (t *Tally) addWrong() {
	t.Wrong++
	t.addHalf(Miss)
	t.addHalf(Miss)
}

func (t *Tally) addHalf(j Judgement) {
	t.earned += worth[j]
	t.judged += noteWorth / 2
	if j == Miss {
		t.Combo = 0
	}
}
