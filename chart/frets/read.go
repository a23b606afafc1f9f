// Package frets reads the songs of Clone Hero, YARG and Frets on Fire: a notes.mid or
// a .chart, with song.ini, stems and cover art beside it. Those games call a note a gem.
// It knows no disk or sound.
package frets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/text"
)

// reader gathers a song from its files.
type reader struct {
	*importing.Draft
	file     chart.File
	encoding string
	ini      fretsfile.Properties
	header   fretsfile.Properties // a .chart's [Song]
}

// Read returns the song whose notes are in file, a MIDI file or a .chart, and whose other files are in folder.
// Encoding names the character set of its text, as for midi.Read.
func Read(file chart.File, folder chart.Folder, encoding string) (*chart.Song, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	r := reader{Draft: importing.New(fretsfile.FormatMIDI, folder), file: file, encoding: encoding}
	r.Origin.Data = data
	r.readINI()
	if file.Ext() == ".chart" {
		r.Origin.Format = fretsfile.FormatChart
		err = r.readDotChart(text.Decode(data, encoding))
	} else {
		err = r.readMIDI(data)
	}
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(r.Sections, func(a, b chart.Section) int { return cmp.Compare(a.Time, b.Time) })
	r.describe()
	r.findRecording()
	r.findPictures()
	return r.Finish(file)
}

// describe fills in the names and credits that song.ini gives, or else the .chart.
func (r *reader) describe() {
	either := func(key string) string { return cmp.Or(r.ini.Text(key), r.header.Text(key)) }
	r.Title = either("name")
	r.Artist = either("artist")
	r.Credits = chart.Credits{
		Album:   either("album"),
		Genre:   either("genre"),
		Year:    strings.TrimLeft(either("year"), ", "), // a .chart writes ", 2021"
		Charter: cmp.Or(r.ini.Text("charter"), r.ini.Text("frets"), r.header.Text("charter")),
	}
	r.UsePreview(r.header.Text("previewstart"), time.Second)
	r.UsePreview(r.ini.Text(fretsfile.PreviewKey), time.Millisecond) // song.ini wins
}

func (r *reader) findRecording() {
	delay := r.duration(r.ini, "delay", time.Millisecond)
	offset := r.duration(r.header, "offset", time.Second)
	r.Recording = chart.Recording{Stems: r.findStems(), Offset: cmp.Or(delay, offset), MP3Start: chart.MP3TrimmedByTag}
}

// sectionEvent matches "section Name", "section_Name" and "prc_name", in brackets or not.
var sectionEvent = regexp.MustCompile(`(?i)^\[?(?:section[ _]|prc_)(.*?)\]?$`)

// addSection starts a section at tick, if the text of an event there names one.
func (r *reader) addSection(tick int64, event string) {
	match := sectionEvent.FindStringSubmatch(strings.TrimSpace(event))
	if match == nil {
		return
	}
	if name := fretsfile.WithoutMarkup(strings.ReplaceAll(match[1], "_", " ")); name != "" {
		r.Sections = append(r.Sections, chart.Section{Time: r.Grid.Time(tick), Name: name})
	}
}
