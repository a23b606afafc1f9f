// Package library opens songs by path or name, and finds the chart that a player asks for.
// It knows no sound or screen.
package library

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Open reads the song at a path or, if nothing is there, the embedded song of that name.
// Encoding names the character set of legacy titles, and may be empty.
func Open(name, encoding string) (*chart.Song, error) {
	data, err := files.Read(name, limit.SongFile)
	watch := []string{name}
	if errors.Is(err, fs.ErrNotExist) {
		if data, err = fs.ReadFile(assets.Songs, strings.ToLower(name)+".mid"); err != nil {
			return nil, problem.In(name, "no such file or embedded song%s", text.Suggest(name, Embedded()))
		}
		encoding, watch = "", nil
	}
	if err != nil {
		return nil, err
	}
	song, err := midi.Read(name, data, encoding)
	if err == nil {
		song.Origin.Path, song.Origin.Watch = name, watch
	}
	return song, err
}

// Embedded returns the names of the songs that come with the game.
func Embedded() []string {
	names, _ := fs.Glob(assets.Songs, "*.mid") // fails only on a bad pattern
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, path.Ext(name))
	}
	return names
}
