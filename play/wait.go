package play

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// waitGrace is the real time that the music runs past a row before it stands still. Sound is made
// ahead of being heard, so without it even a press that is on time would leave a gap.
const waitGrace = 110 * time.Millisecond

// awaited returns the time of the row that wait mode is waiting for, or audio.Never.
func (p *playing) awaited() time.Duration {
	if !p.session.Wait || p.session.Auto {
		return audio.Never
	}
	row := audio.Never
	for lane := range p.judge.Chart().Lanes {
		if note, ok := p.judge.Next(lane); ok {
			row = min(row, note.Time)
		}
	}
	return row
}

// early reports whether a press in a lane would take a note from beyond the awaited row.
func (p *playing) early(lane int) bool {
	note, ok := p.judge.Next(lane)
	return ok && note.Time-chart.ChordSpread > p.awaited()
}

// wait tells the transport where to stand still, if that has changed.
func (p *playing) wait() {
	hold := p.awaited()
	if hold != audio.Never {
		grace := waitGrace + milliseconds(max(0, p.game.Settings.SoundOffsetMS))
		hold = min(hold+p.session.songTime(grace), max(hold, p.span.To-time.Millisecond))
	}
	if hold != p.hold {
		p.hold = hold
		p.game.Transport.Hold(hold)
	}
}
