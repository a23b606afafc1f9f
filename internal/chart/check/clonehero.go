package check

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/text"
)

// A level needs star power, and counts as a copy, only if it is long enough to matter.
const (
	rowsForStarPower = 50
	timeForStarPower = time.Minute
	rowsForACopy     = 20
)

// requiredCredits is the keys that every song.ini should have, and the flags that give them.
var requiredCredits = []struct{ key, flag string }{
	{"name", "title"}, {"artist", "artist"}, {"album", "album"}, {"genre", "genre"}, {"year", "year"}, {"charter", "charter"},
}

// CloneHero returns where a song that frets.Read returned breaks the rules of Chorus, the index of Clone Hero's and YARG's songs.
// What the game misreads, or a level does not allow, is an error.
func CloneHero(song *chart.Song) []Finding {
	c := newChecker(song)
	c.checkSongINI()
	c.checkAlbumArt()
	c.checkMetres()
	if len(song.Sections) == 0 {
		c.addToSong(Warning, "the song has no sections")
	}
	filled := fretsfile.TracksWithFills(song)
	for levels := range levelSets(song.Charts) {
		hardest := levels[len(levels)-1]
		if hardest.Level != chart.Expert {
			c.addIn(hardest, Error, "the instrument has no expert level")
		}
		for _, level := range levels {
			first := len(c.findings)
			if level.Level != hardest.Level && len(level.Notes) > rowsForACopy && slices.Equal(level.Notes, hardest.Notes) {
				c.addIn(level, Warning, "the level is a copy of %s", hardest.Level)
			}
			c.checkPhrases(level, filled[fretsfile.Track{Instrument: level.Part, Level: level.Level}])
			c.checkGems(level)
			c.checkSustains(level)
			c.sortFrom(first)
		}
	}
	return c.findings
}

func (c *checker) checkSongINI() {
	file, found := c.song.Origin.Files.Find(fretsfile.ININame)
	if !found {
		c.addToSong(Error, "the folder has no %s", fretsfile.ININame)
		return
	}
	data, _ := file.Read() // the reader has reported why it cannot be read
	keys := fretsfile.ParseINI(file.Path, text.DecodeUTF8(data))
	for _, credit := range requiredCredits {
		if keys.Text(credit.key) == "" {
			c.addToSong(Warning, "the song has no %s: give one with --%s", credit.flag, credit.flag)
		}
	}
	if _, ok := keys.Count(fretsfile.PreviewKey); !ok {
		c.addToSong(Warning, "%s has no %s", fretsfile.ININame, fretsfile.PreviewKey)
	}
	for _, instrument := range fretsfile.Instruments {
		_, rated := keys.Count(instrument.TierKey)
		charted := slices.ContainsFunc(c.song.Imported, func(p chart.Part) bool { return p.ID == instrument.ID })
		if charted && !rated {
			c.addToSong(Warning, "%s has no %s", fretsfile.ININame, instrument.TierKey)
		} else if rated && !charted {
			c.addToSong(Warning, "%s has %s, but that instrument has no notes", fretsfile.ININame, instrument.TierKey)
		}
	}
}

func (c *checker) checkAlbumArt() {
	file, found := c.song.Origin.Files.Find("album", files.PictureExts...)
	if !found {
		c.addToSong(Warning, "the folder has no album.png or album.jpg")
		return
	}
	size, _, err := measurePicture(file)
	if err != nil {
		c.addToSong(Error, "%s cannot be read: %v", file.Name, err)
	} else if !fretsfile.IsAlbumSize(size) {
		c.addToSong(Warning, "%s is %dx%d, and should be %[4]dx%[4]d", file.Name, size.X, size.Y, fretsfile.AlbumSide)
	}
}

// measurePicture returns the size of a picture, and of its file in bytes.
func measurePicture(file chart.File) (image.Point, int, error) {
	data, err := file.Read()
	if err != nil {
		return image.Point{}, 0, err
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	return image.Pt(config.Width, config.Height), len(data), err
}

func (c *checker) checkMetres() {
	grid := c.song.Grid
	for i, m := range grid.Metres[1:] {
		if before := grid.Metres[i]; (m.Tick-before.Tick)%grid.BarTicks(before) != 0 {
			bar, _ := grid.Bar(m.Tick)
			c.addToSong(Error, "the time signature of bar %d cuts the bar before it short, which Clone Hero misreads", bar)
		}
	}
}

func (c *checker) checkPhrases(level chart.Authored, hasFills bool) {
	for _, phrase := range level.StarPower {
		if level.FirstAt(phrase.From) == level.FirstAt(phrase.To) {
			c.addAt(level, phrase.From, Warning, "a star power phrase has no notes")
		}
	}
	length := level.Notes[len(level.Notes)-1].Time - level.Notes[0].Time
	switch {
	case len(level.Notes) <= rowsForStarPower || length <= timeForStarPower:
	case len(level.StarPower) == 0:
		c.addIn(level, Warning, "the level has no star power")
	case isDrums(level) && !hasFills:
		c.addIn(level, Warning, "the drums have no fills, which set off star power")
	}
}

func isDrums(level chart.Authored) bool { return fretsfile.Instrument{ID: level.Part}.IsDrums() }

// checkGems looks for rows that come too soon, or that the level does not allow.
func (c *checker) checkGems(level chart.Authored) {
	before := -time.Hour
	if first := level.Notes[0].Time; first < fretsfile.LeadIn-time.Millisecond {
		c.addAt(level, first, Warning, "the first note comes after %d ms, and players need %v", first.Milliseconds(), fretsfile.LeadIn)
	}
	for row := range level.Rows() {
		at := row[0].Time
		if gap := at - before; gap <= fretsfile.BrokenChord {
			c.addAt(level, at, Warning, "a note is %d ms after the one before: it is probably a broken chord", gap.Milliseconds())
		}
		before = at
		pads := len(row)
		if row[0].Lane == fretsfile.KickLane {
			pads--
		}
		switch chord := fretsfile.ChordOf(row); {
		case isDrums(level) && pads > fretsfile.MostPads:
			c.addAt(level, at, Error, "%d pads are hit at once, and a drummer has two hands", pads)
		case isDrums(level) && len(row) > fretsfile.MostDrums(level.Level):
			c.addAt(level, at, Error, "the kick comes with two pads, which this level does not allow")
		case !isDrums(level) && !chord.AllowedOn(level.Level):
			c.addAt(level, at, Error, "this level does not allow %s", fretNames(row))
		}
	}
}

func fretNames(row []chart.LaneNote) string {
	var names []string
	for _, n := range row {
		names = append(names, [...]string{"green", "red", "yellow", "blue", "orange", "open"}[n.Lane])
	}
	return strings.Join(names, " with ")
}

func (c *checker) checkSustains(level chart.Authored) {
	for _, n := range level.Notes {
		if n.Length == 0 || n.Lane >= fretsfile.Lanes {
			continue
		}
		if n.Length < fretsfile.ShortestSustain {
			c.addAt(level, n.Time, Warning, "a sustain of %d ms is too short to hold", n.Length.Milliseconds())
		}
		if next := level.FirstAt(n.End()); next < len(level.Notes) {
			if gap := level.Notes[next].Time - n.End(); gap < fretsfile.SustainGap {
				c.addAt(level, n.End(), Warning, "a sustain ends only %d ms before the next note", gap.Milliseconds())
			}
		}
	}
}
