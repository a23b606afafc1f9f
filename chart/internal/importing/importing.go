// Package importing is what the readers of other games' charts share: a song under construction,
// its list of repairs, and the reading of loosely typed text. It knows no one format.
package importing

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Draft is a song that is being read.
type Draft struct {
	chart.Song
	faults map[chart.Problem]*recurrence // by the problem without its place
	levels map[string]int                // how often each part has had each level
	wanted string                        // the audio file that the chart names
}

type recurrence struct{ index, count int }

// New starts a song that comes with the given files.
func New(format chart.Format, files chart.Folder) *Draft {
	return &Draft{Song: chart.Song{Origin: chart.Origin{Format: format, Files: files}}, faults: map[chart.Problem]*recurrence{}, levels: map[string]int{}}
}

// Report lists a problem. One that recurs in a file is listed once, where it was first met, with a count.
func (d *Draft) Report(p chart.Problem) {
	fault := p
	fault.Place = ""
	if d.faults[fault] == nil {
		d.faults[fault] = &recurrence{index: len(d.Problems)}
		d.Problems = append(d.Problems, p)
	}
	d.faults[fault].count++
}

// Skip reports what could not be read, and so was left out.
func (d *Draft) Skip(file string, line int, message string) {
	d.Report(problem.AtLine(file, line, "%s", message).Repaired("left it out"))
}

// SkipFile reports a file that could not be read.
func (d *Draft) SkipFile(file chart.File, err error) {
	d.Report(problem.From(file.Path, err).Repaired("left the file out"))
}

// Limit returns how many of the charts in a file or folder are to be read, and reports any others.
func (d *Draft) Limit(file string, count int) int {
	if count > chart.MostAuthored {
		d.Report(problem.In(file, "%d charts are past the limit of %d for a song", count-chart.MostAuthored, chart.MostAuthored).Repaired("left them out"))
	}
	return min(count, chart.MostAuthored)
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
	level := strings.ToLower(part.ID + " " + string(c.Level))
	if d.levels[level]++; d.levels[level] > 1 {
		c.Level += chart.Level(fmt.Sprint(" ", d.levels[level]))
	}
	d.AddChart(c)
}

// UseAudio makes the named file, or else the folder's only recording, the song's sound.
func (d *Draft) UseAudio(name string) {
	file, found := d.Origin.Files.FindLike(name, chart.AudioExts)
	if all := d.Origin.Files.With(chart.AudioExts...); name == "" && len(all) == 1 {
		file, found = all[0], true
	}
	if found {
		d.Recording.Stems = []chart.Stem{file.Stem()}
	}
	d.wanted = name
}

// UseCover makes the first of the named pictures that is there the song's cover.
func (d *Draft) UseCover(names ...string) {
	for _, name := range names {
		if file, found := d.Origin.Files.FindLike(name, chart.PictureExts); found && slices.Contains(chart.PictureExts, file.Ext()) {
			d.Cover = file
			return
		}
	}
}

// Finish returns the song, or why there is none. File is what it was read from.
func (d *Draft) Finish(file chart.File) (*chart.Song, error) {
	for _, r := range d.faults {
		if r.count > 1 {
			d.Problems[r.index].Message += fmt.Sprintf(" (%d times)", r.count)
		}
	}
	switch {
	case d.Length > limit.SongLength:
		return nil, problem.In(file.Path, "%v", limit.ErrSongLength)
	case len(d.Charts) == 0 && len(d.Problems) > 0:
		return nil, d.Problems[0].Repaired("nothing is left to play")
	case len(d.Charts) == 0:
		return nil, problem.In(file.Path, "it has no notes that can be played")
	case d.Silent():
		d.Problems = append(d.Problems, d.missingAudio(file))
	}
	d.Title = cmp.Or(d.Title, title(file))
	return &d.Song, nil
}

func (d *Draft) missingAudio(file chart.File) chart.Problem {
	p := problem.In(file.Path, "%s", chart.NoAudio).Repaired("it plays to a metronome")
	if d.wanted != "" {
		p.Message += fmt.Sprintf(": there is no %q beside it", d.wanted)
	}
	return p
}

// title returns the name of a file or, where that is only "notes", of its folder.
func title(file chart.File) string {
	name := path.Base(file.Base())
	if absolute, err := filepath.Abs(file.Path); err == nil && strings.EqualFold(name, "notes") {
		name = strings.TrimSuffix(filepath.Base(filepath.Dir(absolute)), ".zip")
	}
	return text.Line(text.Decode([]byte(name), ""))
}

// SortLevels puts each part's charts in order: by their names if all are known ones, else by their notes.
func (d *Draft) SortLevels() {
	named := !slices.ContainsFunc(d.Charts, func(c chart.Authored) bool {
		_, known := c.Level.Rank()
		return !known
	})
	slices.SortStableFunc(d.Charts, func(a, b chart.Authored) int {
		first, _ := a.Level.Rank()
		second, _ := b.Level.Rank()
		if !named {
			first, second = 0, 0
		}
		return cmp.Or(cmp.Compare(a.Lanes, b.Lanes), cmp.Compare(a.Part, b.Part), cmp.Compare(first, second), cmp.Compare(len(a.Notes), len(b.Notes)))
	})
	place := map[string]int{}
	for i, c := range d.Charts {
		place[c.Part] = i
	}
	slices.SortFunc(d.Imported, func(a, b chart.Part) int { return cmp.Compare(place[a.ID], place[b.ID]) })
}
