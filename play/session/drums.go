package session

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// hasDrumFit reports whether the session's notes depend on whether they are played on a drum kit.
func (s Session) hasDrumFit() bool {
	return s.Part.Drums && !s.Part.Authored && len(s.Part.Notes) > 0 && s.Script == nil
}

// FitsDrums reports whether a fitted session is still arranged for what the player drums on, if it is of drums at all.
func (p Player) FitsDrums(s Session) bool { return !s.hasDrumFit() || s.Kit == p.Drumming }

// OtherDrumChart returns a drum part's chart as it is for a kit, if the session is for the fingers, and the other way round.
// Any other session has only one chart.
func (s Session) OtherDrumChart() (_ chart.Chart, ok bool) {
	if !s.hasDrumFit() {
		return chart.Chart{}, false
	}
	other, err := library.PickOf(s.Song, s.Part, library.Choice{Lanes: s.Chart.Lanes, Level: s.Chart.Level, Kit: !s.Kit})
	return other.Chart, err == nil
}

// fitDrums arranges a drum part again if the player has changed between a kit and their fingers.
func (p Player) fitDrums(s Session) Session {
	if p.FitsDrums(s) {
		return s
	}
	if other, ok := s.OtherDrumChart(); ok {
		s = s.withChart(other)
	}
	s.Kit = p.Drumming
	return s
}
