package stage

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// practising loops some bars of a session, and returns the screen.
func practising(g *gametest.Game, s session.Session, first, last int) *practice {
	return practisingWith(g, s, nil, coach.Bars{First: first, Last: last})
}

// practisingWith is practising with another sound in place of the song's, unless that is nil.
func practisingWith(g *gametest.Game, s session.Session, sound *gametest.Sound, loop coach.Bars) *practice {
	p := newBuilder(g.Game).practice(s)
	if sound != nil {
		p.source = sound
	}
	p.setLoop(loop)
	g.Push(p)
	return p
}

// finishPass runs on until the next pass has begun.
func finishPass(p *practice) {
	current := p.performer.Judge()
	for p.performer.Judge() == current {
		p.game.RunFor(20 * ms)
	}
	p.game.RunFor(20 * ms)
}

func playCleanPass(g *gametest.Game, p *practice) {
	g.Hit(p.performer.Judge().Chart().Notes)
	finishPass(p)
}

func TestNotesAndSoundCoincideOnEveryPassOfALoop(t *testing.T) {
	const offset, frame, passes = 100 * ms, 50 * ms, 50
	for _, speed := range []float64{0.5, 0.75, 1.5} {
		g := gametest.New(t)
		g.Settings.SoundOffsetMS = int(offset.Milliseconds())
		s := gametest.EveryBeat(8)
		s.Speed = speed
		sound := &gametest.Sound{}
		p := practisingWith(g, s, sound, coach.Bars{First: 3, Last: 6})

		presses := 0
		pressOn := func(beat gametest.Beat) {
			note := p.performer.Judge().Chart().FirstAt(beat.InSong)
			g.Handle(input.Event{At: beat.InOutput + offset, Kind: input.Press, Key: gametest.LaneKey(note % 4)})
			presses++
			if head := p.hits()[note].Head; !head.Timed || head.Off.Abs() > 50*time.Microsecond {
				t.Fatalf("at speed %v on pass %d: %+v", speed, p.report.count, head)
			}
		}
		for p.report.count < passes {
			for len(sound.Beats) > 0 && sound.Beats[0].InOutput+offset <= g.Now()+frame {
				beat := sound.Beats[0]
				sound.Beats = sound.Beats[1:]
				if beat.InSong >= p.performer.Session().Span.From { // not in the lead-in
					pressOn(beat)
				}
			}
			g.Update(g.Now() + frame)
		}
		if presses != passes*16 {
			t.Errorf("at speed %v there were %d presses", speed, presses)
		}
	}
}

func TestALateHitOnTheLastNoteOfALoopCounts(t *testing.T) {
	g := gametest.New(t)
	p := practising(g, gametest.Session(chart.LaneNote{Time: barLength - 10*ms}, chart.LaneNote{Time: 2 * barLength}), 1, 1)
	hits := p.hits()
	g.RunTo(barLength - 10*ms)
	g.RunFor(60 * ms)
	g.Tap("d")
	if hits[0].Head.Judgement != judge.Good {
		t.Errorf("judged %+v", hits)
	}
}

func TestSeekingStopsAtTheEndsOfTheSong(t *testing.T) {
	g := gametest.New(t)
	p := practising(g, gametest.EveryBeat(4), 2, 3)
	for _, c := range []struct {
		key input.Key
		bar int
	}{{input.Left, 1}, {input.Right, 4}} {
		g.TapTimes(c.key, 9)
		g.Hit([]chart.LaneNote{{Time: time.Duration(c.bar-1) * barLength}})
		if p.currentBar() != c.bar || p.hits()[0].Head.Judgement != judge.Perfect || p.performance.Field.Lines[0].At > 0.001 {
			t.Errorf("%s leads to bar %d, judged %+v", c.key, p.currentBar(), p.hits()[0])
		}
	}
}

func TestAPassCountsAtItsSlowestSpeed(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.EveryBeat(4)
	s.Speed = 0.5
	p := practising(g, s, 2, 3)
	notes := p.performer.Judge().Chart().Notes
	g.Hit(notes[:7])
	g.TapTimes("=", 10)
	g.Hit(notes[7:])
	finishPass(p)
	playCleanPass(g, p)
	var got [][3]float64
	for _, a := range g.Store.Attempts(p.history) {
		got = append(got, [3]float64{float64(a.Bar), a.Speed, a.Accuracy})
	}
	if want := [][3]float64{{2, 0.5, 1}, {3, 0.5, 1}, {2, 1, 1}, {3, 1, 1}}; !slices.Equal(got, want) {
		t.Errorf("bar, speed and accuracy: %v", got)
	}
}

