// Package frets reads and writes the songs of Clone Hero, YARG and Frets on Fire: a notes.mid or
// a .chart, with song.ini, stems and cover art beside it. It knows no disk or sound.
package frets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/text"
)

// reader gathers a song from its files.
type reader struct {
	*importing.Draft
	file     chart.File
	encoding string
	ini      properties
	header   properties // a .chart's [Song]
}

// Read returns the song whose notes are in file, a MIDI file or a .chart, and whose other files are in folder.
// Encoding names the character set of its text, as for midi.Read.
func Read(file chart.File, folder chart.Folder, encoding string) (*chart.Song, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	r := reader{Draft: importing.New(chart.FretsMIDI, folder), file: file, encoding: encoding}
	r.Origin.Data = data
	r.readINI()
	if file.Ext() == ".chart" {
		err = r.readText(text.Decode(data, encoding))
	} else {
		err = r.readMIDI(data)
	}
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(r.Sections, func(a, b chart.Section) int { return cmp.Compare(a.Time, b.Time) })
	r.describe()
	r.findStems()
	r.UseCover(r.ini.text("cover"), "album", "label", "cover", "background")
	return r.Finish(file)
}

// describe fills in what song.ini says, or else the .chart.
func (r *reader) describe() {
	either := func(key string) string { return cmp.Or(r.ini.text(key), r.header.text(key)) }
	r.Title, r.Artist = either("name"), either("artist")
	r.Credits = chart.Credits{
		Album: either("album"), Genre: either("genre"), Year: strings.TrimLeft(either("year"), ", "),
		Charter: cmp.Or(r.ini.text("charter"), r.ini.text("frets"), r.header.text("charter")),
	}
	r.Recording.Offset = cmp.Or(r.duration(r.ini, "delay", time.Millisecond), r.duration(r.header, "offset", time.Second))
}

// sectionEvent matches "section Name", "section_Name" and "prc_name", in brackets or not.
var sectionEvent = regexp.MustCompile(`(?i)^\[?(?:section[ _]|prc_)(.*?)\]?$`)

// addEvent starts a section at tick if that is what the event says.
func (r *reader) addEvent(tick int64, event string) {
	if match := sectionEvent.FindStringSubmatch(strings.TrimSpace(event)); match != nil {
		if name := plain(strings.ReplaceAll(match[1], "_", " ")); name != "" {
			r.Sections = append(r.Sections, chart.Section{Time: r.Grid.Time(tick), Name: name})
		}
	}
}
