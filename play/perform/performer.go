package perform

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
)

// leadOut is the real time from the end of a session until it is Finished.
const leadOut = 900 * time.Millisecond

// Performer is one player under a Conductor: their judge, their held keys and their pedal.
// It judges one pass at a time. A play is one pass, and practice has one for each lap of its loop.
type Performer struct {
	conductor  *Conductor
	soundStart int // the index in the chart of the note that the song's sound counts as note 0

	down   []bool // by lane
	pedal  bool
	events []Event

	recording recording

	pass
}

// pass is one judged run through a span of a chart.
type pass struct {
	session   session.Session
	judge     *judge.Judge
	cueOffset int           // turns the index of a note in this pass into its index in the sound
	reached   time.Duration // the song time that has been judged up to
	speed     float64       // as the judge was last told
	script    []judge.Input // what autoplay or a replay has yet to do

	outcomesSeen  int         // how many of the judge's outcomes have become events and cues
	wrongSeen     int         // and how many of its wrong notes
	tallySeen     judge.Tally // as of the latest events
	attemptsTaken bool
	stopwatch     stopwatch

	rival []judge.Hit // the play that this pass is racing, if any
	lead  int         // points ahead of the rival, over what has been judged
}

// NewPerformer adds a player to a conductor, and begins their pass through a session at the conductor's time.
// The conductor's sound should be the session's own, so that a miss silences the right notes.
func NewPerformer(c *Conductor, s session.Session) *Performer {
	p := &Performer{conductor: c, soundStart: s.Chart.FirstAt(s.Span.From), down: make([]bool, s.Chart.Lanes)}
	p.Begin(s)
	c.performers = append(c.performers, p)
	return p
}

// Begin starts a new pass at the conductor's time. Its span must lie within the first one's. Its rules, speed and
// wait mode may differ. So may its notes, if the first began at the start of the song and the sound is cued to change.
func (p *Performer) Begin(s session.Session) {
	from := p.conductor.time
	p.beginTake(s.Speed, s.Wait)
	if s.Auto != p.session.Auto { // the keys that are down belong to whoever played the last pass
		clear(p.down)
	}
	p.pass = pass{session: s, cueOffset: s.Chart.FirstAt(s.Span.From) - p.soundStart, reached: from, speed: s.Speed}
	switch {
	case s.Script != nil:
		p.judge = judge.New(s.Judged(), s.Rules)
		p.script = s.Script
	case s.Auto:
		p.judge = s.NewJudge(from)
		p.script = p.judge.Rules().Autoplay(p.judge.Chart())
	default:
		p.judge = s.NewJudge(from)
	}
	p.reportPedal(from)
}

// Conductor returns the conductor that the performer plays under.
func (p *Performer) Conductor() *Conductor { return p.conductor }

// Session returns what the current pass plays. The caller must not change it.
func (p *Performer) Session() *session.Session { return &p.session }

// Judge returns the judge of the current pass, to read.
func (p *Performer) Judge() *judge.Judge { return p.judge }

// Finished reports whether every note has been judged and the song has had time to die away.
func (p *Performer) Finished() bool {
	return p.judge.Tally().Done() && p.conductor.time >= p.session.Span.To+p.conductor.SongTime(leadOut)
}

// Result returns the pass as it stands.
func (p *Performer) Result() session.Result {
	played := p.session
	played.Rules = p.judge.Rules()
	played.Speed = p.judge.Slowest()
	return session.Result{Session: played, Judge: p.judge}
}

// Attempts returns how each bar of the pass has gone so far. There are none if the game played,
// or if no key was pressed, because such a pass says nothing about the player.
func (p *Performer) Attempts(now time.Time) []coach.Attempt {
	if p.session.Auto || !p.judge.Pressed() {
		return nil
	}
	attemptsOf := coach.AttemptsOf
	if p.session.Wait {
		attemptsOf = coach.WaitingAttemptsOf
	}
	attempts := attemptsOf(p.session.Song.Grid, p.judge, now)
	coach.ShareTime(attempts, p.stopwatch.spent)
	return attempts
}

// TakeAttempts is Attempts for the practice history: it returns a pass's attempts only once.
func (p *Performer) TakeAttempts(now time.Time) []coach.Attempt {
	if p.attemptsTaken {
		return nil
	}
	attempts := p.Attempts(now)
	p.attemptsTaken = len(attempts) > 0
	return attempts
}

// Race compares the pass with the hits of an earlier play. It ignores a play of other notes.
func (p *Performer) Race(rival []judge.Hit) {
	if len(rival) == len(p.judge.Hits()) {
		p.rival = rival
	}
}

// Lead returns how far the score is ahead of the rival's on the same notes, and whether there is a rival.
func (p *Performer) Lead() (score int, racing bool) {
	return p.judge.Tally().ScoreOf(p.lead), p.rival != nil
}

// advance brings the script and the judge to the conductor's time.
func (p *Performer) advance() {
	c := p.conductor
	p.stopwatch.runTo(c.now)
	p.runScript(c.time, p.playScripted)
	p.reached = p.judgedTime()
	if c.heard.Speed != p.speed && p.session.Script == nil { // a replay keeps the speeds that it was played at
		p.speed = c.heard.Speed
		p.judge.Apply(judge.Input{Time: p.reached, Kind: judge.Speed, Speed: p.speed})
	}
	p.advanceTake()
	p.judge.Advance(p.reached)
	p.announce(0)
}

// announce turns what the judge has decided since last time into events, and into cues for the sound.
// Velocity is how hard any note that has just been hit was struck; 0 leaves it as written.
func (p *Performer) announce(velocity uint8) (hit bool) {
	c := p.conductor
	for _, outcome := range p.newOutcomes() {
		note := p.cueOffset + outcome.Note
		switch {
		case outcome.Judgement != judge.Miss && !outcome.Release:
			c.Cue(audio.Cue{Kind: audio.Hit, Note: note, Velocity: velocity})
			hit = true
		case outcome.Judgement == judge.Miss && c.time < p.session.Span.To: // a later one would silence the next lap
			c.Cue(audio.Cue{Kind: audio.Miss, Note: note})
		}
		judged := p.judge.Chart().Notes[outcome.Note]
		p.emit(Event{Kind: Judged, Lane: judged.Lane, Note: judged, Outcome: outcome, Combo: p.judge.Tally().Combo})
	}
	for _, in := range p.newWrongNotes() {
		p.emit(Event{Kind: WrongNote, Lane: in.Lane})
	}
	p.emitMinesAndPhrases()
	c.updateWait()
	return hit
}

// newOutcomes returns what the judge has decided since last time, and counts it against the rival.
func (p *pass) newOutcomes() []judge.Outcome {
	outcomes := p.judge.Outcomes()[p.outcomesSeen:]
	p.outcomesSeen += len(outcomes)
	if p.rival != nil {
		for _, outcome := range outcomes {
			p.lead += p.judge.Gain(outcome, p.rival[outcome.Note])
		}
	}
	return outcomes
}

func (p *pass) newWrongNotes() []judge.Input {
	wrong := p.judge.Wrong()[p.wrongSeen:]
	p.wrongSeen += len(wrong)
	return wrong
}
