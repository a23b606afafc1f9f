package importing

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// namedTake is a take, and the name that the charts give its audio.
type namedTake struct {
	*chart.Take
	audio   string
	sampled bool // it is made of samples, and no recording would suit it
}

// Take returns the take that is played to the named audio file, and starts it if it is new. The reader
// sets its grid, and gives it to each chart that goes with it. The first take that has a chart is the
// song's own. An empty name stands for the folder's only recording.
func (d *Draft) Take(audio string, start chart.MP3Start) *chart.Take {
	file, found := FindLike(d.Origin.Files, audio, files.AudioExts)
	found = found && audio != ""
	for _, t := range d.takes {
		if files.Fold(t.audio) == files.Fold(audio) || found && t.Recording.Has(file) {
			return t.Take
		}
	}
	take := &chart.Take{Recording: chart.Recording{MP3Start: start}}
	if found {
		take.Recording.Stems = []chart.Stem{file.Stem()}
	}
	d.takes = append(d.takes, namedTake{Take: take, audio: audio})
	return take
}

// SampledTake is Take for a chart whose key sounds are all of its music. Charts share one if they have the same bars.
func (d *Draft) SampledTake(grid chart.Grid) *chart.Take {
	for _, t := range d.takes {
		if slices.Equal(t.Grid.Tempos, grid.Tempos) && slices.Equal(t.Grid.Metres, grid.Metres) {
			return t.Take
		}
	}
	take := &chart.Take{Grid: grid}
	d.takes = append(d.takes, namedTake{Take: take, sampled: true})
	return take
}

// finishAudio makes the first take the song's own, and reports the audio that is missing.
// A reader that starts no take sets the song's recording itself.
func (d *Draft) finishAudio(file chart.File) {
	d.takes = slices.DeleteFunc(d.takes, func(t namedTake) bool {
		return !slices.ContainsFunc(d.Charts, func(c chart.Authored) bool { return c.Take == t.Take })
	})
	if len(d.takes) == 0 {
		d.ensureAudio(file, &d.Recording, "", true, false)
		return
	}
	for i, t := range d.takes {
		hasKeySounds := slices.ContainsFunc(d.Charts, func(c chart.Authored) bool { return c.Take == t.Take && c.KeySounds != nil })
		if t.sampled && !hasKeySounds {
			d.Report(problem.MissingAudio(file.Path, "none of its samples is beside it").Repaired("it plays to a metronome"))
			continue
		}
		d.ensureAudio(file, &t.Recording, t.audio, i == 0, hasKeySounds)
	}
	for i, c := range d.Charts {
		c.Take.Length = max(c.Take.Length, c.Duration())
		if len(d.takes) == 1 {
			d.Charts[i].Take = nil
		}
	}
	own := d.takes[0]
	d.Recording = own.Recording
	d.Grid = own.Grid
	d.Sections = own.Sections
}

// ensureAudio reports a recording that lacks the file called wanted. People rename or convert a song's
// audio and leave its chart as it was, so the song's own recording falls back on the only one there is.
func (d *Draft) ensureAudio(file chart.File, recording *chart.Recording, wanted string, isOwn, hasKeySounds bool) {
	namesNone := wanted == "" || strings.EqualFold(wanted, virtualAudio)
	if len(recording.Stems) > 0 || hasKeySounds && namesNone {
		return
	}
	var absence string
	if !namesNone {
		absence = fmt.Sprintf("there is no %q beside it", wanted)
	}
	switch spare := d.spareRecordings(); {
	case isOwn && len(spare) == 1:
		recording.Stems = []chart.Stem{spare[0].Stem()}
		if !namesNone {
			d.Report(problem.In(file.Path, "%s", absence).Repaired(fmt.Sprintf("it plays %q instead", spare[0].Name)))
		}
	case hasKeySounds:
		d.Report(problem.MissingAudio(file.Path, absence).Repaired("only its key sounds play"))
	default:
		d.Report(problem.MissingAudio(file.Path, absence).Repaired("it plays to a metronome"))
	}
}

// virtualAudio is what osu! and Quaver name as the audio of a chart that is all key sounds.
const virtualAudio = "virtual"

// notMusic matches the names of sounds that come with a song but are not it: a menu's preview, and osu!'s hit sounds.
var notMusic = regexp.MustCompile(`(?i)^(?:preview|(?:normal|soft|drum)-(?:hit|slider)[a-z]+\d*)$`)

// spareRecordings returns the audio files that may be the song's, and that neither a take nor a key sound plays.
func (d *Draft) spareRecordings() chart.Folder {
	return slices.DeleteFunc(d.Origin.Files.With(files.AudioExts...), func(file chart.File) bool {
		inUse := slices.ContainsFunc(d.takes, func(t namedTake) bool { return t.Recording.Has(file) })
		return inUse || d.samples.used[file.Path] || notMusic.MatchString(file.Base())
	})
}

// FindLike returns the named file or, failing that, a file of the same base name with one of the extensions.
// People often convert a song's media and leave the old name in its chart.
func FindLike(folder chart.Folder, name string, exts []string) (chart.File, bool) {
	if file, ok := folder.Find(name); ok {
		return file, true
	}
	return folder.Find(chart.File{Name: name}.Base(), exts...)
}
