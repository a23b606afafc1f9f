package audio

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// The clicks of a metronome: the first beat of a bar is higher and louder.
var (
	barClick  = newClick(1760, 0.5)
	beatClick = newClick(1175, 0.35)
)

// Metronome is a Source that clicks on the beats of a grid, each on its own frame at any speed.
// Before the song's start the first tempo and metre hold, which gives a count-in.
type Metronome struct {
	grid    chart.Grid
	span    chart.Span
	next    int64     // the tick of the beat to come
	ringing []float64 // what is left of the latest click
}

// NewMetronome returns a metronome for the beats that lie in span.
func NewMetronome(grid chart.Grid, span chart.Span) *Metronome {
	m := &Metronome{grid: grid}
	m.SetSpan(span, 0)
	return m
}

// SetSpan changes which beats click, with the song at now. It belongs to the sound callback.
func (m *Metronome) SetSpan(span chart.Span, now time.Duration) {
	m.span = span
	m.Seek(now)
}

// Render implements Source.
func (m *Metronome) Render(out [][2]float64, from time.Duration, speed float64) {
	done := 0
	for speed > 0 {
		at := m.grid.Time(m.next)
		frame := math.Round((at - from).Seconds() * Rate / speed)
		if at >= m.span.To || frame >= float64(len(out)) {
			break
		}
		start := max(done, int(frame))
		m.ring(out[done:start])
		_, next, downbeat := m.grid.Beat(m.next)
		if done, m.next, m.ringing = start, next, beatClick; downbeat {
			m.ringing = barClick
		}
		if m.grid.Time(next)-at < time.Millisecond { // beats too close to hear apart must not stall the callback
			m.Seek(at + time.Millisecond)
			m.next = max(m.next, next)
		}
	}
	m.ring(out[done:])
}

// Seek implements Source.
func (m *Metronome) Seek(at time.Duration) {
	at = max(at, m.span.From)
	this, next, _ := m.grid.Beat(m.grid.Tick(at))
	if m.next = this; m.grid.Time(this) < at {
		m.next = next
	}
}

// Hush implements Source. A click dies away by itself.
func (*Metronome) Hush() {}

// Cue implements Source. A metronome does not listen.
func (*Metronome) Cue(Cue) {}

func (m *Metronome) ring(out [][2]float64) {
	n := min(len(out), len(m.ringing))
	for i, sample := range m.ringing[:n] {
		out[i] = [2]float64{out[i][0] + sample, out[i][1] + sample}
	}
	m.ringing = m.ringing[n:]
}

// newClick returns 40 ms of a tone that dies away like a wood block.
func newClick(hertz, level float64) []float64 {
	click := make([]float64, Frames(40*time.Millisecond))
	for i := range click {
		left := 1 - float64(i)/float64(len(click))
		click[i] = level * math.Pow(left, 5) * math.Sin(2*math.Pi*hertz*float64(i+1)/Rate)
	}
	return click
}
