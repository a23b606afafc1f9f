package judge

import (
	"fmt"
	"math"
)

// MaxScore is the score of a perfect play.
const MaxScore = 1_000_000

// Tally is the running count of a pass. A hold is one note, which is counted by its head and is worth
// the mean of its head and its release. A wrong note, or a mine that goes off, counts as one more note,
// which earned nothing.
type Tally struct {
	Notes         int           // in the chart
	Counts        [Miss + 1]int // by Judgement
	Wrong         int           // presses that counted as wrong notes
	EarlyReleases int           // holds that were let go too soon for a Great
	LateReleases  int           // holds that were let go too late for a Great
	Combo         int
	MaxCombo      int

	Mines    int // in the chart, that can go off
	Exploded int

	// These have no say in the score.
	StarPhrases    int // in the chart
	StarPhrasesWon int // played without a miss or a wrong note
	StarHits       int // notes that were hit while star power was active
	SoloNotes      int // in all the chart's solos
	SoloHits       int
	SolosOver      int

	minesPassed int

	earned   int // points
	possible int // the points that a perfect play would have earned so far
}

// Accuracy returns the share of the points so far that were earned. Before any note it is 1.
func (t Tally) Accuracy() float64 {
	if t.possible == 0 {
		return 1
	}
	return float64(t.earned) / float64(t.possible)
}

// Score counts up as points are earned, and ends as the accuracy times MaxScore.
func (t Tally) Score() int { return t.ScoreOf(t.earned) }

// ScoreOf returns the score that some points, as Judge.Gain counts them, are worth.
func (t Tally) ScoreOf(points int) int {
	return int(math.Round(float64(points) * MaxScore / float64(notePoints*max(1, t.counted()))))
}

// Done reports whether every note has been judged, and every mine has passed.
func (t Tally) Done() bool { return t.possible == notePoints*t.counted() && t.minesPassed == t.Mines }

// counted returns how many notes the score is shared among.
func (t Tally) counted() int { return t.Notes + t.Wrong + t.Exploded }

// Totals is what is stored of a finished pass.
type Totals struct {
	Accuracy        float64
	Score, MaxCombo int
	Counts          [len(Judgements)]int // best first
}

// Totals returns what is stored of the tally.
func (t Tally) Totals() Totals {
	return Totals{Accuracy: t.Accuracy(), Score: t.Score(), MaxCombo: t.MaxCombo, Counts: [len(Judgements)]int(t.Counts[Perfect:])}
}

func (t Totals) String() string {
	return fmt.Sprintf("score %d, accuracy %v, max combo %d, judgements %v", t.Score, t.Accuracy, t.MaxCombo, t.Counts)
}

// Grade returns the letter that an accuracy from 0 to 1 earns.
func Grade(accuracy float64) string {
	switch {
	case accuracy >= 1:
		return "SS"
	case accuracy >= 0.95:
		return "S"
	case accuracy >= 0.9:
		return "A"
	case accuracy >= 0.8:
		return "B"
	case accuracy >= 0.7:
		return "C"
	}
	return "D"
}

func (t *Tally) addHead(j Judgement, isHold bool) {
	t.Counts[j]++
	t.Combo++
	t.addHalf(j)
	if !isHold {
		t.addHalf(j)
	}
	t.MaxCombo = max(t.MaxCombo, t.Combo)
}

func (t *Tally) addRelease(hold Hit) {
	t.addHalf(hold.Release.Judgement)
	switch {
	case hold.ReleasedEarly():
		t.EarlyReleases++
	case hold.Release.Judgement > Great:
		t.LateReleases++
	}
}

func (t *Tally) addWrong() {
	t.Wrong++
	t.possible += notePoints
	t.Combo = 0
}

// addExplosion leaves the combo alone, as StepMania does.
func (t *Tally) addExplosion() {
	t.Exploded++
	t.possible += notePoints
}

// addHalf adds the points of half a note.
func (t *Tally) addHalf(j Judgement) {
	t.earned += points[j]
	t.possible += halfPoints
	if j == Miss {
		t.Combo = 0
	}
}
