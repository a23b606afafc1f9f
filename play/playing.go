package play

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

// Waits, in real time.
const (
	leadIn     = 2 * time.Second        // before the first note
	leadOut    = 900 * time.Millisecond // after the last
	countBeat  = 600 * time.Millisecond // of the count-in after a pause
	countBeats = 3
	longRest   = 6 * time.Second // a rest that may be skipped
)

func init() {
	registerScreen(&playing{}, func(g *Game, s Session) { g.samplePlay(s) })
}

// playing is the state in which notes fall and are judged.
type playing struct {
	game    *Game
	session Session
	judge   *judge.Judge
	source  audio.Source
	keys    []input.Key
	script  []judge.Input // what autoplay has yet to do
	reacted int           // how many of the judge's outcomes have been shown and sounded

	time     time.Duration // in the song, as heard
	resumeAt time.Duration // until then the song is only counting in, and nothing is judged
	counting bool

	field    field
	feedback feedback
}

// Play pushes the state that plays a session, after a short lead-in.
func (g *Game) Play(session Session) { g.Push(newPlaying(g, session)) }

// PlayFrom is Play from a time in the song, as though all before it had been autoplayed.
func (g *Game) PlayFrom(session Session, from time.Duration) {
	p := newPlaying(g, session)
	p.script = judge.Autoplay(p.judge.Chart())
	p.advance(from)
	if !session.Auto {
		p.script = nil
	}
	p.field.settle()
	p.feedback.judged = scene.Event{}
	g.Push(p)
}

func newPlaying(g *Game, session Session) *playing {
	from := session.Span.From - session.songTime(leadIn)/4
	if notes := session.judged().Notes; len(notes) > 0 {
		from = min(from, notes[0].Time-session.songTime(max(leadIn, milliseconds(g.Settings.ScrollMS))))
	}
	p := &playing{game: g, session: session, judge: session.newJudge(from), time: from, keys: input.LaneKeys(session.Chart.Lanes)}
	if session.Auto {
		p.script = judge.Autoplay(p.judge.Chart())
	}
	p.field = newField(session.Song.Grid, p.judge)
	if g.Bank != nil {
		var err error
		if p.source, err = session.Source(g.Bank, g.Settings.PartSound == profile.Live && !session.Auto); err != nil {
			g.Fail("notice.unheard", err)
		}
	}
	return p
}

// Shown starts the song, or takes it up again a little before where it was paused.
func (p *playing) Shown() {
	if p.counting {
		p.time = p.resumeAt - p.session.songTime(countBeats*countBeat)
	}
	transport := p.game.Transport
	transport.Load(p.source)
	transport.SetSpeed(p.session.Speed)
	transport.Play(p.time)
	p.fillField()
}

func (p *playing) Left() { p.game.Transport.Pause() }

func (p *playing) Handle(e input.Event) {
	lane := slices.Index(p.keys, e.Key)
	switch g := p.game; {
	case lane >= 0 && !p.session.Auto:
		if e.Kind == input.Press || e.Kind == input.Release {
			p.key(lane, e)
		}
	case e.Is(input.Escape), e.Kind == input.Blur && !p.session.Auto:
		p.pause(e.At)
	case e.Steps(input.Up):
		p.changeScroll(-1)
	case e.Steps(input.Down):
		p.changeScroll(1)
	case e.Is(input.Enter) && p.skippable():
		p.time = p.nextNote() - p.session.songTime(leadIn)
		g.Transport.Play(p.time)
	}
}

func (p *playing) Update(now time.Duration) {
	p.advance(p.game.heard(now).Time)
	p.fillField()
	if p.judge.Tally().Done() && p.time >= p.session.Span.To+p.session.songTime(leadOut) {
		p.game.finish(p, Result{p.session, p.judge})
	}
}

// key judges a lane's key at the moment of the song that was heard when it arrived.
func (p *playing) key(lane int, e input.Event) {
	p.advance(p.game.heard(e.At).Time)
	in := judge.Input{Time: p.time, Kind: judge.Release, Lane: lane}
	if e.Kind == input.Press {
		in.Kind = judge.Press
	}
	p.field.key(in, e.At)
	nearlyBack := p.resumeAt-p.time < p.session.songTime(p.session.Rules.Widest())
	if !p.counting || nearlyBack && in.Kind == judge.Press && !p.judge.Holding(lane) {
		p.judge.Apply(in)
		p.react()
	}
}

// advance brings autoplay and the judge to a time in the song.
func (p *playing) advance(to time.Duration) {
	if p.time = to; p.counting && to < p.resumeAt {
		return
	}
	if p.counting {
		p.counting = false
		for lane, shown := range p.field.Lanes {
			if !shown.Down { // a hold goes on only if its key is back down by now
				p.judge.Apply(judge.Input{Time: p.resumeAt, Kind: judge.Release, Lane: lane})
			}
		}
	}
	for ; len(p.script) > 0 && p.script[0].Time <= to; p.script = p.script[1:] {
		p.judge.Apply(p.script[0])
		p.field.key(p.script[0], p.game.now)
	}
	p.judge.Advance(to)
	p.react()
}

// react shows and sounds what the judge has decided since last time.
func (p *playing) react() {
	g := p.game
	for _, outcome := range p.judge.Outcomes()[p.reacted:] {
		cue := audio.Cue{Kind: audio.Hit, Note: outcome.Note}
		if outcome.Judgement == judge.Miss {
			if cue.Kind = audio.Miss; p.feedback.combo >= comboWorthMourning {
				g.Sound("miss")
			}
		}
		if g.Bank != nil && (!outcome.Release || cue.Kind == audio.Miss) {
			g.Transport.Cue(cue)
		}
		p.field.show(outcome, g.now)
		p.feedback.show(outcome, p.judge.Tally().Combo, g.now)
		p.reacted++
	}
}

// pause stops before the releases that come with losing focus, so that they are never judged.
func (p *playing) pause(at time.Duration) {
	p.advance(p.game.heard(at).Time)
	if !p.counting {
		p.counting, p.resumeAt = true, p.time
	}
	if !p.session.Auto {
		p.field.liftKeys()
	}
	p.game.Transport.Pause()
	p.game.Push(newPause(p))
}

func (p *playing) changeScroll(steps int) {
	p.game.Settings.Scroll().Nudge(steps)
	p.feedback.scrolled.Fire(p.game.now)
}

// nextNote returns the time of the next note, or a lead-in past the song's end if there is none.
func (p *playing) nextNote() time.Duration {
	c := p.judge.Chart()
	if i := c.FirstAt(p.time); i < len(c.Notes) {
		return c.Notes[i].Time
	}
	return p.session.Span.To + p.session.songTime(leadIn)
}

func (p *playing) skippable() bool {
	return len(p.field.Notes) == 0 && !p.counting && p.nextNote()-p.time > p.session.songTime(longRest)
}

func (p *playing) fillField() {
	settings := &p.game.Settings
	seen := p.time + p.session.songTime(milliseconds(settings.PictureOffsetMS))
	p.field.fill(seen, p.session.songTime(milliseconds(settings.ScrollMS)), p.game.now)
	for lane, key := range p.keys {
		p.field.Lanes[lane].Key = p.game.keyName(key)
	}
}

// samplePlay autoplays from a busy moment of the session.
func (g *Game) samplePlay(s Session) {
	s.Auto = true
	g.PlayFrom(s, s.Span.To*2/5)
}
