package play

import (
	"cmp"
	"iter"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/profile"
)

// choosing is a way through a song's parts, lanes and levels, which always stands on a chart.
// It keeps what the player asked for, even while the part in hand has no such lanes or level.
type choosing struct {
	parts   []chart.Part // that the lanes can hold
	inLanes []chart.Part // those of any lanes but the piano's
	hands   arrange.Assignment
	piece   arrange.Piece // in piano lanes
	part    int
	lanes   int
	level   chart.Level
	levels  []chart.Level  // of that part in those lanes; those that come out the same are one
	waiting library.Choice // the part and level to go back to from piano lanes
	session Session
}

// newChoosing starts from the last choices, as far as the song still has them. Each is as for arrange.
func newChoosing(song *chart.Song, parts []chart.Part, last profile.Preferences, each func(Session)) choosing {
	c := choosing{inLanes: parts, hands: handsOf(last), lanes: library.DefaultLanes, level: cmp.Or(last.Level, chart.Normal), session: Session{Song: song}}
	if slices.Contains(laneCounts(song), last.Lanes) {
		c.lanes = last.Lanes
	}
	c.listParts(last.Part)
	c.arrange(each)
	return c
}

// laneCounts returns the lanes that may be asked for, ending with the piano's if the song has pitches.
func laneCounts(song *chart.Song) (counts []int) {
	for lanes := range chart.MaxLanes {
		counts = append(counts, lanes+1)
	}
	if slices.ContainsFunc(song.Parts, func(p chart.Part) bool { return !p.Drums }) {
		counts = append(counts, chart.PianoLanes)
	}
	return counts
}

// listParts lists the parts that the lanes can hold, and stands on the one with an id or else the first.
func (c *choosing) listParts(id string) {
	if c.parts = c.inLanes; c.lanes == chart.PianoLanes {
		c.piece = arrange.PieceOf(c.session.Song, c.hands)
		c.parts = library.PianoParts(c.session.Song, c.piece)
	}
	c.part = max(0, slices.IndexFunc(c.parts, func(p chart.Part) bool { return p.ID == id }))
}

// setHands takes up an assignment of the song's parts to the hands.
func (c *choosing) setHands(hands arrange.Assignment) {
	if !hands.Equal(c.hands) {
		c.hands = hands
		c.listParts(c.session.Part.ID)
		c.arrange(nil)
	}
}

func (c *choosing) stepPart(steps int) {
	c.part = wrap(c.part+steps, len(c.parts))
	c.arrange(nil)
}

// stepLanes goes to the next lane count that the part has. An authored part may have only one.
// Piano lanes have parts and a usual level of their own, so the choices of the others wait until they are left.
func (c *choosing) stepLanes(steps int) {
	counts := laneCounts(c.session.Song)
	c.lanes = c.session.Chart.Lanes
	for range counts {
		was := c.lanes
		c.lanes = counts[wrap(slices.Index(counts, was)+steps, len(counts))]
		switch chart.PianoLanes {
		case c.lanes:
			c.waiting, c.level = library.Choice{Part: c.session.Part.ID, Level: c.level}, chart.Expert
			c.listParts("")
		case was:
			c.level = cmp.Or(c.waiting.Level, chart.Normal)
			c.listParts(c.waiting.Part)
		}
		if c.arrange(nil); c.session.Chart.Lanes == c.lanes {
			return
		}
	}
}

func (c *choosing) stepLevel(steps int) {
	c.level = c.levels[wrap(slices.Index(c.levels, c.session.Chart.Level)+steps, len(c.levels))]
	c.arrange(nil)
}

// arrange makes the charts of the chosen part and lanes, and keeps only that of the chosen level or the
// nearest, since a long song's are large. Each, unless nil, is shown every level that differs.
func (c *choosing) arrange(each func(Session)) {
	c.levels = nil
	var distinct Session
	imported := c.lanes != chart.PianoLanes && len(c.parts[c.part].Notes) == 0 // its author named each level
	for level, wanted := range c.charts() {
		if c.levels == nil || imported || !slices.Equal(level.Notes, distinct.Chart.Notes) {
			distinct = sessionOf(c.session.Song, c.parts[c.part], level)
			distinct.piano.hands = c.hands
			if c.levels = append(c.levels, level.Level); each != nil {
				each(distinct)
			}
		}
		if wanted {
			c.session = distinct
		}
	}
	if c.lanes == chart.PianoLanes {
		slices.Reverse(c.levels)
	}
}

// charts yields each level's chart, and whether it is the one wanted. Levels that come out the same take
// the name of the first. That is the easiest, except in piano lanes, where the whole piece is always expert.
func (c *choosing) charts() iter.Seq2[chart.Chart, bool] {
	return func(yield func(chart.Chart, bool) bool) {
		if c.lanes == chart.PianoLanes {
			wanted := c.level.Plain()
			if !slices.Contains(chart.Levels[:], wanted) {
				wanted = chart.Expert
			}
			for _, level := range slices.Backward(chart.Levels[:]) {
				if !yield(c.piece.Chart(c.parts[c.part], level), level == wanted) {
					return
				}
			}
			return
		}
		all := library.Charts(c.session.Song, c.parts[c.part], c.lanes)
		wanted := library.Nearest(all, c.level)
		for i, level := range all {
			if !yield(level, i == wanted) {
				return
			}
		}
	}
}

// remember makes these the last choices.
func (c *choosing) remember(p *profile.Preferences) {
	p.Part, p.Lanes, p.Level = c.session.Part.ID, c.lanes, c.level
}
