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

// mood is how well the player is doing just now, for scenes that answer the player.
type mood struct {
	current        int // an index in moodNames
	combo          int
	milestoneAt    int // the combo at the latest milestone
	judged, missed scene.Event
	milestone      scene.Event
}

func (m *mood) take(e perform.Event) {
	switch {
	case e.Kind == perform.Jumped:
		*m = mood{}
	case e.Kind == perform.WrongNote, e.Kind == perform.Exploded, e.Kind == perform.Judged && e.Outcome.Judgement == judge.Miss:
		m.combo = 0
		m.judged.Fire(e.At)
		m.missed.Fire(e.At)
	case e.Kind == perform.Judged:
		if e.Combo/milestoneCombo > m.combo/milestoneCombo && e.Combo%milestoneCombo == 0 {
			m.milestoneAt = e.Combo
			m.milestone.Fire(e.At)
		}
		m.combo = e.Combo
		m.judged.Fire(e.At)
	}
}

// settle works out the mood at a time on the clock. A key that is held on a note is no rest.
func (m *mood) settle(now time.Duration, holding bool) {
	hasMissed := m.missed != scene.Event{}
	switch {
	case m.judged.Progress(now, restAfter) == 1 && !holding:
		m.current = resting
	case m.combo >= milestoneCombo:
		m.current = blazing
	case m.combo < recoveredCombo && hasMissed:
		m.current = missing
	default:
		m.current = hitting
	}
}

func (m *mood) describe(v *scene.View) {
	v.Choice("mood", "how the player is doing: nothing judged for 3 seconds, playing, within 4 hits of a miss, or on a combo of 50",
		moodNames, func() int { return m.current })
	v.Event("missed", "a note has been missed, a wrong one played, or a mine set off", &m.missed)
	v.Event("milestone", "the combo has reached a multiple of 50", &m.milestone)
	v.Int("milestone.combo", "the combo at the latest milestone", func() int { return m.milestoneAt })
}
