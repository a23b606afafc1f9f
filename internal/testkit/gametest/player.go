package gametest

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// The names of the MIDI devices that Touch and Strike play.
const (
	Piano = "Digital Piano"
	Kit   = "Kit"
)

// Send gives the game an event of the computer's keyboard, or of its window.
func (g *Game) Send(kind input.Kind, key input.Key) { g.SendFrom("", kind, key) }

// SendFrom gives the game an event of a device.
func (g *Game) SendFrom(device string, kind input.Kind, key input.Key) {
	g.Handle(input.Event{At: g.Now(), Kind: kind, Key: key, Device: device})
}

// Tap presses and releases each key in turn.
func (g *Game) Tap(keys ...input.Key) {
	for _, key := range keys {
		g.Send(input.Press, key)
		g.Send(input.Release, key)
	}
}

// TapTimes taps one key several times.
func (g *Game) TapTimes(key input.Key, times int) {
	for range times {
		g.Tap(key)
	}
}

// Type types text, a character at a time.
func (g *Game) Type(text string) {
	for _, character := range text {
		g.Handle(input.Event{At: g.Now(), Kind: input.Type, Text: string(character)})
	}
}

// DropFile drops a file or a folder on the window.
func (g *Game) DropFile(path string) {
	g.Handle(input.Event{At: g.Now(), Kind: input.Drop, Text: path})
}

// Click lets the screen's animations end, and clicks on a line of text.
func (g *Game) Click(words string) {
	g.t.Helper()
	g.RunFor(time.Second)
	at := g.Where(words)
	g.Handle(input.Event{At: g.Now(), Kind: input.Click, X: at.X, Y: at.Y})
	g.Handle(input.Event{At: g.Now(), Kind: input.Unclick, X: at.X, Y: at.Y})
}

// Drag drags the pointer from one pixel of Picture to another.
func (g *Game) Drag(from, to draw.Vec) {
	g.Picture() // drawing places the buttons
	g.Handle(input.Event{At: g.Now(), Kind: input.Click, X: from.X, Y: from.Y})
	g.Handle(input.Event{At: g.Now(), Kind: input.Point, X: to.X, Y: to.Y})
	g.Handle(input.Event{At: g.Now(), Kind: input.Unclick, X: to.X, Y: to.Y})
}

// PlugInPiano plugs in a MIDI keyboard.
func (g *Game) PlugInPiano() {
	if g.Done() { // a game with no state takes no events
		g.Push(&Recorder{})
		defer g.Pop()
	}
	g.Handle(input.Event{At: g.Now(), Kind: input.Plug, Device: Piano, Port: true})
}

// Touch presses and releases each pitch in turn on the MIDI keyboard, with a velocity of 70.
func (g *Game) Touch(pitches ...uint8) {
	for _, pitch := range pitches {
		for _, kind := range []input.Kind{input.Press, input.Release} {
			g.Handle(input.Event{At: g.Now(), Kind: kind, Key: input.NoteKey(pitch), Pitch: pitch, Velocity: 70, Device: Piano})
		}
	}
}

// Strike hits a pad of the drum kit.
func (g *Game) Strike(pitch, velocity uint8) {
	g.Handle(input.Event{At: g.Now(), Kind: input.Press, Key: input.DrumKey(pitch), Device: Kit, Pitch: pitch, Velocity: velocity})
	g.Handle(input.Event{At: g.Now(), Kind: input.Release, Key: input.DrumKey(pitch), Device: Kit, Pitch: pitch})
}

// Rattle is a hard hit on the snare, then crosstalk from a tom after 4 ms, and then a bounce after 8 ms.
func (g *Game) Rattle() {
	for _, hit := range []struct{ pitch, velocity uint8 }{{38, 120}, {48, 20}, {38, 50}} {
		g.Strike(hit.pitch, hit.velocity)
		g.RunFor(4 * time.Millisecond)
	}
}

// Heard returns the moment of the song that the player hears now.
func (g *Game) Heard() audio.Position {
	offset := time.Duration(g.Settings.SoundOffsetMS) * time.Millisecond
	return g.Transport.Position(g.Clock.Heard(g.Now() - offset))
}

// RunTo runs the game until a time in the song is heard.
func (g *Game) RunTo(songTime time.Duration) {
	g.RunFor(10 * time.Millisecond) // for the transport to obey what it was last told
	heard := g.Heard()
	g.RunFor(time.Duration(float64(songTime-heard.Time) / heard.Speed))
}

// Hit taps each note of a four-lane chart on time.
func (g *Game) Hit(notes []chart.LaneNote) {
	for _, n := range notes {
		g.RunTo(n.Time)
		g.Tap(LaneKey(n.Lane))
	}
}

// LaneKey returns the default key of one of four lanes.
func LaneKey(lane int) input.Key { return [...]input.Key{"d", "f", "j", "k"}[lane] }

// ListenForPeak has the game's sound measured. The result returns the loudest sample since it was last called.
func (g *Game) ListenForPeak() func() float64 {
	loudest := 0.0
	g.Clock.(*audio.Offline).Record = func(frames [][2]float64) {
		for _, frame := range frames {
			loudest = max(loudest, frame[0], -frame[0])
		}
	}
	return func() float64 {
		peak := loudest
		loudest = 0
		return peak
	}
}
