// Package export puts together the files that publish a song's charts: a MIDI file with lane tracks,
// a Clone Hero song folder, or the contents of an .osz. It leaves the writing to package output, and
// knows no command line or screen.
package export

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/problem"
)

// Job is one export of a song.
type Job struct {
	Song     *chart.Song    // as it was read
	Encoding string         // the character set that it was read with
	Choice   library.Choice // a zero Level means every level, and a zero Part means every lane track
	Details  Details
	Notes    fretsfile.NotesFormat // of a folder; if it is zero, the one that the folder has
	Output   string                // the output's path, as notices name it

	// Record returns a song's sound from a time on, which may be before zero. Only the extension of the
	// file's name counts. The work should be left to the file's Read, which is not called if the export is refused.
	Record func(song *chart.Song, from time.Duration) (chart.File, error)
	// Notice is told what the export changes or cannot keep.
	Notice func(problem.Problem)
}

// published returns the song as it is exported with a chart: with that chart's recording or the mix of its key sounds,
// and with the details.
func (j Job) published(c chart.Chart) (*chart.Song, error) {
	song := j.Song.ForChart(c)
	if !j.Details.hasRecording() {
		song = j.mixedDown(song, c)
	}
	song = j.Details.apply(song)
	if !j.Details.hasCover() {
		song.Cover = j.convertibleCover(song.Cover)
	}
	if j.namesRecording() && len(song.Recording.Stems) == 0 { // rendered sound would pass for it
		return nil, problem.In(j.Song.Origin.Path, "its recording %s is missing: put that beside it, or give --audio", j.Song.Properties.Recording.Name)
	}
	recording, err := asGamesPlayIt(song.Recording)
	song.Recording = recording
	return song, err
}

// namesRecording reports whether the song is a MIDI file that names its recording. Its notes are timed to that,
// so it takes the place of any that was given to an earlier export.
func (j Job) namesRecording() bool { return j.Song.Properties.Recording.Name != "" }

func (j Job) noticef(format string, args ...any) {
	j.Notice(problem.In(j.Output, format, args...))
}
