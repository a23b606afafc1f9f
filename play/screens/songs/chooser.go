package songs

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

// chooser steps through a song's parts, lanes and levels. It remembers the lanes and the level that the
// player asked for, even while the chosen part lacks them. A copy can be changed without harming the original.
type chooser struct {
	song      *chart.Song
	laneParts []arrange.Outline // what can be played on ordinary lanes
	kit       bool              // the player drums on a kit
	hands     arrange.Assignment
	piece     arrange.Piece // the song divided between the hands; set only on piano lanes

	parts       []arrange.Outline // what can be played on the chosen lanes
	index       int               // in parts
	part        chart.Part        // the one at that index, which is the only one whose notes are held
	lanes       int
	level       chart.Level    // a name, or a number
	beforePiano library.Choice // the part and the level to go back to from piano lanes
	carries     bool           // the player has changed the lanes or the level, so other songs are to start on them

	transposition int       // in semitones; the song stays in its own key, and fitChosen moves the session
	modifiers     modifiers // fitChosen applies these too

	// These are set by arrange.
	levels  []chart.Level       // of the chosen part, the easiest first; levels with the same notes count as one
	ratings []float64           // of those levels, if the part takes a rating
	reach   library.RatingRange // that the part can be arranged to; zero until it is known
	session session.Session
}

// newChooser starts from the player's last choices, as far as the song still has them. Call arrange next.
func newChooser(song *chart.Song, parts []arrange.Outline, last profile.Preferences, kit bool) chooser {
	c := chooser{
		song: song, laneParts: parts, kit: kit, hands: session.HandsOf(last),
		lanes: library.DefaultLanes, level: cmp.Or(last.Level, chart.Normal),
	}
	c.transposition = last.Transposition
	c.modifiers = modifiersOf(last)
	if slices.Contains(c.laneCounts(), last.Lanes) {
		c.lanes = last.Lanes
	}
	c.listParts(last.Part)
	return c
}

// remember makes the choices the song's preferences.
func (c *chooser) remember(p *profile.Preferences) {
	p.Part = c.session.Part.ID
	p.Lanes = c.lanes
	p.Level = c.level
	p.Transposition = c.transposition
}

func (c *chooser) stepPart(steps int) {
	c.choosePart(menu.Wrap(c.index+steps, len(c.parts)))
	c.arrange(nil)
}

// stepLevel goes to another named level. From a number, the first step is to the level just above or below it.
func (c *chooser) stepLevel(steps int) {
	index := slices.Index(c.levels, c.session.Chart.Level)
	if asked, ok := c.askedRating(); ok {
		index, _ = slices.BinarySearch(c.ratings, asked)
		if steps > 0 {
			index--
		}
	}
	c.setLevel(c.levels[menu.Wrap(index+steps, len(c.levels))])
	c.arrange(nil)
}

// setLevel takes the player's choice of a level, and leaves the chart to be arranged.
func (c *chooser) setLevel(level chart.Level) {
	c.level = level
	c.carries = true
}

// stepLanes goes to the next lane count that the part has. An authored part may have only one.
func (c *chooser) stepLanes(steps int) {
	counts := c.laneCounts()
	asked := c.lanes
	shown := c.session.Chart.Lanes
	c.lanes = shown
	for range counts {
		c.setLanes(counts[menu.Wrap(slices.Index(counts, c.lanes)+steps, len(counts))])
		c.arrange(nil)
		if c.session.Chart.Lanes == c.lanes {
			break
		}
	}
	if c.lanes == shown {
		c.lanes = asked
		return
	}
	c.carries = true
}

// setLanes changes the lane count. Piano lanes have their own parts, and start at expert, which is every note.
func (c *chooser) setLanes(lanes int) {
	wasPiano := c.onPiano()
	c.lanes = lanes
	c.reach = library.RatingRange{}
	switch {
	case c.onPiano():
		c.beforePiano = library.Choice{Part: c.session.Part.ID, Level: c.level}
		c.level = chart.Expert
		c.listParts("")
	case wasPiano:
		c.level = cmp.Or(c.beforePiano.Level, chart.Normal)
		c.listParts(c.beforePiano.Part)
	}
}

// follow takes up the song's corrections, which of its parts each hand plays on piano lanes,
// the hands that practice has changed to, and whether the player drums on a kit.
func (c *chooser) follow(preferences profile.Preferences, kit bool) {
	hands := session.HandsOf(preferences)
	corrected := !reflect.DeepEqual(preferences.Corrections, c.song.Corrections)
	otherDrums := kit != c.kit && c.part.Drums
	c.kit = kit
	part := c.session.Part.ID
	if c.onPiano() && preferences.Lanes == chart.PianoLanes {
		part = preferences.Part
	}
	if !corrected && !otherDrums && hands.Equal(c.hands) && part == c.session.Part.ID {
		return
	}
	if corrected {
		c.song = analyze.Song(c.song, preferences.Corrections)
		c.laneParts = library.Outlines(c.song)
	}
	c.hands = hands
	c.listParts(part)
	c.arrange(nil)
}

func (c *chooser) onPiano() bool { return c.lanes == chart.PianoLanes }

// laneCounts returns the lanes that may be asked for. They end with the piano's if the song has pitches.
func (c *chooser) laneCounts() []int {
	return slices.DeleteFunc(library.LaneCounts(), func(lanes int) bool {
		return lanes == chart.PianoLanes && !library.HasPitches(c.song)
	})
}

// listParts lists the parts for the chosen lanes, and chooses the one with an id, or else the first.
func (c *chooser) listParts(id string) {
	c.parts = c.laneParts
	if c.onPiano() {
		c.piece = arrange.PieceOf(c.song, c.hands)
		c.parts = library.PianoParts(c.song, c.piece)
	}
	c.choosePart(max(0, slices.IndexFunc(c.parts, func(p arrange.Outline) bool { return p.ID == id })))
}

func (c *chooser) choosePart(index int) {
	c.index = index
	c.part = c.parts[index].Part()
	c.reach = library.RatingRange{}
}
