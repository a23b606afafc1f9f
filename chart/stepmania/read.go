// Package stepmania reads StepMania's .sm and .ssc files. It knows no disk or sound.
package stepmania

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// reader gathers a song from its file.
type reader struct {
	*importing.Draft
	file chart.File
}

// notesFields is what the values of an .sm's #NOTES are, by the names that an .ssc gives them.
var notesFields = []string{"STEPSTYPE", "DESCRIPTION", "DIFFICULTY", "METER", "RADARVALUES", "NOTES"}

// Read returns the song in file, whose other files are in folder. Its times are the audio's.
// Encoding names the character set of its text; empty means UTF-8, or else Windows-1252.
func Read(file chart.File, folder chart.Folder, encoding string) (*chart.Song, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	r := reader{importing.New(chart.StepMania, folder), file}
	song, charts := group(splitTags(text.Decode(data, encoding)))
	if len(song) == 0 && len(charts) == 0 {
		return nil, problem.In(file.Path, "not a StepMania file: it has no tag such as #TITLE")
	}
	shared := sync.OnceValue(func() timing { return r.readTiming(song) })
	var main timing
	for _, c := range charts[:r.Limit(file.Path, len(charts))] {
		var t timing
		if slices.ContainsFunc(timingTags, func(name string) bool { return c.text(name) != "" }) {
			own := tags{"OFFSET": song["OFFSET"], "BPMS": song["BPMS"]}
			maps.Copy(own, c)
			t = r.readTiming(own)
		} else {
			t = shared()
		}
		if r.readSteps(c, t); main == nil && len(r.Charts) > 0 {
			main = t
		}
	}
	r.SortLevels()
	r.place(main, song)
	r.Title = strings.TrimSpace(cmp.Or(song.text("TITLE"), song.text("TITLETRANSLIT")) + " " + song.text("SUBTITLE"))
	r.Artist = cmp.Or(song.text("ARTIST"), song.text("ARTISTTRANSLIT"))
	r.Credits = chart.Credits{Genre: song.text("GENRE"), Charter: song.text("CREDIT")}
	r.UseAudio(song.text("MUSIC"))
	r.UseCover(song.text("JACKET"), song.text("BACKGROUND"), song.text("BANNER"))
	return r.Finish(file)
}

// group tells the tags of the song from those of each chart.
func group(all []tag) (song tags, charts []tags) {
	song = tags{}
	current, ssc := song, false
	for _, t := range all {
		switch notes := t.name == "NOTES" || t.name == "NOTES2"; {
		case t.name == "NOTEDATA":
			current, ssc = tags{}, true
			charts = append(charts, current)
		case notes && !ssc:
			c := tags{"NOTES": {line: t.line}}
			for i, value := range t.values[:min(len(t.values), len(notesFields))] {
				c[notesFields[i]] = tag{values: []string{value}, line: t.line}
				t.line += strings.Count(value, "\n")
			}
			charts = append(charts, c)
		case notes:
			current["NOTES"] = t
		default:
			current[t.name] = t
		}
	}
	return song, charts
}

// place sets the grid and the sections, and starts the song early if a note comes before the audio.
func (r *reader) place(t timing, song tags) {
	if t == nil {
		return
	}
	var early time.Duration
	for _, c := range r.Charts {
		early = min(early, c.Notes[0].Time)
	}
	for i, c := range r.Charts {
		r.Charts[i].Chart = c.Delayed(-early)
	}
	pulses := t.pulses()
	for i := range pulses {
		pulses[i].Time -= early
	}
	r.Grid, r.Recording.Offset, r.Length = chart.GridThrough(pulses), early, r.Length-early
	for label := range strings.SplitSeq(song.text("LABELS"), ",") {
		written, name, _ := strings.Cut(label, "=")
		if beat, ok := importing.Number(written); ok && name != "" && name != "Song Start" { // which the editor gives every song
			at, _ := t.at(beat)
			r.Sections = append(r.Sections, chart.Section{Time: max(0, at-early), Name: strings.TrimSpace(name)})
		}
	}
	slices.SortStableFunc(r.Sections, func(a, b chart.Section) int { return cmp.Compare(a.Time, b.Time) })
}
