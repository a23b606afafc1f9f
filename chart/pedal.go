package chart

import (
	"time"

	"github.com/stavefall/stavefall/internal/gm"
)

// shortestPedal is the least time for which the sustain pedal counts as down. Less is a foot that trembles at half pedal.
const shortestPedal = 80 * time.Millisecond

// Pedalling returns the stretches, in time order, in which the song holds the sustain pedal down for a piano
// chart's hands. Where the pedal is changed, one stretch ends and another begins.
func (s *Song) Pedalling(c Chart) []Span {
	const sustain, halfway = 64, 64
	type channel struct{ port, number uint8 }
	ofHands := map[channel]bool{}
	for _, part := range s.partsOfHands(c) {
		ofHands[channel{part.Port, part.Channel}] = true
	}

	var spans []Span
	var since time.Duration
	lift := func(at time.Duration) {
		if at-since >= shortestPedal {
			spans = append(spans, Span{From: since, To: at})
		}
	}
	down := map[channel]bool{} // where each hand has a channel, both may have the one pedal
	for _, control := range s.Controls {
		on := channel{control.Port, control.Message[0] & 0x0F}
		if !gm.Sets(control.Message, sustain) || !ofHands[on] {
			continue
		}
		switch {
		case control.Message[2] >= halfway:
			if len(down) == 0 {
				since = control.Time
			}
			down[on] = true
		case down[on]:
			clear(down)
			lift(control.Time)
		}
	}
	if len(down) > 0 {
		lift(s.Length)
	}
	return spans
}

// partsOfHands returns the parts in which a piano chart gives any note to a hand.
func (s *Song) partsOfHands(c Chart) []Part {
	var parts []Part
	found := make([]bool, len(s.Parts))
	for _, notes := range [][]LaneNote{c.Notes, c.Given} {
		for _, n := range notes {
			if n.Hand != NoHand && n.Part >= 0 && int(n.Part) < len(found) && !found[n.Part] {
				found[n.Part] = true
				parts = append(parts, s.Parts[n.Part])
			}
		}
	}
	return parts
}
