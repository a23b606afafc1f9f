package library

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// A lane track says when to press. Unless it is marked, it does not say which notes of the music each press
// stands for. This file finds them.

// notesUnderCharts returns, for each row of a part's charts, the highest of all the song's notes that
// start with it, one for each key. Drums count only where nothing else sounds. A marked chart has its own notes.
func notesUnderCharts(song *chart.Song, all []chart.Note, partID string) []chart.Note {
	var levels [][]chart.LaneNote
	var picked []chart.Note
	mostKeys := 0
	for _, c := range song.Charts {
		switch {
		case !strings.EqualFold(c.Part, partID):
		case c.Marked:
			picked = appendMarkedNotes(picked, song, c.Chart, all)
		default:
			levels = append(levels, c.Notes)
			mostKeys = max(mostKeys, len(c.Notes))
		}
	}
	isDrum := func(n chart.Note) bool { return song.Parts[n.Part].Drums }
	picked = slices.Grow(picked, min(mostKeys, len(all)))
	var chord []chart.Note
	cursor := noteCursor{all}
	for at, keys := range mergedRows(levels) {
		chord = append(chord[:0], cursor.startingWith(at)...)
		if slices.ContainsFunc(chord, func(n chart.Note) bool { return !isDrum(n) }) {
			chord = slices.DeleteFunc(chord, isDrum)
		}
		picked = append(picked, highest(chord, keys)...)
	}
	return inOrderOnce(picked)
}

// inOrderOnce sorts notes by time, and leaves out those that are listed twice.
func inOrderOnce(notes []chart.Note) []chart.Note {
	slices.SortFunc(notes, func(a, b chart.Note) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Pitch, b.Pitch), cmp.Compare(a.Part, b.Part))
	})
	return slices.Compact(notes)
}

// findPitches gives the keys of each of a chart's rows the highest pitches that start with it, rising to the right.
func findPitches(c chart.Chart, notes []chart.Note) {
	var chord []chart.Note
	cursor := noteCursor{notes}
	for row := range c.Rows() {
		chord = append(chord[:0], cursor.startingWith(row[0].Time)...)
		chord = highest(chord, len(row))
		if len(chord) == 0 {
			continue
		}
		for fromRight := range row {
			standFor(&row[len(row)-1-fromRight], chord[min(fromRight, len(chord)-1)])
		}
	}
}

func standFor(key *chart.LaneNote, n chart.Note) {
	key.Part = n.Part
	key.Pitch = n.Pitch
}

// mergedRows yields each time at which any of levels has a row, and the most keys that one has then.
// It empties the elements of levels as it goes.
func mergedRows(levels [][]chart.LaneNote) iter.Seq2[time.Duration, int] {
	return func(yield func(time.Duration, int) bool) {
		for {
			at := time.Duration(math.MaxInt64)
			for _, notes := range levels {
				if len(notes) > 0 {
					at = min(at, notes[0].Time)
				}
			}
			mostKeys := 0
			for i, notes := range levels {
				keys := 0
				for keys < len(notes) && notes[keys].Time == at {
					keys++
				}
				levels[i] = notes[keys:]
				mostKeys = max(mostKeys, keys)
			}
			if mostKeys == 0 || !yield(at, mostKeys) {
				return
			}
		}
	}
}

// noteCursor is chart.StartingWith for times that never go back. It searches only a little way ahead of the last.
type noteCursor struct{ rest []chart.Note }

func (c *noteCursor) startingWith(t time.Duration) []chart.Note {
	const largestChord = 256 // no music has more, and sorting a flood of notes for every row would take hours
	reach := 1
	for reach < len(c.rest) && c.rest[reach].Time < t+chart.ChordSpread {
		reach *= 2
	}
	near := c.rest[:min(reach, len(c.rest))]
	c.rest = c.rest[chart.FirstAt(near, t-chart.ChordSpread):]
	chord := chart.StartingWith(near, t)
	return chord[:min(len(chord), largestChord)]
}

// highest returns up to count of notes, of different pitches, from the top down. It reorders notes.
func highest(notes []chart.Note, count int) []chart.Note {
	slices.SortStableFunc(notes, func(a, b chart.Note) int { return cmp.Compare(b.Pitch, a.Pitch) })
	notes = slices.CompactFunc(notes, func(a, b chart.Note) bool { return a.Pitch == b.Pitch })
	return notes[:min(count, len(notes))]
}
