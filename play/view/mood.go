package view

import (
	"time"

	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	milestoneCombo = 50              // each multiple of it is a milestone, and from it on the player is blazing
	recoveredCombo = 4               // after a miss, the player is missing until this
	restAfter      = 3 * time.Second // with nothing judged for so long, the player is resting
)

// The moods, in the order of moodNames.
const (
	resting = iota
	hitting
	missing
	blazing
)

var moodNames = []string{"resting", "hitting", "missing", "blazing"}

// form is how well the player is doing just now, for scenes that answer the player.
type form struct {
	mood           int
	combo          int
	milestoneAt    int // the combo at the latest milestone
	judged, missed scene.Event
	milestone      scene.Event
}

func (f *form) take(e perform.Event) {
	switch {
	case e.Kind == perform.Jumped:
		*f = form{}
	case e.Kind == perform.WrongNote, e.Kind == perform.Exploded, e.Kind == perform.Judged && e.Outcome.Judgement == judge.Miss:
		f.combo = 0
		f.judged.Fire(e.At)
		f.missed.Fire(e.At)
	case e.Kind == perform.Judged:
		if e.Combo/milestoneCombo > f.combo/milestoneCombo && e.Combo%milestoneCombo == 0 {
			f.milestoneAt = e.Combo
			f.milestone.Fire(e.At)
		}
		f.combo = e.Combo
		f.judged.Fire(e.At)
	}
}

// settle works out the mood at a time on the clock. A key that is held on a note is no rest.
func (f *form) settle(now time.Duration, holding bool) {
	hasMissed := f.missed != scene.Event{}
	switch {
	case f.judged.Progress(now, restAfter) == 1 && !holding:
		f.mood = resting
	case f.combo >= milestoneCombo:
		f.mood = blazing
	case f.combo < recoveredCombo && hasMissed:
		f.mood = missing
	default:
		f.mood = hitting
	}
}

func (f *form) describe(v *scene.View) {
	v.Choice("mood", "how the player is doing: nothing judged for 3 seconds, playing, within 4 hits of a miss, or on a combo of 50",
		moodNames, func() int { return f.mood })
	v.Event("missed", "a note has been missed, a wrong one played, or a mine set off", &f.missed)
	v.Event("milestone", "the combo has reached a multiple of 50", &f.milestone)
	v.Int("milestone.combo", "the combo at the latest milestone", func() int { return f.milestoneAt })
}
