package stage

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/session"
)

// The lead-in to a pass is whole bars, or beats where a bar would be too long. Both are real time.
const (
	shortestLeadIn = time.Second
	longestLeadIn  = 4 * time.Second
)

// practice is the screen that plays a loop of bars over and over.
// It decides where each pass runs, from the player's choices or the coach's.
type practice struct {
	*stage
	coach      *coach.Coach
	drill      *coach.Drill // nil while the player chooses the bars and the speed
	loop       coach.Bars
	startBar   int     // of the current pass; after a seek or a pause it may be later than the loop's first
	hands      []hands // that the player can choose between
	mix        mix
	otherHand  otherHand
	timeline   timeline
	keptLoops  []keptLoop
	listening  listening
	remembered leftAs // what the song's preferences were last given
	report     passReport
	assignment *Assignment // nil unless practice was opened for one
	lesson     lesson
	remark     remark
	offline    bool // as the builder's
}

// Practise opens the screen on which a session's bars are looped.
func Practise(g *play.Game, s session.Session) {
	b := newBuilder(g)
	play.Open(g, nil, func() (play.State, error) {
		p := b.practice(s)
		b.resumeCoach(p)
		return p, nil
	})
}

// practice returns the practice of a whole song, with the session's bars as the loop.
func (b builder) practice(s session.Session) *practice {
	loop := coach.Bars{First: s.BarAt(s.Span.From), Last: s.BarAt(s.Span.To - 1)}
	s.Span = s.WholeSong()
	s.Auto = false
	s.Script = nil
	p := &practice{stage: b.silentStage(s), mix: newMix(s.Song), offline: b.offline}
	p.practising = true
	others := b.player.OtherHands(p.session)
	b.openSound(p.stage, others...)
	p.hands = b.hands(p.stage, append([]session.Session{p.session}, others...))
	p.takeUp(p.handsFor(p.session.Part.ID))
	p.timeline.paint(p.coach, b.player.Date)
	p.setLoop(loop)
	preferences := b.player.Store.Preferences(p.history.Song)
	p.setKeptLoops(preferences.Loops)
	p.otherHand = otherHandNamed(preferences.Desk.OtherHand)
	return p
}

// Shown starts a pass at startBar.
func (p *practice) Shown() { p.restartPass() }

// Hidden pauses, and has the next pass start at the bar that was being played.
func (p *practice) Hidden() {
	p.stage.Hidden()
	p.startBar = p.currentBar()
	if p.listening.on {
		p.toggleListening()
	}
	p.timeline.dragged = coach.Bars{} // the button will come up on another screen
}

func (p *practice) Update(now time.Duration) {
	if fresh, changed := p.changedSession(); changed {
		p.announceDrums()
		p.reloadAs(fresh)
		return
	}
	p.conductor.Update(now)
	// The sound goes round the loop by itself. The pass runs on until its last note has been judged.
	if p.conductor.Wrapped() && p.performer.Judge().Tally().Done() {
		p.endLap()
		if p.closeIfAssignmentDone() {
			return
		}
	}
	p.remember()
	p.updateRemark()
	p.updateView()
}

// restartPass gives up the current pass, and starts the music again a lead-in before startBar.
func (p *practice) restartPass() {
	p.learnFromPass()
	p.performance.Motion = p.layout.motion(&p.game.Settings)
	p.conductor.Seek(p.leadInTo(p.startBar))
	p.beginPass()
	p.load()
	p.sendLoop()
	p.conductor.Cue(p.handsCue())
	p.conductor.Cue(p.otherHand.cue())
	for _, cue := range p.mix.cues() {
		p.conductor.Cue(cue)
	}
	p.conductor.Play()
	p.updateRemark()
	p.updateView()
}

// beginPass has the performer play from startBar to the end of the loop.
func (p *practice) beginPass() {
	grid := p.session.Song.Grid
	pass := p.session
	pass.Auto = p.listening.on
	pass.Wait = p.session.Wait && !pass.Auto
	pass.Rules = PlayerOf(p.game).Rules(pass)
	pass.Span = chart.Span{From: grid.BarTime(p.startBar), To: grid.BarTime(p.loop.Last + 1)}
	if p.loop.Last == p.timeline.bars {
		pass.Span.To = max(pass.Span.To, p.session.Span.To) // for a note on the very last bar line
	}
	p.performer.Begin(pass)
	p.loopSheet()
}

// endLap ends a pass that has been played to the end of the loop, asks the coach about it, and begins the next.
func (p *practice) endLap() {
	if p.listening.on {
		p.handBack()
		return
	}
	wholeLoop := p.startBar == p.loop.First
	speed := p.session.Speed
	if restarted := p.coachPass(wholeLoop); restarted {
		return
	}
	p.startBar = p.loop.First
	p.conductor.NextLap()
	p.beginPass()
	if !wholeLoop || speed != p.session.Speed {
		p.sendLoop()
	}
}

// sendLoop tells the conductor where to loop and which beats to click.
func (p *practice) sendLoop() {
	span := p.performer.Session().Span
	p.conductor.Loop(chart.Span{From: p.leadInTo(p.loop.First), To: span.To})
	clicks := chart.Span{From: -audio.Never, To: -audio.Never}
	switch {
	case p.game.Settings.Metronome:
		clicks.To = audio.Never
	case p.game.Settings.CountIn:
		clicks.To = span.From
	}
	p.conductor.Click(p.session.Song.Grid, clicks)
}

// leadInTo returns where the music starts for a pass from a bar. That is early enough for its first
// notes to fall the whole way, and on a beat, so that the pulse carries on round the loop.
func (p *practice) leadInTo(bar int) time.Duration {
	grid := p.session.Song.Grid
	line := grid.BarTime(bar)
	least := p.session.SongTime(max(shortestLeadIn, p.performance.Motion.Scroll))
	earliestBeat, _, _ := grid.Beat(grid.Tick(line - p.session.SongTime(longestLeadIn)))
	return max(grid.BarTime(p.session.BarAt(line-least)), grid.Time(earliestBeat))
}

// currentBar returns the bar that is being played or led into.
func (p *practice) currentBar() int {
	return min(max(p.session.BarAt(p.conductor.Time()), p.startBar), p.loop.Last)
}

// setLoop loops some bars from the next pass on, and dismisses the coach. The ends may be in either order.
func (p *practice) setLoop(bars coach.Bars) {
	p.loop.First = p.timeline.clamp(min(bars.First, bars.Last))
	p.loop.Last = p.timeline.clamp(max(bars.First, bars.Last))
	p.startBar = p.loop.First
	p.dismissCoach()
}

// seekBar has the next pass start at a bar, and stretches the loop if the bar lies outside it.
func (p *practice) seekBar(bar int) {
	bar = p.timeline.clamp(bar)
	if !p.loop.Has(bar) {
		p.setLoop(coach.Bars{First: min(bar, p.loop.First), Last: max(bar, p.loop.Last)})
	}
	p.startBar = bar
}

// toggleWait turns wait mode on or off for the next pass. That is the player's own choice, so it dismisses the coach.
func (p *practice) toggleWait() {
	p.learnFromPass()
	wait := !p.session.Wait
	p.dismissCoach()
	p.session.Wait = wait
}

// reached returns the line of the bar that is being played or led into.
func (p *practice) reached() time.Duration { return p.session.Song.Grid.BarTime(p.currentBar()) }

// allBars returns every bar of the song.
func (p *practice) allBars() coach.Bars { return coach.Bars{First: 1, Last: p.timeline.bars} }

func (p *practice) loopsWholeSong() bool { return p.loop == p.allBars() }
