package play

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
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
	pass
	game    *Game
	session Session
	source  audio.Source
	unheard error // what the player has been told is missing from the source
	keys    laneKeys
	history profile.Key
	offset  time.Duration // the song's own, in song time: how late its sound is against its notes
	watch   songWatch

	time     time.Duration // in the song, as heard; a loop takes it back only when the pass is over
	looped   time.Duration // the transport's Looped when the pass began
	hold     time.Duration // where the transport was last told to wait
	resumeAt time.Duration // until then the song is only counting in, and nothing is judged
	counting bool

	field    field
	feedback feedback
	stroke   stroke
}

// Play pushes the state that plays a session, after a short lead-in.
func (g *Game) Play(session Session) { g.playInstead(nil, session) }

// playInstead is Play in the place of a state.
func (g *Game) playInstead(old State, session Session) {
	g.open(old, func() State { return newPlaying(g, session) })
}

// PlayFrom is Play from a time in the song, as though all before it had been autoplayed.
func (g *Game) PlayFrom(session Session, from time.Duration) {
	p := newPlaying(g, session)
	if !session.Auto {
		p.script = judge.Autoplay(p.judge.Chart())
	}
	if p.skipTo(from); !session.Auto {
		p.script, p.recorded = nil, true
	}
	g.Push(p)
}

func newPlaying(g *Game, session Session) *playing {
	var song chart.Hash
	if g.Store != nil {
		song = g.Store.Identify(session.Song)
	}
	session = g.player().fitted(session)
	session.Rules = g.player().rulesFor(session)
	p := &playing{game: g, session: session, field: newField(session.Song.Grid, session.Chart.Lanes)}
	if session.Chart.Piano() {
		p.field.Field = g.keyboardFor(&session)
	}
	p.begin(session.Span, p.opening())
	if g.Store != nil {
		p.history = profile.KeyOf(song, session.Chart)
		p.offset = g.Store.Preferences(p.history.Song).Offset
	}
	if !session.Auto && !session.Wait && session.Whole() {
		if best := g.bestHits(session); len(best) == len(p.judge.Hits()) {
			p.rival = best
		}
	}
	if g.Bank != nil || len(session.Song.Recording.Stems) > 0 {
		if p.source, p.unheard = session.Source(g.Bank, p.live()); p.unheard != nil {
			g.Fail("notice.unheard", p.unheard)
		}
	}
	return p
}

// opening returns the time that the session starts from, a lead-in before its first note.
func (p *playing) opening() time.Duration {
	s := &p.session
	from := s.Span.From - s.songTime(leadIn)/4
	if i := s.Chart.FirstAt(s.Span.From); i < s.Chart.FirstAt(s.Span.To) {
		from = min(from, s.Chart.Notes[i].Time-s.songTime(max(leadIn, p.scroll())))
	}
	return from
}

// begin starts a new pass through span, with the song at from.
func (p *playing) begin(span chart.Span, from time.Duration) {
	p.pass, p.time, p.counting = newPass(p.session, span, from), from, false
	p.field.follow(p.judge)
	p.tellPedal(from)
}

// Shown starts the song, or takes it up again a little before where it was paused.
func (p *playing) Shown() {
	if p.counting {
		p.time = p.resumeAt - p.session.songTime(countBeats*countBeat)
	}
	p.load()
	p.game.Transport.Play(p.time)
	p.fillField()
}

// load hands the song to the transport and takes up the options, which a pause may have changed.
func (p *playing) load() {
	g, sound := p.game, audio.GoFollow
	if p.live() {
		sound = audio.GoLive
	}
	g.Transport.Load(audio.Ahead(g.steady(p.source), p.offset))
	g.Transport.SetSpeed(p.session.Speed)
	g.Transport.Cue(audio.Cue{Kind: sound})
	p.watchSong()
	if p.looped, p.hold = 0, audio.Never; !p.session.Chart.Piano() {
		p.keys = g.newLaneKeys(p.session.Chart.Lanes)
	}
	p.wait()
}

// live reports whether the player's part sounds as it is pressed.
func (p *playing) live() bool {
	return !p.session.Auto && (p.session.Wait || p.session.Chart.Piano() || p.game.Settings.PartSound == profile.Live)
}

func (p *playing) Left() {
	p.record()
	p.watch.stop()
	p.game.Transport.Load(nil)
	defer closeSource(p.source)
	if recorded, ok := p.source.(interface{ Err() error }); ok && p.unheard == nil && recorded.Err() != nil {
		p.game.Fail("notice.unheard", recorded.Err())
	}
}

func (p *playing) Handle(e input.Event) {
	switch {
	case p.handleLane(e), p.handleWatching(e), p.handleScroll(e):
	case p.interrupts(e):
		p.stop(e.At)
		p.game.Push(newPause(p))
	case e.Is(input.Enter) && p.skippable():
		p.time = p.nextNote() - p.session.songTime(leadIn)
		p.game.Transport.Play(p.time)
	}
}