func TestMissingBar23AndPausingIsOneKeyFromALoopAroundIt(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(40)
	start(g, s)
	g.Hit(slices.Concat(s.Chart.Notes[:22*4], s.Chart.Notes[23*4:25*4+2]))
	g.Tap(input.Escape, drillKey)
	g.ExpectScene("practice")
	p := g.Top().(*practice)
	if !p.loop.Has(23) || p.loop.Last-p.loop.First > 3 {
		t.Fatalf("the loop is %v", p.loop)
	}
	var speeds []float64
	for p.drill.Stage == coach.Build {
		speeds = append(speeds, p.session.Speed)
		playCleanPass(g, p)
	}
	if !slices.Equal(speeds, []float64{0.45, 0.65, 0.85, 1, 1, 1}) || p.loop != (coach.Bars{First: 22, Last: 24}) {
		t.Errorf("went through speeds %v to bars %v", speeds, p.loop)
	}
	g.Pop()
	if !g.Done() {
		t.Errorf("the %s screen was left under the practice", g.Scene())
	}
}

func TestHistoryAndTheSongsOffsetLastUntilAnotherDay(t *testing.T) {
	home := t.TempDir()
	s := gametest.EveryBeat(8)
	g := gametest.At(t, home)
	start(g, s)
	g.Tap(input.Escape)
	g.Click("Options")
	g.Tap(input.End)
	g.TapTimes(input.Right, 4)
	g.Tap(input.Escape, input.Escape)
	g.Hit(slices.Concat(s.Chart.Notes[:16], s.Chart.Notes[20:]))
	g.Quit()
	must.Do(t, g.Store.Flush())

	g = gametest.At(t, home)
	sound := &gametest.Sound{}
	p := practisingWith(g, s, sound, coach.Bars{First: 1, Last: 8})
	g.Tap(drillKey)
	g.RunFor(ms)
	if !p.loop.Has(5) || p.timeline.mastery[0] != 1 || p.timeline.mastery[4] > 0.5 {
		t.Errorf("the loop is %v, and the mastery %v", p.loop, p.timeline.mastery)
	}
	if from := sound.Beats[0].InSong; from != p.leadInTo(p.startBar)+20*ms {
		t.Errorf("the sound starts at %v", from)
	}
}

func TestListeningLeavesNoHistoryAndTheDrillWhereItWas(t *testing.T) {
	g := gametest.New(t)
	p := practising(g, gametest.EveryBeat(2), 1, 2)
	g.Tap(drillKey)
	finishPass(p)
	if p.timeline.overall != 0 || p.drill.Stage != coach.Read {
		t.Errorf("mastery %v, drill %+v", p.timeline.overall, p.drill)
	}
}

func TestLoopsAreSetByKeysAndByTheMouse(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(16)
	s.Song.Sections = []chart.Section{{Name: "Intro"}, {Time: 6*barLength - 20*ms, Name: "Verse"}, {Time: 10 * barLength, Name: "End"}}
	p := practising(g, s, 1, 16)
	expect := func(first, last, bar int) {
		t.Helper()
		if p.loop != (coach.Bars{First: first, Last: last}) || p.currentBar() != bar {
			t.Fatalf("at bar %d of %v, want %d of %d to %d", p.currentBar(), p.loop, bar, first, last)
		}
	}
	g.Tap(input.Right, input.Right, "[", input.Right, "]")
	expect(3, 4, 3)
	g.Tap(input.PageDown, input.PageDown)
	expect(7, 10, 7)
	g.Tap(input.Backspace)
	expect(1, 16, 7)
	g.Drag(draw.Vec{X: 660, Y: 30}, draw.Vec{X: -50, Y: 200})
	expect(1, 9, 1)
	g.Drag(draw.Vec{X: 300, Y: 30}, draw.Vec{X: 302, Y: 200})
	expect(1, 9, 4)
}

func TestNoKeyOfPracticeIsALanesByDefault(t *testing.T) {
	g := gametest.New(t)
	p := practising(g, gametest.EveryBeat(8), 3, 4)
	pass := p.performer.Judge()
	for lanes := 1; lanes <= chart.MaxLanes; lanes++ {
		g.Tap(input.LaneKeys(lanes)...)
	}
	if p.performer.Judge() != pass || p.session.Speed != 1 || !g.Settings.Equal(profile.Defaults()) || g.Scene() != "practice" {
		t.Errorf("the screen says %q", g.Words())
	}
}

func TestWhileWaitingInALoopThePartSoundsOnlyWhenPressed(t *testing.T) {
	g := gametest.New(t)
	g.Bank = bank.Generated{}
	g.Settings.CountIn = false
	peak := g.ListenForPeak()
	s := gametest.EveryBeat(4)
	s.Wait = true
	p := practising(g, s, 3, 3)
	g.RunFor(3 * time.Second)
	waiting := peak()
	g.Tap("d")
	g.RunFor(100 * ms)
	if pressed := peak(); waiting > 0.001 || pressed < 0.01 {
		t.Errorf("the level is %v while waiting, and %v after the press", waiting, pressed)
	}
	for _, key := range []input.Key{"f", "j", "k"} {
		g.RunFor(time.Second)
		g.Tap(key)
	}
	g.RunFor(4 * time.Second)
	if p.report.count != 1 || !g.Heard().Held || p.performer.Awaited() != 2*barLength {
		t.Errorf("after %d passes the song is at %+v", p.report.count, g.Heard())
	}
}

