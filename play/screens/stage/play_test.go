package stage

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

const (
	ms        = time.Millisecond
	barLength = gametest.BarLength
)

// start plays a session, and returns its screen.
func start(g *gametest.Game, s session.Session) *playing {
	Play(g.Game, s, nil)
	return g.Top().(*playing)
}

// resultOf starts a session, has the player play it, and runs on to its end.
func resultOf(g *gametest.Game, s session.Session, player func()) session.Result {
	var result session.Result
	Play(g.Game, s, func(r session.Result) { result = r })
	player()
	for result.Judge == nil {
		g.RunFor(100 * ms)
	}
	return result
}

func (s *stage) tally() judge.Tally { return s.performer.Judge().Tally() }

func (s *stage) hits() []judge.Hit { return s.performer.Judge().Hits() }

func TestLosingTheFocusPausesBeforeAHoldIsReleased(t *testing.T) {
	g := gametest.New(t)
	p := start(g, gametest.Session(chart.LaneNote{Length: 3 * time.Second}))
	g.RunTo(0)
	g.Send(input.Press, "d")
	g.RunTo(time.Second)
	g.Send(input.Blur, "")
	g.Send(input.Release, "d")
	g.RunFor(time.Minute)
	g.ExpectScene("pause")

	g.Tap(input.Enter)
	g.RunFor(100 * ms)
	if !g.Shows("3") {
		t.Errorf("no count-in among %q", g.Words())
	}
	g.Send(input.Press, "d")
	g.RunTo(3 * time.Second)
	g.Send(input.Release, "d")
	if p.tally().Accuracy() != 1 {
		t.Errorf("judged %+v", p.hits())
	}
}

func TestAnyScreenOverAutoplaySilencesIt(t *testing.T) {
	g := gametest.New(t)
	g.Bank = bank.Generated{}
	peak := g.ListenForPeak()
	s := gametest.EveryBeat(8)
	s.Auto = true
	start(g, s)
	g.RunTo(time.Second)
	playing := peak()
	g.Push(&gametest.Recorder{})
	g.RunFor(3 * time.Second) // for the reverb to die away
	peak()
	g.RunFor(2 * time.Second)
	if covered := peak(); playing < 0.01 || covered > 0.001 {
		t.Errorf("the song peaks at %v, and at %v under another screen", playing, covered)
	}
}

func TestOnlyEndingALongComboMakesASound(t *testing.T) {
	for hits, wantSound := range map[int]bool{missSoundMinCombo - 1: false, missSoundMinCombo: true} {
		g := gametest.New(t) // which has no instruments, so only effects are heard
		peak := g.ListenForPeak()
		s := gametest.EveryBeat(4)
		start(g, s)
		g.Hit(s.Chart.Notes[:hits])
		g.RunFor(time.Second)
		if heard := peak(); (heard > 0.01) != wantSound {
			t.Errorf("a miss after %d hits peaks at %v", hits, heard)
		}
	}
}

func TestHalfTheMusicVolumeIsAQuarterOfTheAmplitude(t *testing.T) {
	peakAt := func(volume int) float64 {
		g := gametest.New(t)
		g.Bank = bank.Generated{}
		g.Settings.MusicVolume = volume
		peak := g.ListenForPeak()
		start(g, gametest.EveryBeat(1))
		g.RunTo(100 * ms)
		return peak()
	}
	if ratio := peakAt(50) / peakAt(100); !(ratio > 0.24 && ratio < 0.26) {
		t.Errorf("the amplitude is %v of the full one", ratio)
	}
}

func TestTheSoundOffsetSettingMovesJudging(t *testing.T) {
	g := gametest.New(t)
	g.Settings.SoundOffsetMS = 100
	p := start(g, gametest.Session(chart.LaneNote{}))
	g.RunFor(leadIn + 130*ms)
	g.Tap("d")
	if head := p.hits()[0].Head; head.Off != 30*ms {
		t.Errorf("judged %+v", head)
	}
}

func TestScrollSpeedIsRealTimeAtAnySpeed(t *testing.T) {
	for _, speed := range []float64{0.5, 2} {
		g := gametest.New(t)
		s := gametest.Session(chart.LaneNote{})
		s.Speed = speed
		p := start(g, s)
		g.TapTimes(input.Up, 4)
		g.RunFor(leadIn - 400*ms)
		if head := p.performance.Field.Notes[0].Head; head != 0.5 || g.Settings.ScrollMS != 800 {
			t.Errorf("at speed %v the note is at %v, and the setting is %d ms", speed, head, g.Settings.ScrollMS)
		}
	}
}

func TestASongCarriesOnWhenTheDeviceDies(t *testing.T) {
	g := gametest.New(t)
	start(g, gametest.Session(chart.LaneNote{}))
	g.RunFor(time.Second)
	g.SoundErr = func() error { return errors.New("unplugged") }
	g.RunFor(2 * time.Second)
	g.ExpectWords("unplugged")
	g.ExpectScene("results")
}

