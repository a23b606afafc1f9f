package export

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/chart/osufile"
	"github.com/stavefall/stavefall/internal/output"
)

// oszAudio is the name of a set's audio file, and the time in that at which the song starts.
type oszAudio struct {
	name   string
	offset time.Duration
}

// Osz returns an osu!mania set. The credits, cover and recording that the author gave to an earlier
// export of the song stay, unless new ones are given.
func (j Job) Osz(earlier Earlier) (output.Archive, error) {
	parts, err := j.chosenParts(library.DefaultLanes)
	if err != nil {
		return output.Archive{}, err
	}
	if earlier.isOf(j.Song) {
		kept := earlier.oszDetails()
		if j.namesRecording() {
			kept.Recording = chart.Recording{}
		}
		j.Details = j.Details.or(kept)
	} else if earlier.memo.Given != (memoDetails{}) || earlier.memo.Recording != "" {
		j.noticef("the credits, cover and recording given for %q are not kept: this is another song", earlier.memo.Title)
	}

	var set []output.File
	var audio oszAudio
	if j.Song.Origin.Format == osu.Format && !j.Details.hasRecording() {
		set, err = j.copyOsz(parts[0])
	} else {
		set, audio, err = j.chartOsz(parts, earlier)
	}
	if err != nil {
		return output.Archive{}, err
	}
	memo, err := json.Marshal(j.oszMemo(audio))
	return output.Archive{Files: set, Memo: string(memo)}, err
}

// oszMemo returns what the next export needs in order to keep the details.
func (j Job) oszMemo(audio oszAudio) memo {
	m := memo{
		Title:  j.Song.Title,
		Music:  j.Song.ID(),
		LeadIn: audio.offset,
		Given:  memoDetails{Title: j.Details.Title, Artist: j.Details.Artist, Credits: j.Details.Credits},
	}
	if cover := background.fitted(j.Details.given()); len(cover) > 0 {
		m.Given.Cover = cover[0].Name
	}
	if j.Details.hasRecording() {
		m.Recording = audio.name
		m.RecordingOffset = audio.offset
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

// chartOsz returns the files of a set that is written anew, and which of them is its audio.
func (j Job) chartOsz(parts []chartedPart, earlier Earlier) ([]output.File, oszAudio, error) {
	main := mainChart(parts[0])
	song, err := j.published(main)
	if err != nil {
		return nil, oszAudio{}, err
	}
	sound, offset, err := j.oszSound(song, earlier)
	if err != nil {
		return nil, oszAudio{}, err
	}
	audio := oszAudio{offset: offset}
	if len(sound) > 0 {
		audio.name = sound[0].Name
	}
	hardest := parts[0].charts[len(parts[0].charts)-1]
	files := background.fitted(song)
	if len(files) == 0 {
		files = append(files, background.drawn(hardest))
	}
	charts, names := j.difficulties(parts, main)
	set := osufile.Set{
		Song: song, Audio: audio.name, Background: files[0].Name,
		Preview: previewOf(song, hardest), Fit: osufile.FitTiming(song.Grid, charts, offset),
	}
	if j.Song.Origin.Format == osu.Format { // which reads a set's source as its album
		set.Source = song.Credits.Album
	}
	j.noticeOszLosses(charts)
	j.noticeMissed(song, set.Fit.Missed)
	j.noticeGuessedNames(song)
	for i, c := range charts {
		files = append(files, withFreeName(set.Write(c, names[i]), files))
	}
	return append(files, sound...), audio, nil
}

// difficulties returns the charts of a set, and their names. Those must differ, and if the set has
// several counts of lanes, osu!'s rules have each name give its own.
func (j Job) difficulties(parts []chartedPart, main chart.Chart) (charts []chart.Chart, names []string) {
	severalCounts := slices.ContainsFunc(parts, func(p chartedPart) bool { return p.lanes() != main.Lanes })
	for i, part := range parts {
		for _, c := range j.playedLike(main, part).charts {
			name := string(c.Level)
			if severalCounts {
				name = fmt.Sprintf("%dK %s", c.Lanes, name)
			}
			if i > 0 {
				name = part.ID + " " + name
			}
			charts = append(charts, c)
			names = append(names, name)
		}
	}
	return charts, names
}

func (j Job) noticeMissed(song *chart.Song, missed []time.Duration) {
	if len(missed) > 0 {
		const format = "notes at %d times are off osu!'s grid, the first in bar %d: chart check --for osu lists them"
		j.noticef(format, len(missed), song.FileGrid().BarAt(missed[0]))
	}
}

// noticeGuessedNames gives notice of a name that was romanised from another script. Letter by letter is often wrong for those.
func (j Job) noticeGuessedNames(song *chart.Song) {
	isForeign := func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }
	if song.Credits.RomanisedTitle == "" && strings.ContainsFunc(song.Title, isForeign) {
		j.noticef("the title is romanised as %q: if that is wrong, give --romanised-title", osufile.RomanisedTitle(song))
	}
	if song.Credits.RomanisedArtist == "" && strings.ContainsFunc(song.Artist, isForeign) {
		j.noticef("the artist is romanised as %q: if that is wrong, give --romanised-artist", osufile.RomanisedArtist(song))
	}
}

// oszSound returns the set's audio file, if it has one, and the time in that at which the song starts. A recording is kept
// whole. It is copied unless osu!'s rules do not allow it and it can be encoded as they do.
func (j Job) oszSound(song *chart.Song, earlier Earlier) ([]output.File, time.Duration, error) {
	const base = "audio"
	file, copyable := copyableRecording(song, ".ogg", ".mp3")
	asItIs := []output.File{renamed(base, file)}
	if earlier.hasRecording(file) || copyable && measureAudio(file).Fault() == "" {
		return asItIs, song.Recording.Offset, nil
	}
	offset := max(0, song.Recording.Offset)
	encoded, err := j.recordAs(base, song, -offset)
	if copyable && (err != nil || path.Ext(encoded[0].Name) != ".ogg") {
		return asItIs, song.Recording.Offset, nil
	}
	return encoded, offset, err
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
	set := background.fitted(given)
	var cover string
	if len(set) > 0 {
		cover = set[0].Name
	}
	for _, file := range j.Song.Origin.Files {
		if strings.EqualFold(file.Name, cover) {
			continue
		}
		if file.Ext() != ".osu" {
			set = append(set, copied(file))
			continue
		}
		if !j.keepsBeatmap(file, chosen) {
			continue
		}
		beatmap, err := osufile.Rewrite(file, given, cover)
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
