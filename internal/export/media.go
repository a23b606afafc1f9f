package export

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/mp3"
	"github.com/stavefall/stavefall/internal/output"
)

// singleRecording returns the song's recording as a file, if it is one file and not several stems.
func singleRecording(song *chart.Song) (chart.File, bool) {
	stems := song.Recording.Stems
	if len(stems) != 1 {
		return chart.File{}, false
	}
	return chart.File{Name: stems[0].File, Path: stems[0].File, Read: stems[0].Read}, true
}

// asGamesPlayIt returns a recording timed for osu! and the guitar games, which start an MP3 by a rule of their own.
// Its sound then falls on the same moments of the song when the file is copied for them.
func asGamesPlayIt(recording chart.Recording) (chart.Recording, error) {
	if len(recording.Stems) != 1 || !strings.EqualFold(filepath.Ext(recording.Stems[0].File), ".mp3") {
		return recording, nil
	}
	data, err := recording.Stems[0].Read()
	if err != nil {
		return recording, err
	}
	recording.Offset += mp3.Shift(data, recording.MP3Start, chart.MP3TrimmedByTag)
	recording.MP3Start = chart.MP3TrimmedByTag
	return recording, nil
}

// copyableRecording returns the song's recording if it is one file with one of the extensions.
func copyableRecording(song *chart.Song, exts ...string) (chart.File, bool) {
	file, ok := singleRecording(song)
	return file, ok && slices.Contains(exts, file.Ext())
}

// recordAs returns the song's sound from a time on, as one file with the given base name.
// It returns no file for a song that has no sound.
func (j Job) recordAs(base string, song *chart.Song, from time.Duration) ([]output.File, error) {
	if song.Silent() {
		j.noticef("the export has no audio: give some with --audio")
		return nil, nil
	}
	file, err := j.Record(song, from)
	if err != nil {
		return nil, files.Explain(j.Output, err)
	}
	recorded := renamed(base, file)
	recorded.Slow = true
	return []output.File{recorded}, nil
}

// copied returns a song's file as an output of the same name.
func copied(file chart.File) output.File {
	return output.File{Name: file.Name, Read: file.Read}
}

// renamed returns a song's file as an output with another base name and the same extension.
func renamed(base string, file chart.File) output.File {
	return output.File{Name: base + file.Ext(), Read: file.Read}
}
