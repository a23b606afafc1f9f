package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/chart/osufile"
	"github.com/stavefall/stavefall/internal/output"
)

// Osz returns the files of an osu!mania set.
func (j Job) Osz() ([]output.File, error) {
	parts, err := j.chosenParts(library.DefaultLanes)
	if err != nil {
		return nil, err
	}
	if j.Song.Origin.Format == osu.Format && !j.Details.hasRecording() {
		return j.copyOsz(parts[0])
	}
	main := mainChart(parts[0])
	song, err := j.published(main)
	if err != nil {
		return nil, err
	}

	var media osufile.Media
	set := coverAs("background", song)
	if len(set) > 0 {
		media.Background = set[0].Name
	}
	audio, err := j.oszAudio(song, &media)
	if err != nil {
		return nil, err
	}
	for i, part := range parts {
		for _, c := range j.playedLike(main, part).charts {
			if i > 0 { // the difficulties of a set must differ in name
				c.Level = chart.Level(fmt.Sprintf("%s %dK %s", part.ID, c.Lanes, c.Level))
			}
			set = append(set, withFreeName(osufile.Write(song, c, media), set))
		}
	}
	return append(set, audio...), nil
}

// oszAudio returns the set's audio file, if it has one, and enters it in media. A recording is kept whole.
func (j Job) oszAudio(song *chart.Song, media *osufile.Media) ([]output.File, error) {
	if file, ok := copyableRecording(song, ".ogg", ".mp3"); ok {
		audio := renamed("audio", file)
		media.Audio = audio.Name
		media.Offset = song.Recording.Offset
		return []output.File{audio}, nil
	}
	media.Offset = max(0, song.Recording.Offset)
	audio, err := j.recordAs("audio", song, -media.Offset)
	if len(audio) > 0 {
		media.Audio = audio[0].Name
	}
	return audio, err
}

// withFreeName numbers a file whose name is taken. Two levels' names may differ only in letters
// that a file's name leaves out.
func withFreeName(file chart.File, set []output.File) output.File {
	if slices.ContainsFunc(set, func(f output.File) bool { return strings.EqualFold(f.Name, file.Name) }) {
		return renamed(fmt.Sprint(file.Base(), " ", len(set)+1), file)
	}
	return copied(file)
}

// copyOsz returns the files of a song that was read from osu!, with its storyboard, hit sounds and scroll
// speeds. Only the lines that the details replace are changed, and only levels that are not chosen are left out.
func (j Job) copyOsz(chosen chartedPart) ([]output.File, error) {
	given := j.Details.given()
	set := coverAs("background", given)
	var background string
	if len(set) > 0 {
		background = set[0].Name
	}
	for _, file := range j.Song.Origin.Files {
		if strings.EqualFold(file.Name, background) {
			continue
		}
		if file.Ext() != ".osu" {
			set = append(set, copied(file))
			continue
		}
		if !j.keepsBeatmap(file, chosen) {
			continue
		}
		beatmap, err := osufile.Rewrite(file, given, background)
		if err != nil {
			return nil, err
		}
		set = append(set, copied(beatmap))
	}
	return set, nil
}

// keepsBeatmap reports whether an .osu file holds one of the chosen charts. With no choice, all are kept.
func (j Job) keepsBeatmap(file chart.File, chosen chartedPart) bool {
	if j.Choice.Part == "" && j.Choice.Level == "" {
		return true
	}
	for _, authored := range j.Song.Charts {
		if authored.File == file.Path && authored.Part == chosen.ID {
			return slices.ContainsFunc(chosen.charts, func(c chart.Chart) bool { return c.Level == authored.Level })
		}
	}
	return false
}
