// Package library opens songs by path or name, and finds the chart that a player asks for.
// It knows no sound or screen.
package library

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/chart/stepmania"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Open reads the song file, folder or archive at a path or, if no song is there, the embedded song
// of that name. Encoding names the character set of legacy titles, and may be empty.
func Open(name, encoding string) (*chart.Song, error) {
	song, err := openPath(name, encoding)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNoSong) {
		if data, missing := fs.ReadFile(assets.Songs, strings.ToLower(name)+".mid"); missing == nil {
			song, err = midi.Read(name, data, "")
		} else if errors.Is(err, fs.ErrNotExist) {
			err = problem.In(name, "no such file or embedded song%s", text.Suggest(name, Embedded()))
		}
	}
	if err != nil {
		return nil, err
	}
	song.Origin.Path = name
	song.Problems = append(song.Problems, overlaps(song)...)
	return song, nil
}

// Embedded returns the names of the songs that come with the game.
func Embedded() []string {
	names, _ := fs.Glob(assets.Songs, "*.mid") // fails only on a bad pattern
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, path.Ext(name))
	}
	return names
}

var errNoSong = errors.New("it holds no song: no notes.mid, .chart, .osu, .sm or .ssc")

func openPath(name, encoding string) (*chart.Song, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, files.Explain(name, err)
	}
	file := chart.File{Name: filepath.Base(name), Path: name, Read: func() ([]byte, error) { return files.Read(name, limit.SongFile) }}
	switch {
	case info.IsDir() || slices.Contains(archiveExts, file.Ext()):
		return openShelf(shelf{name, !info.IsDir()}, encoding)
	case strings.EqualFold(file.Name, "song.ini"):
		return openShelf(shelf{path: filepath.Dir(name)}, encoding)
	}
	song, err := read(chart.Folder{file}, func() chart.Folder { return mediaIn(filepath.Dir(name)) }, encoding)
	if err == nil {
		song.Origin.Watch = []string{name}
		song.Origin.Files = append(usedBy(song), file)
	}
	return song, err
}

// openShelf reads the first of a folder's charts that can be read.
func openShelf(s shelf, encoding string) (*chart.Song, error) {
	folder, problems, err := s.list()
	if err != nil {
		return nil, err
	}
	var failures []error
	for _, notes := range candidates(folder) {
		song, err := read(notes, func() chart.Folder { return folder }, encoding)
		if err != nil {
			failures = append(failures, err)
			problems = append(problems, problem.From(notes[0].Path, err).Repaired("read another chart"))
			continue
		}
		song.Problems = append(problems, song.Problems...)
		if s.zip {
			notes = chart.Folder{{Path: s.path}}
		} else if ini, found := folder.Find("song.ini"); found {
			notes = append(notes, ini)
		}
		for _, file := range notes {
			song.Origin.Watch = append(song.Origin.Watch, file.Path)
		}
		return song, nil
	}
	if len(failures) == 0 {
		return nil, files.Explain(s.path, errNoSong)
	}
	return nil, errors.Join(failures...)
}

// candidates returns the files that a folder's notes may be in, the likeliest first.
// All of its .osu files are one candidate.
func candidates(folder chart.Folder) (all []chart.Folder) {
	midis := folder.With(midiExts...)
	singles := slices.Concat(midis, folder.With(".chart"), folder.With(".ssc"), folder.With(".sm"))
	reserved := func(f chart.File) bool { return strings.EqualFold(f.Base(), "notes") }
	for _, file := range singles {
		if reserved(file) {
			all = append(all, chart.Folder{file})
		}
	}
	if levels := folder.With(".osu"); len(levels) > 0 {
		all = append(all, levels)
	}
	if singles = singles[len(midis):]; len(midis) == 1 {
		singles = append(singles, midis[0])
	}
	for _, file := range singles {
		if !reserved(file) {
			all = append(all, chart.Folder{file})
		}
	}
	return all
}

// read returns the song whose notes are in the given files. Beside lists the files around them,
// which a plain MIDI file does not need.
func read(notes chart.Folder, beside func() chart.Folder, encoding string) (*chart.Song, error) {
	file := notes[0]
	switch file.Ext() {
	case ".osu":
		return osu.Read(notes, beside())
	case ".sm", ".ssc":
		return stepmania.Read(file, beside(), encoding)
	case ".chart":
		return frets.Read(file, beside(), encoding)
	}
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	song, err := midi.Read(file.Path, data, encoding)
	if err != nil || len(song.Charts) > 0 {
		return song, err
	}
	file.Read = chart.FileOf(file.Name, data).Read
	named := frets.Holds(song)
	if !named && !strings.EqualFold(file.Name, "notes.mid") {
		return song, nil
	}
	folder := beside()
	if _, described := folder.Find("song.ini"); named || described || len(folder.With(chart.AudioExts...)) > 0 {
		if gems, err := frets.Read(file, folder, encoding); err == nil {
			if named && !slices.ContainsFunc(song.Parts, func(p chart.Part) bool { return frets.IsGemTrack(p.Name) }) {
				// The first release took gems on several channels for music.
				gems.Former.ID = cmp.Or(song.Former.ID, song.ID())
			}
			return gems, nil
		}
	}
	return song, nil // it has no gems, so it is music
}
