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
	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
)

// atPiano returns a game with a profile and a MIDI keyboard.
func atPiano(t *testing.T) *gametest.Game {
	t.Helper()
	g := gametest.At(t, t.TempDir())
	g.PlugInPiano()
	return g
}

func TestFourMiddleCsUnderThePlayersPedalEachNeedAPress(t *testing.T) {
	g := atPiano(t)
	s := gametest.PianoSession(t, "", sketch.Line(time.Second, 60, 60, 60, 60))
	s.Wait = true
	result := resultOf(g, s, func() {
		g.SendFrom(gametest.Piano, input.Press, input.Pedal)
		for _, n := range s.Chart.Notes {
			g.RunFor(5 * time.Second)
			if heard := g.Heard(); !heard.Held || heard.Time < n.Time || heard.Time > n.Time+120*ms {
				t.Fatalf("waiting for %v at %+v", n.Time, heard)
			}
			g.Touch(60)
		}
	})
	if tally := result.Judge.Tally(); tally.Accuracy() != 1 || tally.Notes != 4 {
		t.Errorf("judged %+v", result.Judge.Hits())
	}
}

func TestInWaitModeAKeyThatIsNotDueIsWrongEvenIfItIsNext(t *testing.T) {
	g := atPiano(t)
	s := gametest.PianoSession(t, "", sketch.Line(100*ms, 60, 62), []chart.Note{{Time: 9 * time.Second, Length: 100 * ms, Pitch: 65}})
	s.Wait = true
	j := start(g, s).performer.Judge()
	g.RunFor(5 * time.Second)
	g.Touch(62, 65)
	if len(j.Outcomes()) != 0 || len(j.Wrong()) != 2 {
		t.Errorf("hit %v, and wrong %v", j.Outcomes(), j.Wrong())
	}
}

func TestInWaitModeTryingTheNextKeyOrASemitoneOffEarnsNoGrade(t *testing.T) {
	tune := []uint8{60, 62, 64, 65, 67, 65, 64, 62, 60, 61, 62, 60}
	for name, tried := range map[string]func(i int) uint8{
		"the next key":   func(i int) uint8 { return tune[(i+1)%(len(tune)-1)] },
		"a semitone off": func(i int) uint8 { return tune[i] + 1 },
	} {
		g := atPiano(t)
		s := gametest.PianoSession(t, "", sketch.Line(150*ms, tune...))
		s.Wait = true
		result := resultOf(g, s, func() {
			for i, pitch := range tune {
				g.RunFor(5 * time.Second)
				g.Touch(tried(i), pitch)
			}
		})
		if tally := result.Judge.Tally(); tally.Wrong != len(tune) || tally.Accuracy() != 0.5 {
			t.Errorf("%s: the tally is %+v", name, tally)
		}
	}
}

func TestAWrongNoteIsShownCostsAndIsInTheReplay(t *testing.T) {
	g := atPiano(t)
	s := gametest.Duet(t, "right")
	result := resultOf(g, s, func() {
		for _, n := range s.Chart.Notes {
			g.RunTo(n.Time)
			g.Touch(n.Pitch)
		}
		g.Touch(43)
		if g.Value("count.wrong").Number() > 0 {
			t.Error("the other hand's note is wrong")
		}
		g.Touch(61)
		g.RunFor(100 * ms)
		if !g.Shows("WRONG NOTE") {
			t.Errorf("the screen says %q", g.Words())
		}
	})
	g.ExpectWords("Wrong notes: 1", "800,000")

	replay := must.Get(judge.DecodeReplay(must.Get(result.Replay().Encode())(t)))(t)
	must.Do(t, replay.Verify())
	watched := resultOf(g, session.OfReplay(replay, s.Song), func() {})
	if watched.Judge.Tally() != result.Judge.Tally() {
		t.Errorf("played %+v, watched %+v", result.Judge.Tally(), watched.Judge.Tally())
	}
	if attempts := coach.AttemptsOf(s.Song.Grid, result.Judge, time.Now()); len(attempts) != 1 || attempts[0].Accuracy != 0.8 {
		t.Errorf("the coach is told %+v", attempts)
	}
	if PlayerOf(g.Game).Best(s.Song.ID(), s) == nil {
		t.Error("the play is not a best")
	}
}