func (p *playing) Update(now time.Duration) {
	if fresh, ok := p.reloaded(); ok {
		p.takeUp(fresh)
		return
	}
	p.listen(now)
	p.fillField()
	if p.judge.Tally().Done() && p.time >= p.span.To+p.session.songTime(leadOut) {
		p.game.finish(p)
	}
}

func (p *playing) restart() {
	session, ok := p.reloaded()
	if !ok {
		session = p.session
	}
	p.game.playInstead(p, session)
}

func (p *playing) result() Result {
	played := p.session
	played.Span, played.Speed = p.span, p.judge.Slowest()
	return Result{played, p.judge}
}

// listen brings the script and the judge to the moment of the song that was heard at a time.
func (p *playing) listen(at time.Duration) {
	heard := p.game.heard(at)
	if p.time = heard.Time + heard.Looped - p.looped; p.counting && p.time < p.resumeAt {
		return
	}
	if p.counting {
		p.counting = false
		p.tellPedal(p.resumeAt)
		for lane := range p.judge.Chart().Lanes {
			if !p.field.lane(lane).Down { // a hold goes on only if its key is back down by now
				p.judge.Apply(judge.Input{Time: p.resumeAt, Kind: judge.Release, Lane: lane})
			}
		}
	}
	p.runScript(p.time, func(in judge.Input) { p.field.key(in, p.game.now) })
	reached := min(p.time, p.awaited())
	if heard.Speed != p.speed && p.session.Script == nil { // a replay keeps the speeds it was played at
		p.speed = heard.Speed
		p.judge.Apply(judge.Input{Time: reached, Kind: judge.Speed, Speed: p.speed})
	}
	p.judge.Advance(reached)
	p.react()
}

// react shows and sounds what the judge has decided since last time.
func (p *playing) react() {
	g := p.game
	for _, outcome := range p.news() {
		cue := audio.Cue{Kind: audio.Hit, Note: p.first + outcome.Note}
		if outcome.Judgement == judge.Miss {
			if cue.Kind = audio.Miss; p.feedback.combo >= comboWorthMourning {
				g.Sound("miss")
			}
		}
		if cue.Kind == audio.Hit && !outcome.Release {
			cue.Velocity, p.stroke.sounded = p.stroke.velocity, true
		}
		// A miss that comes after the span's end must not silence the next pass.
		if cue.Kind == audio.Hit && !outcome.Release || cue.Kind == audio.Miss && p.time < p.span.To {
			g.Transport.Cue(cue)
		}
		p.field.show(outcome, g.now)
		p.feedback.show(outcome, p.judge.Tally().Combo, g.now)
	}
	p.blame()
	p.wait()
}

func (p *playing) interrupts(e input.Event) bool {
	return e.Is(input.Escape) || e.Kind == input.Blur && !p.session.Auto
}

// stop pauses before the releases that come with losing focus, so that they are never judged.
func (p *playing) stop(at time.Duration) {
	if p.listen(at); !p.counting {
		p.counting, p.resumeAt = true, min(p.time, p.awaited())
	}
	if !p.session.Auto {
		p.field.liftKeys()
		p.pedal(false)
	}
	p.game.Transport.Pause()
}

func (p *playing) handleScroll(e input.Event) bool {
	by := steps(e, input.Up, input.Down)
	if by != 0 {
		p.game.Settings.Scroll().Nudge(by)
		p.feedback.scrolled.Fire(p.game.now)
	}
	return by != 0
}

// nextNote returns the time of the next note, or a lead-in past the song's end if there is none.
func (p *playing) nextNote() time.Duration {
	c := p.judge.Chart()
	if i := c.FirstAt(p.time); i < len(c.Notes) {
		return c.Notes[i].Time
	}
	return p.span.To + p.session.songTime(leadIn)
}

func (p *playing) skippable() bool {
	return len(p.field.Notes) == 0 && !p.counting && p.nextNote()-p.time > p.session.songTime(longRest)
}

func (p *playing) fillField() {
	settings := &p.game.Settings
	p.field.arrange(settings.Mirror && !p.session.Chart.Piano(), settings.Upward, float32(settings.LaneCover)/100)
	seen := p.time + p.session.songTime(milliseconds(settings.PictureOffsetMS))
	p.field.fill(seen, p.session.songTime(p.scroll()), p.awaited(), p.game.now)
	for column, name := range p.keys.labels(p.game, p.game.devices.latest) {
		p.field.Lanes[column].Key = name
	}
}

// samplePlay autoplays from a busy moment of the session.
func (g *Game) samplePlay(s Session) {
	s.Auto = true
	g.PlayFrom(s, s.Span.To*2/5)
}
