package play

import (
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/draw"
)

const digitalPiano = "Digital Piano"

func pianoSession(t testing.TB, part string, tracks ...[]chart.Note) Session {
	t.Helper()
	return must.Get(NewSession(sketch.Song(tracks...), library.Choice{Part: part, Lanes: chart.PianoLanes}))(t)
}

// duet is four notes of the right hand over two of the left.
func duet(t testing.TB, part string) Session {
	t.Helper()
	return pianoSession(t, part, sketch.Line(400*ms, 72, 74, 76, 77), sketch.Line(800*ms, 36, 43))
}

// atPiano returns a game with a profile and a MIDI keyboard.
func atPiano(t *testing.T) *Game {
	t.Helper()
	g := newGame(t)
	keepHistory(t, g, filepath.Join(t.TempDir(), "profile.db"))
	g.devices.plugged = []device{{name: digitalPiano, port: true}}
	return g
}

func (g *Game) note(kind input.Kind, pitch uint8) {
	g.Handle(input.Event{At: g.now, Kind: kind, Key: input.NoteKey(pitch), Pitch: pitch, Velocity: 70, Device: digitalPiano})
}

func (g *Game) touch(pitches ...uint8) {
	for _, pitch := range pitches {
		g.note(input.Press, pitch)
		g.note(input.Release, pitch)
	}
}

func TestFourMiddleCsUnderThePlayersPedalEachNeedAPress(t *testing.T) {
	g, s := atPiano(t), pianoSession(t, "", sketch.Line(time.Second, 60, 60, 60, 60))
	s.Wait = true
	result := resultOf(g, s, func() {
		g.from(digitalPiano, input.Press, input.Pedal)
		for _, n := range s.Chart.Notes {
			g.RunFor(5 * time.Second)
			if at := g.heard(g.now); !at.Held || at.Time < n.Time || at.Time > n.Time+waitGrace {
				t.Fatalf("waiting for %v at %+v", n.Time, at)
			}
			g.touch(60)
		}
	})
	if tally := result.Judge.Tally(); tally.Accuracy() != 1 || tally.Notes != 4 {
		t.Errorf("judged %+v", result.Judge.Hits())
	}
}

func TestInWaitModeAKeyThatIsNotDueIsWrongEvenIfItIsNext(t *testing.T) {
	g, s := atPiano(t), pianoSession(t, "", sketch.Line(100*ms, 60, 62), []chart.Note{{Time: 9 * time.Second, Length: 100 * ms, Pitch: 65}})
	s.Wait = true
	j := judgeOf(g, s)
	g.RunFor(5 * time.Second)
	if g.touch(62, 65); len(j.Outcomes()) != 0 || len(j.Wrong()) != 2 {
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
		s := pianoSession(t, "", sketch.Line(150*ms, tune...))
		s.Wait = true
		result := resultOf(g, s, func() {
			for i, pitch := range tune {
				g.RunFor(5 * time.Second)
				g.touch(tried(i), pitch)
			}
		})
		if tally := result.Judge.Tally(); tally.Wrong != len(tune) || tally.Accuracy() != 0.5 {
			t.Errorf("%s: the tally is %+v", name, tally)
		}
	}
}

func TestAWrongNoteIsShownCostsAndIsInTheReplay(t *testing.T) {
	g, s := atPiano(t), duet(t, "right")
	result := resultOf(g, s, func() {
		for _, n := range s.Chart.Notes {
			g.runTo(n.Time)
			g.touch(n.Pitch)
		}
		if g.touch(43); len(g.top().State.(*playing).judge.Wrong()) > 0 {
			t.Error("the other hand's note is wrong")
		}
		g.touch(61)
		if g.RunFor(100 * ms); !slices.Contains(g.words(), "WRONG NOTE") {
			t.Errorf("the screen says %q", g.words())
		}
	})
	g.checkWords(t, "Wrong notes: 1", "800,000")
	replay := must.Get(judge.DecodeReplay(must.Get(result.Replay().Encode())(t)))(t)
	must.Do(t, replay.Verify())
	if watched := resultOf(g, ReplaySession(replay, s.Song), func() {}); watched.Judge.Tally() != result.Judge.Tally() {
		t.Errorf("played %+v, watched %+v", result.Judge.Tally(), watched.Judge.Tally())
	}
	if attempts := coach.AttemptsOf(s.Song.Grid, result.Judge, time.Now()); len(attempts) != 1 || attempts[0].Accuracy != 0.8 {
		t.Errorf("the coach is told %+v", attempts)
	}
	if !g.player().bestOf(s.Song.ID(), s).found {
		t.Error("the play is no best")
	}
}

