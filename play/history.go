package play

import (
	"iter"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// barOfNotes is a bar, and the range of a chart's notes that start in it.
type barOfNotes struct{ bar, first, end int }

// barsOf yields each bar that has notes.
func barsOf(grid chart.Grid, c chart.Chart) iter.Seq[barOfNotes] {
	return func(yield func(barOfNotes) bool) {
		for first := 0; first < len(c.Notes); {
			bar := barAt(grid, c.Notes[first].Time)
			end := max(first+1, c.FirstAt(grid.BarTime(bar+1)))
			if !yield(barOfNotes{bar, first, end}) {
				return
			}
			first = end
		}
	}
}

// playedBars returns the bars of a session's chart that have notes.
func playedBars(s Session) (bars []int) {
	for b := range barsOf(s.Song.Grid, s.Chart) {
		bars = append(bars, b.bar)
	}
	return bars
}

// barAt is Grid.BarAt without rounding to a tick, so that it agrees with a span cut at bar lines.
func barAt(grid chart.Grid, t time.Duration) int {
	bar := grid.BarAt(t)
	if t < grid.BarTime(bar) {
		return bar - 1
	}
	return bar
}

// attemptsOf returns how each bar of a pass has gone, all at the pass's slowest speed.
// A bar that was cut short can be failed, but never clean.
func attemptsOf(grid chart.Grid, j *judge.Judge) (attempts []coach.Attempt) {
	now, speed := time.Now(), j.Slowest()
	wrong := map[int]int{}
	for _, in := range j.Wrong() {
		wrong[barAt(grid, in.Time)]++
	}
	for b := range barsOf(grid, j.Chart()) {
		sum, judged := 0.0, 0
		for _, hit := range j.Hits()[b.first:b.end] {
			if hit.Head.Judgement != judge.Pending {
				sum, judged = sum+hit.Accuracy(), judged+1
			}
		}
		if judged == 0 {
			break
		}
		if accuracy := sum / float64(judged+wrong[b.bar]); judged == b.end-b.first || accuracy < coach.Clean {
			attempts = append(attempts, coach.Attempt{Bar: b.bar, At: now, Speed: speed, Accuracy: accuracy})
		}
	}
	return attempts
}

// record stores the pass in the practice history, once, and returns what it stored. A pass says
// nothing of the player if the game played or waited, or if they only listened.
func (p *playing) record() []coach.Attempt {
	if p.recorded || p.session.Auto || p.session.Wait || !p.judge.Pressed() {
		return nil
	}
	p.recorded = true
	attempts := attemptsOf(p.session.Song.Grid, p.judge)
	stored := make([]profile.Attempt, len(attempts))
	for i, a := range attempts {
		stored[i] = profile.Attempt(a)
	}
	p.game.Store.AddAttempts(p.history, stored...)
	return attempts
}

// coachOf returns the coach of a session's chart, given its history.
func coachOf(s Session, history []profile.Attempt) *coach.Coach {
	c := coach.New(playedBars(s))
	for _, a := range history {
		c.Record(coach.Attempt(a))
	}
	return c
}

// masteryOf returns how well a session's chart is known, from 0 to 1.
func masteryOf(s Session, history []profile.Attempt) float64 {
	return coachOf(s, history).Overall(time.Now())
}
