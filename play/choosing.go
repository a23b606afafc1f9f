package play

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/profile"
)

// choosing is a way through a song's parts, lanes and levels, which always stands on a chart.
// It keeps what the player asked for, even while the part in hand has no such lanes or level.
type choosing struct {
	parts   []chart.Part
	part    int
	lanes   int
	level   chart.Level
	charts  []chart.Chart // of that part in those lanes; levels that come out the same are one
	at      int           // in charts
	session Session
}

// newChoosing starts from the last choices, as far as the song still has them.
func newChoosing(song *chart.Song, parts []chart.Part, last profile.Preferences) choosing {
	c := choosing{parts: parts, lanes: library.DefaultLanes, level: cmp.Or(last.Level, chart.Normal), session: Session{Song: song}}
	c.part = max(0, slices.IndexFunc(parts, func(p chart.Part) bool { return p.ID == last.Part }))
	if last.Lanes >= 1 && last.Lanes <= chart.MaxLanes {
		c.lanes = last.Lanes
	}
	c.arrange()
	return c
}

func (c *choosing) stepPart(steps int) {
	c.part = wrap(c.part+steps, len(c.parts))
	c.arrange()
}

// stepLanes goes to the next lane count that the part has. An authored part may have only one.
func (c *choosing) stepLanes(steps int) {
	c.lanes = c.session.Chart.Lanes
	for range chart.MaxLanes {
		c.lanes = 1 + wrap(c.lanes-1+steps, chart.MaxLanes)
		if c.arrange(); c.session.Chart.Lanes == c.lanes {
			return
		}
	}
}

func (c *choosing) stepLevel(steps int) {
	c.choose(wrap(c.at+steps, len(c.charts)))
	c.level = c.session.Chart.Level
}

// arrange makes the charts of the chosen part and lanes, and keeps to the chosen level or the nearest.
func (c *choosing) arrange() {
	all := library.Charts(c.session.Song, c.parts[c.part], c.lanes)
	wanted := all[library.Nearest(all, c.level)]
	same := func(a, b chart.Chart) bool { return slices.Equal(a.Notes, b.Notes) }
	c.charts = slices.CompactFunc(slices.Clone(all), same)
	c.choose(slices.IndexFunc(c.charts, func(other chart.Chart) bool { return same(other, wanted) }))
}

func (c *choosing) choose(at int) {
	c.at, c.session = at, sessionOf(c.session.Song, c.parts[c.part], c.charts[at])
}

// remember makes these the last choices.
func (c *choosing) remember(p *profile.Preferences) {
	p.Part, p.Lanes, p.Level = c.session.Part.ID, c.lanes, c.level
}