func TestEveryPianoKeySoundsOnce(t *testing.T) {
	g, heard := atPiano(t), &listener{}
	p := newPlaying(g, duet(t, "right"))
	p.source = heard
	g.Push(p)
	g.runTo(0)
	g.from(digitalPiano, input.Press, input.Pedal)
	g.touch(72, 61)
	g.tap(input.Escape)
	g.RunFor(50 * ms)
	want := []audio.Cue{
		{Kind: audio.GoLive}, {Kind: audio.PedalDown}, {Kind: audio.Hit, Velocity: 70}, {Kind: audio.KeyUp, Pitch: 72},
		{Kind: audio.KeyDown, Pitch: 61, Velocity: 70}, {Kind: audio.KeyUp, Pitch: 61}, {Kind: audio.PedalUp},
	}
	if !slices.Equal(heard.cues, want) {
		t.Errorf("the cues are %+v", heard.cues)
	}
}

func TestGivenNotesSoundByThemselvesAndThePlayersDoNot(t *testing.T) {
	s := pianoSession(t, "t1c1", []chart.Note{{Length: 200 * ms, Pitch: 72, Velocity: 100}, {Length: 200 * ms, Pitch: 36, Velocity: 100}})
	peak := func(keys chart.Keys) (peak float64) {
		fitted, out := s, make([][2]float64, audio.Rate/10)
		fitted.Chart = s.Chart.Reaching(keys)
		source := must.Get(fitted.Source(bank.Generated{}, true))(t)
		source.Seek(0)
		source.Render(out, 0, 1)
		for _, frame := range out {
			peak = max(peak, math.Abs(frame[0]))
		}
		return peak
	}
	if all, some := peak(everyKey), peak(chart.Keys{Lowest: 60, Highest: 84}); all != 0 || some < 0.01 {
		t.Errorf("unplayed, it peaks at %v, and at %v with a note out of reach", all, some)
	}
}

func TestThePlayerShowsTheirRangeAndTakesTheShiftOnOffer(t *testing.T) {
	g, s := atPiano(t), duet(t, "right")
	g.Push(newPianoSetup(g, s))
	g.tap(input.Down, input.Enter)
	g.checkWords(t, "Press your lowest key")
	g.touch(72, 72, 48)
	g.checkWords(t, "C3–C5", "Out of reach, and played for you: 3")
	g.tap(input.Down, input.Enter)
	g.checkWords(t, "Your keys reach them all.")
	result := resultOf(g, s, func() {
		for _, n := range s.Chart.Notes {
			g.runTo(n.Time)
			g.touch(n.Pitch - 12)
		}
	})
	if tally := result.Judge.Tally(); tally.Notes != 4 || tally.Accuracy() != 1 || g.Settings.PianoLowest != 48 || g.Settings.PianoHighest != 72 {
		t.Errorf("an octave down: %+v", tally)
	}
}

func TestTracksAreReassignedFromSetUpAndRemembered(t *testing.T) {
	g, song := atPiano(t), duet(t, "").Song
	must.Do(t, g.OpenSetup(song))
	g.tap(input.Down, input.Down, input.Down, input.Left, input.Left, input.Left, input.Left)
	g.checkWords(t, "Both hands  ·  Piano  ·  Expert")
	g.click(t, "Keys and hands")
	g.tap(input.Down, input.Down, input.Down, input.Right, input.Down, input.Left, input.Escape)
	g.Quit()
	must.Do(t, g.OpenSetup(song))
	g.checkWords(t, "Both hands  ·  Piano  ·  Expert")
	if notes := g.player().fitted(must.Get(NewSession(song, library.Choice{Part: "right", Lanes: chart.PianoLanes}))(t)).Chart.Notes; len(notes) != 2 || notes[0].Pitch != 36 {
		t.Errorf("the right hand plays %+v", notes)
	}
	g.tap(input.Down, input.Down, input.Down, input.Right)
	if chosen := g.top().State.(*setup).session; chosen.Chart.Lanes != 1 || chosen.Part.ID != "lead" {
		t.Errorf("after piano lanes come %d of %s", chosen.Chart.Lanes, chosen.Part.ID)
	}
}

