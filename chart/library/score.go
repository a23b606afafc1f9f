package library

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/musicxml"
)

// ambiguousExt is an extension that scores share with countless other files, so that only the content tells them apart.
const ambiguousExt = ".xml"

func readScore(notes chart.Folder, _ func() chart.Folder, encoding string) (*chart.Song, error) {
	data, err := notes[0].Read()
	if err != nil {
		return nil, err
	}
	return musicxml.Read(notes[0].Path, data, encoding)
}

// isOtherXML reports whether a file is named as a score may be, and is something else. If it is named so and
// cannot be opened, there is no reason to take it for a song either.
func isOtherXML(name string, open func() (io.ReadCloser, error)) bool {
	if !strings.EqualFold(path.Ext(name), ambiguousExt) {
		return false
	}
	file, err := open()
	if err != nil {
		return true
	}
	defer file.Close()
	return !musicxml.IsScore(file)
}

func isOtherXMLOnDisk(path string) bool {
	return isOtherXML(path, func() (io.ReadCloser, error) { return os.Open(path) })
}

// isLooseSong reports whether a file of a zip is a song by itself. In a song's folder, only a score is.
func isLooseSong(f *zip.File, inSongFolder bool) bool {
	return IsSong(f.Name) && (!inSongFolder || formatOf(f.Name).score) && !isOtherXML(f.Name, f.Open)
}

// onlyScore returns the score that a folder stands for, if it has just one.
func onlyScore(folder chart.Folder) []chart.Folder {
	var found chart.Folder
	for _, file := range folder {
		open := func() (io.ReadCloser, error) {
			data, err := file.Read()
			return io.NopCloser(bytes.NewReader(data)), err
		}
		if len(found) < 2 && formatOf(file.Name).score && !strings.Contains(file.Name, "/") && !isOtherXML(file.Name, open) {
			found = append(found, file)
		}
	}
	if len(found) != 1 {
		return nil
	}
	return []chart.Folder{slices.Clip(found)}
}
