package play

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

const ms = time.Millisecond

// newGame returns a game in the default skin whose time moves only when the test moves it.
func newGame(t testing.TB) *Game {
	t.Helper()
	return New(Config{Skin: must.Get(skin.Open(skin.Default, skin.Options{}))(t), Settings: profile.Defaults()})
}

// sessionWith returns a four-lane session of the given notes.
func sessionWith(notes ...chart.LaneNote) Session {
	var sounding []chart.Note
	for _, n := range notes {
		sounding = append(sounding, chart.Note{Time: n.Time, Length: max(n.Length, 100*ms), Pitch: 60, Velocity: 100})
	}
	song := sketch.Song(sounding)
	return sessionOf(song, song.Parts[0], chart.Chart{Part: song.Parts[0].ID, Lanes: 4, Level: chart.Normal, Notes: notes})
}

func (g *Game) send(kind input.Kind, key input.Key) {
	g.Handle(input.Event{At: g.now, Kind: kind, Key: key})
}

func (g *Game) tap(keys ...input.Key) {
	for _, key := range keys {
		g.send(input.Press, key)
		g.send(input.Release, key)
	}
}

// runTo runs a playing game until a time in the song is heard.
func (g *Game) runTo(songTime time.Duration) {
	g.RunFor(10 * ms)
	at := g.heard(g.now)
	g.RunFor(time.Duration(float64(songTime-at.Time) / at.Speed))
}

func (g *Game) scene() string { return g.top().view.Scene }

// picture draws the game at 1280x720.
func (g *Game) picture() *draw.Frame {
	var frame draw.Frame
	frame.Reset(1280, 720)
	g.Draw(&frame)
	return &frame
}

// words returns every line of text on screen.
func (g *Game) words() (lines []string) {
	frame := g.picture()
	for _, run := range frame.Runs {
		lines = append(lines, frame.Text(run))
	}
	return lines
}

// click clicks on the first line of text that says words.
func (g *Game) click(t *testing.T, words string) {
	t.Helper()
	g.RunFor(time.Second)
	i := slices.Index(g.words(), words)
	if i < 0 {
		t.Fatalf("%q is not among %q", words, g.words())
	}
	at := g.picture().Runs[i].Box.At(draw.Vec{X: 0.5, Y: 0.5})
	g.Handle(input.Event{At: g.now, Kind: input.Click, X: at.X, Y: at.Y})
	g.Handle(input.Event{At: g.now, Kind: input.Unclick, X: at.X, Y: at.Y})
}
