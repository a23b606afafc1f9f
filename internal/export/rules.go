package export

import (
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/audio/decode"
	"github.com/stavefall/stavefall/internal/chart/check"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/chart/osufile"
	"github.com/stavefall/stavefall/internal/mp3"
	"github.com/stavefall/stavefall/internal/output"
)

var errNotRecorded = errors.New("the audio has not been made")

// CheckForCloneHero returns where the song breaks Clone Hero's rules: as it is if it is a song folder,
// and otherwise as it would be exported to a new one.
func (j Job) CheckForCloneHero() ([]check.Finding, error) {
	if fretsfile.IsSong(j.Song) {
		return check.CloneHero(j.Song), nil
	}
	folder, err := j.Folder(Earlier{})
	if err != nil {
		return nil, err
	}
	files := unwritten(folder.Files)
	exported, err := frets.Read(files.With(notesExts...)[0], files, "")
	if err != nil {
		return nil, err
	}
	for i := range exported.Charts {
		exported.Charts[i].Track = exported.Charts[i].Part // the song has no track such as "PART BASS"
	}
	return j.inOwnTime(check.CloneHero(exported), parseMemo(folder.Memo).LeadIn), nil
}

// CheckForOsu is like CheckForCloneHero, for an osu!mania set.
func (j Job) CheckForOsu() ([]check.Finding, error) {
	if j.Song.Origin.Format == osu.Format {
		return check.Osu(j.Song, measureAudio), nil
	}
	set, err := j.Osz(Earlier{})
	if err != nil {
		return nil, err
	}
	files := unwritten(set.Files)
	exported, err := osu.Read(files.With(".osu"), files)
	if err != nil {
		return nil, err
	}
	return j.inOwnTime(check.Osu(exported, measureAudio), parseMemo(set.Memo).LeadIn-exported.Recording.Offset), nil
}

// unwritten returns an export's files as those of a song, without doing the work of recording its audio.
func unwritten(outputs []output.File) (folder chart.Folder) {
	for _, file := range outputs {
		if file.Slow {
			file.Read = func() ([]byte, error) { return nil, errNotRecorded }
		}
		folder = append(folder, chart.File{Name: file.Name, Path: file.Name, Read: file.Read})
	}
	return folder
}

// inOwnTime turns findings in an export, where everything is some time later, into findings in the song itself.
func (j Job) inOwnTime(findings []check.Finding, later time.Duration) []check.Finding {
	for i, f := range findings {
		if f.Timed {
			f = f.MovedTo(j.Song.FileGrid(), f.Time-later)
		}
		f.File = j.Song.Origin.Path
		findings[i] = f
	}
	return slices.Compact(findings)
}

// measureAudio returns what osu!'s rules ask of an audio file. Of one that cannot be read, only the extension is known.
func measureAudio(file chart.File) osufile.Audio {
	measured := osufile.Audio{Ext: file.Ext()}
	data, err := file.Read()
	if err != nil {
		return measured
	}
	inMemory := chart.FileOf(filepath.Base(file.Name), data)
	measured.Length, measured.Rate, _ = decode.Measure(inMemory.Stem(), chart.MP3TrimmedByTag) // the plain check reports damage
	measured.Bytes = len(mp3.SkipID3(data))
	return measured
}
