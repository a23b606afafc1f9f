package audio

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// The clicks of a metronome: the first beat of a bar is higher and louder.
var (
	barClick  = newClick(1760, 0.5)
	beatClick = newClick(1175, 0.35)
)

// On a MIDI instrument the clicks are General MIDI's two wood blocks.
const (
	barBlock, barVelocity   = 76, 112
	beatBlock, beatVelocity = 77, 94
	blockFrames             = Rate / 100 // from the start of each to its end
)

// shortestBeat is the least time between two clicks. Closer beats are skipped, since
// nobody could hear them apart and a great many would stall the callback.
const shortestBeat = time.Millisecond

type metronome struct {
	grid     chart.Grid
	span     chart.Span
	nextBeat int64     // in ticks
	ringing  []float64 // what is left of the latest click
	midi     *MIDIOut  // nil if there is no instrument
}

// NewMetronome returns a source that clicks on those beats of a grid that lie in span, each on its own frame
// at any speed. Before the song's start the first tempo and metre hold, which gives a count-in.
func NewMetronome(grid chart.Grid, span chart.Span) Source {
	m := &metronome{grid: grid, span: span}
	m.Seek(0)
	return m
}

// Render implements Source.
func (m *metronome) Render(out [][2]float64, from time.Duration, speed float64) {
	done := 0
	for speed > 0 {
		at := m.grid.Time(m.nextBeat)
		frame := math.Round((at - from).Seconds() * Rate / speed)
		if at >= m.span.To || frame >= float64(len(out)) {
			break
		}
		start := max(done, int(frame))
		m.ring(out[done:start])
		done = start
		m.strike(at, start)
	}
	m.ring(out[done:])
}

// Seek implements Source.
func (m *metronome) Seek(at time.Duration) {
	at = max(at, m.span.From)
	beat, following, _ := m.grid.Beat(m.grid.Tick(at))
	m.nextBeat = beat
	if m.grid.Time(beat) < at {
		m.nextBeat = following
	}
}

// Hush implements Source. A click dies away by itself.
func (*metronome) Hush() {}

// Cue implements Source. A metronome ignores the player.
func (*metronome) Cue(Cue) {}

// SendTo implements MIDISource.
func (m *metronome) SendTo(out *MIDIOut) { m.midi = out }

// strike starts the click of the next beat, which falls at a time and on a frame, and moves on to the beat after it.
func (m *metronome) strike(at time.Duration, frame int) {
	_, following, downbeat := m.grid.Beat(m.nextBeat)
	m.click(frame, downbeat)
	m.nextBeat = following
	if m.grid.Time(following)-at < shortestBeat {
		m.Seek(at + shortestBeat)
		m.nextBeat = max(m.nextBeat, following)
	}
}

func (m *metronome) click(frame int, downbeat bool) {
	route := m.midi.Route()
	onInstrument := route.Clicks && route.Allows(gm.DrumChannel)
	switch {
	case onInstrument && downbeat:
		m.strikeBlock(frame, barBlock, barVelocity)
	case onInstrument:
		m.strikeBlock(frame, beatBlock, beatVelocity)
	case downbeat:
		m.ringing = barClick
	default:
		m.ringing = beatClick
	}
}

// strikeBlock writes a click's end along with its start, so that nothing can come between them.
func (m *metronome) strikeBlock(frame int, pitch, velocity uint8) {
	m.midi.strike(frame, gm.DrumChannel, pitch, velocity, m.midi.effectsVolume)
	m.midi.NoteOff(frame+blockFrames, gm.DrumChannel, pitch)
}

// ring adds as much of the latest click to out as fits.
func (m *metronome) ring(out [][2]float64) {
	n := min(len(out), len(m.ringing))
	for i, sample := range m.ringing[:n] {
		out[i][0] += sample
		out[i][1] += sample
	}
	m.ringing = m.ringing[n:]
}

// newClick returns 40 ms of a tone that dies away like a wood block.
func newClick(hertz, level float64) []float64 {
	click := make([]float64, Frames(40*time.Millisecond))
	for i := range click {
		remaining := 1 - float64(i)/float64(len(click))
		click[i] = level * math.Pow(remaining, 5) * math.Sin(2*math.Pi*hertz*float64(i+1)/Rate)
	}
	return click
}
