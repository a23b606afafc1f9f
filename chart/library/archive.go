package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// archive is the table of contents of a zip with one song or many. Its songs are found as in a folder
// on disk, and each has the path that it would have if the zip were one: "pack.zip/Pack/Song".
// The names of folders in it end in a slash, and that of the zip's top is empty.
type archive struct {
	path     string
	encoding string // of the names in it that are not Unicode
	files    []*zip.File
	folders  map[string]*zipFolder
	top      string   // the folder that is around all the files
	songs    []string // the folders that are one song, and then the songs that are one file
}

// zipFolder is one folder in a zip.
type zipFolder struct {
	files    []*zip.File
	children []string
	isSong   bool
	media    chart.Folder // what its loose charts could use
}

var recentArchive recent[*archive]

// openArchive lists the zip at location. Encoding is the character set of names that are not Unicode.
func openArchive(location, encoding string) (*archive, error) {
	return recentArchive.get(location, encoding, func() (*archive, int, error) {
		contents, err := files.OpenZip(location, encoding)
		if errors.Is(err, files.ErrNotZip) {
			file := fileOnDisk(location)
			data, _ := file.Read() // if it is too large for that, err has to do
			err = explainByContent(file, data, err)
		}
		if err != nil {
			return nil, 0, err
		}
		a := newArchive(location, contents, encoding)
		a.findSongs()
		return a, len(a.files), nil
	})
}

// newArchive sorts a zip's files into their folders.
func newArchive(location string, contents *zip.Reader, encoding string) *archive {
	a := &archive{path: location, encoding: encoding, files: files.ZippedFiles(contents, isClutter), folders: map[string]*zipFolder{}}
	a.top = files.TopFolder(a.files)
	a.folder(a.top)
	for _, f := range a.files {
		dir, _ := path.Split(f.Name)
		folder := a.folder(dir)
		folder.files = append(folder.files, f)
	}
	return a
}

// folder returns the named folder, and adds it and its parents if they are new.
func (a *archive) folder(name string) *zipFolder {
	if a.folders[name] != nil {
		return a.folders[name]
	}
	a.folders[name] = &zipFolder{}
	if name != "" && strings.Count(name, "/") <= limit.Nesting {
		dir, _ := path.Split(strings.TrimSuffix(name, "/"))
		parent := a.folder(dir)
		parent.children = append(parent.children, name)
	}
	return a.folders[name]
}

func (a *archive) findSongs() {
	if formatOf(a.path).oneSong && a.hasNotesAtTop() {
		a.songs = []string{a.top}
		return
	}
	var loose []string
	for _, name := range slices.Sorted(maps.Keys(a.folders)) {
		folder := a.folders[name]
		folder.isSong = makeOneSong(baseNames(folder.files), len(folder.children) > 0)
		if folder.isSong {
			a.songs = append(a.songs, name)
		} else {
			folder.media = withoutSongs(a.songFiles(name, folder.files))
		}
		for _, f := range folder.files {
			if isLooseSong(f, folder.isSong) {
				loose = append(loose, f.Name)
			}
		}
	}
	a.songs = append(a.songs, loose...)
}

func (a *archive) hasNotesAtTop() bool {
	return len(candidatesIn(a.songFiles(a.top, a.folders[a.top].files))) > 0
}

// pathOf returns the path that opens one of the zip's songs.
func (a *archive) pathOf(song string) string { return filepath.Join(a.path, filepath.FromSlash(song)) }

// locateFirst returns the song that the zip's own path stands for: its first song folder,
// or else what is at its top, or else its first loose song.
func (a *archive) locateFirst() (source, error) {
	if len(a.songs) == 0 {
		return source{}, noSongAmong(a.path, baseNames(a.files))
	}
	first := a.songs[0]
	if a.folders[first] == nil && a.hasNotesAtTop() {
		first = a.top
	}
	s, err := a.locate(first)
	if len(a.songs) > 1 && first != "" {
		several := problem.In(a.path, "it holds %d songs", len(a.songs))
		s.problems = append(s.problems, several.Repaired("opened the first: a path such as "+a.pathOf(a.songs[1])+" opens another"))
	}
	return s, err
}

