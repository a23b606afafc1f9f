// Package labelled reads the public collections that analysis may be fitted to, with their labels.
// docs/analysis.md says where they come from. The game does not use this package.
package labelled

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
)

// Piece is music, and what is known to be true of it.
type Piece struct {
	Name  string
	Notes []Note // in time order
	Beats []Beat // in time order; none if they are not known
	Pedal []chart.Control
	Grid  chart.Grid // the file's own
}

// Note is a note with its labels. Its Part counts the piece's tracks.
type Note struct {
	chart.Note
	Role Role
	Hand chart.Hand
	Drum bool
}

// Role is what a note does in its piece.
type Role uint8

// The roles.
const (
	Accompaniment Role = iota
	Tune
	SecondTune // it answers the tune or fills its rests, and may be heard as either
)

// Beat is a beat that a conductor would give.
type Beat struct {
	Time     time.Duration
	Downbeat bool
}

// Collection is the pieces of one folder.
type Collection struct {
	Fitting []Piece
	HeldOut []Piece // every fifth by path, which nothing is fitted to
}

// Collect reads the pieces at the paths that match a pattern.
func Collect(pattern string, read func(path string) (Piece, error)) (c Collection, err error) {
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		return c, cmp.Or(err, fmt.Errorf("no file matches %s", pattern))
	}
	return CollectPaths(paths, read)
}

// CollectPaths reads the pieces at some paths, which are in order.
func CollectPaths(paths []string, read func(path string) (Piece, error)) (c Collection, err error) {
	for i, path := range paths {
		piece, err := read(path)
		if err != nil {
			return c, err
		}
		piece.Name = path
		piece.Sort()
		if i%5 == 4 {
			c.HeldOut = append(c.HeldOut, piece)
		} else {
			c.Fitting = append(c.Fitting, piece)
		}
	}
	return c, nil
}

// Sort puts the notes in time order.
func (p Piece) Sort() {
	slices.SortStableFunc(p.Notes, func(a, b Note) int { return cmp.Compare(a.Time, b.Time) })
}

// ReadMIDI reads a MIDI file, and gives each note to a function to label.
func ReadMIDI(path string, label func(*Note, chart.Part)) (Piece, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Piece{}, err
	}
	song, err := midi.Read(path, data, "")
	if err != nil {
		return Piece{}, err
	}
	piece := Piece{Pedal: song.Controls, Grid: song.Grid}
	for _, part := range song.Parts {
		for _, n := range part.Notes {
			note := Note{Note: n, Drum: part.Drums}
			label(&note, part)
			piece.Notes = append(piece.Notes, note)
		}
	}
	return piece, nil
}

// Song returns the piece without its labels, as a file with no tempo or metre would have it:
// its pitched notes on one track, and its drums on another.
func (p Piece) Song() *chart.Song {
	song := &chart.Song{Grid: chart.NewGrid(480, nil, nil), Controls: p.Pedal}
	song.Parts = []chart.Part{{ID: "piano"}, {ID: "drums", Drums: true}}
	for _, n := range p.Notes {
		n.Part = 0
		if n.Drum {
			n.Part = 1
		}
		n.Tick = song.Grid.Tick(n.Time)
		song.Parts[n.Part].Notes = append(song.Parts[n.Part].Notes, n.Note)
		song.Length = max(song.Length, n.End())
	}
	if len(song.Parts[1].Notes) == 0 {
		song.Parts = song.Parts[:1]
	}
	return song
}
