package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/mp3"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// A MIDI file may name its recording and its cover, and an export publishes both. The file may be a stranger's, so a
// name is followed only to a file that came with the song, or to one whose content matches the link's digest.
// Whoever wrote that digest had the file already, so nothing private can leak.

var (
	errLinkMissing = errors.New("it is not there")
	errLinkChanged = errors.New("it is not the file that was stored: to use it, put it beside the MIDI file")
)

// linkKind is what a link may lead to.
type linkKind struct {
	exts []string
	most limit.Size
}

var (
	audioLink   = linkKind{files.AudioExts, limit.SongFile}
	pictureLink = linkKind{files.PictureExts, limit.ImageFile}
)

func (k linkKind) checkName(name string) error {
	if !slices.Contains(k.exts, strings.ToLower(path.Ext(name))) {
		return fmt.Errorf("its name must end in one of %s", strings.Join(k.exts, ", "))
	}
	return nil
}

// followLinks gives a song the recording and the cover that its MIDI file names.
func (s source) followLinks(song *chart.Song, notes chart.File) {
	stored := song.Properties
	if name := stored.Recording.Name; name != "" {
		if file, err := s.follow(stored.Recording, audioLink, notes); err == nil {
			song.Recording = chart.Recording{Stems: []chart.Stem{file.Stem()}, Offset: stored.Offset}
			song.Origin.Files = append(song.Origin.Files, file)
		} else {
			instead := "the synthesizer plays"
			if song.Silent() {
				instead = "it plays to a metronome"
			}
			missing := problem.MissingAudio(notes.Path, fmt.Sprintf("%s: %v", text.Line(name), err))
			song.Problems = append(song.Problems, missing.Repaired(instead))
		}
	}
	if name := stored.Cover.Name; name != "" {
		if file, err := s.follow(stored.Cover, pictureLink, notes); err == nil {
			song.Cover = file
			song.Origin.Files = append(song.Origin.Files, file)
		} else {
			missing := problem.In(notes.Path, "the song's cover is missing: %s: %v", text.Line(name), err)
			song.Problems = append(song.Problems, missing.Repaired("left it out"))
		}
	}
}

// follow returns the file that a link in notes leads to. If that is gone, one of its name beside notes will do,
// since that is how a song is sent to somebody else.
func (s source) follow(link chart.Link, kind linkKind, notes chart.File) (chart.File, error) {
	name := strings.ReplaceAll(link.Name, `\`, "/")
	if err := kind.checkName(name); err != nil {
		return chart.File{}, err
	}
	base := path.Base(name)
	if name == base {
		if file, found := s.besideNotes(base, kind, notes); found {
			return file, nil
		}
	}
	err := errLinkMissing
	if s.archive == "" && !strings.HasPrefix(name, "//") { // on Windows, that would call another computer
		location := filepath.FromSlash(name)
		if !filepath.IsAbs(location) {
			location = filepath.Join(realFolder(notes.Path), location)
		}
		var file chart.File
		if file, err = openByDigest(location, link.Digest, kind); err == nil {
			return file, nil
		}
	}
	if file, found := s.besideNotes(base, kind, notes); found {
		return file, nil
	}
	return chart.File{}, err
}

// besideNotes returns the named file in the folder of notes, unless it is a symbolic link or a device.
func (s source) besideNotes(name string, kind linkKind, notes chart.File) (_ chart.File, found bool) {
	if s.archive != "" {
		return s.beside().Find(name)
	}
	dir := filepath.Dir(notes.Path)
	info, err := os.Lstat(filepath.Join(dir, name))
	if err != nil {
		listed, _ := s.beside().Find(name) // in another letter case or Unicode form
		name = listed.Name
		info, err = os.Lstat(listed.Path)
	}
	location := filepath.Join(dir, name)
	read := func() ([]byte, error) {
		data, err := files.ReadInside(dir, name, kind.most)
		return data, files.Explain(location, err)
	}
	return chart.File{Name: name, Path: location, Read: read}, err == nil && info.Mode().IsRegular()
}

// openByDigest returns the file at a path, if its content has the digest.
func openByDigest(location, digest string, kind linkKind) (chart.File, error) {
	if info, err := os.Stat(location); err != nil || !info.Mode().IsRegular() {
		return chart.File{}, errLinkMissing
	}
	read := func() ([]byte, error) {
		data, err := files.Read(location, kind.most)
		if err == nil && digestOf(data) != digest {
			return nil, files.Explain(location, errLinkChanged)
		}
		return data, err
	}
	if _, err := read(); err != nil {
		return chart.File{}, errLinkChanged
	}
	return chart.File{Name: filepath.Base(location), Path: location, Read: read}, nil
}

// digestOf returns the first half of the data's SHA-256, in hexadecimal.
func digestOf(data []byte) string { return files.Digest(data)[:32] }

// realFolder returns the absolute path of the folder that a file is in or will be in, by no symbolic link.
// A relative name that climbs out of a folder holds only from there.
func realFolder(file string) string {
	dir, _ := filepath.Abs(filepath.Dir(file)) // fails only without a working folder, where no relative path opens
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved
	}
	return dir
}

// PropertiesAt returns what a MIDI file of a song must store to keep the song's credits, cover and recording when
// it is saved at a path. Give them to midi.WithProperties. The title, artist, confidence and beats are those that
// the song's own file stores, and so is the link to a file that is missing or inside a zip.
func PropertiesAt(song *chart.Song, midiPath string) (chart.Properties, error) {
	p := song.Properties
	p.Credits = song.Credits
	if song.Cover.Read != nil {
		if _, err := relink(&p.Cover, song.Cover, pictureLink, midiPath); err != nil {
			return p, err
		}
	}
	if len(song.Recording.Stems) != 1 {
		return p, nil
	}
	stem := song.Recording.Stems[0]
	file := chart.File{Name: stem.File, Path: stem.File, Read: stem.Read}
	data, err := relink(&p.Recording, file, audioLink, midiPath)
	if data != nil {
		p.Offset = song.Recording.Offset
		if file.Ext() == ".mp3" {
			p.Offset += mp3.Shift(data, song.Recording.MP3Start, chart.MP3Gapless)
		}
	}
	return p, err
}

// relink makes a link lead from a MIDI file to another file, and returns that file's content.
// It leaves the link as it is if the file is not on disk by itself.
func relink(link *chart.Link, file chart.File, kind linkKind, midiPath string) ([]byte, error) {
	if _, _, zipped := splitAtZip(file.Path); zipped {
		return nil, nil
	}
	if _, err := os.Stat(file.Path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err := kind.checkName(file.Path); err != nil {
		return nil, files.Explain(file.Path, err)
	}
	data, err := file.Read()
	if err != nil {
		return nil, files.Explain(file.Path, err)
	}
	name := filepath.Join(realFolder(file.Path), filepath.Base(file.Path))
	if relative, err := filepath.Rel(realFolder(midiPath), name); err == nil { // there is none to another drive
		name = relative
	}
	*link = chart.Link{Name: filepath.ToSlash(name), Digest: digestOf(data)}
	return data, nil
}
