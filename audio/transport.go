package audio

import (
	"math"
	"slices"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/ring"
)

const (
	queueSize = 1024
	// historyLength is how far into the past Position can be asked about. It covers any input offset.
	historyLength = 2 * time.Second
)

// Never is a time that no song reaches.
const Never time.Duration = math.MaxInt64 / 2

// Transport plays, pauses, seeks, loops and speeds a Source, and mixes in sound effects. It is an endless
// beep.Streamer. Stream belongs to the sound callback and every other method to one other
// goroutine; the two sides talk through lock-free rings, so neither ever waits for the other.
type Transport struct {
	deck      deck
	backlog   []command // what the ring had no room for
	history   []segment // oldest first, never empty
	requested Position  // what the latest Play asked for
}

// Position is a moment of the song.
type Position struct {
	Time    time.Duration
	Speed   float64
	Playing bool
	Held    bool          // it is playing, but stands still at the time given to Hold
	Pass    int           // how many times Play had been called
	Looped  time.Duration // the song time that loops have taken back since the latest Play
}

func (p Position) moving() bool { return p.Playing && !p.Held && p.Speed > 0 }

// segment is a run of output during which the song moves at one speed, or not at all.
type segment struct {
	start    time.Duration // in the output
	Position               // at that start
}

// at returns the song's position at a time in the output.
func (s segment) at(output time.Duration) Position {
	position := s.Position
	if position.moving() {
		position.Time += time.Duration(float64(output-s.start) * position.Speed)
	}
	return position
}

// NewTransport returns a transport that is paused, with nothing loaded.
func NewTransport() *Transport {
	first := segment{Position: Position{Speed: 1}}
	return &Transport{
		deck: deck{
			commands: ring.New[command](queueSize),
			segments: ring.New[segment](queueSize),
			midi:     newMIDIOut(),
			mix:      newMix(),
			loop:     noLoop,
			hold:     Never,
			current:  first,
		},
		history:   []segment{first},
		requested: first.Position,
	}
}

// Load pauses and changes the song, ending any loop, hold and clicks.
// With a nil source the song's time passes in silence.
func (t *Transport) Load(source Source) {
	if source == nil {
		source = silence{}
	}
	t.send(command{kind: loadCommand, source: source})
}

// Play plays from a time in the song, which may be negative for a lead-in. Time runs on past the song's end.
func (t *Transport) Play(from time.Duration) {
	t.requested.Time = from
	t.requested.Pass++
	t.send(command{kind: playCommand, position: t.requested})
}

// Pause stops the song and fades its sound. To go on, give Play the Time of the Position.
func (t *Transport) Pause() {
	t.send(command{kind: pauseCommand})
}

// Loop makes the song jump from the end of span to its start, on the exact frame and with no drift
// from one pass to the next. An empty span ends the loop.
func (t *Transport) Loop(span chart.Span) {
	if span.Length() <= 0 {
		span = noLoop
	}
	t.send(command{kind: loopCommand, span: span})
}

// Hold makes the song stand still once it has reached a time, while what is sounding rings on.
// It goes on from the same frame when the hold is moved later, or to Never.
func (t *Transport) Hold(at time.Duration) {
	t.send(command{kind: holdCommand, at: at})
}

// Click sounds a metronome on the beats of grid that lie in span.
func (t *Transport) Click(grid chart.Grid, span chart.Span) {
	t.send(command{kind: clickCommand, source: NewMetronome(grid, span)})
}

// MIDI returns where the song and its clicks are written for a MIDI instrument. Any goroutine may call it.
func (t *Transport) MIDI() *MIDIOut { return t.deck.midi }

// SendMIDI lets the song and the clicks play on a MIDI instrument, as far as the Route of MIDI asks, until the next Load.
func (t *Transport) SendMIDI() {
	t.send(command{kind: sendCommand})
}

// SetSpeed sets how fast the song moves; 1 is as written. Unless the speed is above 0, it stands still.
func (t *Transport) SetSpeed(speed float64) {
	t.requested.Speed = speed
	t.send(command{kind: speedCommand, amount: speed})
}

// SetVolume scales the song's sound; 1 leaves it as it is.
func (t *Transport) SetVolume(volume float64) {
	t.send(command{kind: volumeCommand, amount: volume})
}

// SetEffectsVolume scales the effects and the metronome.
func (t *Transport) SetEffectsVolume(volume float64) {
	t.send(command{kind: effectsVolumeCommand, amount: volume})
}

// Cue passes what the player did to the source.
func (t *Transport) Cue(c Cue) {
	t.send(command{kind: cueCommand, cue: c})
}

// PlayEffect mixes in a short sound at Rate, at once. The transport owns it from then on.
func (t *Transport) PlayEffect(sound beep.Streamer) {
	t.send(command{kind: effectCommand, effect: sound})
}

// Position returns the moment of the song at a position in the output, which a Clock gives.
// Until the latest Play is audible, the song stands at the time that was asked for.
func (t *Transport) Position(heard time.Duration) Position {
	t.flush()
	for s := range t.deck.segments.Drain() {
		t.history = append(t.history, s)
	}
	t.history = slices.Delete(t.history, 0, t.segmentAt(heard-historyLength))
	audible := t.history[t.segmentAt(heard)]
	if audible.Pass != t.requested.Pass {
		return t.requested
	}
	return audible.at(heard)
}

// Loudness returns how loud the song is at a position in the output, which a Clock gives. It leaves out
// the effects, the clicks and the volume. It does not allocate, and any goroutine may call it.
func (t *Transport) Loudness(heard time.Duration) Loudness {
	return t.deck.mix.song.meter.at(heard).Loudness()
}

// Stream implements beep.Streamer. It always fills samples.
func (t *Transport) Stream(samples [][2]float64) (n int, ok bool) {
	t.deck.stream(samples)
	return len(samples), true
}

// Err implements beep.Streamer.
func (t *Transport) Err() error { return nil }

// segmentAt returns the index in the history of the segment that holds a time in the output, or else 0.
func (t *Transport) segmentAt(output time.Duration) int {
	i := len(t.history) - 1
	for i > 0 && t.history[i].start > output {
		i--
	}
	return i
}

func (t *Transport) send(c command) {
	t.backlog = append(t.backlog, c)
	t.flush()
}

// flush moves as many commands from the backlog to the ring as it has room for.
func (t *Transport) flush() {
	sent := 0
	for sent < len(t.backlog) && t.deck.commands.Push(t.backlog[sent]) {
		sent++
	}
	t.backlog = slices.Delete(t.backlog, 0, sent)
}
