package stage

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// onDisk returns what a game that was killed now would find of a song's preferences.
func onDisk(t *testing.T, g *gametest.Game, s session.Session) profile.Preferences {
	t.Helper()
	must.Do(t, g.Store.Flush())
	return must.Get(profile.ReadChoices(g.Folders.Database(), s.Song))(t)
}

func TestPracticeIsStoredAsItChangesEvenInThePauseMenu(t *testing.T) {
	g := atPiano(t)
	s := study(t, "")
	practising(g, s, 3, 4)
	g.Tap(handsKey, otherHandKey, "-", "-", input.Escape)
	g.Click("Wait mode")

	left := onDisk(t, g, s)
	Practise(g.Game, study(t, left.Part).AsLeft(left.Desk))
	p := g.Top().(*practice)
	if p.loop != (coach.Bars{First: 3, Last: 4}) || p.session.Speed != 0.9 || !p.session.Wait || p.session.Part.ID != arrange.Right || p.otherHand != 1 {
		t.Errorf("%+v reopens on bars %v", left, p.loop)
	}
}

func TestStoredLoopsKeepToTheirMusicWhenTheBarsAreCorrected(t *testing.T) {
	g := atPiano(t)
	s := study(t, "")
	practising(g, s, 3, 4)
	g.Tap(input.Escape)
	keepLoop(g, "")

	halfBars := must.Get(s.Corrected(chart.Corrections{Metre: chart.TimeSignature{Beats: 2, Unit: 4}}))(t)
	Practise(g.Game, halfBars.AsLeft(onDisk(t, g, s).Desk))
	p := g.Top().(*practice)
	if want := (coach.Bars{First: 5, Last: 8}); p.loop != want || p.keptLoops[0].bars != want {
		t.Errorf("the loop is %v, and the kept ones %v", p.loop, p.keptLoops)
	}
}

// keepLoop keeps the loop under a name, from the first page of the pause menu.
func keepLoop(g *gametest.Game, name string) {
	g.Click("Loop")
	g.Click("Keep this loop")
	g.Type(name)
	g.Tap(input.Enter)
}

func TestLoopsAreKeptPickedRenamedAndDeleted(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.EveryBeat(8)
	p := practising(g, s, 5, 6)
	g.Tap(input.Escape)
	keepLoop(g, "The {run} ")
	g.Click("Loop the whole song")
	g.Tap(input.Right, "[", "]", input.Escape)
	keepLoop(g, "도입")
	g.Click("Bars 5–6  ·  The {run}")
	g.Click("Loop it")
	g.ExpectWords("The {run}", "Get ready: bar 5")
	for _, first := range []int{2, 5, 2} {
		g.Tap(keptLoopKey)
		if p.loop.First != first {
			t.Errorf("the next kept loop is %v, want one from bar %d", p.loop, first)
		}
	}

	g.Tap(input.Escape)
	g.Click("Loop")
	g.Click("Bar 2  ·  도입")
	g.Click("Delete")
	g.Click("Bars 5–6  ·  The {run}")
	g.Click("Rename")
	g.TapTimes(input.Backspace, len("{run}"))
	g.Type("leap")
	g.Tap(drillKey, input.Enter)
	g.Click("Keep this loop")
	g.Type("never mind")
	g.Tap(input.Escape)
	want := []profile.NamedLoop{{Name: "The leap", Loop: profile.Loop{From: 4 * barLength, To: 6 * barLength}}}
	if got := onDisk(t, g, s).Loops; !slices.Equal(got, want) {
		t.Errorf("the kept loops are %+v", got)
	}
}

func TestPlayItToMeSoundsThePassageAndHandsItBackWithNothingStored(t *testing.T) {
	g := atPiano(t)
	g.Bank = bank.Generated{}
	g.Settings.CountIn = false
	peak := g.ListenForPeak()
	s := study(t, "")
	s.Wait = true
	p := practising(g, s, 3, 4)
	g.Tap(input.Right, listenKey)
	g.RunTo(2*barLength + 200*ms)
	g.Touch(61) // playing along is no wrong note
	if keys := p.performance.Field.Lanes; !keys[72].Down || !keys[43].Down || keys[74].Down || peak() < 0.05 || !g.Shows("AUTOPLAY") {
		t.Errorf("the keys %+v and %+v are shown, under %q", keys[72], keys[43], g.Words())
	}
	played := p.performer.Judge()
	finishPass(p)
	g.RunFor(8 * time.Second)
	peak()
	g.RunFor(time.Second)
	if played.Tally().Accuracy() != 1 || !g.Heard().Held || p.performer.Awaited() != 2*barLength || peak() > 0.001 {
		t.Errorf("the game played %+v, and the song is at %+v", played.Tally(), g.Heard())
	}
	if slices.ContainsFunc(p.performance.Field.Lanes, func(key scene.Lane) bool { return key.Down }) {
		t.Error("a key is still down")
	}
	if attempts := g.Store.Attempts(p.history); len(attempts) > 0 || p.report.count > 0 {
		t.Errorf("%d passes were counted, with the attempts %v", p.report.count, attempts)
	}
}

func TestInAWholeSongPlayItToMeStartsAndHandsBackAtTheBarThatWasReached(t *testing.T) {
	g := gametest.New(t)
	p := practising(g, gametest.EveryBeat(8), 1, 8)
	g.TapTimes(input.Right, 5)
	for _, stop := range []func(){func() { g.Tap(listenKey) }, func() { g.Tap(input.Escape, input.Escape) }, func() { finishPass(p) }} {
		g.Tap(listenKey)
		g.RunTo(6*barLength + time.Second)
		stop()
		if pass := p.performer.Session(); pass.Auto || pass.Span.From != 5*barLength {
			t.Errorf("the player is handed %v", pass.Span)
		}
	}
}
