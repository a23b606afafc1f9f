package songs

import (
	"testing"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
)

func TestPracticeReopensAsItWasLeftAndAPlayIsStillAtFullSpeed(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.PlugInPiano()
	song := must.Get(library.Open("greensleeves", ""))(t)
	setUp(t, g, song)
	g.TapTimes(input.Down, 3)
	g.TapTimes(input.Left, 4) // from four lanes, round to the piano
	g.Click("Transpose")
	g.Tap(input.Right)
	g.Click("Practise")
	g.Tap(input.Right, "[", input.Right, "]", "-", "-", "w", "h")
	g.Tap(input.Escape, input.End, input.Enter)
	g.ExpectWords("Right hand", "+2")
	if tonic := g.Value("tonic").Text(); tonic != "B" {
		t.Errorf("two semitones above A is %s", tonic)
	}
	g.Quit()

	setUp(t, g, song)
	g.Click("Practise")
	g.ExpectWords("Right hand  ·  Bars 2–3", "90%", "KEY +2")
	if !g.Value("wait").Present() {
		t.Error("wait mode is off")
	}
	g.Tap(input.Escape, input.End, input.Enter)
	g.Click("Play")
	if g.Value("wait").Present() || g.Value("speed").Number() != 1 || g.Value("length").Number() < song.Length.Seconds() {
		t.Errorf("the play is cut down: %q", g.Words())
	}
}
