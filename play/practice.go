package play

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
)

// A pass is led into by whole bars, or by beats where a bar would be too long. Both are real time.
const (
	shortestLeadIn = time.Second
	longestLeadIn  = 4 * time.Second
)

func init() { registerScreen(&practice{playing: &playing{}}, (*Game).samplePractice) }

// practice plays a loop of bars over and over. The judging and the field are those of playing;
// this adds where each pass runs, and who chooses that: the player or the coach.
type practice struct {
	*playing
	coach    *coach.Coach
	drill    *coach.Drill // nil while the player chooses
	loop     coach.Bars
	bar      int // that the pass starts at
	mix      mix
	timeline timeline
	report   report
}

// Practise pushes the state in which a session's bars are looped.
func (g *Game) Practise(session Session) {
	g.open(nil, func() State { return newPractice(g, session) })
}

func newPractice(g *Game, s Session) *practice {
	grid := s.Song.Grid
	loop := coach.Bars{First: barAt(grid, s.Span.From), Last: barAt(grid, s.Span.To-1)}
	s.Span, s.Auto, s.Script = wholeOf(s.Song), false, nil
	p := &practice{playing: newPlaying(g, s), mix: make(mix, len(s.voices()))}
	p.coach = coach.New(p.session.Song, p.session.Chart, g.Store.Attempts(p.history))
	p.timeline = newTimeline(p.session)
	p.timeline.paint(p.coach)
	p.setLoop(loop)
	return p
}

// Shown starts a pass at the chosen bar, which after a pause is the one that was being played.
func (p *practice) Shown() {
	p.settle()
	p.session.Rules = p.game.player().rulesFor(p.session)
	p.begin(p.spanFrom(p.bar), p.leadInTo(p.bar))
	p.load()
	p.steer()
	p.mix.send(p.game.Transport)
	p.game.Transport.Play(p.time)
	p.fillField()
}

func (p *practice) Update(now time.Duration) {
	if fresh, ok := p.reloaded(); ok {
		p.takeUp(fresh)
		return
	}
	p.listen(now)
	// The sound has gone round by itself. The pass runs on past its end until its last note is judged.
	if looped := p.game.heard(now).Looped; looped != p.looped && p.judge.Tally().Done() {
		p.goRound(looped)
	}
	p.fillField()
}

// goRound ends a pass, hears the coach on it, and begins the next.
func (p *practice) goRound(looped time.Duration) {
	whole, speed := p.bar == p.loop.First, p.session.Speed
	attempts := p.record()
	p.report.pass(p.judge, p.game.now)
	if p.drill != nil && whole && len(attempts) > 0 {
		p.report.rule(p.drill.Passed(time.Now(), attempts...))
		p.setSpeed(p.drill.Speed)
	} else {
		p.coach.Record(attempts...)
	}
	p.timeline.paint(p.coach)
	if p.drill != nil && p.drill.Bars != p.loop {
		p.follow(p.drill)
		p.Shown()
		return
	}
	p.bar = p.loop.First
	p.begin(p.spanFrom(p.bar), p.time-(looped-p.looped))
	p.looped = looped
	if p.wait(); !whole || speed != p.session.Speed {
		p.steer()
	}
}

// settle takes in a pass that is being left unfinished.
func (p *practice) settle() {
	if attempts := p.record(); len(attempts) > 0 {
		p.coach.Record(attempts...)
		p.timeline.paint(p.coach)
	}
}

// steer tells the transport where to loop and click.
func (p *practice) steer() {
	g := p.game
	g.Transport.Loop(chart.Span{From: p.leadInTo(p.loop.First), To: p.span.To})
	clicks := chart.Span{From: -audio.Never, To: -audio.Never}
	switch {
	case g.Settings.Metronome:
		clicks.To = audio.Never
	case g.Settings.CountIn:
		clicks.To = p.span.From
	}
	g.Transport.Click(p.session.Song.Grid, clicks)
}

// spanFrom returns the song time from a bar's line to the end of the loop.
func (p *practice) spanFrom(bar int) chart.Span {
	grid := p.session.Song.Grid
	span := chart.Span{From: grid.BarTime(bar), To: grid.BarTime(p.loop.Last + 1)}
	if p.loop.Last == p.timeline.bars {
		span.To = max(span.To, p.session.Span.To)
	}
	return span
}

// leadInTo returns where the song starts for a pass from a bar: early enough for its first notes
// to fall the whole way, and on a beat, so that the pulse carries on round the loop.
func (p *practice) leadInTo(bar int) time.Duration {
	grid, line := p.session.Song.Grid, p.session.Song.Grid.BarTime(bar)
	least := p.session.songTime(max(shortestLeadIn, p.scroll()))
	beat, _, _ := grid.Beat(grid.Tick(line - p.session.songTime(longestLeadIn)))
	return max(grid.BarTime(barAt(grid, line-least)), grid.Time(beat))
}

