package play

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

const barLength = 2 * time.Second // of a sketched song

// everyBeat returns a session with a note on each beat of so many bars, going across the lanes.
func everyBeat(bars int) Session {
	notes := make([]chart.LaneNote, 4*bars)
	for i := range notes {
		notes[i] = chart.LaneNote{Time: time.Duration(i) * barLength / 4, Lane: i % 4, Pitch: 60}
	}
	return sessionWith(notes...)
}

func practising(g *Game, s Session, first, last int) *practice {
	p := newPractice(g, s)
	p.setLoop(coach.Bars{First: first, Last: last})
	g.Push(p)
	return p
}

// hit taps each of the notes on time.
func (g *Game) hit(notes []chart.LaneNote) {
	for _, n := range notes {
		g.runTo(n.Time)
		g.tap(input.LaneKeys(4)[n.Lane])
	}
}

// finishPass runs on until the next pass has begun.
func (p *practice) finishPass() {
	for j := p.judge; p.judge == j; {
		p.game.RunFor(20 * ms)
	}
	p.game.RunFor(20 * ms)
}

func (p *practice) cleanPass() {
	p.game.hit(p.judge.Chart().Notes)
	p.finishPass()
}

func keepHistory(t *testing.T, g *Game, path string) {
	t.Helper()
	g.Store = profile.Open(path)
	store := g.Store
	t.Cleanup(func() { _ = store.Close() })
}

// listener is a source that notes its cues, and when each beat of the song is played.
type listener struct {
	frames int64
	beats  []time.Duration // in the output
	songs  []time.Duration // and in the song
	next   time.Duration
	cues   []audio.Cue
}

func (l *listener) Render(out [][2]float64, from time.Duration, speed float64) {
	if frame := (l.next - from).Seconds() * audio.Rate / speed; speed > 0 && frame+0.5 < float64(len(out)) {
		l.beats, l.songs = append(l.beats, audio.Duration(l.frames+int64(frame+0.5))), append(l.songs, l.next)
		l.next += barLength / 4
	}
	l.frames += int64(len(out))
}

func (l *listener) Seek(at time.Duration) { l.next = at }
func (l *listener) Hush()                 {}
func (l *listener) Cue(c audio.Cue)       { l.cues = append(l.cues, c) }

func TestNotesAndSoundCoincideOnEveryPassOfALoop(t *testing.T) {
	const offset = 100 * ms
	for _, speed := range []float64{0.5, 0.75, 1.5} {
		g, s, sound := newGame(t), everyBeat(8), &listener{}
		g.Settings.SoundOffsetMS, s.Speed = 100, speed
		p := newPractice(g, s)
		p.source = sound
		p.setLoop(coach.Bars{First: 3, Last: 6})
		g.Push(p)
		presses := 0
		for heard := 0; p.report.passes < 50; g.Update(g.now + 50*ms) {
			for ; heard < len(sound.beats) && sound.beats[heard]+offset <= g.now+50*ms; heard++ {
				note := p.judge.Chart().FirstAt(sound.songs[heard])
				if sound.songs[heard] < p.span.From {
					continue
				}
				g.Handle(input.Event{At: sound.beats[heard] + offset, Kind: input.Press, Key: input.LaneKeys(4)[note%4]})
				if presses++; !p.judge.Hits()[note].Head.Timed || p.judge.Hits()[note].Head.Off.Abs() > 50*time.Microsecond {
					t.Fatalf("at speed %v on pass %d: %+v", speed, p.report.passes, p.judge.Hits()[note])
				}
			}
		}
		if presses != 50*16 {
			t.Errorf("at speed %v there were %d presses", speed, presses)
		}
	}
}

// hasty is the clock of a sound device that runs 100 ppm fast.
type hasty struct{ audio.Clock }

func (h hasty) Heard(at time.Duration) time.Duration { return h.Clock.Heard(at + at/10_000) }

func TestTenMinutesOnAFastDeviceWithStallsLeaveNoError(t *testing.T) {
	g, s := newGame(t), everyBeat(300)
	g.Clock = hasty{g.Clock}
	j := judgeOf(g, s)
	for _, n := range s.Chart.Notes {
		audible := time.Duration(float64(leadIn+n.Time) / 1.0001)
		if n.Time%time.Minute != 0 { // else the frame before this note took half a second
			g.Update(audible - 10*ms)
		}
		g.Handle(input.Event{At: audible, Kind: input.Press, Key: input.LaneKeys(4)[n.Lane]})
	}
	for i, hit := range j.Hits() {
		if !hit.Head.Timed || hit.Head.Off.Abs() > time.Microsecond {
			t.Fatalf("note %d: %+v", i, hit)
		}
	}
}

func TestALateHitOnTheLastNoteOfALoopCounts(t *testing.T) {
	g := newGame(t)
	p := practising(g, sessionWith(chart.LaneNote{Time: barLength - 10*ms}, chart.LaneNote{Time: 2 * barLength}), 1, 1)
	j := p.judge
	g.runTo(barLength - 10*ms)
	g.RunFor(60 * ms)
	if g.tap("d"); j.Hits()[0].Head.Judgement != judge.Good {
		t.Errorf("judged %+v", j.Hits())
	}
}

