package perform

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// waitGrace is the real time that the music runs past a row before it stands still. Sound is rendered
// before it is heard, so without this even a press that is on time would leave a gap.
const waitGrace = 110 * time.Millisecond

// Awaited returns the time of the row that wait mode is waiting for, or audio.Never.
func (p *Performer) Awaited() time.Duration {
	row := audio.Never
	if !p.session.Wait || p.session.Auto {
		return row
	}
	for lane := range p.down {
		if note, ok := p.judge.Next(lane); ok {
			row = min(row, note.Time)
		}
	}
	return row
}

// judgedTime returns song time as the judge knows it. In wait mode it stops at the awaited row, so lateness costs nothing.
func (p *Performer) judgedTime() time.Duration { return min(p.conductor.time, p.Awaited()) }

// beyondAwaitedRow reports whether a lane's next note comes after the row that is being waited for.
func (p *Performer) beyondAwaitedRow(lane int) bool {
	note, ok := p.judge.Next(lane)
	return ok && note.Time-chart.ChordSpread > p.Awaited()
}

// waitPoint returns where the sound must stand still for this player, or audio.Never.
func (p *Performer) waitPoint() time.Duration {
	row := p.Awaited()
	if row == audio.Never {
		return row
	}
	grace := p.conductor.SongTime(waitGrace + max(0, p.conductor.SoundOffset))
	beforeEnd := p.session.Span.To - time.Millisecond // or a loop would jump back before the row is pressed
	return max(row, min(row+grace, beforeEnd))
}
