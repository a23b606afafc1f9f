package play

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

var handShades = [...]scene.Shade{chart.NoHand: scene.Given, chart.RightHand: scene.Right, chart.LeftHand: scene.Left}

// keyboardFor returns a field's keyboard for a session in piano lanes. It spans all that the hands
// play in the song, so that it keeps still from one passage to the next. The computer's keys get
// their labels, and in a terminal, where there is little room, they are all that it spans.
func (g *Game) keyboardFor(s *Session) scene.Field {
	f := scene.Field{Lanes: make([]scene.Lane, chart.PianoLanes), Keys: scene.Keys{Lowest: everyKey.Highest, To: everyKey.Highest}}
	narrow := s.typed() && g.inTerminal()
	include := func(pitch int) { f.Keys.Lowest, f.Keys.Highest = min(f.Keys.Lowest, pitch), max(f.Keys.Highest, pitch) }
	for _, n := range s.Chart.Piece() {
		if n.Hand != chart.NoHand && !narrow {
			include(n.Lane)
		}
	}
	reach := s.piano.reach()
	if s.Script == nil {
		f.Keys.From, f.Keys.To = reach.Lowest, reach.Highest
	}
	for i, key := range input.TypedPiano {
		if pitch := reach.Lowest + i; s.typed() && everyKey.Has(pitch) {
			f.Lanes[pitch].Key = g.keyName(key)
			include(pitch)
		}
	}
	f.Keys.Lowest = min(f.Keys.Lowest, f.Keys.Highest) // a replay may have no notes
	return f
}

// fillGiven adds the hands' notes that play by themselves.
func (f *field) fillGiven(seen sight) {
	for _, n := range f.givenEnds.within(f.judge.Chart().Given, seen) {
		if n.Hand != chart.NoHand && len(f.Notes) < mostNotes {
			f.Notes = append(f.Notes, scene.FieldNote{Lane: n.Lane, Head: seen.place(n.Time), Tail: seen.place(n.Fades()), Shade: scene.Given})
		}
	}
}

func (f *field) showWrong(lane int) { f.lane(lane).Shade = scene.Wrong }
