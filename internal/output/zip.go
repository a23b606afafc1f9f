package output

import (
	"archive/zip"
	"os"
	"path"
	"slices"
	"strings"
	"time"
)

// compressedExts are the formats that a zip cannot make smaller.
var compressedExts = []string{".ogg", ".opus", ".mp3", ".flac", ".jpg", ".jpeg", ".mp4", ".webm"}

// zipTime is given to every file in a zip, so that the same files always give the same bytes.
var zipTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// WriteZip writes files as a zip.
func (g Guard) WriteZip(path string, contents []File) error {
	return g.Write(path, Zip, func(f *os.File) error {
		archive := zip.NewWriter(f)
		for _, file := range contents {
			if err := addToZip(archive, file); err != nil {
				return err
			}
		}
		return archive.Close()
	})
}

func addToZip(archive *zip.Writer, file File) error {
	data, err := file.Read()
	if err != nil {
		return err
	}
	header := zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: zipTime}
	if slices.Contains(compressedExts, strings.ToLower(path.Ext(file.Name))) {
		header.Method = zip.Store
	}
	w, err := archive.CreateHeader(&header)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}
