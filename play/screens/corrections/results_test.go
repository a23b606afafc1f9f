package corrections

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// The tests in this file check that a correction is seen and heard.

// barLines returns the times of the roll's numbered lines.
func barLines(s *screen) (times []time.Duration) {
	for _, line := range s.roll.Lines {
		if line.Bar > 0 {
			times = append(times, s.roll.TimeAt(line.At).Round(10*ms))
		}
	}
	return times
}

func TestShiftedBarsAreSeenAndHeardAtOnce(t *testing.T) {
	g, s := opened(t, duet(t))
	peak := g.ListenForPeak()
	g.Tap(input.Right)
	if got := barLines(s); !slices.Equal(got[:3], []time.Duration{0, beat, 5 * beat}) {
		t.Errorf("the bar lines are at %v", got)
	}
	var loudness []float64
	for i := range time.Duration(4) {
		g.RunTo((4+i)*beat - 50*ms)
		peak()
		g.RunFor(100 * ms)
		loudness = append(loudness, peak())
	}
	if slices.Min(loudness) == 0 || slices.Index(loudness, slices.Max(loudness)) != 1 {
		t.Errorf("the four clicks from the old bar line are as loud as %v", loudness)
	}
}

func TestTappedBarsAreSeen(t *testing.T) {
	g, s := opened(t, duet(t))
	g.Click("Tap downbeats")
	want := []time.Duration{4 * beat, 7 * beat, 10 * beat, 13 * beat}
	for _, at := range want {
		g.RunTo(at + 30*ms) // a little late
		g.Tap(input.Space)
	}
	g.Tap(input.Escape)
	for _, at := range want {
		if !slices.Contains(barLines(s), at) {
			t.Errorf("the bar lines are at %v, and none is at %v", barLines(s), at)
		}
	}
}

func TestTheNamedPartIsLitAsTheMelody(t *testing.T) {
	g, _ := opened(t, duet(t))
	highestLit := func() int {
		lit := shownNotes(g, func(n scene.RollNote) bool { return n.Melody })
		return slices.MaxFunc(lit, func(a, b scene.RollNote) int { return a.Pitch - b.Pitch }).Pitch
	}
	g.Tap(input.Tab)
	before := highestLit()
	g.Tap(input.Left)
	if after := highestLit(); before != 77 || after != 48 {
		t.Errorf("the melody reached up to %d, and then to %d", before, after)
	}
}

func TestTheMelodyCanBeHeardAlone(t *testing.T) {
	of := duet(t)
	of.Song.Parts[0].Notes = of.Song.Parts[0].Notes[2:] // at first there is only the bass
	g := gametest.With(t, play.Config{Bank: bank.Generated{}})
	g.Settings.EffectsVolume = 0
	Open(g.Game, of, 0, nil)
	peak := g.ListenForPeak()
	listen := func(from, to time.Duration) float64 {
		g.RunTo(from)
		peak()
		g.RunTo(to)
		return peak()
	}
	g.Tap(input.Tab, input.Down, input.Right)
	if bass, tune := listen(beat, 2*beat-100*ms), listen(2*beat, 3*beat); bass > 0 || tune == 0 {
		t.Errorf("the bass is heard at %v, and the tune at %v", bass, tune)
	}
	g.Tap(input.Right, input.Home)
	if listen(beat, 2*beat-100*ms) == 0 {
		t.Error("the bass did not come back")
	}
}

func TestANoteTakesItsNewHandAndFinger(t *testing.T) {
	g, _ := opened(t, duet(t))
	g.Tap(input.Tab, input.Tab, input.Right, input.Right, leftKey, "4")
	g.ExpectWords("Bb4")
	picked := shownNotes(g, func(n scene.RollNote) bool { return n.Picked })
	if len(picked) != 1 || picked[0].Shade != scene.Left || picked[0].Finger != 4 {
		t.Errorf("the note is %+v", picked)
	}
	fingers := slices.DeleteFunc(g.Words(), func(words string) bool { return len(words) > 1 })
	if notes := shownNotes(g, func(scene.RollNote) bool { return true }); len(fingers) < len(notes) {
		t.Errorf("%d notes have only the numbers %q", len(notes), fingers)
	}
}

func TestAHandThatIsLeftWithNoNotesIsPlayedAgainAfterAnUndo(t *testing.T) {
	g, s := opened(t, gametest.Duet(t, "left"))
	g.Tap(input.Tab, input.Tab, input.Down, passageKey, input.Right, rightKey)
	if part := s.analysis.session.Part.ID; part == "left" {
		t.Fatalf("the left hand still plays %v", s.analysis.session.Chart.Notes)
	}
	g.Tap(undoKey)
	if part := s.analysis.session.Part.ID; part != "left" {
		t.Errorf("the part is %s", part)
	}
}

func TestTheAccompanimentOfABandIsShownButNotPicked(t *testing.T) {
	g, s := opened(t, must.Get(session.Open("greensleeves", library.Choice{}))(t))
	g.Tap(input.Tab, input.Tab)
	g.RunFor(ms)
	g.Drag(pointAt(g, s, s.roll.Window.From+ms, s.roll.Highest), pointAt(g, s, s.roll.Window.To, s.roll.Lowest))
	accompaniment := shownNotes(g, func(n scene.RollNote) bool { return n.Shade == scene.Given })
	misplaced := shownNotes(g, func(n scene.RollNote) bool { return n.Picked == (n.Shade == scene.Given) })
	if len(accompaniment) == 0 || len(misplaced) > 0 {
		t.Errorf("there are %d notes of accompaniment, and these are wrongly picked or left: %+v", len(accompaniment), misplaced)
	}
}
