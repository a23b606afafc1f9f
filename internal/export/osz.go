package export

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/chart/osufile"
	"github.com/stavefall/stavefall/internal/output"
)

// backgroundBase names a set's cover, without its extension.
const backgroundBase = "background"

// Osz returns an osu!mania set. The credits, cover and recording that the author gave to an earlier
// export of the song stay, unless new ones are given.
func (j Job) Osz(earlier Earlier) (output.Archive, error) {
	parts, err := j.chosenParts(library.DefaultLanes)
	if err != nil {
		return output.Archive{}, err
	}
	if earlier.isOf(j.Song) {
		j.Details = j.Details.or(earlier.oszDetails())
	} else if earlier.memo.Given != (memoDetails{}) || earlier.memo.Recording != "" {
		j.noticef("the credits, cover and recording given for %q are not kept: this is another song", earlier.memo.Title)
	}

	var set []output.File
	var media osufile.Media
	if j.Song.Origin.Format == osu.Format && !j.Details.hasRecording() {
		set, err = j.copyOsz(parts[0])
	} else {
		set, media, err = j.chartOsz(parts, earlier)
	}
	if err != nil {
		return output.Archive{}, err
	}
	memo, err := json.Marshal(j.oszMemo(media))
	return output.Archive{Files: set, Memo: string(memo)}, err
}

// oszMemo returns what the next export needs in order to keep the details.
func (j Job) oszMemo(media osufile.Media) memo {
	m := memo{
		Title: j.Song.Title,
		Music: j.Song.ID(),
		Given: memoDetails{Title: j.Details.Title, Artist: j.Details.Artist, Credits: j.Details.Credits},
	}
	if cover := coverAs(backgroundBase, j.Details.given()); len(cover) > 0 {
		m.Given.Cover = cover[0].Name
	}
	if j.Details.hasRecording() {
		m.Recording = media.Audio
		m.RecordingOffset = media.Offset
	}
	return m
}

// oszDetails returns the details that oszMemo noted.
func (e Earlier) oszDetails() Details {
	given := e.memo.Given
	details := Details{Title: given.Title, Artist: given.Artist, Credits: given.Credits}
	details.Cover, _ = e.files.Find(given.Cover)
	details.Recording, _ = e.recording()
	return details
}

// chartOsz returns the files of a set that is written anew, and what its beatmaps say of its audio and cover.
func (j Job) chartOsz(parts []chartedPart, earlier Earlier) ([]output.File, osufile.Media, error) {
	var media osufile.Media
	main := mainChart(parts[0])
	song, err := j.published(main)
	if err != nil {
		return nil, media, err
	}
	set := coverAs(backgroundBase, song)
	if len(set) > 0 {
		media.Background = set[0].Name
	}
	audio, err := j.oszAudio(song, earlier, &media)
	if err != nil {
		return nil, media, err
	}
	for i, part := range parts {
		for _, c := range j.playedLike(main, part).charts {
			if i > 0 { // the difficulties of a set must differ in name
				c.Level = chart.Level(fmt.Sprintf("%s %dK %s", part.ID, c.Lanes, c.Level))
			}
			set = append(set, withFreeName(osufile.Write(song, c, media), set))
		}
	}
	return append(set, audio...), media, nil
}

// oszAudio returns the set's audio file, if it has one, and enters it in media. A recording is kept whole.
func (j Job) oszAudio(song *chart.Song, earlier Earlier, media *osufile.Media) ([]output.File, error) {
	if file, ok := copyableRecording(song, ".ogg", ".mp3"); ok || earlier.hasRecording(file) {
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
	set := coverAs(backgroundBase, given)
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
