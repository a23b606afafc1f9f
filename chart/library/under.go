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

// highestUnder returns, of all the song's notes, the highest that start with those of a part's charts.
// Drums count only where nothing else sounds.
func highestUnder(song *chart.Song, all []chart.Note, id string) []chart.Note {
	var levels [][]chart.LaneNote
	most := 0
	for _, c := range song.Charts {
		if strings.EqualFold(c.Part, id) {
			levels, most = append(levels, c.Notes), max(most, len(c.Notes))
		}
	}
	picked, under := make([]chart.Note, 0, min(most, len(all))), []chart.Note(nil)
	drum := func(n chart.Note) bool { return song.Parts[n.Part].Drums }
	notes := sweep{all}
	for at, keys := range rowsOf(levels) {
		under = append(under[:0], notes.startingWith(at)...)
		if slices.ContainsFunc(under, func(n chart.Note) bool { return !drum(n) }) {
			under = slices.DeleteFunc(under, drum)
		}
		picked = append(picked, highest(under, keys)...)
	}
	slices.SortFunc(picked, func(a, b chart.Note) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Pitch, b.Pitch), cmp.Compare(a.Part, b.Part))
	})
	return slices.Compact(picked)
}

// rowsOf yields each time at which any of levels has a row, and the most keys in one. It uses levels up.
func rowsOf(levels [][]chart.LaneNote) iter.Seq2[time.Duration, int] {
	return func(yield func(time.Duration, int) bool) {
		for {
			at, keys := time.Duration(math.MaxInt64), 0
			for _, notes := range levels {
				if len(notes) > 0 {
					at = min(at, notes[0].Time)
				}
			}
			for i, notes := range levels {
				count := 0
				for count < len(notes) && notes[count].Time == at {
					count++
				}
				levels[i], keys = notes[count:], max(keys, count)
			}
			if keys == 0 || !yield(at, keys) {
				return
			}
		}
	}
}

// sweep is chart.StartingWith for times that never go back. It searches only a little way ahead of the last.
type sweep struct{ rest []chart.Note }

func (s *sweep) startingWith(t time.Duration) []chart.Note {
	reach := 1
	for reach < len(s.rest) && s.rest[reach].Time < t+chart.ChordSpread {
		reach *= 2
	}
	near := s.rest[:min(reach, len(s.rest))]
	s.rest = s.rest[chart.FirstAt(near, t-chart.ChordSpread):]
	const most = 256 // no music has more in one chord, and sorting a flood for every row would take hours
	chord := chart.StartingWith(near, t)
	return chord[:min(len(chord), most)]
}

// highest returns up to count of notes, of different pitches, from the top down. It reorders notes.
func highest(notes []chart.Note, count int) []chart.Note {
	slices.SortStableFunc(notes, func(a, b chart.Note) int { return cmp.Compare(b.Pitch, a.Pitch) })
	notes = slices.CompactFunc(notes, func(a, b chart.Note) bool { return a.Pitch == b.Pitch })
	return notes[:min(count, len(notes))]
}

// findPitches gives the keys of each row the highest pitches that start with it, rising to the right.
func findPitches(c chart.Chart, notes []chart.Note) {
	var under []chart.Note
	ahead := sweep{notes}
	for row := range c.Rows() {
		under = highest(append(under[:0], ahead.startingWith(row[0].Time)...), len(row))
		for i := 0; i < len(row) && len(under) > 0; i++ {
			row[len(row)-1-i].Pitch = under[min(i, len(under)-1)].Pitch
		}
	}
}