func TestSeekingOutsideTheSongIsClamped(t *testing.T) {
	g := newGame(t)
	p := practising(g, everyBeat(4), 2, 3)
	for _, c := range []struct {
		key input.Key
		bar int
	}{{input.Left, 1}, {input.Right, 4}} {
		g.tap(slices.Repeat([]input.Key{c.key}, 9)...)
		line := time.Duration(c.bar-1) * barLength
		if g.hit([]chart.LaneNote{{Time: line}}); p.current() != c.bar || p.judge.Hits()[0].Head.Judgement != judge.Perfect || p.field.Lines[0].At > 0.001 {
			t.Errorf("%s leads to bar %d, judged %+v", c.key, p.current(), p.judge.Hits()[0])
		}
	}
}

func TestAPassCountsAtItsSlowestSpeed(t *testing.T) {
	g, s := newGame(t), everyBeat(4)
	keepHistory(t, g, filepath.Join(t.TempDir(), "profile.db"))
	s.Speed = 0.5
	p := practising(g, s, 2, 3)
	notes := p.judge.Chart().Notes
	g.hit(notes[:7])
	g.tap(slices.Repeat([]input.Key{"="}, 10)...)
	g.hit(notes[7:])
	p.finishPass()
	p.cleanPass()
	var got [][3]float64
	for _, a := range g.Store.Attempts(p.history) {
		got = append(got, [3]float64{float64(a.Bar), a.Speed, a.Accuracy})
	}
	if want := [][3]float64{{2, 0.5, 1}, {3, 0.5, 1}, {2, 1, 1}, {3, 1, 1}}; !slices.Equal(got, want) {
		t.Errorf("bar, speed and accuracy: %v", got)
	}
}

func TestMissingBar23AndPausingIsOneKeyFromALoopAroundIt(t *testing.T) {
	g, s := newGame(t), everyBeat(40)
	g.Play(s)
	g.hit(slices.Concat(s.Chart.Notes[:22*4], s.Chart.Notes[23*4:25*4+2]))
	g.tap(input.Escape, drillKey)
	p, ok := g.top().State.(*practice)
	if !ok || len(g.stack) != 1 || !p.loop.Has(23) || p.loop.Last-p.loop.First > 3 || p.session.Speed >= 1 {
		t.Fatalf("the %s screen says %q", g.scene(), g.words())
	}
	var speeds []float64
	for p.drill.Stage == coach.Build {
		speeds = append(speeds, p.session.Speed)
		p.cleanPass()
	}
	if !slices.Equal(speeds, []float64{0.45, 0.65, 0.85, 1}) || p.loop != (coach.Bars{First: 22, Last: 25}) {
		t.Errorf("went through speeds %v to bars %v", speeds, p.loop)
	}
}

func TestHistoryAndTheSongsOffsetLastUntilAnotherDay(t *testing.T) {
	g, s, path := newGame(t), everyBeat(8), filepath.Join(t.TempDir(), "profile.db")
	g.Store = profile.Open(path)
	p := newPlaying(g, s)
	g.Push(p)
	p.nudgeOffset(4)
	g.hit(slices.Concat(s.Chart.Notes[:16], s.Chart.Notes[20:]))
	g.Quit()
	if err := g.Store.Close(); err != nil {
		t.Fatal(err)
	}
	g, sound := newGame(t), &listener{}
	keepHistory(t, g, path)
	again := newPractice(g, s)
	again.source = sound
	g.Push(again)
	g.tap(drillKey)
	if g.RunFor(ms); !again.loop.Has(5) || again.timeline.heat[0] != 1 || again.timeline.heat[4] > 0.5 || sound.songs[0] != again.leadInTo(again.bar)+20*ms {
		t.Errorf("bars %v, heat %v, sound from %v", again.loop, again.timeline.heat, sound.songs)
	}
}

func TestListeningLeavesNoHistoryAndTheDrillWhereItWas(t *testing.T) {
	g := newGame(t)
	p := practising(g, everyBeat(2), 1, 2)
	g.tap(drillKey)
	if p.finishPass(); p.timeline.overall != 0 || p.drill.Stage != coach.Read {
		t.Errorf("mastery %v, drill %+v", p.timeline.overall, p.drill)
	}
}

