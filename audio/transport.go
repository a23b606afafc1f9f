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
	// memory is how far back Position can be asked, which covers any input offset.
	memory = 2 * time.Second
)

// Never is a time that no song reaches.
const Never time.Duration = math.MaxInt64 / 2

// Transport plays, pauses, seeks, loops and speeds a Source, and mixes in sound effects. It is an endless
// beep.Streamer. Stream belongs to the sound callback and every other method to one other
// goroutine; the two sides talk through rings, so neither ever waits for the other.
type Transport struct {
	deck    deck
	backlog []command // what the ring had no room for
	history []stretch // oldest first, never empty
	start   Position  // what the latest Play asked for
}

// Position is a moment of the song.
type Position struct {
	Time    time.Duration
	Speed   float64
	Playing bool
	Held    bool          // it is playing, but stands still where Hold said
	Pass    int           // how many times Play had been called
	Looped  time.Duration // the song time that loops have taken back since then
}

func (p Position) moving() bool { return p.Playing && !p.Held }

// stretch is a run of output in which the song moves evenly, or not at all.
type stretch struct {
	from time.Duration // in the output
	Position
}

func (s stretch) at(output time.Duration) Position {
	if s.moving() {
		s.Time += time.Duration(float64(output-s.from) * s.Speed)
	}
	return s.Position
}

// NewTransport returns a transport that is paused, with nothing loaded.
func NewTransport() *Transport {
	first := stretch{Position: Position{Speed: 1}}
	return &Transport{
		deck: deck{
			commands: ring.New[command](queueSize), stretches: ring.New[stretch](queueSize),
			source: silence{}, clicks: silence{}, now: first, volume: 1, effectsVolume: 1, loop: noLoop, hold: Never,
		},
		history: []stretch{first},
		start:   first.Position,
	}
}

// Load pauses and changes the song, ending any loop, hold and clicks.
// With a nil source the song's time passes in silence.
func (t *Transport) Load(source Source) {
	if source == nil {
		source = silence{}
	}
	t.send(command{verb: load, source: source})
}

// Play plays from a time in the song, which may be negative for a lead-in.
func (t *Transport) Play(from time.Duration) {
	t.start.Time = from
	t.start.Pass++
	t.send(command{verb: play, position: t.start})
}

// Pause stops the song and fades its sound.
func (t *Transport) Pause() { t.send(command{verb: pause}) }

// Loop makes the song jump from the end of span to its start, on the very frame and with no drift
// from one pass to the next. An empty span ends the loop.
func (t *Transport) Loop(span chart.Span) {
	if span.Length() <= 0 {
		span = noLoop
	}
	t.send(command{verb: loop, span: span})
}

// Hold makes the song stand still once it has reached a time, while what is sounding rings on.
// It goes on from the same frame when the hold is moved later, or to Never.
func (t *Transport) Hold(at time.Duration) { t.send(command{verb: hold, span: chart.Span{To: at}}) }

// Click sounds a metronome on the beats of grid that lie in span.
func (t *Transport) Click(grid chart.Grid, span chart.Span) {
	t.send(command{verb: click, source: NewMetronome(grid, span)})
}

// SetSpeed sets how fast the song moves; 1 is as written.
func (t *Transport) SetSpeed(speed float64) {
	t.start.Speed = speed
	t.send(command{verb: setSpeed, amount: speed})
}

// SetVolume scales the song's sound; 1 leaves it as it is.
func (t *Transport) SetVolume(volume float64) { t.send(command{verb: setVolume, amount: volume}) }

// SetEffectsVolume scales the effects and the metronome.
func (t *Transport) SetEffectsVolume(volume float64) {
	t.send(command{verb: setEffectsVolume, amount: volume})
}

// Cue passes what the player did to the source.
func (t *Transport) Cue(c Cue) { t.send(command{verb: cue, cue: c}) }

// PlayEffect mixes in a short sound at Rate, at once. The transport owns it from then on.
func (t *Transport) PlayEffect(sound beep.Streamer) { t.send(command{verb: effect, sound: sound}) }

// Position returns the moment of the song at a position in the output, which a Clock gives.
// Until the latest Play is audible, the song stands at the time that was asked for.
func (t *Transport) Position(heard time.Duration) Position {
	t.flush()
	for s, ok := t.deck.stretches.Pop(); ok; s, ok = t.deck.stretches.Pop() {
		t.history = append(t.history, s)
	}
	if old := t.stretchAt(heard - memory); old > 0 {
		t.history = slices.Delete(t.history, 0, old)
	}
	if s := t.history[t.stretchAt(heard)]; s.Pass == t.start.Pass {
		return s.at(heard)
	}
	return t.start
}

// Stream implements beep.Streamer. It always fills samples.
func (t *Transport) Stream(samples [][2]float64) (n int, ok bool) {
	t.deck.stream(samples)
	return len(samples), true
}

// Err implements beep.Streamer.
func (t *Transport) Err() error { return nil }

func (t *Transport) stretchAt(output time.Duration) int {
	i := len(t.history) - 1
	for i > 0 && t.history[i].from > output {
		i--
	}
	return i
}

func (t *Transport) send(c command) {
	t.backlog = append(t.backlog, c)
	t.flush()
}

func (t *Transport) flush() {
	sent := 0
	for sent < len(t.backlog) && t.deck.commands.Push(t.backlog[sent]) {
		sent++
	}
	t.backlog = slices.Delete(t.backlog, 0, sent)
}
