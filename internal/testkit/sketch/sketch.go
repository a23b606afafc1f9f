// Package sketch builds small songs for tests and examples, in 4/4 at 120.
package sketch

import (
	"fmt"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Line returns notes that follow one another from time zero, each lasting nearly all of step.
func Line(step time.Duration, pitches ...uint8) []chart.Note {
	notes := make([]chart.Note, len(pitches))
	for i, pitch := range pitches {
		notes[i] = chart.Note{Time: time.Duration(i) * step, Length: step * 9 / 10, Pitch: pitch, Velocity: 100}
	}
	return notes
}

// Song returns a song with a piano part for each list of notes, on channels 1, 2, 3 and so on.
func Song(parts ...[]chart.Note) *chart.Song {
	song := &chart.Song{Title: "Sketch", Grid: chart.NewGrid(480, nil, nil)}
	for i, written := range parts {
		part := chart.Part{ID: fmt.Sprintf("t%dc%d", i+1, i+1), Name: fmt.Sprint("Part ", i+1), Channel: uint8(i)}
		for _, n := range written {
			n.Part = int32(i)
			n.Tick = song.Grid.Tick(n.Time)
			part.Notes = append(part.Notes, n)
			song.Length = max(song.Length, n.End())
		}
		song.Parts = append(song.Parts, part)
	}
	return song
}