func TestLoopsAreSetByKeysAndByTheMouse(t *testing.T) {
	g, s := newGame(t), everyBeat(16)
	s.Song.Sections = []chart.Section{{Name: "Intro"}, {Time: 6*barLength - 20*ms, Name: "Verse"}, {Time: 10 * barLength, Name: "End"}}
	p := practising(g, s, 1, 16)
	expect := func(first, last, bar int) {
		t.Helper()
		if p.loop != (coach.Bars{First: first, Last: last}) || p.current() != bar {
			t.Fatalf("at bar %d of %v, not %d of %d to %d", p.current(), p.loop, bar, first, last)
		}
	}
	g.tap(input.Right, input.Right, "[", input.Right, "]")
	expect(3, 4, 3)
	g.tap(input.PageDown, input.PageDown)
	expect(7, 10, 7)
	g.tap(input.Backspace)
	expect(1, 16, 7)
	drag := func(from, to float32) {
		g.picture()
		g.Handle(input.Event{At: g.now, Kind: input.Click, X: from, Y: 30})
		g.Handle(input.Event{At: g.now, Kind: input.Point, X: to, Y: 200})
		g.Handle(input.Event{At: g.now, Kind: input.Unclick, X: to, Y: 200})
	}
	drag(660, -50)
	expect(1, 9, 1)
	drag(300, 302)
	expect(1, 9, 4)
}

func TestNoKeyOfPracticeIsALanesByDefault(t *testing.T) {
	g := newGame(t)
	p := practising(g, everyBeat(8), 3, 4)
	j := p.judge
	for lanes := 1; lanes <= chart.MaxLanes; lanes++ {
		g.tap(input.LaneKeys(lanes)...)
	}
	if p.judge != j || p.session.Speed != 1 || !g.Settings.Equal(profile.Defaults()) || g.scene() != "practice" {
		t.Errorf("the screen says %q", g.words())
	}
}

func TestWhileWaitingInALoopThePartSoundsOnlyWhenPressed(t *testing.T) {
	g, s := newGame(t), everyBeat(4)
	g.Bank, g.Settings.CountIn, s.Wait = bank.Generated{}, false, true
	loudest := 0.0
	g.Clock = &audio.Offline{Streamer: g.Transport, Record: func(frames [][2]float64) {
		for _, frame := range frames {
			loudest = max(loudest, frame[0])
		}
	}}
	p := practising(g, s, 3, 3)
	g.RunFor(3 * time.Second)
	waiting := loudest
	g.tap("d")
	if g.RunFor(100 * ms); waiting > 0.001 || loudest < 0.01 {
		t.Errorf("the level is %v while waiting, and %v after the press", waiting, loudest)
	}
	for _, key := range []input.Key{"f", "j", "k"} {
		g.RunFor(time.Second)
		g.tap(key)
	}
	if g.RunFor(4 * time.Second); p.report.passes != 1 || !g.heard(g.now).Held || p.awaited() != 2*barLength {
		t.Errorf("after %d passes it is at %+v", p.report.passes, g.heard(g.now))
	}
}

func TestSoloMutesTheOtherParts(t *testing.T) {
	g, s, sound := newGame(t), everyBeat(2), &listener{}
	s.Song.Parts = append(s.Song.Parts, chart.Part{Name: "Bass"}, chart.Part{Name: "Drums"})
	p := newPractice(g, s)
	p.source = sound
	g.Push(p)
	g.tap(input.Escape)
	g.click(t, "Clicks, mute and solo")
	g.tap(input.Down, input.Down, input.Down, input.Left, input.Escape, input.Escape)
	g.RunFor(ms)
	want := []audio.Cue{{Kind: audio.Mute}, {Kind: audio.Unmute, Part: 1}, {Kind: audio.Mute, Part: 2}}
	if got := sound.cues[len(sound.cues)-3:]; !slices.Equal(got, want) || g.scene() != "practice" {
		t.Errorf("cues %v on the %s screen", got, g.scene())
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
	s := sessionWith(notes...)
	for part := int32(1); part < 3; part++ {
		backing := chart.Part{Channel: uint8(part), Notes: slices.Clone(s.Part.Notes)}
		for i := range backing.Notes {
			backing.Notes[i].Part = part
			s.Song.Controls = append(s.Song.Controls, chart.Control{Time: time.Duration(len(s.Song.Controls)) * barLength / 32, Message: [3]byte{0xB0, 11, 100}})
		}
		s.Song.Parts = append(s.Song.Parts, backing)
	}
	run := func(name string, open func(*Game) (jump func(bar int))) {
		b.Run(name, func(b *testing.B) {
			g := newGame(b)
			g.Bank = bank.Generated{}
			jump := open(g)
			for i := 0; b.Loop(); i++ {
				jump(1 + i*557%bars)
				g.Update(g.now + ms)
			}
		})
	}
	run("practice", func(g *Game) func(int) {
		p := practising(g, s, 1, bars)
		return func(bar int) { p.seekBar(bar); p.Shown() }
	})
	run("loop-restart", func(g *Game) func(int) {
		p := practising(g, s, 1, bars)
		return func(bar int) { p.setLoop(coach.Bars{First: bar, Last: bar + 3}); p.Shown(); p.goRound(0) }
	})
	run("autoplay-back-from-the-end", func(g *Game) func(int) {
		watched := s
		watched.Auto = true
		p := newPlaying(g, watched)
		g.Push(p)
		p.seek(s.Span.To)
		return func(int) { p.seek(p.time - time.Second/100); g.Transport.Play(p.time) }
	})
}
