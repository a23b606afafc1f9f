package osufile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

// Rewrite returns an .osu file with the title and credits that given has, and with another background
// if one is named. Given tags are added to its own. Every other line stays as it is.
func Rewrite(file chart.File, given *chart.Song, background string) (chart.File, error) {
	metadata := metadataOf(given)
	if len(metadata) == 0 && background == "" && given.Credits.Preview == 0 {
		return file, nil
	}
	data, err := file.Read()
	if err != nil {
		return chart.File{}, err
	}
	content := text.DecodeUTF8(data)
	if more, ok := metadata["Tags"]; ok {
		metadata["Tags"] = withTags(ReadHeader(data).Values["tags"], more)
	}
	for _, key := range slices.Sorted(maps.Keys(metadata)) {
		content = setValue(content, "Metadata", key, metadata[key])
	}
	if preview := given.Credits.Preview; preview != 0 {
		content = setValue(content, "General", "PreviewTime", fmt.Sprint(" ", preview.Milliseconds()))
	}
	if background != "" {
		content = setLine(content, "Events", backgroundEvent(background), func(line ini.Line) bool {
			kind, _, _ := line.Pair(",")
			return kind == "0" || kind == "background"
		})
	}
	return chart.FileOf(file.Name, []byte(strings.ReplaceAll(content, "\n", "\r\n"))), nil
}

// metadataOf returns the values of the [Metadata] section for those credits that a song has.
func metadataOf(song *chart.Song) map[string]string {
	metadata := map[string]string{
		"TitleUnicode":  song.Title,
		"ArtistUnicode": song.Artist,
		"Creator":       song.Credits.Charter,
		"Source":        song.Credits.Album,
		"Tags":          strings.TrimSpace(song.Credits.Tags + " " + song.Credits.Genre),
	}
	if song.Title != "" || song.Credits.RomanisedTitle != "" {
		metadata["Title"] = RomanisedTitle(song)
	}
	if song.Artist != "" || song.Credits.RomanisedArtist != "" {
		metadata["Artist"] = RomanisedArtist(song)
	}
	maps.DeleteFunc(metadata, func(_, value string) bool { return value == "" })
	return metadata
}

func backgroundEvent(file string) string { return fmt.Sprintf(`0,0,"%s",0,0`, file) }

func setValue(content, section, key, value string) string {
	return setLine(content, section, key+":"+value, func(line ini.Line) bool {
		written, _, _ := line.Pair(":")
		return strings.EqualFold(written, key)
	})
}

// setLine returns content with replacement in place of the first line of a section that matches. If none does,
// it is added to the section, and so is the section if there is none. The result's lines end in "\n".
func setLine(content, section, replacement string, matches func(ini.Line) bool) string {
	lines := strings.Split(text.Newlines(content), "\n")
	for line := range ini.Lines(content) {
		if strings.EqualFold(line.Section, section) && matches(line) {
			lines[line.Number-1] = replacement
			return strings.Join(lines, "\n")
		}
	}
	heading := "[" + section + "]"
	i := slices.IndexFunc(lines, func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), heading) })
	if i < 0 {
		return strings.Join(append(lines, heading, replacement, ""), "\n")
	}
	return strings.Join(slices.Insert(lines, i+1, replacement), "\n")
}