func TestThePlayerShowsTheirRangeAndTakesTheShiftOnOffer(t *testing.T) {
	g := atPiano(t)
	s := gametest.Duet(t, "right")
	openPianoSetup(g.Game, s)
	g.Tap(input.Down, input.Enter)
	g.ExpectWords("Press your lowest key")
	g.Touch(72, 72, 48)
	g.ExpectWords("C3–C5", "Notes out of reach, played for you: 3")
	g.Tap(input.Down, input.Enter)
	g.ExpectWords("Your keys reach every note.")
	result := resultOf(g, s, func() {
		for _, n := range s.Chart.Notes {
			g.RunTo(n.Time)
			g.Touch(n.Pitch - 12)
		}
	})
	if tally := result.Judge.Tally(); tally.Notes != 4 || tally.Accuracy() != 1 {
		t.Errorf("an octave down: %+v", tally)
	}
}

func TestTheComputersKeysPlayWhatTheyReachUntilAKeyboardIsPluggedIn(t *testing.T) {
	for _, shownOn := range []display.Display{nil, gametest.Terminal{}} {
		g := gametest.New(t)
		g.Display = shownOn
		s := gametest.Duet(t, "")
		typed := resultOf(g, s, func() {
			g.ExpectWords("Q", "P", "Notes out of reach, played for you: 2")
			for i, key := range []input.Key{"q", "w", "e", "r"} {
				g.RunTo(time.Duration(i) * 400 * ms)
				g.Tap(key)
			}
		})
		if tally := typed.Judge.Tally(); tally.Notes != 4 || tally.Accuracy() != 1 {
			t.Errorf("typed %+v", tally)
		}
		plugged := resultOf(g, s, g.PlugInPiano)
		if plugged.Judge.Tally().Notes != 6 || !plugged.FullSpeed() || plugged.Rules.AutoHolds {
			t.Errorf("with a keyboard: %+v, under %+v", plugged.Judge.Tally(), plugged.Rules)
		}
	}
}

func TestThePedalAndTheLeadInCarryRoundALoop(t *testing.T) {
	g := atPiano(t)
	p := practising(g, gametest.PianoSession(t, "", sketch.Line(barLength, 60, 62, 64, 65)), 3, 3)
	g.SendFrom(gametest.Piano, input.Press, input.Pedal)
	for range 2 {
		g.RunTo(barLength)
		g.Touch(62) // in the lead-in
		g.RunTo(2 * barLength)
		g.Touch(64)
		finishPass(p)
		if p.report.accuracy != 1 {
			t.Errorf("pass %d: %v", p.report.count, p.report.accuracy)
		}
	}
}

// fastPiece returns two hands at the given steps between notes, repeated for a length of time.
func fastPiece(t testing.TB, right, left, length time.Duration) session.Session {
	t.Helper()
	return gametest.PianoSession(t, "",
		sketch.Line(right, slices.Repeat([]uint8{60, 61, 66, 72, 75}, int(length/right/5))...),
		sketch.Line(left, slices.Repeat([]uint8{30, 43}, int(length/left/2))...))
}

func busyPiano(t testing.TB, upward bool) *gametest.Game {
	t.Helper()
	g := gametest.New(t)
	g.Settings.Upward = upward
	playFrom(g.Game, fastPiece(t, 50*ms, 600*ms, 8*time.Minute), time.Minute)
	g.RunFor(leadIn)
	return g
}

func TestAPianoFrameAllocatesNothingEitherWayUp(t *testing.T) {
	for _, upward := range []bool{false, true} {
		g := busyPiano(t, upward)
		var frame draw.Frame
		if allocations := testing.AllocsPerRun(20, func() { buildFrame(g, &frame) }); allocations != 0 {
			t.Errorf("%v allocations", allocations)
		}
		if keysOnTop := g.Where("C2").Y < 360; keysOnTop != upward {
			t.Errorf("upward is %v, and the keys being on top is %v", upward, keysOnTop)
		}
	}
}

func BenchmarkPianoFrame(b *testing.B) { benchmarkFrames(b, busyPiano(b, false)) }

// BenchmarkPianoSong charts, autoplays and seeks in half an hour of two hands at 30 notes a second.
func BenchmarkPianoSong(b *testing.B) {
	s := fastPiece(b, 50*ms, 100*ms, 30*time.Minute)
	b.Run("chart", func(b *testing.B) {
		for b.Loop() {
			must.Get(session.New(s.Song, library.Choice{Lanes: chart.PianoLanes}))(b)
		}
	})
	b.Run("autoplay", func(b *testing.B) {
		for b.Loop() {
			s.Autoplay()
		}
	})
	b.Run("seek", func(b *testing.B) {
		g := gametest.New(b)
		g.PlugInPiano()
		p := practising(g, s, 1, s.BarCount())
		for b.Loop() {
			p.restartPass()
			g.RunFor(recordStep)
		}
	})
}
