package library

import (
	"cmp"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/files"
)

// IsSongFolder reports whether the files among a folder's entries make one song, which Open reads
// given the folder. Its subfolders may hold other songs.
func IsSongFolder(entries []fs.DirEntry) bool {
	names := make([]string, 0, len(entries))
	hasSubfolders := false
	for _, entry := range entries {
		switch {
		case isClutter(entry.Name()):
		case entry.IsDir():
			hasSubfolders = true
		default:
			names = append(names, entry.Name())
		}
	}
	return makeOneSong(names, hasSubfolders)
}

// makeOneSong tells a song's folder from a folder of songs by the names of its files.
func makeOneSong(names []string, hasSubfolders bool) bool {
	titles := map[string]bool{} // of the charts, without the "[level]" of an .osu
	var hasINI, hasNotesMIDI bool
	var freelyNamed, music, archives, recordings int
	for _, name := range names {
		file := chart.File{Name: strings.ToLower(name)}
		switch f := formatOf(name); {
		case file.Name == fretsfile.ININame:
			hasINI = true
		case file.Name == notesName+".chart":
			return true
		case f.score:
		case f.music:
			music++
			hasNotesMIDI = hasNotesMIDI || file.Name == notesName+".mid"
		case f.anyName:
			freelyNamed++
		case f.read != nil:
			title, _, _ := strings.Cut(file.Base(), "[")
			titles[title] = true
		case f.isArchive():
			archives++
		case slices.Contains(files.AudioExts, file.Ext()):
			recordings++
		}
	}
	if recordings > 0 || hasSubfolders { // a song may keep its samples in those
		freelyNamed = min(freelyNamed, 1)
	}
	songs := cmp.Or(len(titles), freelyNamed) // beside another format, they are taken for conversions of it
	switch {
	case hasNotesMIDI:
		return hasINI || recordings > 0 || music == 1
	case hasINI:
		return songs > 0 || music == 1
	case music > 0 || archives > 0:
		return false
	}
	return songs == 1 || songs > 1 && recordings == 1
}

// isClutter reports whether a file or folder is no part of any song. A chart may name
// media that is hidden, such as the ".mp3" that osu! leaves of a title that it cannot spell.
func isClutter(name string) bool {
	if !files.Hidden(name) {
		return false
	}
	ext := chart.File{Name: name}.Ext()
	isMedia := slices.Contains(files.AudioExts, ext) || slices.Contains(files.PictureExts, ext)
	return !isMedia || strings.HasPrefix(name, "._")
}

// candidatesIn returns the files that a song folder's notes may be in, the likeliest first: those called
// "notes", and then in the order of formats. The files of a format that has one for each level are one candidate.
func candidatesIn(folder chart.Folder) []chart.Folder {
	var reservedMusic, reserved, others []chart.Folder
	for _, f := range formats {
		if f.read == nil || f.score {
			continue
		}
		var found chart.Folder
		for _, ext := range f.exts {
			found = append(found, folder.With(ext)...)
		}
		if f.perLevel && len(found) > 0 {
			others = append(others, found)
			continue
		}
		for _, file := range found {
			isReserved := strings.EqualFold(file.Base(), notesName)
			switch {
			case isReserved && f.music:
				reservedMusic = append(reservedMusic, chart.Folder{file})
			case isReserved:
				reserved = append(reserved, chart.Folder{file})
			case !f.music || len(found) == 1: // several music files are as many songs
				others = append(others, chart.Folder{file})
			}
		}
	}
	if candidates := slices.Concat(reservedMusic, reserved, others); len(candidates) > 0 {
		return candidates
	}
	return onlyScore(folder)
}

// forcedChart matches the name of a .chart that has the forced and open notes which its twin, "[N]", lacks.
var forcedChart = regexp.MustCompile(`(?i)[\[(][YF][\])].*\.chart$`)

// forcedFirst returns candidates with a forced .chart moved to the front, unless one called "notes" is there.
func forcedFirst(candidates []chart.Folder) []chart.Folder {
	i := slices.IndexFunc(candidates, func(notes chart.Folder) bool { return forcedChart.MatchString(notes[0].Name) })
	if i <= 0 || strings.EqualFold(candidates[0][0].Base(), notesName) {
		return candidates
	}
	return slices.Concat(candidates[i:i+1], candidates[:i], candidates[i+1:])
}

// withoutSongs returns the files of a folder that a loose chart in it could use.
func withoutSongs(folder chart.Folder) chart.Folder {
	return slices.DeleteFunc(slices.Clone(folder), func(file chart.File) bool { return formatOf(file.Name).read != nil })
}
