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

// Archive is an output that is a zip.
type Archive struct {
	Files []File
	// Memo is kept in the zip, for whoever replaces it. It is the first file's comment, which other programs skip.
	Memo string
}

// ZipMemo returns the Archive.Memo of a zip, or "" if it has none.
func ZipMemo(archive *zip.Reader) string {
	if len(archive.File) == 0 {
		return ""
	}
	return archive.File[0].Comment
}

// WriteZip writes a zip.
func (g Guard) WriteZip(path string, contents Archive) error {
	return g.Write(path, Zip, func(f *os.File) error {
		archive := zip.NewWriter(f)
		comment := contents.Memo
		for _, file := range contents.Files {
			if err := addToZip(archive, file, comment); err != nil {
				return err
			}
			comment = ""
		}
		return archive.Close()
	})
}

func addToZip(archive *zip.Writer, file File, comment string) error {
	data, err := file.Read()
	if err != nil {
		return err
	}
	header := zip.FileHeader{Name: file.Name, Comment: comment, Method: zip.Deflate, Modified: zipTime}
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