func TestTheCountInClicksBeforeALoopAndTheMetronomeWithinIt(t *testing.T) {
	g := gametest.New(t) // which has no instruments, so only clicks are heard
	peak := g.ListenForPeak()
	clicksUntil := func(songTime time.Duration) bool {
		peak()
		g.RunTo(songTime)
		return peak() > 0.01
	}
	practising(g, gametest.EveryBeat(4), 3, 4)
	inLeadIn := clicksUntil(2*barLength - 100*ms)
	inLoop := clicksUntil(3 * barLength)
	g.Tap(metronomeKey)
	withMetronome := clicksUntil(3*barLength + time.Second)
	if !inLeadIn || inLoop || !withMetronome {
		t.Errorf("clicks in the lead-in: %v, in the loop: %v, and with the metronome: %v", inLeadIn, inLoop, withMetronome)
	}
}

func TestTheSkinsWithALayoutOfTheirOwnShowASolosMeterInPractice(t *testing.T) {
	for _, name := range []string{"retro", "contrast"} {
		g := gametest.With(t, play.Config{Skin: must.Get(skin.Open(name, skin.Options{}))(t)})
		s := gametest.EveryBeat(2)
		s.Chart.Solos = []chart.Span{s.Span}
		practising(g, s, 1, 2)
		g.Hit(s.Chart.Notes[:1])
		g.ExpectWords("SOLO")
	}
}

func TestSoloMutesTheOtherParts(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(2)
	s.Song.Parts = append(s.Song.Parts, chart.Part{Name: "Bass"}, chart.Part{Name: "Drums"})
	sound := &gametest.Sound{}
	practisingWith(g, s, sound, coach.Bars{First: 1, Last: 2})
	g.Tap(input.Escape)
	g.Click("Clicks, mute and solo")
	g.Tap(input.Down, input.Down, input.Down, input.Left, input.Escape, input.Escape)
	g.RunFor(ms)
	g.ExpectScene("practice")
	want := []audio.Cue{{Kind: audio.Mute}, {Kind: audio.Unmute, Part: 1}, {Kind: audio.Mute, Part: 2}}
	if got := sound.Cues[len(sound.Cues)-3:]; !slices.Equal(got, want) {
		t.Errorf("the last cues are %v", got)
	}
}

// BenchmarkSeek moves about a song of 30 minutes and 43,200 notes, a third of them in the chart.
// Each step includes the sound callback that acts on it.
func BenchmarkSeek(b *testing.B) {
	const bars = 900
	notes := make([]chart.LaneNote, 16*bars)
	for i := range notes {
		notes[i] = chart.LaneNote{Time: time.Duration(i) * barLength / 16, Lane: i % 4, Pitch: 60}
	}
	s := gametest.Session(notes...)
	for part := int32(1); part < 3; part++ {
		backing := chart.Part{Channel: uint8(part), Notes: slices.Clone(s.Part.Notes)}
		for i := range backing.Notes {
			backing.Notes[i].Part = part
			at := time.Duration(len(s.Song.Controls)) * barLength / 32
			s.Song.Controls = append(s.Song.Controls, chart.Control{Time: at, Message: [3]byte{0xB0, 11, 100}})
		}
		s.Song.Parts = append(s.Song.Parts, backing)
	}
	run := func(name string, open func(*gametest.Game) (jump func(bar int))) {
		b.Run(name, func(b *testing.B) {
			g := gametest.New(b)
			g.Bank = bank.Generated{}
			jump := open(g)
			for i := 0; b.Loop(); i++ {
				jump(1 + i*557%bars)
				g.Update(g.Now() + ms)
			}
		})
	}
	run("practice", func(g *gametest.Game) func(int) {
		p := practising(g, s, 1, bars)
		return func(bar int) {
			p.seekBar(bar)
			p.restartPass()
		}
	})
	run("loop-restart", func(g *gametest.Game) func(int) {
		p := practising(g, s, 1, bars)
		return func(bar int) {
			p.setLoop(coach.Bars{First: bar, Last: bar + 3})
			p.restartPass()
			p.endLap()
		}
	})
	run("autoplay-back-from-the-end", func(g *gametest.Game) func(int) {
		watched := s
		watched.Auto = true
		p := start(g, watched)
		p.jumpTo(s.Span.To)
		return func(int) { p.jumpTo(p.conductor.Time() - 10*ms) }
	})
}

func TestAPauseEndsADragOnTheTimeline(t *testing.T) {
	g := gametest.New(t)
	p := practising(g, gametest.EveryBeat(16), 1, 2)
	g.Send(input.Press, timelineKey)
	g.Handle(input.Event{At: g.Now(), Kind: input.Drag, Key: timelineKey, X: 0.5})
	g.Handle(input.Event{At: g.Now(), Kind: input.Drag, Key: timelineKey, X: 0.8})
	g.Tap(input.Escape, input.Escape)
	if shown := p.timeline.highlighted(p.loop); shown != p.loop {
		t.Errorf("bars %v are highlighted while %v play", shown, p.loop)
	}
}
