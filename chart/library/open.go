// Package library opens songs by path or name, finds the chart that a player asks for, and lists
// the songs in folders. It knows no sound or screen.
package library

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"
	"time"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Open reads a song as Read does, and finds the bars and sections that its file does not give.
func Open(name, encoding string) (*chart.Song, error) {
	song, err := Read(name, encoding)
	if err != nil {
		return nil, err
	}
	return analyze.Song(song, chart.Corrections{}), nil
}

// Read returns a song as its file has it, for a caller that passes it to analyze.Song with corrections.
// It reads the song at a path: a file, a folder, a zip, or a song in a zip, such as "pack.zip/Pack/Song".
// If no song is there, it reads the embedded song of that name. Encoding names the character set
// of titles and file names that are not Unicode, and may be empty.
func Read(name, encoding string) (song *chart.Song, err error) {
	defer problem.Recover(name, &err)
	s, err := locate(name, encoding)
	switch {
	case err == nil:
		song, err = s.read(encoding)
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNoSong):
		song, err = openEmbedded(name, err)
	}
	if err != nil {
		return nil, err
	}
	song.Origin.Path = name
	song.Origin.Saved = lastSaved(song.Origin.Watch)
	song.Problems = append(song.Problems, overlapProblems(song)...)
	return song, nil
}

// Stale reports whether a song's files have been saved again since Open read them.
func Stale(song *chart.Song) bool { return !lastSaved(song.Origin.Watch).Equal(song.Origin.Saved) }

// lastSaved returns the latest time at which any of some files was written.
func lastSaved(paths []string) time.Time {
	var latest time.Time
	for _, name := range paths {
		if info, err := os.Stat(name); err == nil && info.ModTime().After(latest) {
			latest = info.ModTime()
		}
	}
	return latest
}

// Embedded returns the names of the songs that come with the game.
func Embedded() []string {
	names, _ := fs.Glob(assets.Songs, "*.mid") // fails only on a bad pattern
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, path.Ext(name))
	}
	return names
}

// openEmbedded reads the embedded song of a name. NotOnDisk is why the name is no path to a song.
func openEmbedded(name string, notOnDisk error) (*chart.Song, error) {
	data, err := fs.ReadFile(assets.Songs, strings.ToLower(name)+".mid")
	switch {
	case err == nil:
		return midi.Read(name, data, "")
	case errors.Is(notOnDisk, fs.ErrNotExist):
		return nil, problem.In(name, "no such file or embedded song%s", text.Suggest(name, Embedded()))
	}
	return nil, notOnDisk
}
