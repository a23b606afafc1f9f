package chart

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stavefall/stavefall/internal/files"
)

// File is one file of a song. Songs are listed far more often than played, so it is read on demand.
type File struct {
	Name string // within its folder, with forward slashes
	Path string // as problems name it
	Read func() ([]byte, error)
}

// FileOf returns a file that is in memory.
func FileOf(name string, data []byte) File {
	return File{Name: name, Path: name, Read: func() ([]byte, error) { return data, nil }}
}

// Ext returns the file's extension in lower case, with its dot.
func (f File) Ext() string { return strings.ToLower(path.Ext(f.Name)) }

// Base returns the file's name without its extension.
func (f File) Base() string { return strings.TrimSuffix(f.Name, path.Ext(f.Name)) }

// Stem returns the file as the sound of the given parts.
func (f File) Stem(parts ...string) Stem { return Stem{File: f.Path, Parts: parts, Read: f.Read} }

// Folder is the files of one song. Names in it ignore letter case, and may use either kind of slash.
type Folder []File

// Find returns the named file. If extensions are given, name must have none, and the file with
// the earliest of them is returned.
func (f Folder) Find(name string, exts ...string) (File, bool) {
	if len(exts) == 0 {
		exts = []string{""}
	}
	name = files.Fold(name)
	var best File
	rank := len(exts) // of the best file's extension
	for _, file := range f {
		if differInASCII(file.Name, name) {
			continue
		}
		if ext, fits := strings.CutPrefix(files.Fold(file.Name), name); fits {
			if i := slices.Index(exts[:rank], ext); i >= 0 {
				best = file
				rank = i
			}
		}
	}
	return best, rank < len(exts)
}

// differInASCII reports whether two names differ, ignoring case, within their opening ASCII characters.
// That rules out most names far more quickly than folding them does.
func differInASCII(a, b string) bool {
	const caseBit = 'a' - 'A'
	for i := 0; i < min(len(a), len(b)) && max(a[i], b[i]) < utf8.RuneSelf && a[i] != '\\'; i++ {
		if a[i]|caseBit != b[i]|caseBit {
			return true
		}
	}
	return false
}

// With returns the files at the top of the folder that have one of the extensions.
func (f Folder) With(exts ...string) Folder {
	return slices.DeleteFunc(slices.Clone(f), func(file File) bool {
		return strings.Contains(file.Name, "/") || !slices.Contains(exts, file.Ext())
	})
}
