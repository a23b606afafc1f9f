package stage

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/session"
)

const correctionsRow = "Bars, melody, hands"

// steadyTune returns a session of a note on each beat of some bars, as the game arranges it.
func steadyTune(t *testing.T, bars int) session.Session {
	song := sketch.Song(sketch.Line(gametest.BarLength/4, slices.Repeat([]uint8{60, 64, 67, 64}, bars)...))
	return must.Get(session.New(song, library.Choice{Part: "lead", Level: chart.Expert}))(t)
}

// halveTheBeat opens the corrections from a song that is playing, makes each bar twice as long, and goes back to the pause menu.
func halveTheBeat(g *gametest.Game) {
	g.Tap(input.Escape)
	g.Click(correctionsRow)
	g.ExpectScene("corrections")
	g.Tap(input.Down, input.Left, input.Escape)
	g.ExpectScene("pause")
}

func TestAPlayGoesOnFromTheSameMomentAfterACorrection(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := steadyTune(t, 16)
	s.Speed = 0.5
	Play(g.Game, s, nil)
	g.RunTo(13 * time.Second)
	halveTheBeat(g)
	g.Tap(input.Escape)
	p := g.Top().(*playing)
	if from := p.performer.Session().Span.From; from != 12*time.Second || p.session.BarCount() != 8 || p.session.Speed != 0.5 {
		t.Errorf("it goes on from %v, in %d bars, at speed %v", from, p.session.BarCount(), p.session.Speed)
	}
	g.Hit(p.performer.Judge().Chart().Notes[:1])
	if tally := p.performer.Judge().Tally(); tally.Combo != 1 || tally.Accuracy() != 1 {
		t.Errorf("after its first note, the play has %+v", tally)
	}
}

func TestPracticeKeepsItsMusicAndItsMasteryAfterACorrection(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	p := practising(g, steadyTune(t, 16), 5, 8)
	playCleanPass(g, p)
	g.RunTo(13 * time.Second)
	halveTheBeat(g)
	g.Tap(input.Escape)
	p = g.Top().(*practice)
	if p.loop != (coach.Bars{First: 3, Last: 4}) || p.startBar != 4 {
		t.Errorf("it loops %v, from bar %d", p.loop, p.startBar)
	}
	if want := []float64{0, 0, 1, 1, 0, 0, 0, 0}; !slices.Equal(p.timeline.mastery, want) {
		t.Errorf("the mastery is %v", p.timeline.mastery)
	}
}

func TestLookingAtTheCorrectionsLeavesAPlayAsItWas(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	Play(g.Game, steadyTune(t, 4), nil)
	p := g.Top()
	g.RunTo(3 * time.Second)
	g.Tap(input.Escape)
	g.Click(correctionsRow)
	g.Tap(input.Right, input.Left, input.Escape, input.Escape)
	g.RunFor(2 * time.Second) // the count-in takes 1.8 s
	if at := g.Heard().Time; g.Top() != p || (at-3200*ms).Abs() > 20*ms {
		t.Errorf("the %s screen is at %v", g.Scene(), at)
	}
}

func TestAReplayCannotBeCorrected(t *testing.T) {
	g := gametest.New(t)
	s := steadyTune(t, 2)
	Play(g.Game, session.OfReplay(s.Autoplay().Replay(), s.Song), nil)
	g.Tap(input.Escape)
	g.ExpectWords("Resume")
	if g.Shows(correctionsRow) {
		t.Errorf("the pause menu says %q", g.Words())
	}
}

func TestPianoNotesShowTheirSpellingAndFingersUnlessThoseAreHidden(t *testing.T) {
	s := gametest.PianoSession(t, "", sketch.Line(400*ms, 70, 71, 67, 66))
	for i, label := range []chart.Label{chart.LabelOf(-1, 4), chart.LabelOf(-1, 5), chart.LabelOf(2, 0), chart.LabelOf(1, 0)} {
		s.Chart.Notes[i].Label = label
	}
	g := atPiano(t)
	Play(g.Game, s, nil)
	g.RunTo(-1500 * ms)
	g.ExpectWords("Bb", "Cb", "F##", "F#", "4", "5")
	g.Settings.ShowFingers = false
	g.RunFor(ms)
	if g.Shows("4") || !g.Shows("Bb") {
		t.Errorf("the screen says %q", g.Words())
	}
}

func TestAShortNotesFingerStandsClearOfItsNeighbour(t *testing.T) {
	s := gametest.PianoSession(t, "", []chart.Note{{Length: 100 * ms, Pitch: 72}, {Length: 100 * ms, Pitch: 74}})
	s.Chart.Notes[0].Label = chart.LabelOf(0, 2)
	s.Chart.Notes[1].Label = chart.LabelOf(0, 3)
	g := atPiano(t)
	Play(g.Game, s, nil)
	g.RunTo(-time.Second)
	if across := []float32{g.Where("2").X, g.Where("C").X, g.Where("D").X, g.Where("3").X}; !slices.IsSorted(across) {
		t.Errorf("2, C, D and 3 are at %v", across)
	}
}
