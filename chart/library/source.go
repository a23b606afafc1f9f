package library

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

var errNoSong = errors.New("it holds no song")

// source is the files that a song's path stands for, before any of them is read.
type source struct {
	candidates []chart.Folder      // the files that the notes may be in, the likeliest first
	beside     func() chart.Folder // lists the files around them
	loose      bool                // the song is one file, in a folder that is not its own
	archive    string              // the path of the zip or package that it is in, if any
	size       int64               // of the candidates, in bytes
	problems   []chart.Problem
}

// locate finds the files of the song at a path: a file, a folder, a zip, or a file or folder in a zip.
func locate(path, encoding string) (source, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		if zipPath, inner, ok := splitAtZip(path); ok {
			return locateInZip(zipPath, inner, encoding)
		}
		return source{}, files.Explain(path, err)
	case info.IsDir():
		return locateFolder(path, encoding)
	case formatOf(path).zip:
		return locateInZip(path, "", encoding)
	case formatOf(path).unpack != nil:
		content, err := files.RandomAccess(path)
		if err != nil {
			return source{}, err
		}
		return packageSource(path, content)
	case strings.EqualFold(filepath.Base(path), fretsfile.ININame):
		return locateFolder(filepath.Dir(path), encoding)
	}
	s := looseSource(fileOnDisk(path), func() chart.Folder { return mediaIn(filepath.Dir(path), encoding) })
	s.size = info.Size()
	return s, nil
}

// splitAtZip cuts a path that leads into a zip into the zip's own path and the name inside it.
func splitAtZip(path string) (zipPath, inner string, ok bool) {
	path = filepath.Clean(path)
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if isZip(dir) {
			return dir, filepath.ToSlash(path[len(dir)+1:]), true
		}
	}
	return "", "", false
}

// isZip reports whether path is a file on disk that is named as a zip of songs.
func isZip(path string) bool {
	if !formatOf(path).zip {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func locateInZip(zipPath, inner, encoding string) (source, error) {
	a, err := openArchive(zipPath, encoding)
	if err != nil {
		return source{}, err
	}
	if inner == "" {
		return a.locateFirst()
	}
	return a.locate(inner)
}

func locateFolder(dir, encoding string) (source, error) {
	folder, err := listFolder(dir, encoding)
	if err != nil {
		return source{}, err
	}
	s, err := folderSource(dir, folder)
	for _, file := range slices.Concat(s.candidates...) {
		if info, err := os.Stat(file.Path); err == nil {
			s.size += info.Size()
		}
	}
	return s, err
}

// folderSource returns the source for the folder at location, which has the given files.
func folderSource(location string, folder chart.Folder) (source, error) {
	s := source{candidates: candidatesIn(folder), beside: func() chart.Folder { return folder }}
	if len(s.candidates) > 0 {
		return s, nil
	}
	names := make([]string, len(folder))
	for i, file := range folder {
		names[i] = file.Name
	}
	return s, noSongAmong(location, names)
}

// packageSource returns the source for the package at location, such as an .sng.
func packageSource(location string, content *io.SectionReader) (source, error) {
	folder, problems, err := formatOf(location).unpack(location, content)
	if err != nil {
		head := make([]byte, headSize)
		n, _ := content.ReadAt(head, 0) // a short file has a short head
		return source{}, explainByContent(chart.File{Name: filepath.Base(location), Path: location}, head[:n], err)
	}
	s, err := folderSource(location, folder)
	if err != nil && len(problems) > 0 {
		err = problems[0].Repaired("nothing is left to play")
	}
	s.archive = location
	s.problems = problems
	return s, err
}

func looseSource(file chart.File, beside func() chart.Folder) source {
	return source{candidates: []chart.Folder{{file}}, beside: beside, loose: true}
}

func fileOnDisk(path string) chart.File {
	read := func() ([]byte, error) { return files.Read(path, sizeLimitOf(path)) }
	return chart.File{Name: filepath.Base(path), Path: path, Read: read}
}

// read returns the song in the first of the candidates that can be read.
func (s source) read(encoding string) (*chart.Song, error) {
	preferred := forcedFirst(s.candidates)
	song, err := s.readFirst(preferred, encoding)
	if err != nil || preferred[0][0].Path == s.candidates[0][0].Path {
		return song, err
	}
	// The first release went by the plain order, and so may have read another file.
	if old, err := s.readFirst(s.candidates, encoding); err == nil && old.ID() != song.ID() {
		song.Former.ID = old.ID()
	}
	return song, nil
}

func (s source) readFirst(candidates []chart.Folder, encoding string) (*chart.Song, error) {
	problems := slices.Clone(s.problems)
	var failures []error
	for _, notes := range candidates {
		song, err := readAnyFormat(notes, s.beside, encoding)
		if err == nil {
			song.Problems = append(problems, song.Problems...)
			s.setOrigin(song, notes)
			s.followLinks(song, notes[0])
			return song, nil
		}
		failures = append(failures, err)
		problems = append(problems, problem.From(notes[0].Path, err).Repaired("read another chart"))
	}
	return nil, errors.Join(failures...)
}

// setOrigin tells a song which files to watch for changes to its notes, and which files are its own.
func (s source) setOrigin(song *chart.Song, notes chart.Folder) {
	watched := slices.Clone(notes)
	if s.loose {
		song.Origin.Files = append(filesUsedBy(song), notes...)
	} else if ini, found := s.beside().Find(fretsfile.ININame); found {
		watched = append(watched, ini)
	}
	if s.archive != "" {
		song.Origin.Watch = []string{s.archive}
		return
	}
	for _, file := range watched {
		song.Origin.Watch = append(song.Origin.Watch, file.Path)
	}
}

// filesUsedBy returns those of the files beside a loose chart that belong to its song.
func filesUsedBy(song *chart.Song) chart.Folder {
	used := map[string]bool{song.Cover.Path: true, song.Background.Path: true, song.Banner.Path: true}
	for _, stem := range song.Stems() {
		used[stem.File] = true
	}
	for _, sample := range song.Samples() {
		used[sample.Path] = true
	}
	var own chart.Folder
	for _, f := range song.Origin.Files {
		if used[f.Path] || strings.EqualFold(f.Name, fretsfile.ININame) {
			own = append(own, f)
		}
	}
	return own
}
