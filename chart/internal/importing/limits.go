package importing

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// AllowNotes counts notes that a reader is about to keep, and reports whether the song is still within
// its limits. If not, the reader keeps nothing more, and Finish refuses the song.
func (d *Draft) AllowNotes(count int) bool {
	d.notes += count
	return d.withinLimits()
}

// AllowEvents is AllowNotes for all else that a file may have many of, such as changes of tempo.
func (d *Draft) AllowEvents(count int) bool {
	d.events += count
	return d.withinLimits()
}

// AllowSounds is AllowNotes for key sounds.
func (d *Draft) AllowSounds(count int) bool {
	d.sounds += count
	return d.withinLimits()
}

// AllowCharts returns how many of the charts in a file or folder are to be read, and reports any others.
func (d *Draft) AllowCharts(file string, count int) int {
	if extra := count - limit.MostAuthored; extra > 0 {
		tooMany := problem.In(file, "%d charts are past the limit of %d for a song", extra, limit.MostAuthored)
		d.Report(tooMany.Repaired("left them out"))
	}
	return min(count, limit.MostAuthored)
}

// InSong reports whether a time in a file is within the longest song. If not, it lists a problem, and the reader leaves out what is there.
func (d *Draft) InSong(file string, at time.Duration) bool {
	if at > limit.SongLength {
		d.Report(problem.In(file, "it is %v", limit.ErrSongLength).Repaired("left out what comes later"))
	}
	return at <= limit.SongLength
}

// CheckLimits returns an error that names the limit, if the song in file has passed one.
func (d *Draft) CheckLimits(file chart.File) error {
	switch {
	case d.notes > limit.Notes:
		return problem.In(file.Path, "%v", limit.ErrNotes)
	case d.events > limit.SetupEvents:
		return problem.In(file.Path, "%v", limit.ErrSetupEvents)
	case d.sounds > limit.KeySounds:
		return problem.In(file.Path, "%v", limit.ErrKeySounds)
	}
	return nil
}

func (d *Draft) withinLimits() bool {
	return d.notes <= limit.Notes && d.events <= limit.SetupEvents && d.sounds <= limit.KeySounds
}
