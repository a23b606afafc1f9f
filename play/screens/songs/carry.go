package songs

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/profile"
)

// startingChoices returns a song's preferences with the part, lanes and level that it opens on. The lanes or level that
// the list has offered come first, then the song's own, and then those that are carried over from the last song.
func startingChoices(song *chart.Song, own profile.Preferences, carried profile.Carried, offered library.Choice) profile.Preferences {
	start := own
	start.Lanes = cmp.Or(own.Lanes, carried.Lanes)
	start.Level = cmp.Or(own.Level, carried.Level)
	if offered.Lanes != 0 && offered.Lanes != start.Lanes {
		start.Part = ""
		start.Lanes = offered.Lanes
	}
	if offered.Level != "" { // it was rated on the default part, and at full speed
		start.Part = ""
		start.Speed = 1
		start.Level = offered.Level
	}
	if start.Lanes == chart.PianoLanes && !library.HasPitches(song) {
		start.Lanes = library.DefaultLanes
		start.Level = chart.Normal // a pianist's expert is only the piece as written
	}
	if start.Part == "" && start.Lanes != chart.PianoLanes {
		start.Part = library.PartWrittenFor(song, start.Lanes)
	}
	return start
}

// save stores the choices as the song's own. If the player has changed the lanes or the level, other songs start on them too.
func (c *chooser) save(store *profile.Store, song chart.Hash) {
	store.Prefer(song, c.remember)
	if c.carries {
		store.Carry(profile.Carried{Lanes: c.lanes, Level: c.levelForOtherSongs()})
	}
}

// levelForOtherSongs returns the chosen level. An author's own name for a level means nothing elsewhere, so it becomes its rating.
func (c *chooser) levelForOtherSongs() chart.Level {
	if _, asked := c.askedRating(); asked {
		return c.level
	}
	if plain := c.level.Plain(); slices.Contains(chart.Levels[:], plain) {
		return plain
	}
	return chart.RatedLevel(arrange.Rating(c.session.Chart))
}
