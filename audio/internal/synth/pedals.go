package synth

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// pedals records when one channel's pedals are down, and which note each key last played.
type pedals struct {
	sustain, sostenuto presses
	last               [128]int32 // the note's index plus one; 0 for none
}

// presses is the times for which a pedal is down, in order.
type presses struct {
	spans []chart.Span
	down  bool
}

// pedalOvertime is how long after the song's end a pedal that was left down comes up.
const pedalOvertime = time.Second

// follow records the state of a channel's pedals after a message.
func (p *pedals) follow(ch *channel, at, songEnd time.Duration) {
	p.sustain.set(ch.pedalDown(ccSustain), at, songEnd)
	p.sostenuto.set(ch.pedalDown(ccSostenuto), at, songEnd)
}

func (p *presses) set(down bool, at, songEnd time.Duration) {
	if down && !p.down {
		p.spans = append(p.spans, chart.Span{From: at, To: songEnd + pedalOvertime})
	} else if !down && p.down {
		p.spans[len(p.spans)-1].To = at
	}
	p.down = down
}

// before returns the last press that began before a time.
func (p *presses) before(at time.Duration) (chart.Span, bool) {
	i := sort.Search(len(p.spans), func(i int) bool { return p.spans[i].From >= at })
	if i == 0 {
		return chart.Span{}, false
	}
	return p.spans[i-1], true
}

// until returns when a note is let go. The sostenuto holds only what was down when it was pressed.
func (p *pedals) until(n chart.Note) time.Duration {
	end := n.End()
	if press, ok := p.sostenuto.before(end); ok && press.From >= n.Time {
		end = max(end, press.To)
	}
	if press, ok := p.sustain.before(end); ok {
		end = max(end, press.To)
	}
	return end
}

// applyPedals works out when each note is let go. Striking a key again ends what a pedal held on it.
func (s *score) applyPedals(channels []pedals) {
	for i := range s.notes.len() {
		n := s.notes.at(i)
		p := &channels[s.partChannels[n.Part]]
		s.plans[i].until = p.until(n)
		if last := p.last[n.Pitch&127] - 1; last >= 0 {
			s.plans[last].until = min(s.plans[last].until, max(n.Time, s.notes.at(int(last)).End()))
		}
		p.last[n.Pitch&127] = int32(i + 1)
	}
	s.pageEnds = make([]time.Duration, (s.notes.len()+pageNotes-1)/pageNotes)
	for i, plan := range s.plans {
		s.pageEnds[i/pageNotes] = max(s.pageEnds[i/pageNotes], plan.until)
	}
}
