// Package stepmania reads StepMania's .sm and .ssc files. It knows no disk or sound.
package stepmania

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

const format chart.Format = "StepMania"

// reader gathers a song from its file.
type reader struct {
	*importing.Draft
	file        chart.File
	song        tags     // those that belong to no chart
	samples     []string // that key sounds refer to by their index
	songTiming  timing   // read when a chart first needs it
	songEffects effects  // likewise
	scrollSize  int      // how many timing marks and effects the charts have had in all
	firsts      []firstChart
	delay       time.Duration // by which song time is ahead of the audio's time
	rules       formerRules
}

// firstChart is the first chart of a take, which gives the take its bars and sections.
type firstChart struct {
	take   *chart.Take
	tags   tags
	timing timing
}

// Read returns the song in file, whose other files are in folder. Its times are the audio's.
// Encoding names the character set of its text; empty means UTF-8, or else Windows-1252.
func Read(file chart.File, folder chart.Folder, encoding string) (*chart.Song, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	content := text.Decode(data, encoding)
	r := &reader{Draft: importing.New(format, folder), file: file}
	song, err := r.read(content)
	if err != nil {
		return nil, err
	}
	song.Former = r.former(content)
	return song, nil
}

func (r *reader) read(content string) (*chart.Song, error) {
	charts := r.groupTags(content)
	if len(r.song) == 0 && len(charts) == 0 {
		return nil, problem.In(r.file.Path, "not a StepMania file: it has no tag such as #TITLE")
	}
	r.Take(r.song.text("MUSIC"), chart.MP3Untrimmed)
	r.samples = r.readSamples()
	r.noteUnplayed(r.song)
	for _, c := range charts {
		r.noteUnplayed(c)
		r.readChart(c)
	}
	r.SortLevels()
	r.delay = r.StartWithFirstNote()
	for _, first := range r.firsts {
		first.take.Grid = r.grid(first)
		first.take.Sections = r.sections(first)
	}
	r.describe()
	return r.Finish(r.file)
}

// groupTags keeps the song's own tags, and returns those of each chart.
func (r *reader) groupTags(content string) []tags {
	r.song = tags{}
	var charts []tags
	count := 0
	add := func(c tags) {
		count++
		if count <= limit.MostAuthored {
			charts = append(charts, c)
		}
	}
	current := r.song
	isSSC := false
	for t := range splitTags(content) {
		if !r.AllowEvents(1) {
			break
		}
		if t.name == "NOTES2" { // the same, with key sounds
			t.name = "NOTES"
		}
		switch {
		case t.name == "NOTEDATA":
			isSSC = true
			current = tags{}
			add(current)
		case t.name == "NOTES" && !isSSC:
			add(tagsOfNotes(t))
		default:
			current[t.name] = t
		}
		if t.cut {
			r.ReportCut(r.file.Path, t.line, "the tag that starts here has no closing semicolon")
		}
	}
	return charts[:r.AllowCharts(r.file.Path, count)]
}

// notesFields is what the values of an .sm's #NOTES are, by the names that an .ssc gives them.
var notesFields = []string{"STEPSTYPE", "DESCRIPTION", "DIFFICULTY", "METER", "RADARVALUES", "NOTES"}

// tagsOfNotes returns the #NOTES of an .sm as the tags that an .ssc would have.
func tagsOfNotes(notes tag) tags {
	line := notes.line
	c := tags{"NOTES": {line: line}}
	for i, value := range notes.values[:min(len(notes.values), len(notesFields))] {
		c[notesFields[i]] = tag{values: []string{value}, line: line, cut: notes.cut}
		line += strings.Count(value, "\n")
	}
	return c
}

// readChart adds the chart that c describes, if it has steps to play.
func (r *reader) readChart(c tags) {
	timing := r.timingOf(c)
	authored := r.readSteps(c, timing)
	if len(authored.Notes) == 0 {
		return
	}
	authored.Take = r.Take(r.tagsWith(c, "MUSIC").text("MUSIC"), chart.MP3Untrimmed)
	if !slices.ContainsFunc(r.firsts, func(f firstChart) bool { return f.take == authored.Take }) {
		r.firsts = append(r.firsts, firstChart{authored.Take, c, timing})
	}
	r.Add(chart.Part{ID: authored.Track, Name: authored.Track}, authored)
}

// tagsWith returns a chart's tags if it sets the named one, and otherwise the song's.
func (r *reader) tagsWith(c tags, name string) tags {
	if c.text(name) != "" {
		return c
	}
	return r.song
}

// timingOf returns a chart's own timing, if it has any, and otherwise the song's.
func (r *reader) timingOf(c tags) timing {
	if hasOwnTiming(c) {
		own := tags{"OFFSET": r.song["OFFSET"], "BPMS": r.song["BPMS"]}
		maps.Copy(own, c)
		return r.readTiming(own)
	}
	if r.songTiming == nil {
		r.songTiming = r.readTiming(r.song)
	}
	return r.songTiming
}

func hasOwnTiming(c tags) bool {
	return slices.ContainsFunc(timingTags, func(name string) bool { return c.text(name) != "" })
}

// sections returns the song's #LABELS, timed as a take's first chart is.
func (r *reader) sections(first firstChart) []chart.Section {
	const editorsLabel = "Song Start" // which the editor gives every song
	var sections []chart.Section
	for label := range strings.SplitSeq(r.song.text("LABELS"), ",") {
		written, name, _ := strings.Cut(label, "=")
		beat, ok := importing.Number(written)
		if ok && name != "" && name != editorsLabel && r.AllowEvents(1) {
			at, _ := first.timing.at(beat)
			sections = append(sections, chart.Section{Time: max(0, at+r.delay), Name: strings.TrimSpace(name)})
		}
	}
	slices.SortStableFunc(sections, func(a, b chart.Section) int { return cmp.Compare(a.Time, b.Time) })
	return sections
}

// describe fills in the song's names, credits and pictures.
func (r *reader) describe() {
	song := r.song
	title := func(main, subtitle string) string { return strings.TrimSpace(main + " " + subtitle) }
	r.Title = title(cmp.Or(song.text("TITLE"), song.text("TITLETRANSLIT")), song.text("SUBTITLE"))
	r.Artist = song.text("ARTIST")
	r.UseRomanised(title(song.text("TITLETRANSLIT"), song.text("SUBTITLETRANSLIT")), song.text("ARTISTTRANSLIT"))
	r.Credits = chart.Credits{Genre: song.text("GENRE"), Charter: song.text("CREDIT")}
	r.UsePreview(song.text("SAMPLESTART"), time.Second)
	r.findPictures()
}
