package editing

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// Source is the MIDI file that a document was made from. Every save starts from it afresh,
// so a document gives the same bytes however it was reached.
type Source struct {
	original *chart.Song // as the user has it
	song     *chart.Song // as a MIDI file
	encoding string
	document *edit.Document
	notices  []problem.Problem

	converted    bool // the original is no MIDI file of music
	newRecording bool // the author gave a recording in place of the song's own

	linked     chart.Properties // what the file stores when it is saved at linkedFrom
	linkedFrom string
}

// NewSource returns the source of the chart that the options choose. A score or another game's song is made
// into a MIDI file first, as by an export.
func NewSource(song *chart.Song, options Options) (*Source, error) {
	song = song.Untransposed()
	s := &Source{original: song, song: song, encoding: options.Encoding, converted: song.Origin.Format != chart.MIDI}
	choice := library.Choice{Part: options.Choice.Part, Lanes: options.Choice.Lanes}
	err := edit.CheckLanes(choice.Lanes)
	if err == nil && s.converted {
		err = s.convert(choice)
		choice = library.Choice{} // the file's only lane track
	}
	if err != nil {
		return nil, err
	}
	if len(options.Recording.Stems) > 0 {
		s.song = withRecording(s.song, options.Recording)
		s.newRecording = true
	}
	s.document, err = edit.New(s.song, choice)
	return s, files.Explain(song.Origin.Path, err)
}

// Document returns the chart before any edit.
func (s *Source) Document() *edit.Document { return s.document }

// Notices returns what was changed or left out to make a MIDI file of a score or of another game's song.
func (s *Source) Notices() []problem.Problem { return s.notices }

// convert makes a MIDI file of the original, with a lane track of the choice.
func (s *Source) convert(choice library.Choice) error {
	path := s.original.Origin.Path
	job := export.Job{Song: s.original, Encoding: s.encoding, Choice: choice, Output: path}
	job.Notice = func(p problem.Problem) { s.notices = append(s.notices, p) }
	data, heard, err := job.BareMIDI()
	if err != nil {
		return err
	}
	s.encoding = "" // the new file is in UTF-8
	song, err := midi.Read(path, data, s.encoding)
	if err != nil {
		return err
	}
	song.Origin.Path = path
	song.Title = heard.Title
	song.Artist = heard.Artist
	song.Credits = heard.Credits
	song.Cover = heard.Cover
	song.Properties.Title = heard.Title
	song.Properties.Artist = heard.Artist
	if len(heard.Recording.Stems) > 0 {
		song = withRecording(song, heard.Recording)
	}
	s.song = analyze.Song(song, chart.Corrections{Grid: chart.FileGrid})
	return nil
}

// withRecording returns a song that is heard through another recording.
func withRecording(song *chart.Song, recording chart.Recording) *chart.Song {
	heard := *song
	heard.Recording = recording
	heard.Problems = slices.DeleteFunc(slices.Clone(song.Problems), func(p chart.Problem) bool {
		return p.Kind == problem.NoAudio
	})
	return &heard
}

// version names the content of the source.
func (s *Source) version() string { return versionOf(s.song.Origin.Data) }

// versionOf returns a short name for some content.
func versionOf(data []byte) string { return files.Digest(data)[:16] }

// encode returns the source's file with what a document has changed, and with the given properties.
// What has not changed keeps its bytes.
func (s *Source) encode(d *edit.Document, properties chart.Properties) (data []byte, err error) {
	data = s.song.Origin.Data
	removed, added := s.changedMarkers(d)
	if !slices.Equal(d.Confidence(), s.document.Confidence()) {
		properties.Confidence = d.Confidence()
	}
	retimed := !slices.Equal(d.FileGrid().Tempos, s.document.FileGrid().Tempos)
	if retimed { // from notes that have moved, analysis might find other bars than the author saw
		properties.Beats = d.PlacedBeats()
	}
	described := !sameProperties(properties, s.song.Properties) || s.converted
	if levels := s.changedLevels(d); len(levels) > 0 {
		if data, err = midi.WithLevels(data, s.encoding, d.Music(), levels); err != nil {
			return nil, err
		}
	}
	if len(removed)+len(added) > 0 {
		if data, err = midi.WithMarkers(data, s.encoding, removed, added); err != nil {
			return nil, err
		}
	}
	if retimed {
		if data, err = midi.Retime(data, d.FileGrid()); err != nil {
			return nil, err
		}
	}
	if described {
		return midi.WithProperties(data, properties)
	}
	return data, nil
}

// changedLevels returns the levels to write. If any has changed, those include the levels that the file leaves to
// be made from it, and those whose notes overlap there, so that what is saved is what the author saw.
func (s *Source) changedLevels(d *edit.Document) (levels []chart.Chart) {
	var written []chart.Authored
	for _, c := range s.song.Charts {
		if strings.EqualFold(c.Part, d.Part()) && c.Lanes == d.Lanes() {
			written = append(written, c)
		}
	}
	changed := len(written) == 0
	for _, level := range chart.Levels {
		edited := !slices.Equal(d.Notes(level), s.document.Notes(level))
		changed = changed || edited
		i := slices.IndexFunc(written, func(c chart.Authored) bool { return c.Level == level })
		if edited || i < 0 || overlaps(written[i].Chart) {
			levels = append(levels, d.Chart(level))
		}
	}
	if !changed {
		return nil
	}
	return levels
}

func overlaps(c chart.Chart) (found bool) {
	c.Overlaps(func(_, _ int) { found = true })
	return found
}

// changedMarkers returns the markers that the file loses and gains. Sections that analysis found are written
// only once the author has changed one, or has moved a bar line, after which it might find others.
func (s *Source) changedMarkers(d *edit.Document) (removed, added []midi.Marker) {
	before := s.document.Sections()
	if slices.Equal(before, d.Sections()) && slices.Equal(d.FileGrid().Tempos, s.document.FileGrid().Tempos) {
		return nil, nil
	}
	if len(s.song.Sections) > 0 && s.song.Sections[0].Found {
		before = nil
	}
	surplus := map[edit.Section]int{}
	for _, section := range before {
		surplus[section]--
	}
	for _, section := range d.Sections() {
		surplus[section]++
	}
	for _, section := range slices.Concat(before, d.Sections()) {
		switch count := surplus[section]; {
		case count < 0:
			removed = append(removed, midi.Marker(section))
		case count > 0:
			added = append(added, midi.Marker(section))
		}
		surplus[section] -= cmp.Compare(surplus[section], 0)
	}
	return removed, added
}

func sameProperties(a, b chart.Properties) bool {
	return a.Title == b.Title && a.Artist == b.Artist && a.Credits == b.Credits && a.Cover == b.Cover &&
		a.Recording == b.Recording && a.Offset == b.Offset &&
		slices.Equal(a.Confidence, b.Confidence) && slices.Equal(a.Beats, b.Beats)
}