func TestEnterSkipsALongRestAndNoOther(t *testing.T) {
	g := gametest.New(t)
	p := start(g, gametest.Session(chart.LaneNote{}, chart.LaneNote{Time: 4 * time.Second}, chart.LaneNote{Time: time.Minute}))
	for _, step := range []struct{ pressAt, want time.Duration }{{time.Second, time.Second}, {5 * time.Second, time.Minute - leadIn}} {
		g.RunTo(step.pressAt)
		g.Tap(input.Enter)
		if got := p.conductor.Time(); got != step.want {
			t.Errorf("Enter at %v went to %v", step.pressAt, got)
		}
	}
}

func TestThePaceIsAgainstTheBestUnderTheSameRules(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.EveryBeat(1)
	resultOf(g, s, func() { g.Hit(s.Chart.Notes[1:]) })
	g.Tap("r")
	g.Hit(s.Chart.Notes[:2])
	if !g.Shows("+250000 vs your best") {
		t.Errorf("the screen says %q", g.Words())
	}
	g.Settings.Timing = word.Relaxed
	relaxed := start(g, s).performer
	if _, racing := relaxed.Lead(); racing || relaxed.Judge().Rules() != judge.Relaxed {
		t.Errorf("a relaxed play is racing: %v, under %v", racing, relaxed.Judge().Rules())
	}
}

func TestWithoutReleasesAHoldCompletesByItself(t *testing.T) {
	g := gametest.New(t)
	g.Display = gametest.Terminal{}
	result := resultOf(g, gametest.Session(chart.LaneNote{Length: time.Second}), func() {
		g.RunTo(0)
		g.Send(input.Press, "d")
	})
	if result.Judge.Tally().Accuracy() != 1 || !result.Rules.AutoHolds {
		t.Errorf("judged %+v", result.Judge.Hits())
	}
}

func TestPressingEveryLaneInWaitModeCostsWrongNotes(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(4)
	s.Wait = true
	result := resultOf(g, s, func() {
		for range s.Chart.Notes {
			g.RunFor(3 * time.Second)
			g.Tap("k", "j", "f", "d")
		}
	})
	if tally := result.Judge.Tally(); tally.Accuracy() > 0.5 {
		t.Errorf("the tally is %+v", tally)
	}
}

func TestOptionsFromThePauseApplyToThePlay(t *testing.T) {
	g := gametest.New(t)
	p := start(g, gametest.Session(chart.LaneNote{}))
	field := &p.performance.Field
	g.Tap(input.Escape)
	g.Click("Options")
	g.Click("Upward scroll")
	g.Click("Mirror")
	g.Tap(input.Down)
	g.TapTimes(input.Right, 10) // the lane cover
	g.Tap(input.Escape, input.Escape)

	g.RunTo(-600 * ms)
	if len(field.Notes) != 0 {
		t.Errorf("under the cover: %+v", field.Notes)
	}
	g.RunTo(0)
	if !field.Upward || field.Notes[0].Lane != 3 {
		t.Errorf("shown as %+v", field)
	}
	g.Tap("k")
	inputs := p.performer.Judge().Inputs()
	if p.tally().Combo != 1 || inputs[len(inputs)-1].Lane != 0 {
		t.Errorf("judged %+v", inputs)
	}
}

func TestKeysSeekAndSpeedAReplayWithoutChangingItsResult(t *testing.T) {
	s := gametest.EveryBeat(6)
	s.Speed = 0.75
	played := sample.Result(s).Judge
	s.Auto = true
	s.Script = played.Inputs()
	g := gametest.New(t)
	watched := resultOf(g, s, func() {
		g.Tap(input.Left, "=", "=", input.Right, input.Right)
		g.RunFor(500 * ms)
		if heard := g.Heard(); heard.Speed != 0.85 || heard.Time < barLength || heard.Time > barLength+500*ms {
			t.Errorf("the song is at %+v", heard)
		}
		g.TapTimes(input.Right, 20)
		g.RunFor(500 * ms)
		g.Tap(input.Left, input.Left, "-")
	})
	if watched.Judge.Tally() != played.Tally() || played.Tally().Counts[judge.Great] == 0 {
		t.Errorf("watched %+v, played %+v", watched.Judge.Tally(), played.Tally())
	}
}

func TestAPlayIsStoredOnceIfTheWindowClosesAfterItsLastNote(t *testing.T) {
	s := gametest.EveryBeat(2)
	for name, c := range map[string]struct {
		notes     []chart.LaneNote
		wait      time.Duration
		wantPlays int
	}{
		"before the last note": {s.Chart.Notes[:7], 0, 0},
		"in the lead-out":      {s.Chart.Notes, 0, 1},
		"on the results":       {s.Chart.Notes, 5 * time.Second, 1},
	} {
		g := gametest.At(t, t.TempDir())
		p := start(g, s)
		g.Hit(c.notes)
		g.RunFor(c.wait)
		g.Send(input.Close, "")
		if plays := g.Store.Plays(p.history.Song); len(plays) != c.wantPlays {
			t.Errorf("closing %s stored %d plays", name, len(plays))
		}
	}
}

