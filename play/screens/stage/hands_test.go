package stage

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/session"
)

// study is eight bars on one track: four notes of the right hand in each, over two of the left.
func study(t testing.TB, part string) session.Session {
	t.Helper()
	notes := slices.Concat(
		sketch.Line(barLength/4, slices.Repeat([]uint8{72, 74, 76, 77}, 8)...),
		sketch.Line(barLength/2, slices.Repeat([]uint8{43, 48}, 8)...),
	)
	slices.SortStableFunc(notes, func(a, b chart.Note) int { return int(a.Time - b.Time) })
	return gametest.PianoSession(t, part, notes)
}

// touchPass plays each note of the pass on time, on the MIDI keyboard and under the pedal.
func touchPass(g *gametest.Game, p *practice) {
	g.SendFrom(gametest.Piano, input.Press, input.Pedal)
	for row := range p.performer.Judge().Chart().Rows() {
		g.RunTo(row[0].Time)
		for _, n := range row {
			g.Touch(n.Pitch)
		}
	}
	finishPass(p)
	g.SendFrom(gametest.Piano, input.Release, input.Pedal)
}

func TestHandsChangeInPlaceAndEachKeepsItsOwnHistory(t *testing.T) {
	g := atPiano(t)
	s := study(t, "")
	s.Speed = 0.8
	p := practising(g, s, 3, 4)
	p.mix[0].state = partSolo
	for _, want := range []struct {
		part  string
		notes int
	}{{arrange.Right, 8}, {arrange.Left, 4}, {arrange.Both, 12}} {
		g.Tap(handsKey)
		if notes := p.performer.Judge().Chart().Notes; p.session.Part.ID != want.part || len(notes) != want.notes {
			t.Fatalf("%s has %d notes, want %+v", p.session.Part.ID, len(notes), want)
		}
		touchPass(g, p)
		if attempts := g.Store.Attempts(p.history); p.history.Part != want.part || len(attempts) != 2 || attempts[1].Accuracy != 1 {
			t.Errorf("%+v has the attempts %+v", p.history, attempts)
		}
	}
	g.Tap(input.Right, handsKey)
	if g.Top() != p || p.loop != (coach.Bars{First: 3, Last: 4}) || p.currentBar() != 4 || g.Heard().Speed != 0.8 || p.mix[0].state != partSolo {
		t.Errorf("at bar %d of %v, heard at %+v", p.currentBar(), p.loop, g.Heard())
	}
}

func TestOnTheComputersKeysTheLettersMoveToTheHandThatIsChosenInTheMenu(t *testing.T) {
	g := gametest.New(t)
	p := practising(g, study(t, arrange.Right), 1, 2)
	g.Tap(input.Escape)
	g.Click("Hands")
	g.Tap(input.Escape)
	lanes := p.performance.Field.Lanes
	if p.session.Part.ID != arrange.Left || lanes[43].Key == "" || lanes[77].Key != "" {
		t.Errorf("%s is played, with the keys %q and %q", p.session.Part.ID, lanes[43].Key, lanes[77].Key)
	}
}

func TestTheOtherHandOfOneTrackIsSoftenedAndMutedWhileThePlayersIsHeard(t *testing.T) {
	g := atPiano(t)
	g.Bank = bank.Generated{}
	g.Settings.CountIn = false
	peak := g.ListenForPeak()
	practising(g, study(t, ""), 1, 2)
	listen := func() float64 {
		g.Tap(input.Escape)
		g.RunFor(4 * time.Second) // for the reverb to die away
		g.Tap(input.Escape, input.Home)
		g.RunTo(-100 * ms)
		peak()
		g.RunTo(barLength)
		return peak()
	}
	if both := listen(); both > 0.001 {
		t.Errorf("with both hands to play, the game plays at level %v", both)
	}
	g.Tap(handsKey)
	full := listen()
	g.Tap(otherHandKey)
	soft := listen()
	g.Tap(otherHandKey)
	muted := listen()
	g.Touch(72)
	g.RunFor(100 * ms)
	if own, decibels := peak(), 20*math.Log10(soft/full); full < 0.05 || math.Abs(decibels+12) > 0.5 || muted > 0.001 || own < 0.01 {
		t.Errorf("the left hand peaks at %v, softly %.1f dB lower, and muted at %v; the right peaks at %v", full, decibels, muted, own)
	}
}

// BenchmarkChangeHands changes hands in a loop of four bars, in a piece of ten minutes and 7,200 notes.
// Each step includes the sound callback that acts on it.
func BenchmarkChangeHands(b *testing.B) {
	const bars = 300
	right := sketch.Line(barLength/16, slices.Repeat([]uint8{72, 74, 76, 77}, 4*bars)...)
	left := sketch.Line(barLength/8, slices.Repeat([]uint8{43, 48}, 4*bars)...)
	g := gametest.New(b)
	g.Bank = bank.Generated{}
	g.PlugInPiano()
	practising(g, gametest.PianoSession(b, "", right, left), 101, 104)
	for b.Loop() {
		g.Tap(handsKey)
		g.Update(g.Now() + ms)
	}
}
