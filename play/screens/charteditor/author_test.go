package charteditor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/internal/wav"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	ms   = time.Millisecond
	bar  = gametest.BarLength
	beat = bar / 4
)

// author is somebody at the editor, with a song file of their own.
type author struct {
	*gametest.Game
	*editor
	t    testing.TB
	home string
	path string
}

// tune returns a song whose first two bars come again as bars 5 and 6. Each level has a key on every downbeat,
// and those go across four lanes.
func tune() []byte {
	theme := []uint8{72, 74, 76, 77, 79, 77, 76, 74}
	song := sketch.Song(sketch.Line(beat, slices.Concat(theme, []uint8{60, 64, 67, 64, 62, 65, 69, 65}, theme, []uint8{71, 67, 62, 67, 64, 60, 55, 60})...))
	var keys []chart.LaneNote
	for i := range 8 {
		keys = append(keys, chart.LaneNote{Time: time.Duration(i) * bar, Lane: i % 4, Pitch: song.Parts[0].Notes[4*i].Pitch})
	}
	return charted(song, keys)
}

// charted returns the file of a song with the same keys on every level.
func charted(song *chart.Song, keys []chart.LaneNote) []byte {
	var levels []chart.Chart
	for _, level := range chart.Levels {
		levels = append(levels, chart.Chart{Part: chart.BandPart, Lanes: 4, Level: level, Notes: keys})
	}
	return midi.WriteMusic(song, midi.LaneTrack(song, song.Grid, levels))
}

func editingTune(t *testing.T) *author { return editingFile(t, tune()) }

func editingFile(t testing.TB, data []byte) *author {
	a := &author{t: t, home: t.TempDir(), path: filepath.Join(t.TempDir(), "tune.mid")}
	must.Do(t, os.WriteFile(a.path, data, 0o600))
	a.start(Options{})
	return a
}

// start starts the game, and opens the editor over another screen.
func (a *author) start(options Options) {
	a.Game = gametest.At(a.t, a.home)
	a.Push(&gametest.Recorder{})
	Open(a.Game.Game, must.Get(library.Open(a.path, ""))(a.t), options)
	switch top := a.Top().(type) {
	case *editor:
		a.editor = top
	case *dialog:
		a.editor = top.editor
	default:
		a.t.Fatalf("the editor did not open: %v", a.Logged)
	}
}

// press presses shortcuts such as "control+z", each as the keys that it is made of.
func (a *author) press(shortcuts ...input.Key) {
	for _, shortcut := range shortcuts {
		modifier, key, ok := strings.Cut(string(shortcut), "+")
		if ok {
			a.holding(input.Key(modifier), func() { a.press(input.Key(key)) })
		} else {
			a.Tap(shortcut)
		}
		a.RunFor(ms)
	}
}

func (a *author) holding(modifier input.Key, do func()) {
	a.Send(input.Press, "left-"+modifier)
	do()
	a.Send(input.Release, "left-"+modifier)
}

// pixelOn returns where a time is drawn on a component, a share of the way down it.
func (a *author) pixelOn(key input.Key, at time.Duration, down float32) draw.Vec {
	a.RunFor(ms)
	a.Picture()
	spot := a.Canvas.Spots[slices.IndexFunc(a.Canvas.Spots, func(spot scene.Spot) bool { return spot.Key == string(key) })]
	return spot.Box.At(draw.Vec{X: a.roll.Place(at), Y: down})
}

// at returns the pixel of some beats into the song, in a lane that is counted from 1.
func (a *author) at(beats float64, lane int) draw.Vec {
	return a.pixelOn(lanesKey, time.Duration(beats*float64(beat)), 1-(float32(lane)-0.5)/4)
}

func (a *author) send(kind input.Kind, at draw.Vec) {
	a.Game.Handle(input.Event{At: a.Now(), Kind: kind, X: at.X, Y: at.Y})
}

func (a *author) click(at draw.Vec) { a.Drag(at, at) }

// spell writes the notes of some beats as "beat:lane", with "~length" after a hold. Lanes count from 1.
func spell(c chart.Chart, from, to int) string {
	var words []string
	for _, n := range c.Notes[c.FirstAt(time.Duration(from)*beat):c.FirstAt(time.Duration(to)*beat)] {
		word := fmt.Sprintf("%.4g:%d", float64(n.Time)/float64(beat), n.Lane+1)
		if n.Length > 0 {
			word += fmt.Sprintf("~%.4g", float64(n.Length)/float64(beat))
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// expectNotes checks the first three bars of the level that is being edited.
func (a *author) expectNotes(want string) {
	a.t.Helper()
	if got := spell(a.document().Chart(a.level()), 0, 12); got != want {
		a.t.Fatalf("the notes are %q, want %q", got, want)
	}
}

// expectSaved checks the first three bars of the normal level in a file.
func (a *author) expectSaved(path, want string) {
	a.t.Helper()
	saved := must.Get(library.Pick(must.Get(library.Open(path, ""))(a.t), library.Choice{}))(a.t)
	if got := spell(saved.Chart, 0, 12); got != want {
		a.t.Fatalf("the file has %q, want %q", got, want)
	}
}

func (a *author) expectPlayhead(want time.Duration) {
	a.t.Helper()
	if got := a.playback.Position; (got - want).Abs() > 2*ms {
		a.t.Fatalf("the playhead is at %v, want %v", got, want)
	}
}

func (a *author) expectNotice(key string) {
	a.t.Helper()
	if got := a.LatestNotice(); got.Key != key {
		a.t.Fatalf("the notice is %+v, want %s", got, key)
	}
}

func (a *author) expectRemark(key string) {
	a.t.Helper()
	if got := a.Value("remark").Text(); got != key {
		a.t.Fatalf("the remark is %q, want %s", got, key)
	}
}

// editingAligned is editingTune with a recording that is silent but for a bang at a time. Bar 3 is doubtful.
func editingAligned(t *testing.T, bang time.Duration) *author {
	const rate = 8000
	samples := make([]int16, 17*rate)
	for i := range rate / 20 {
		samples[int(bang.Seconds()*rate)+i] = int16(20000 * (i / 4 % 2))
	}
	a := &author{t: t, home: t.TempDir(), path: filepath.Join(t.TempDir(), "tune.mid")}
	must.Do(t, os.WriteFile(filepath.Join(filepath.Dir(a.path), "take.wav"), wav.Format{Rate: rate, Channels: 1}.Encode(samples), 0o600))
	grid := must.Get(midi.Read(a.path, tune(), ""))(t).Grid
	properties := chart.Properties{
		Recording:  chart.Link{Name: "take.wav"},
		Confidence: []chart.Confidence{{Value: 0.9}, {Tick: grid.BarTick(3), Value: 0.2}, {Tick: grid.BarTick(4), Value: 0.9}},
	}
	must.Do(t, os.WriteFile(a.path, must.Get(midi.WithProperties(tune(), properties))(t), 0o600))
	a.start(Options{})
	return a
}