// locate returns the song at a name in the zip, which may be a folder's without its final slash.
func (a *archive) locate(name string) (source, error) {
	for _, folder := range []string{name, name + "/"} {
		if a.folders[folder] != nil {
			return a.locateFolder(folder)
		}
	}
	dir, base := path.Split(name)
	folder := a.folders[dir]
	if folder == nil {
		return source{}, files.Explain(a.pathOf(name), fs.ErrNotExist)
	}
	byName := func(f *zip.File, name string) int { return strings.Compare(f.Name, name) }
	i, found := slices.BinarySearchFunc(folder.files, name, byName)
	switch {
	case !found:
		return source{}, files.Explain(a.pathOf(name), fs.ErrNotExist)
	case strings.EqualFold(base, fretsfile.ININame):
		return a.locateFolder(dir)
	case formatOf(base).unpack != nil || formatOf(base).oneSong:
		return a.locatePackage(folder.files[i])
	}
	beside := func() chart.Folder {
		if folder.isSong || formatOf(a.path).oneSong {
			return withoutSongs(a.songFiles(dir, a.filesUnder(dir)))
		}
		return folder.media
	}
	s := looseSource(a.songFiles(dir, folder.files[i:i+1])[0], beside)
	s.archive = a.path
	s.size = int64(folder.files[i].UncompressedSize64)
	return s, nil
}

// locatePackage returns the song of a package in the zip, such as an .sng or an .osz. That has to be unpacked whole.
func (a *archive) locatePackage(f *zip.File) (s source, err error) {
	file := a.songFiles("", []*zip.File{f})[0]
	data, err := file.Read()
	if err != nil {
		return source{}, err
	}
	content := io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
	if formatOf(file.Name).zip {
		s, err = a.locateInnerZip(file.Path, content)
	} else {
		s, err = packageSource(file.Path, content)
	}
	s.archive = a.path
	return s, err
}

// locateInnerZip returns the song at the top of a zip that is inside this one. It never opens a zip inside that.
func (a *archive) locateInnerZip(location string, content *io.SectionReader) (source, error) {
	contents, err := files.NewZip(location, content, a.encoding)
	if err != nil {
		return source{}, err
	}
	inner := newArchive(location, contents, a.encoding)
	return inner.locateFolder(inner.top)
}

func (a *archive) locateFolder(name string) (source, error) {
	own := a.filesUnder(name)
	if err := files.CheckUnpacked(own); err != nil {
		return source{}, files.Explain(a.pathOf(name), err)
	}
	s, err := folderSource(a.pathOf(name), a.songFiles(name, own))
	s.archive = a.path
	for _, f := range a.folders[name].files {
		if formatOf(f.Name).read != nil {
			s.size += int64(f.UncompressedSize64)
		}
	}
	return s, err
}

// filesUnder returns the files in a folder and its subfolders, except for those of other songs.
func (a *archive) filesUnder(name string) []*zip.File {
	all := slices.Clone(a.folders[name].files)
	for _, child := range a.folders[name].children {
		if !a.folders[child].isSong {
			all = append(all, a.filesUnder(child)...)
		}
	}
	return all
}

// songFiles returns files of the zip as a reader takes them, named from the given folder.
func (a *archive) songFiles(folder string, zipped []*zip.File) chart.Folder {
	all := make(chart.Folder, len(zipped))
	for i, f := range zipped {
		read := func(most limit.Size) ([]byte, error) { return files.ReadZipped(f, most) }
		all[i] = songFile(strings.TrimPrefix(f.Name, folder), a.pathOf(f.Name), read)
	}
	return all
}

func baseNames(zipped []*zip.File) []string {
	names := make([]string, len(zipped))
	for i, f := range zipped {
		names[i] = path.Base(f.Name)
	}
	return names
}
