package stage

import (
	"math"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/typed"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// keyboardField returns a field with the keyboard for a session. It spans all that the hands play in the
// song, so that it keeps still from one passage to the next, and all of the computer's keys if they are
// played on. A terminal has little room, so there it spans only those.
func keyboardField(s session.Session, inTerminal bool) scene.Field {
	keys := scene.Keys{Lowest: session.AllKeys.Highest, To: session.AllKeys.Highest}
	include := func(pitch int) {
		keys.Lowest = min(keys.Lowest, pitch)
		keys.Highest = max(keys.Highest, pitch)
	}
	if !s.Piano.Typed() || !inTerminal {
		for _, notes := range [][]chart.LaneNote{s.Chart.Notes, s.Chart.Given} {
			for _, n := range notes {
				if n.Hand != chart.NoHand {
					include(n.Lane)
				}
			}
		}
	}
	for pitch := range typedKeys(s.Piano) {
		include(pitch)
	}
	keys.Lowest = min(keys.Lowest, keys.Highest) // a replay may have no notes
	if s.Script == nil {
		keys.From = s.Piano.Reach().Lowest
		keys.To = s.Piano.Reach().Highest
	}
	return scene.Field{Lanes: make([]scene.Lane, chart.PianoLanes), Keys: keys}
}

func labelTypedKeys(g *play.Game, field *scene.Field, fit session.PianoFit) {
	for pitch := range field.Lanes {
		field.Lanes[pitch].Key = ""
	}
	for pitch, key := range typedKeys(fit) {
		field.Lanes[pitch].Key = g.KeyName(key)
	}
}

// typedKeys returns the computer key that plays each pitch. It is empty if a MIDI keyboard is played.
func typedKeys(fit session.PianoFit) map[int]input.Key {
	keys := map[int]input.Key{}
	for i, key := range typed.Piano {
		if pitch := fit.Reach().Lowest + i; fit.Typed() && session.AllKeys.Has(pitch) {
			keys[pitch] = key
		}
	}
	return keys
}

// describeFit offers the values that every screen with a keyboard has.
func describeFit(v *scene.View, s *session.Session) {
	v.Int("out-of-reach", "how many notes the game plays by itself, because the player's keyboard lacks their keys",
		func() int { return s.OutOfReach() })
	v.Int("shift", "how many octaves the keyboard is shifted by", func() int { return s.Piano.Shift })
	v.Flag("shifted", "whether a MIDI keyboard is shifted", func() bool { return s.Piano.MIDI && s.Piano.Shift != 0 })
	v.Int("better-shift", "how many more octaves of shift would bring the most notes within reach; 0 if the shift is the best already",
		func() int {
			if s.OutOfReach() == 0 {
				return 0
			}
			return s.Piano.BestShift - s.Piano.Shift
		})
}

// usageBars returns a bar chart to stand on the keyboard. Each key's bar grows with how often the key
// is played, and is divided between the hands. A key that is out of reach has a grey bar.
// A bar is named as a flat if most of its notes are.
func usageBars(fit session.PianoFit) []scene.FieldNote {
	const gap, shortest = 0.02, 0.08 // shares of a lane: below the bars, and the least that one is long
	var counts [chart.PianoLanes][chart.LeftHand + 1]float64
	total := func(pitch int) float64 { return counts[pitch][chart.LeftHand] + counts[pitch][chart.RightHand] }
	var flats [chart.PianoLanes]int // how many more of each key's notes are written as flats than are not
	most := 0.0
	for _, n := range fit.Whole.Notes {
		counts[n.Lane][n.Hand]++
		if n.Label.Accidental() == -1 {
			flats[n.Lane]++
		} else {
			flats[n.Lane]--
		}
		most = max(most, total(n.Lane))
	}
	var bars []scene.FieldNote
	for pitch, byHand := range counts {
		length := shortest + (1-gap-shortest)*math.Sqrt(total(pitch)/most)
		start := float32(gap)
		for hand, count := range byHand {
			if count == 0 {
				continue
			}
			bar := scene.FieldNote{Lane: pitch, Head: start, Tail: start + float32(length*count/total(pitch))}
			if flats[pitch] > 0 {
				bar.Accidental = -1
			}
			if fit.Reach().Has(pitch) {
				bar.Shade = view.HandShade(chart.Hand(hand))
			}
			bars = append(bars, bar)
			start = bar.Tail
		}
	}
	return bars
}