func TestAPassIsNotStoredWhileTheDrillThatEndsItCanBeCancelled(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.EveryBeat(8)
	p := start(g, s)
	g.Hit(s.Chart.Notes[:9])
	g.Tap(input.Escape)
	g.Display = gametest.Terminal{}
	queue := input.NewQueue()
	g.Post(func() {
		g.Tap(drillKey)
		if stored := g.Store.Attempts(p.history); len(stored) > 0 {
			t.Errorf("%d bars were stored while the player could still cancel", len(stored))
		}
		queue.Push(input.Event{Kind: input.Close})
	})
	must.Do(t, g.Run(queue))
	if stored := g.Store.Attempts(p.history); len(stored) != 2 {
		t.Errorf("%d bars were stored in the end", len(stored))
	}
}

func TestLeavingASongClosesItsRecording(t *testing.T) {
	g := gametest.New(t)
	sound := &gametest.Sound{}
	p := newBuilder(g.Game).playing(gametest.EveryBeat(1), ending{})
	p.source = sound
	g.Push(p)
	g.Tap(input.Escape)
	if sound.Closed {
		t.Error("a pause closed it")
	}
	g.Tap(input.End, input.Enter)
	if !sound.Closed {
		t.Error("it is still open")
	}
}

// crowded returns a game in the middle of a song of so many notes, dense enough to fill the screen.
func crowded(t testing.TB, count int) *gametest.Game {
	t.Helper()
	notes := make([]chart.LaneNote, count)
	for i := range notes {
		notes[i] = chart.LaneNote{Time: time.Duration(i) * 7 * ms, Lane: i % 4}
	}
	g := gametest.New(t)
	playFrom(g.Game, gametest.Session(notes...), notes[count/2].Time)
	g.RunFor(leadIn + time.Second)
	return g
}

func buildFrame(g *gametest.Game, frame *draw.Frame) {
	g.Update(g.Now())
	g.DrawOn(frame)
}

func TestAFrameAllocatesNothing(t *testing.T) {
	g := crowded(t, 1000)
	var frame draw.Frame
	allocations := testing.AllocsPerRun(20, func() { buildFrame(g, &frame) })
	if allocations != 0 || len(frame.Quads) < 400 {
		t.Errorf("%v allocations for %d sprites", allocations, len(frame.Quads))
	}
}

// BenchmarkFrame updates and draws the play screen in songs of very different lengths.
func BenchmarkFrame(b *testing.B) {
	for _, count := range []int{1000, 1_000_000} {
		b.Run(strconv.Itoa(count)+"-notes", func(b *testing.B) { benchmarkFrames(b, crowded(b, count)) })
	}
}

// BenchmarkSkinFrame updates and draws a busy passage of a real song in each embedded skin, at 1080p and 60 Hz.
func BenchmarkSkinFrame(b *testing.B) {
	for _, entry := range skin.List("") {
		b.Run(entry.Name, func(b *testing.B) {
			b.ReportAllocs()
			var next func()
			for i := 0; b.Loop(); i++ {
				if i%(10*passageFrames) == 0 { // before the song ends
					b.StopTimer()
					next = framesOfASong(b, entry.Name)
					b.StartTimer()
				}
				next()
			}
		})
	}
}

func TestNoEmbeddedSkinAllocatesAsASongMoves(t *testing.T) {
	for _, entry := range skin.List("") {
		if allocations := testing.AllocsPerRun(passageFrames, framesOfASong(t, entry.Name)); allocations != 0 {
			t.Errorf("a frame of %s allocates %v times", entry.Name, allocations)
		}
	}
}

const passageFrames = 240

// framesOfASong returns a function that builds the next frame of a song. A passage of it has
// been drawn already, so its pictures are in the atlas.
func framesOfASong(t testing.TB, skinName string) (next func()) {
	const from = 28 * time.Second
	g := gametest.With(t, play.Config{Skin: must.Get(skin.Open(skinName, skin.Options{}))(t)})
	s := must.Get(session.Open("comet", library.Choice{Lanes: 5, Level: chart.Expert}))(t)
	s.Auto = true
	playFrom(g.Game, s, from)
	var frame draw.Frame
	next = func() {
		g.Update(g.Now() + time.Second/60)
		frame.Reset(1920, 1080)
		g.Draw(&frame)
	}
	for range passageFrames {
		next()
	}
	return next
}

func benchmarkFrames(b *testing.B, g *gametest.Game) {
	var frame draw.Frame
	buildFrame(g, &frame)
	for b.Loop() {
		buildFrame(g, &frame)
	}
	b.ReportMetric(float64(len(frame.Quads)), "sprites")
}
