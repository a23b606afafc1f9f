// Package bms reads BMS charts: .bms, .bme, .bml and .pms. A BMS file has headers, such as "#BPM 150", and
// lines of objects, such as "#00111:01000200". Such a line names a bar and a channel, and spreads its objects
// evenly over that bar. An object is an id of two characters, which stands for a sample or a number that a
// header defines. The package knows no disk or sound.
package bms

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/bemusic"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/text"
)

const format chart.Format = "BMS"

// usualEncoding is that of a BMS file which is not Unicode.
const usualEncoding = "shift_jis"

// Read returns the song whose levels are the files in levels, of which there must be at least one, and whose
// other files are in folder. Encoding names the character set of its text; empty means UTF-8, or else Shift JIS.
func Read(levels, folder chart.Folder, encoding string) (*chart.Song, error) {
	d := importing.New(format, folder)
	return bemusic.Read(d, levels, func(file chart.File) (*bemusic.Level, error) {
		data, err := importing.ReadLevelFile(file)
		if err != nil {
			return nil, err
		}
		r := &reader{draft: d, file: file, headers: map[string][]header{}}
		return r.read(text.Decode(data, cmp.Or(encoding, usualEncoding)))
	})
}

// reader makes a level of one file.
type reader struct {
	draft *importing.Draft
	file  chart.File

	headers  map[string][]header // by name in upper case, without any id; each list in the file's order
	lines    []objectLine
	base62   bool                // ids differ by their letter case
	barLines []float64           // the beat on which each bar starts, and then the one on which the last ends
	objects  map[string][]object // by channel, in order

	level   *bemusic.Level
	samples map[id]header
	volume  float32
}

func (r *reader) read(content string) (*bemusic.Level, error) {
	r.readCommands(content)
	if len(r.headers)+len(r.lines) == 0 {
		return nil, errors.New("not a BMS file: it has no command such as #TITLE")
	}
	r.base62 = r.value("BASE") == "62"
	r.placeBarLines()
	r.placeObjects()

	layout, lanes := r.findLanes()
	var err error
	r.level, err = bemusic.NewLevel(r.draft, r.file, layout, r.timing())
	if err != nil {
		return nil, err
	}
	r.level.Details = r.details()
	r.level.TimedReleases = r.value("LNMODE") == "2" || r.value("LNMODE") == "3"
	r.addNotes(lanes)
	r.noteUnplayed()
	return r.level, nil
}

// difficulties is what #DIFFICULTY 1 to 5 stand for.
var difficulties = []string{"beginner", "normal", "hyper", "another", "insane"}

func (r *reader) details() bemusic.Details {
	d := bemusic.Details{
		Title:      r.value("TITLE"),
		Subtitle:   strings.Join(r.values("SUBTITLE"), " "),
		Artist:     r.value("ARTIST"),
		Genre:      r.value("GENRE"),
		Subartists: r.values("SUBARTIST"),
		Cover:      r.value("STAGEFILE"),
		Background: r.value("BACKBMP"),
		Banner:     r.value("BANNER"),
	}
	if title, subtitle := bemusic.CutSubtitle(d.Title); d.Subtitle == "" && title != "" {
		d.Title = title
		d.Subtitle = subtitle
	}
	if n, err := strconv.Atoi(r.value("DIFFICULTY")); err == nil && n >= 1 && n <= len(difficulties) {
		d.Difficulty = difficulties[n-1]
	} else if level := r.value("PLAYLEVEL"); level != "" {
		d.Difficulty = "level " + text.Line(level)
	}
	return d
}

// noteUnplayed lists the pictures and the music that the file has besides its samples.
func (r *reader) noteUnplayed() {
	if slices.ContainsFunc(r.lines, func(l objectLine) bool { return slices.Contains(animationChannels, l.channel) }) {
		bemusic.NoteAnimation(r.draft, r.values("BMP"))
	}
	if r.value("VIDEOFILE") != "" {
		r.draft.NoteUnplayed("video")
	}
	if r.value("MIDIFILE") != "" {
		r.draft.NoteUnplayed("MIDI backing")
	}
}
