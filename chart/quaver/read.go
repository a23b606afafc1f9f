// Package quaver reads Quaver's maps, which are YAML files named .qua. It knows no disk or sound.
package quaver

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/text"
)

const format chart.Format = "Quaver"

// Read returns the song whose levels are the .qua files in levels, of which there must be
// at least one, and whose other files are in folder. Its times are the audio's.
func Read(levels, folder chart.Folder) (*chart.Song, error) {
	d := importing.New(format, folder)
	maps, err := importing.ReadLevels(d, levels, func(file chart.File) (*level, error) { return readLevel(d, file) })
	if err != nil {
		return nil, err
	}
	if len(maps) == 0 {
		return d.Finish(levels[0])
	}
	firsts := map[*chart.Take]*level{} // the first level of a take gives it its bars
	for _, l := range maps {
		take := d.Take(l.value("audiofile"), chart.MP3TrimmedByTag)
		firsts[take] = cmp.Or(firsts[take], l)
		d.Add(l.part(), chart.Authored{Chart: l.chart, File: l.file.Path, Take: take})
	}
	delay := d.StartWithFirstNote()
	for take, l := range firsts {
		take.Grid = importing.DelayedGrid(l.pulses, delay)
	}
	d.SortLevels()
	maps[0].describe()
	return d.Finish(maps[0].file)
}

// level is one .qua file.
type level struct {
	*document
	draft  *importing.Draft
	file   chart.File
	keys   int // its lanes, without any scratch lane
	chart  chart.Chart
	pulses []importing.Pulse
}

func readLevel(d *importing.Draft, file chart.File) (*level, error) {
	l := &level{draft: d, file: file}
	if err := l.parse(); err != nil {
		return nil, err
	}
	if err := l.findLanes(); err != nil {
		return nil, err
	}
	l.chart.Level = cmp.Or(chart.Level(l.value("difficultyname")), chart.Normal)
	l.readNotes()
	if len(l.chart.Notes) == 0 {
		return nil, errors.New("it has no notes")
	}
	l.readTiming()
	l.lists = nil // a set may have many levels, and these are large
	return l, nil
}

// parse reads the file's YAML. If only its last line is at fault, and has no line break, the file is cut short.
func (l *level) parse() error {
	data, err := importing.ReadLevelFile(l.file)
	if err != nil {
		return err
	}
	content := text.Newlines(text.DecodeUTF8(data))
	if !l.draft.AllowEvents(strings.Count(content, "- ")) { // each entry of a list, before memory is spent on it
		return l.draft.CheckLimits(l.file)
	}
	l.document, err = parse(l.file.Path, content)
	wholeLines := content[:strings.LastIndexByte(content, '\n')+1]
	if err == nil || wholeLines == content {
		return err
	}
	l.document, _ = parse(l.file.Path, wholeLines)
	if l.document == nil || len(l.lists["hitobjects"]) == 0 {
		return err
	}
	l.draft.ReportCut(l.file.Path, strings.Count(content, "\n")+1, "it ends in the middle of a line")
	return nil
}

// numberedModes is the key counts of the modes that old maps give as a number.
var numberedModes = map[string]int{"1": 4, "2": 7}

func (l *level) findLanes() error {
	mode := l.value("mode")
	l.keys = numberedModes[mode]
	if count, named := strings.CutPrefix(strings.ToLower(mode), "keys"); named {
		l.keys, _ = strconv.Atoi(count)
	}
	l.chart.Lanes = l.keys
	if l.flag("hasscratchkey") {
		l.chart.Lanes++
		l.chart.Scratch = []int{0}
	}
	switch {
	case l.keys < 1:
		return fmt.Errorf("its Mode is %.40q, not one such as Keys4", mode)
	case max(l.keys, l.chart.Lanes) > chart.MaxLanes:
		return fmt.Errorf("it has %d lanes, but a chart has 1 to %d", l.chart.Lanes, chart.MaxLanes)
	}
	return nil
}

func (l *level) part() chart.Part {
	name := fmt.Sprint(l.keys, "K")
	if l.chart.Lanes > l.keys {
		name += "+1"
	}
	return chart.Part{ID: "quaver-" + name, Name: name}
}

// wellFormed yields the entries of some lists, and reports those that are malformed.
func (l *level) wellFormed(keys ...string) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		for _, key := range keys {
			for i := range l.lists[key] {
				if e := &l.lists[key][i]; e.isMalformed {
					l.draft.Skip(l.file.Path, e.line, "an entry has something else in place of a number")
				} else if !yield(e) {
					return
				}
			}
		}
	}
}

// describe gives the song the level's names, credits and pictures.
func (l *level) describe() {
	d := l.draft
	d.Title = l.value("title")
	d.Artist = l.value("artist")
	d.Credits = chart.Credits{Album: l.value("source"), Genre: l.value("genre"), Charter: l.value("creator"), Tags: l.value("tags")}
	d.UsePreview(l.value("songpreviewtime"), time.Millisecond)
	d.Background = d.Picture(l.value("backgroundfile"))
	d.Banner = d.Picture(l.value("bannerfile"))
	d.UseCover(d.Background.Name, d.Banner.Name)
}

func milliseconds(n float64) time.Duration { return importing.Duration(n, time.Millisecond) }
