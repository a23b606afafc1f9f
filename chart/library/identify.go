package library

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// IsSong reports whether a file's name is that of a song, or of an archive that may hold songs.
func IsSong(name string) bool { return formatOf(name).holdsSongs() }

// IsMusic reports whether a file's name is that of a MIDI file or a score, and not of another game's chart.
func IsMusic(name string) bool { return formatOf(name).music || formatOf(name).score }

// formatOf returns the format that a file's name claims, or the zero format.
func formatOf(name string) format {
	ext := strings.ToLower(path.Ext(name))
	for _, f := range formats {
		if slices.Contains(f.exts, ext) {
			return f
		}
	}
	return format{}
}

// formatIn returns the format that a file's first bytes show, or the zero format.
func formatIn(data []byte) format {
	data = bytes.TrimLeft(data, "\ufeff \t\r\n")
	if bytes.HasPrefix(data, []byte("<")) && musicxml.IsScore(bytes.NewReader(data)) {
		return formatOf(ambiguousExt)
	}
	for _, f := range formats {
		if slices.ContainsFunc(f.marks, func(mark string) bool { return startsWith(data, mark) }) {
			return f
		}
	}
	return format{}
}

// startsWith reports whether data starts with a mark, in which a question mark stands for any byte.
func startsWith(data []byte, mark string) bool {
	if len(data) < len(mark) {
		return false
	}
	for i := range len(mark) {
		if mark[i] != '?' && mark[i] != data[i] {
			return false
		}
	}
	return true
}

// holdsSongs reports whether the library opens files of this format.
func (f format) holdsSongs() bool { return f.read != nil || f.isArchive() }

func (f format) isArchive() bool { return f.zip || f.unpack != nil }

// readAnyFormat returns the song whose notes are in the given files, by the reader for their format.
// Where that fails because the first is of some other format, the error names that.
func readAnyFormat(notes chart.Folder, beside func() chart.Folder, encoding string) (*chart.Song, error) {
	file := notes[0]
	claimed := formatOf(file.Name)
	if claimed.read == nil {
		return readMisnamed(file, beside, encoding)
	}
	first, head := keepingHead(file)
	song, err := claimed.read(append(chart.Folder{first}, notes[1:]...), beside, encoding)
	if err != nil {
		return nil, explainByContent(file, *head, err)
	}
	return song, nil
}

// headSize is how many of a file's first bytes are enough to tell its format by.
const headSize = 1024

// keepingHead returns a file that, when it is read, leaves a copy of its first bytes in head.
func keepingHead(file chart.File) (_ chart.File, head *[]byte) {
	head = new([]byte)
	read := file.Read
	file.Read = func() ([]byte, error) {
		data, err := read()
		*head = bytes.Clone(data[:min(len(data), headSize)])
		return data, err
	}
	return file, head
}

// readMisnamed reads a file whose name claims no format that is read. It may be MIDI all the same.
func readMisnamed(file chart.File, beside func() chart.Folder, encoding string) (*chart.Song, error) {
	claimed := formatOf(file.Name)
	if claimed.isArchive() {
		return nil, problem.In(file.Path, "it is an archive inside another: unpack the outer one first")
	}
	data, err := file.Read()
	actual := formatIn(data)
	switch {
	case claimed.name != "" && !actual.music:
		return nil, problem.In(file.Path, "it is %s", notRead(claimed.name))
	case err != nil:
		return nil, err
	case !actual.music && !bytes.Contains(data, []byte("MThd")): // a MIDI file may be in a wrapper
		return nil, explainByContent(file, data, problem.In(file.Path, "it is %s", notRead(describeExt(file.Ext()))))
	}
	file.Read = chart.FileOf(file.Name, data).Read
	return readMIDI(chart.Folder{file}, beside, encoding)
}

// explainByContent returns why a file could not be read: that it is of another format than its name
// claims if head, its first bytes, shows so, and otherwise err.
func explainByContent(file chart.File, head []byte, err error) error {
	claimed := formatOf(file.Name)
	actual := formatIn(head)
	if actual.name == "" || actual.name == claimed.name || actual.zip && claimed.zip {
		return err
	}
	if claimed.score && (actual.zip || len(actual.exts) == 0) { // a score may be zipped, and its reader names other XML
		return err
	}
	message := "it is " + notRead(actual.name)
	if actual.holdsSongs() {
		message = fmt.Sprintf("it is %s, so its name should end in %s", actual.name, strings.Join(actual.exts, " or "))
	}
	if claimed.name != "" {
		message = "not " + claimed.name + ": " + message
	}
	return problem.In(file.Path, "%s", message)
}

// noSongAmong returns the error for a folder or zip at location that has the named files, and no song.
func noSongAmong(location string, names []string) error {
	for _, name := range names {
		isMedia := slices.Contains(files.AudioExts, chart.File{Name: name}.Ext())
		if f := formatOf(name); f.name != "" && !f.holdsSongs() && !isMedia {
			return fmt.Errorf("%s: %w: %s is %s", location, errNoSong, name, notRead(f.name))
		}
	}
	return fmt.Errorf("%s: %w: Stavefall needs a chart or a single MIDI file or score (%s)", location, errNoSong, songExts())
}

// notRead words the refusal of a kind of file, such as "a Malody chart".
func notRead(kind string) string {
	return fmt.Sprintf("%s, which Stavefall does not read as a song (%s)", kind, songExts())
}

// songExts says which files are read.
func songExts() string {
	exts := []string{"it reads"}
	for _, f := range formats {
		if f.holdsSongs() {
			exts = append(exts, f.exts...)
		}
	}
	return strings.Join(exts, " ")
}

func describeExt(ext string) string {
	if ext == "" {
		return "a file of an unknown kind"
	}
	return "a " + ext + " file"
}