// current returns the bar being played, or led into.
func (p *practice) current() int {
	return min(max(barAt(p.session.Song.Grid, p.time), p.bar), p.loop.Last)
}

// setLoop takes the choice of bars from the coach, and moves to the first of them.
func (p *practice) setLoop(bars coach.Bars) {
	p.loop = coach.Bars{First: p.timeline.clamp(min(bars.First, bars.Last)), Last: p.timeline.clamp(max(bars.First, bars.Last))}
	p.bar, p.drill = p.loop.First, nil
}

// follow hands the choice of bars and speed to a drill.
func (p *practice) follow(drill *coach.Drill) {
	p.setWait(false)
	p.setLoop(drill.Bars)
	p.drill, p.session.Speed = drill, drill.Speed
}

// setWait turns wait mode on or off for the next pass. The coach has nothing to go by while it is on.
func (p *practice) setWait(on bool) {
	p.settle()
	if p.recorded, p.session.Wait = true, on; on {
		p.drill = nil
	}
}

func (p *practice) toggleCoach() {
	if p.report = (report{}); p.drill != nil {
		p.drill = nil
		return
	}
	p.settle()
	p.follow(p.coach.Drill(time.Now()))
}

// takeUp carries on in a song that has been saved again.
func (p *practice) takeUp(fresh Session) {
	p.game.open(p, func() State {
		next := newPractice(p.game, fresh)
		next.setLoop(p.loop)
		next.bar = min(p.current(), next.loop.Last)
		if len(next.mix) == len(p.mix) {
			next.mix = p.mix
		}
		return next
	})
}

func (p *practice) Handle(e input.Event) {
	switch {
	case p.handleLane(e), p.handleScroll(e), p.handleTimeline(e):
	case p.interrupts(e):
		p.stop(e.At)
		p.bar = p.current()
		p.game.Push(newPracticePause(p))
	case speedSteps(e) != 0:
		p.nudgeSpeed(speedSteps(e))
		p.steer()
	case e.Is(metronomeKey):
		p.game.Settings.Metronome = !p.game.Settings.Metronome
		p.steer()
	case p.choose(e):
		p.Shown()
	}
}

// The keys of practice that are letters. No default lane has them.
const (
	waitKey      input.Key = "w"
	metronomeKey input.Key = "m"
)

// choose reports whether an event calls for a new pass, and sets where that starts.
func (p *practice) choose(e input.Event) bool {
	switch bar, sections := p.current(), steps(e, input.PageUp, input.PageDown); {
	case barSteps(e) != 0:
		p.seekBar(bar + barSteps(e))
	case sections != 0:
		p.setLoop(p.timeline.section(p.loop, bar, sections))
	case e.Is("["):
		p.setLoop(coach.Bars{First: bar, Last: p.loop.Last})
	case e.Is("]"):
		p.setLoop(coach.Bars{First: p.loop.First, Last: bar})
	case e.Is(input.Backspace):
		p.setLoop(p.timeline.whole())
		p.bar = bar
	case e.Is(input.Home):
		p.bar = p.loop.First
	case e.Is(waitKey):
		p.setWait(!p.session.Wait)
		p.bar = bar
	case e.Is(drillKey):
		p.bar = bar
		p.toggleCoach()
	default:
		return false
	}
	return true
}

// seekBar moves to a bar, and stretches the loop if it lies outside.
func (p *practice) seekBar(bar int) {
	if bar = p.timeline.clamp(bar); !p.loop.Has(bar) {
		p.setLoop(coach.Bars{First: min(bar, p.loop.First), Last: max(bar, p.loop.Last)})
	}
	p.bar = bar
}

// samplePractice shows a drill after one human play of the session.
func (g *Game) samplePractice(s Session) {
	p := newPractice(g, s)
	played := sampleResult(s).Judge
	attempts := coach.AttemptsOf(s.Song.Grid, played, time.Now())
	for i := range attempts {
		attempts[i].Accuracy *= attempts[i].Accuracy * attempts[i].Accuracy
	}
	p.coach.Record(attempts[:len(attempts)*4/5]...)
	p.timeline.paint(p.coach)
	p.toggleCoach()
	p.report.pass(played, g.now)
	p.report.rule(coach.Faster)
	g.Push(p)
	g.Transport.Play(p.span.From - p.session.songTime(runUp))
}
