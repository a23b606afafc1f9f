package judge

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// rollGap is the longest real time that a roll lasts without a tap. It is StepMania's.
const rollGap = 500 * time.Millisecond

// isRoll reports whether a note is played as a roll. None is not.
func (j *Judge) isRoll(note int) bool { return j.kindOf(note) == chart.Roll }

func (j *Judge) kindOf(note int) chart.NoteKind {
	if note == none {
		return chart.Plain
	}
	return j.rules.KindOf(j.chart.Notes[note])
}

// rolling reports whether a lane's key belongs to a roll in progress. It does until the next note is all but
// at the line, so that the last taps do not take that note early.
func (j *Judge) rolling(l *lane) bool {
	if !j.isRoll(l.held) {
		return false
	}
	return !j.due(l) || j.chart.Notes[l.open[0]].Time-j.now > chart.ChordSpread
}

// rollDeadline returns the real time at which a lane's roll is over, if no more taps come,
// and the mark that it then earns.
func (j *Judge) rollDeadline(l *lane) (time.Duration, Mark) {
	roll := j.chart.Notes[l.held]
	end := j.speeds.realTime(roll.End())
	if dropped := j.speeds.realTime(max(l.tapped, roll.Time)) + rollGap; dropped < end {
		return dropped, Mark{Off: dropped - end, Judgement: Miss}
	}
	return end, Mark{Judgement: Perfect}
}
