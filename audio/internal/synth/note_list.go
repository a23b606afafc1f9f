package synth

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/merge"
)

// noteList is all of a song's notes in time order. It refers to them where they are,
// which takes a quarter of the memory of a copy.
type noteList struct {
	parts  [][]chart.Note
	places []notePlace
}

// notePlace is where a note is among the parts.
type notePlace struct{ part, index int32 }

func newNoteList(song *chart.Song) noteList {
	var l noteList
	runs := make([][]notePlace, len(song.Parts))
	for number, part := range song.Parts {
		l.parts = append(l.parts, part.Notes)
		runs[number] = make([]notePlace, len(part.Notes))
		for index := range part.Notes {
			runs[number][index] = notePlace{part: int32(number), index: int32(index)}
		}
	}
	l.places = merge.ByTime(runs, func(p *notePlace) time.Duration { return l.parts[p.part][p.index].Time })
	return l
}

func (l *noteList) len() int { return len(l.places) }

func (l *noteList) at(i int) chart.Note { return l.parts[l.places[i].part][l.places[i].index] }

// firstAt returns the index of the first note that starts at or after t.
func (l *noteList) firstAt(t time.Duration) int {
	return sort.Search(l.len(), func(i int) bool { return l.at(i).Time >= t })
}
