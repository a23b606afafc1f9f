package play

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// pass is one judged run through a span of a session. A play has one, and practice one for each
// time round its loop.
type pass struct {
	judge    *judge.Judge
	span     chart.Span
	first    int           // how many of the session's notes lie before the span
	script   []judge.Input // what autoplay or a replay has yet to do
	reacted  int           // how many of the judge's outcomes have been shown and sounded
	blamed   int           // and how many of its wrong notes
	recorded bool          // it is in the practice history
	speed    float64       // as the judge was last told
	rival    []judge.Hit   // the personal best, if the pass is racing it
	ahead    int           // of the rival, in points, over what has been judged
}

// newPass returns a pass through span whose song starts at from.
func newPass(s Session, span chart.Span, from time.Duration) pass {
	p := pass{span: span, speed: s.Speed, first: s.Chart.FirstAt(span.From) - s.Chart.FirstAt(s.Span.From)}
	if s.Span = span; s.Script != nil {
		p.judge, p.script = judge.New(s.judged(), s.Rules), s.Script
		return p
	}
	if p.judge = s.newJudge(from); s.Auto {
		p.script = judge.Autoplay(p.judge.Chart())
	}
	return p
}

// rewind takes a scripted pass back to its start.
func (p *pass) rewind() {
	p.script = append(p.judge.Inputs(), p.script...)
	p.judge, p.reacted = judge.New(p.judge.Chart(), p.judge.Rules()), 0
}

// runScript gives the judge, and then show, each scripted input up to a time in the song.
func (p *pass) runScript(to time.Duration, show func(judge.Input)) {
	for ; len(p.script) > 0 && p.script[0].Time <= to; p.script = p.script[1:] {
		in := p.script[0]
		if p.judge.Apply(in); in.Kind != judge.Speed && in.Lane >= 0 && in.Lane < p.judge.Chart().Lanes {
			show(in)
		}
	}
}

// news returns what the judge has decided since last time.
func (p *pass) news() []judge.Outcome {
	outcomes := p.judge.Outcomes()[p.reacted:]
	p.reacted += len(outcomes)
	for _, outcome := range outcomes {
		if p.rival != nil {
			p.ahead += p.judge.Gain(outcome, p.rival[outcome.Note])
		}
	}
	return outcomes
}

// mistakes returns the wrong notes since last time.
func (p *pass) mistakes() []judge.Input {
	wrong := p.judge.Wrong()[p.blamed:]
	p.blamed += len(wrong)
	return wrong
}

// pace returns how far the score is ahead of the personal best's on the same notes.
func (p *pass) pace() int { return p.judge.Tally().ScoreOf(p.ahead) }
