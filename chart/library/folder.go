package library

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// subfolderDepth is how many levels of subfolders a song may have.
const subfolderDepth = 2

// listFolder returns the files of a folder on disk. It goes into subfolders only if this is one
// song's own folder, since a chart may lie loose in a folder with the rest of a disk below it.
// Encoding is the character set of names that are not UTF-8.
func listFolder(dir, encoding string) (chart.Folder, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, files.Explain(dir, err)
	}
	depth := 0
	if IsSongFolder(entries) {
		depth = subfolderDepth
	}
	l := lister{dir: dir, encoding: encoding}
	l.add("", entries, depth)
	return l.found, nil
}

// lister gathers the files under dir.
type lister struct {
	dir      string
	encoding string
	found    chart.Folder
}

// add takes in the entries of a subfolder, and of the folders in it to the given depth.
func (l *lister) add(subfolder string, entries []os.DirEntry, depth int) {
	for _, entry := range entries {
		name := path.Join(subfolder, entry.Name())
		switch {
		case isClutter(entry.Name()):
		case files.IsFileOrLink(entry):
			l.found = append(l.found, fileInside(l.dir, name, l.encoding))
		case entry.IsDir() && depth > 0:
			inner, err := os.ReadDir(filepath.Join(l.dir, name))
			if err == nil && !IsSongFolder(inner) {
				l.add(name, inner, depth-1)
			}
		}
	}
}

// fileInside returns a file of the folder dir, which no link can lead outside it.
func fileInside(dir, name, encoding string) chart.File {
	read := func(most limit.Size) ([]byte, error) { return files.ReadInside(dir, name, most) }
	return songFile(text.DecodeName(name, encoding), filepath.Join(dir, name), read)
}

// songFile returns a file that is read within the limit for its kind, and that its errors name.
func songFile(name, location string, read func(most limit.Size) ([]byte, error)) chart.File {
	file := chart.File{Name: name, Path: location}
	file.Read = func() ([]byte, error) {
		data, err := read(sizeLimitOf(name))
		if err != nil {
			return nil, problem.From(location, files.Explain(location, err)) // so that no caller names the file again
		}
		return data, nil
	}
	return file
}

// sizeLimitOf returns how large one of a song's files may be.
func sizeLimitOf(name string) limit.Size {
	if strings.EqualFold(path.Ext(name), ".ini") {
		return limit.Descriptor
	}
	return cmp.Or(formatOf(name).most, limit.SongFile)
}

var recentMedia recent[chart.Folder]

// mediaIn returns the files in a folder that a loose chart there could use. The result must not be changed.
// It is empty if the folder cannot be listed, and the chart's reader then says what is missing.
func mediaIn(dir, encoding string) chart.Folder {
	media, _ := recentMedia.get(dir, encoding, func() (chart.Folder, int, error) {
		all, err := listFolder(dir, encoding)
		return withoutSongs(all), len(all), err
	})
	return media
}
