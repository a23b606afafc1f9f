// Package gametest drives a game in tests, as a player would: by keys and clicks, and by reading the screen.
// Time moves only when the test moves it. The package knows no particular screen.
package gametest

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// Game is an offline game that belongs to a test.
type Game struct {
	*play.Game
	t testing.TB
	// Logged is the text of each error that the game has logged.
	Logged []string
}

var defaultSkin = sync.OnceValues(func() (*skin.Pack, error) { return skin.Open(skin.Default, skin.Options{}) })

// New returns a game in the default skin, with no profile.
func New(t testing.TB) *Game {
	t.Helper()
	return With(t, play.Config{})
}

// At returns a game that keeps its profile in a folder.
func At(t testing.TB, home string) *Game {
	t.Helper()
	folders := profile.Folders{Config: home}
	store := profile.Open(folders.Database())
	t.Cleanup(func() { must.Do(t, store.Close()) })
	return With(t, play.Config{Folders: folders, Store: store})
}

// With returns a game of any configuration. It quits when the test ends.
func With(t testing.TB, config play.Config) *Game {
	t.Helper()
	g := &Game{t: t}
	if config.Skin == nil {
		config.Skin = must.Get(defaultSkin())(t)
	}
	config.Log = func(err error) { g.Logged = append(g.Logged, err.Error()) }
	g.Game = play.New(config)
	t.Cleanup(g.Quit)
	return g
}

// Picture draws the game at 1280x720.
func (g *Game) Picture() *draw.Frame {
	var frame draw.Frame
	g.DrawOn(&frame)
	return &frame
}

// DrawOn is Picture for a frame that is reused.
func (g *Game) DrawOn(frame *draw.Frame) {
	frame.Reset(1280, 720)
	g.Draw(frame)
}

// Words returns every line of text on screen.
func (g *Game) Words() []string { return WordsOf(g.Picture()) }

// WordsOf returns every line of text in a frame.
func WordsOf(frame *draw.Frame) []string {
	var lines []string
	for _, run := range frame.Runs {
		lines = append(lines, frame.Text(run))
	}
	return lines
}

// Shows reports whether some line on screen is exactly these words.
func (g *Game) Shows(words string) bool { return slices.Contains(g.Words(), words) }

// ExpectWords lets the screen's animations end, and checks that each of the lines is on it.
func (g *Game) ExpectWords(lines ...string) {
	g.t.Helper()
	g.RunFor(time.Second)
	for _, line := range lines {
		if !g.Shows(line) {
			g.t.Errorf("%q is not among %q", line, g.Words())
		}
	}
}

// ExpectScene ends the test unless a scene is on top.
func (g *Game) ExpectScene(name string) {
	g.t.Helper()
	if g.Scene() != name {
		g.t.Fatalf("the screen is %q, want %q; it says %q", g.Scene(), name, g.Words())
	}
}

// Where returns the middle of the first line on screen that is these words.
func (g *Game) Where(words string) draw.Vec {
	g.t.Helper()
	frame := g.Picture()
	line := slices.Index(WordsOf(frame), words)
	if line < 0 {
		g.t.Fatalf("%q is not among %q", words, WordsOf(frame))
	}
	return frame.Runs[line].Box.At(draw.Vec{X: 0.5, Y: 0.5})
}

// Value returns one of the values that the top state offers to its scene.
func (g *Game) Value(name string) *scene.Value {
	g.t.Helper()
	var view scene.View
	g.Top().Describe(&view)
	index := slices.IndexFunc(view.Values, func(v *scene.Value) bool { return v.Name == name })
	if index < 0 {
		g.t.Fatalf("the %s screen has no value %q", g.Scene(), name)
	}
	return view.Values[index]
}

// LatestNotice returns the latest notice, whether or not it is still on screen.
func (g *Game) LatestNotice() play.Notice {
	notice, _ := g.Notice()
	return notice
}

// Await runs the game until the work of other goroutines has made done true.
func (g *Game) Await(done func() bool) {
	g.t.Helper()
	g.await(20*time.Millisecond, done)
}

// AwaitFrozen is Await with the game's time standing still.
func (g *Game) AwaitFrozen(done func() bool) {
	g.t.Helper()
	g.await(0, done)
}

// AwaitWords runs the game until a line is on screen.
func (g *Game) AwaitWords(words string) {
	g.t.Helper()
	g.Await(func() bool { return g.Shows(words) })
}

func (g *Game) await(step time.Duration, done func() bool) {
	g.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !done() {
		if time.Now().After(deadline) {
			g.t.Fatalf("gave up waiting; the screen says %q, and the latest notice is %+v", g.Words(), g.LatestNotice())
		}
		time.Sleep(time.Millisecond)
		g.Update(g.Now() + step)
	}
}
