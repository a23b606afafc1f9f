// Package export puts together the files that publish a song's charts: a MIDI file with lane tracks,
// a Clone Hero song folder, or the contents of an .osz. It knows no disk, and is handed its sound.
package export

import (
	"fmt"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/picture"
)

// Job is what to export.
type Job struct {
	Song     *chart.Song
	Charts   []chart.Chart // of one part, easiest first
	Encoding string        // that the song was read with
	// Altered is set where the song or the choice of charts is not as it was read.
	Altered bool
	// Record returns the song's sound from a time on, which may be before zero, as a file of any name.
	Record func(from time.Duration) (chart.File, error)
	// Notice is told what the format cannot keep.
	Notice func(message string)
}

func (j Job) noticef(format string, args ...any) { j.Notice(fmt.Sprintf(format, args...)) }

// fourLevels returns the charts under the names in chart.Levels. Those with names of their own
// count down from expert.
func (j Job) fourLevels() []chart.Chart {
	charts := slices.Clone(j.Charts)
	taken := map[chart.Level]bool{}
	for i := range charts {
		if level := charts[i].Level.Plain(); slices.Contains(chart.Levels[:], level) {
			charts[i].Level, taken[level] = level, true
		}
	}
	if len(taken) == len(charts) {
		return charts
	}
	var kept []chart.Chart
	for i, c := range j.Charts {
		rank := len(chart.Levels) - len(j.Charts) + i
		if rank < 0 {
			j.noticef("level %q is left out: the format has four levels", c.Level)
			continue
		}
		if c.Level.Plain() != chart.Levels[rank] {
			j.noticef("level %q is written as %s", c.Level, chart.Levels[rank])
		}
		c.Level = chart.Levels[rank]
		kept = append(kept, c)
	}
	return kept
}

// ownAudio returns the song's recording if that is one file, of one of the given kinds.
func (j Job) ownAudio(exts ...string) (chart.File, bool) {
	if stems := j.Song.Recording.Stems; len(stems) == 1 {
		file := chart.File{Name: stems[0].File, Path: stems[0].File, Read: stems[0].Read}
		return file, slices.Contains(exts, file.Ext())
	}
	return chart.File{}, false
}

// recorded returns the song's sound from a time on, under the given name. A silent song has none.
func (j Job) recorded(name string, from time.Duration) (chart.Folder, error) {
	if j.Song.Silent() {
		j.noticef("the export has no audio: give some with --audio")
		return nil, nil
	}
	file, err := j.Record(from)
	return chart.Folder{named(name, file)}, err
}

// cover returns the song's cover, if it has one, as a PNG or JPEG file of the given name.
func (j Job) cover(name string) chart.Folder {
	file := j.Song.Cover
	if file.Read == nil {
		return nil
	}
	if !slices.Contains([]string{".png", ".jpg", ".jpeg"}, file.Ext()) {
		file.Name, file.Read = name+".png", func() ([]byte, error) {
			data, err := j.Song.Cover.Read()
			if err != nil {
				return nil, err
			}
			img, err := picture.Decode(data)
			if err != nil {
				return nil, files.Explain(j.Song.Cover.Path, err)
			}
			return picture.PNG(img)
		}
	}
	return chart.Folder{named(name, file)}
}

// named returns a file under another name, with the extension that it had.
func named(name string, file chart.File) chart.File {
	file.Name = name + file.Ext()
	return file
}
