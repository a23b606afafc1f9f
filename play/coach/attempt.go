package coach

import (
	"iter"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// notQuiteClean is the most that a bar scores if one of its holds was released early.
const notQuiteClean = Clean - 0.01

// Attempt is one go at one bar. The attempts of one pass share their At.
type Attempt struct {
	Bar      int // counted from 1
	At       time.Time
	Speed    float64
	Accuracy float64
	// Span is the song time that the bar covered, by which the attempt is placed when the song's bars
	// have changed. It is zero in the attempts of the first release, whose bars chart.Former gives.
	Span chart.Span
	// Adrift is set if the pass was tapped to a beat of the player's own. See judge.Judge.Adrift.
	Adrift bool
	// Keys is the share of the notes whose key was found at the first try, however far from its time.
	// A press that was meant for no note counts as one more note. It is zero in the attempts of earlier releases.
	Keys float64

	// An attempt in wait mode, or by one hand of a chart for both, is practice but adds no mastery.
	Wait bool
	Hand chart.Hand
	// Spent is the bar's share of the real time that the pass took, with its lead-in and its waiting.
	// It is zero in the attempts of earlier releases. See Duration.
	Spent time.Duration
}

// Aided reports whether the music waited or one hand played alone, so that the attempt says nothing about mastery.
func (a Attempt) Aided() bool { return a.Wait || a.Hand != chart.NoHand }

// Duration returns the real time that the attempt took. It is zero for the first release's, which have no span.
func (a Attempt) Duration() time.Duration {
	if a.Spent > 0 || a.Speed <= 0 {
		return a.Spent
	}
	return time.Duration(float64(a.Span.Length()) / a.Speed)
}

// AttemptsOf returns how each bar of a pass has gone, all at the pass's slowest speed.
// A bar that was cut short can be failed, but it cannot be clean.
func AttemptsOf(grid chart.Grid, pass *judge.Judge, now time.Time) []Attempt {
	return attemptsOf(grid, pass, Attempt{At: now})
}

// WaitingAttemptsOf is AttemptsOf for a pass in wait mode.
func WaitingAttemptsOf(grid chart.Grid, pass *judge.Judge, now time.Time) []Attempt {
	return attemptsOf(grid, pass, Attempt{At: now, Wait: true})
}

// attemptsOf fills in a copy of an attempt for each bar.
func attemptsOf(grid chart.Grid, pass *judge.Judge, a Attempt) []Attempt {
	var attempts []Attempt
	a.Speed = pass.Slowest()
	a.Adrift = pass.Adrift()
	hits, extraPresses := hitsOf(pass, a.Wait)
	wrong := countByBar(grid, pass.Chart(), slices.Concat(pass.Wrong(), pass.Explosions()))
	extra := countByBar(grid, pass.Chart(), extraPresses)
	for b := range barsOf(grid, pass.Chart()) {
		accuracy, judged := accuracyOf(pass.Hits()[b.first:b.end], wrong[b.number])
		if judged == 0 {
			break
		}
		a.Bar = b.number
		a.Span = spanOf(grid, b.number)
		a.Accuracy = accuracy
		a.Keys = keysOf(hits[min(b.first, len(hits)):min(b.end, len(hits))], extra[b.number])
		if judged == b.count() || accuracy < Clean && !a.Wait {
			attempts = append(attempts, a)
		}
	}
	return attempts
}

// ShareTime shares out the real time that a pass took among its attempts, by the length of their bars.
func ShareTime(attempts []Attempt, spent time.Duration) {
	var whole time.Duration
	for _, a := range attempts {
		whole += a.Span.Length()
	}
	for i, a := range attempts {
		attempts[i].Spent = time.Duration(float64(spent) * float64(a.Span.Length()) / float64(max(1, whole)))
	}
}

func keysOf(hits []Hit, extra int) float64 {
	found := 0
	for _, hit := range hits {
		if hit.right() {
			found++
		}
	}
	return float64(found) / float64(max(1, len(hits)+extra))
}

// accuracyOf returns the accuracy of those of a bar's notes that have been judged, and how many they are.
func accuracyOf(hits []judge.Hit, wrong int) (accuracy float64, judged int) {
	earned := 0.0
	most := 1.0
	for _, hit := range hits {
		if hit.Head.Judgement == judge.Pending {
			continue
		}
		earned += hit.Accuracy()
		judged++
		if hit.ReleasedEarly() {
			most = notQuiteClean
		}
	}
	return min(earned/float64(max(1, judged+wrong)), most), judged
}

// countByBar counts each press against the bar of the nearest note, so that none is lost in an empty bar.
func countByBar(grid chart.Grid, c chart.Chart, presses []judge.Input) map[int]int {
	notes := c.Notes
	if len(notes) == 0 {
		return nil
	}
	counts := map[int]int{}
	for _, in := range presses {
		nearest := min(c.FirstAt(in.Time), len(notes)-1)
		if nearest > 0 && in.Time-notes[nearest-1].Time < notes[nearest].Time-in.Time {
			nearest--
		}
		counts[BarAt(grid, notes[nearest].Time)]++
	}
	return counts
}

// BarAt is Grid.BarAt without rounding to a tick, so that it agrees with a span cut at bar lines.
func BarAt(grid chart.Grid, t time.Duration) int {
	bar := grid.BarAt(t)
	if t < grid.BarTime(bar) {
		return bar - 1
	}
	return bar
}

// PlayedBars returns the numbers of the bars in which a chart has notes.
func PlayedBars(grid chart.Grid, c chart.Chart) []int {
	var numbers []int
	for b := range barsOf(grid, c) {
		numbers = append(numbers, b.number)
	}
	return numbers
}

func spanOf(grid chart.Grid, bar int) chart.Span {
	return chart.Span{From: grid.BarTime(bar), To: grid.BarTime(bar + 1)}
}

// barNotes is a bar, and the range of a chart's notes that start in it.
type barNotes struct{ number, first, end int }

func (b barNotes) count() int { return b.end - b.first }

// barsOf yields each bar that has notes.
func barsOf(grid chart.Grid, c chart.Chart) iter.Seq[barNotes] {
	return func(yield func(barNotes) bool) {
		for first := 0; first < len(c.Notes); {
			number := BarAt(grid, c.Notes[first].Time)
			end := max(first+1, c.FirstAt(grid.BarTime(number+1)))
			if !yield(barNotes{number, first, end}) {
				return
			}
			first = end
		}
	}
}

// passesOf cuts a history into passes: runs of attempts at rising bars that share their time.
func passesOf(history []Attempt) iter.Seq[[]Attempt] {
	return func(yield func([]Attempt) bool) {
		for len(history) > 0 {
			end := 1
			for end < len(history) && history[end].At.Equal(history[0].At) && history[end].Bar > history[end-1].Bar {
				end++
			}
			if !yield(history[:end]) {
				return
			}
			history = history[end:]
		}
	}
}
