package library

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
)

// The extensions of song files.
var (
	midiExts    = []string{".mid", ".midi", ".kar", ".rmi", ".smf"}
	chartExts   = []string{".chart", ".osu", ".ssc", ".sm"}
	archiveExts = []string{".osz", ".zip"}
)

// IsSong reports whether the file at path is a song by itself. It goes by the name,
// and looks only into a .zip, which could hold anything.
func IsSong(path string) bool {
	ext := strings.ToLower(filepath.Ext(path))
	if ext != ".zip" {
		return ext == ".osz" || slices.Contains(midiExts, ext) || slices.Contains(chartExts, ext)
	}
	tree, err := files.OpenTree(path)
	if err != nil {
		return false
	}
	defer tree.Close()
	return len(songFolders(tree.Names())) > 0
}

// IsSongFolder reports whether the files among a folder's entries make one song, which Open reads
// given the folder. Its subfolders may hold others.
func IsSongFolder(entries []fs.DirEntry) bool {
	names := make([]string, 0, len(entries))
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return oneSong(names)
}

// oneSong tells a song's folder from a folder of songs by the names of its files.
func oneSong(names []string) bool {
	titles := map[string]bool{} // of the charts, without the "[level]" of an .osu
	var ini, midis, archives, recordings int
	for _, name := range names {
		file := chart.File{Name: strings.ToLower(name)}
		switch ext := file.Ext(); {
		case file.Name == "song.ini":
			ini++
		case file.Name == "notes.chart":
			return true
		case slices.Contains(chartExts, ext):
			title, _, _ := strings.Cut(file.Base(), "[")
			titles[title] = true
		case slices.Contains(midiExts, ext):
			midis++
		case slices.Contains(archiveExts, ext):
			archives++
		case slices.Contains(chart.AudioExts, ext):
			recordings++
		}
	}
	if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, "notes.mid") }) {
		return ini+recordings > 0 || midis == 1
	}
	if ini > 0 {
		return len(titles) > 0 || midis == 1
	}
	return midis+archives == 0 && (len(titles) == 1 || len(titles) > 1 && recordings == 1)
}

// songFolders returns the folders among an archive's names that hold a song, each with its final slash.
func songFolders(names []string) []string {
	within := map[string][]string{}
	for _, name := range names {
		cut := strings.LastIndexByte(name, '/') + 1
		within[name[:cut]] = append(within[name[:cut]], name[cut:])
	}
	var folders []string
	for folder, names := range within {
		if oneSong(names) {
			folders = append(folders, folder)
		}
	}
	slices.Sort(folders)
	return folders
}
