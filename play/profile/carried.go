package profile

import (
	"cmp"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// anySong is the id under which the preferences of no particular song are stored.
const anySong chart.Hash = 0

// Carried is the lanes and the level that the player chose last. Every song without a choice of its own starts on them.
type Carried struct {
	Lanes int
	Level chart.Level // one of chart.Levels, or a number
}

// Carried returns what Carry stored last, or else the defaults.
func (s *Store) Carried() Carried {
	p := s.Preferences(anySong)
	return Carried{Lanes: cmp.Or(p.Lanes, library.DefaultLanes), Level: cmp.Or(p.Level, chart.Normal)}
}

// Carry stores the lanes and the level that the next song starts on.
func (s *Store) Carry(c Carried) {
	s.Prefer(anySong, func(p *Preferences) {
		p.Lanes = c.Lanes
		p.Level = c.Level
	})
}