func TestTheComputersKeysPlayWhatTheyReachUntilAKeyboardIsPluggedIn(t *testing.T) {
	for _, display := range []Display{nil, keyless{}} {
		g, s := newGame(t), duet(t, "")
		g.Display = display
		result := resultOf(g, s, func() {
			g.checkWords(t, "Q", "P", "Out of reach, and played for you: 2")
			for i, key := range []input.Key{"q", "w", "e", "r"} {
				g.runTo(time.Duration(i) * 400 * ms)
				g.tap(key)
			}
		})
		if tally := result.Judge.Tally(); tally.Notes != 4 || tally.Accuracy() != 1 {
			t.Errorf("typed %+v", tally)
		}
		result = resultOf(g, s, func() { g.Handle(input.Event{At: g.now, Kind: input.Plug, Device: digitalPiano, Port: true}) })
		if result.Judge.Tally().Notes != 6 || !result.FullSpeed() || result.Rules.AutoHolds {
			t.Errorf("with a keyboard: %+v by %+v", result.Judge.Tally(), result.Rules)
		}
	}
}

func TestThePedalAndTheLeadInCarryRoundALoop(t *testing.T) {
	g := atPiano(t)
	p := practising(g, pianoSession(t, "", sketch.Line(2*time.Second, 60, 62, 64, 65)), 3, 3)
	g.from(digitalPiano, input.Press, input.Pedal)
	for range 2 {
		g.runTo(2 * time.Second)
		g.touch(62) // the bar before
		g.runTo(4 * time.Second)
		g.touch(64)
		if p.finishPass(); p.report.accuracy != 1 {
			t.Errorf("pass %d: %v", p.report.passes, p.report.accuracy)
		}
	}
}

func busyPiano(t testing.TB, upward bool) *Game {
	t.Helper()
	g := newGame(t)
	g.Settings.Upward = upward
	g.PlayFrom(pianoSession(t, "", sketch.Line(50*ms, slices.Repeat([]uint8{60, 61, 66, 72, 75}, 2000)...), sketch.Line(600*ms, slices.Repeat([]uint8{30, 43}, 400)...)), time.Minute)
	return g
}

func TestAPianoFrameAllocatesNothing(t *testing.T) {
	for _, upward := range []bool{false, true} {
		g, frame := busyPiano(t, upward), &draw.Frame{}
		if allocs := testing.AllocsPerRun(20, func() { g.buildFrame(frame) }); allocs != 0 {
			t.Errorf("%v allocations", allocs)
		}
		i := slices.Index(g.words(), "C2")
		if top := g.picture().Runs[i].Box.Y < 360; top != upward {
			t.Errorf("upward is %v, and the keys being on top is %v", upward, top)
		}
	}
}

func BenchmarkPianoFrame(b *testing.B) {
	g, frame := busyPiano(b, false), &draw.Frame{}
	g.buildFrame(frame)
	for b.Loop() {
		g.buildFrame(frame)
	}
	b.ReportMetric(float64(len(frame.Quads)), "sprites")
}

// BenchmarkPianoSong charts, autoplays and seeks in half an hour of two hands at 30 notes a second.
func BenchmarkPianoSong(b *testing.B) {
	s := pianoSession(b, "", sketch.Line(50*ms, slices.Repeat([]uint8{60, 61, 66, 72, 75}, 7200)...), sketch.Line(100*ms, slices.Repeat([]uint8{30, 43}, 9000)...))
	b.Run("chart", func(b *testing.B) {
		for b.Loop() {
			must.Get(NewSession(s.Song, library.Choice{Lanes: chart.PianoLanes}))(b)
		}
	})
	b.Run("autoplay", func(b *testing.B) {
		for b.Loop() {
			s.Autoplay()
		}
	})
	b.Run("seek", func(b *testing.B) {
		g := newGame(b)
		g.devices.plugged = []device{{name: digitalPiano, port: true}}
		p := practising(g, s, 1, s.bars())
		for b.Loop() {
			p.Shown()
			g.RunFor(timeStep)
		}
	})
}
