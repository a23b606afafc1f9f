// Package importing is what the readers of other games' charts share: a song under construction,
// its list of problems, its limits, and the finding of its audio. It knows no one format.
package importing

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Draft is a song that is being read. A reader fills it in, and then calls Finish.
type Draft struct {
	chart.Song
	repeats   map[chart.Problem]*repeat // by the problem without its place
	cut       *chart.Problem            // the first report of a file that is cut short
	levelUses map[string]int            // how many charts have had each part and level name
	takes     []namedTake
	notes     int // counted against limit.Notes
	events    int // counted against limit.SetupEvents
	sounds    int // counted against limit.KeySounds
	samples   sampleFinder

	previewStart    time.Duration // in the time of the audio; not above zero if the song gives none
	outsidePictures []string      // by the names that the song gives them
}

// New starts a song that comes with the given files.
func New(format chart.Format, files chart.Folder) *Draft {
	return &Draft{
		Song:      chart.Song{Origin: chart.Origin{Format: format, Files: files}},
		repeats:   map[chart.Problem]*repeat{},
		levelUses: map[string]int{},
	}
}

// Add adds a chart of a part, unless it is empty. A level whose name is taken gets a number.
func (d *Draft) Add(part chart.Part, c chart.Authored) {
	if len(c.Notes) == 0 {
		return
	}
	if !slices.ContainsFunc(d.Imported, func(p chart.Part) bool { return p.ID == part.ID }) {
		part.Authored = true
		d.Imported = append(d.Imported, part)
	}
	c.Part = part.ID
	key := strings.ToLower(part.ID + " " + string(c.Level))
	d.levelUses[key]++
	if uses := d.levelUses[key]; uses > 1 {
		c.Level += chart.Level(fmt.Sprint(" ", uses))
	}
	d.AddChart(c)
}

// SortLevels puts the parts in order of their lanes, and each part's charts from the easiest:
// by their names if all of those are well known, and otherwise by how many notes they have.
func (d *Draft) SortLevels() {
	allKnown := !slices.ContainsFunc(d.Charts, func(c chart.Authored) bool {
		_, known := c.Level.Rank()
		return !known
	})
	rank := func(c chart.Authored) int {
		if !allKnown {
			return 0
		}
		rank, _ := c.Level.Rank()
		return rank
	}
	slices.SortStableFunc(d.Charts, func(a, b chart.Authored) int {
		return cmp.Or(
			cmp.Compare(a.Lanes, b.Lanes),
			cmp.Compare(a.Part, b.Part),
			cmp.Compare(rank(a), rank(b)),
			cmp.Compare(len(a.Notes), len(b.Notes)),
		)
	})
	position := map[string]int{}
	for i, c := range d.Charts {
		position[c.Part] = i
	}
	slices.SortFunc(d.Imported, func(a, b chart.Part) int { return cmp.Compare(position[a.ID], position[b.ID]) })
}

// UseRomanised gives the song its title and artist in Latin letters. Each stands in for the one in
// the song's own script if that is missing, and is otherwise kept for searching.
func (d *Draft) UseRomanised(title, artist string) {
	d.Title = cmp.Or(d.Title, title)
	d.Artist = cmp.Or(d.Artist, artist)
	if title != d.Title || artist != d.Artist {
		d.Romanised = strings.TrimSpace(title + " " + artist)
	}
	if title != d.Title {
		d.Credits.RomanisedTitle = title
	}
	if artist != d.Artist {
		d.Credits.RomanisedArtist = artist
	}
}

// UsePreview takes the start of the preview as a file writes it, in some unit. Anything but a number means that there is none.
func (d *Draft) UsePreview(written string, unit time.Duration) {
	if n, ok := Number(written); ok {
		d.previewStart = Duration(n, unit)
	}
}

// StartWithFirstNote makes all notes later by as much as the first comes before the audio, because
// no note may come before time zero. It returns by how much, for the reader to move the bars by.
func (d *Draft) StartWithFirstNote() time.Duration {
	var delay time.Duration
	for _, c := range d.Charts {
		delay = max(delay, -c.Notes[0].Time)
	}
	d.Length = 0
	for i := range d.Charts {
		c := &d.Charts[i]
		if delay > 0 {
			c.Chart = c.Delayed(delay)
		}
		d.Length = max(d.Length, c.Duration())
	}
	for _, t := range d.takes {
		t.Recording.Offset = -delay
	}
	return delay
}

// Finish returns the song, or why there is none. File is what it was read from.
func (d *Draft) Finish(file chart.File) (*chart.Song, error) {
	if err := d.CheckLimits(file); err != nil {
		return nil, err
	}
	d.showRepeats()
	switch {
	case d.Length > limit.SongLength:
		return nil, problem.In(file.Path, "%v", limit.ErrSongLength)
	case len(d.Charts) == 0 && d.cut != nil:
		return nil, d.cut.Repaired("nothing is left to play")
	case len(d.Charts) == 0 && len(d.Problems) > 0:
		return nil, d.Problems[0].Repaired("nothing is left to play")
	case len(d.Charts) == 0:
		return nil, problem.In(file.Path, "it has no notes that can be played")
	}
	d.finishAudio(file)
	if d.previewStart > 0 {
		d.Credits.Preview = max(0, d.previewStart-d.Recording.Offset)
	}
	d.reportAbsentSamples()
	d.reportOutsidePictures(file)
	d.Title = cmp.Or(d.Title, titleFromName(file))
	return &d.Song, nil
}

// titleFromName returns the name of a file or, where that is only "notes", of its folder or archive.
func titleFromName(file chart.File) string {
	name := path.Base(file.Base())
	if absolute, err := filepath.Abs(file.Path); err == nil && strings.EqualFold(name, "notes") {
		name = filepath.Base(filepath.Dir(absolute))
		name = strings.TrimSuffix(strings.TrimSuffix(name, ".zip"), ".sng")
	}
	return text.Line(text.Decode([]byte(name), ""))
}
