package library

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// CompleteMarks finds a note for each key of a marked chart whose marks name none: one that an author has drawn or
// moved, or whose pitch a program has dropped. From the right, each such key takes the highest of notes that starts
// with it and has no key yet. It keeps to its own part if that plays then. Otherwise drums come last.
func CompleteMarks(song *chart.Song, c chart.Chart, notes []chart.Note) {
	cursor := noteCursor{notes}
	var lost []*chart.LaneNote
	for row := range c.Rows() {
		lost = lost[:0]
		for i := range row {
			if _, ok := song.NoteOf(row[i]); !ok {
				lost = append(lost, &row[i])
			}
		}
		if len(lost) > 0 {
			findNotesFor(lost, row, song, cursor.startingWith(row[0].Time))
		}
	}
}

// findNotesFor gives the lost keys of a row their notes, from the chord that starts with the row.
func findNotesFor(lost []*chart.LaneNote, row []chart.LaneNote, song *chart.Song, chord []chart.Note) {
	hasOwnPart := func(key *chart.LaneNote) bool {
		return slices.ContainsFunc(chord, func(n chart.Note) bool { return n.Part == key.Part })
	}
	for _, key := range lost {
		key.Pitch = 0
		if !hasOwnPart(key) {
			key.Part = chart.NoPart
		}
	}
	if len(chord) == 0 {
		return
	}
	// Keys that have a part choose first, so that no other takes their note.
	slices.SortFunc(lost, func(a, b *chart.LaneNote) int {
		return cmp.Or(cmp.Compare(b.Part, a.Part), cmp.Compare(b.Lane, a.Lane))
	})
	for _, key := range lost {
		merit := func(n chart.Note) int { return meritFor(*key, n, row, song) }
		standFor(key, slices.MaxFunc(chord, func(a, b chart.Note) int { return cmp.Compare(merit(a), merit(b)) }))
	}
}

// meritFor ranks the notes that one key of a row could stand for. Each merit outweighs all that follow it.
func meritFor(key chart.LaneNote, n chart.Note, row []chart.LaneNote, song *chart.Song) int {
	const ownPart, noKeyYet, pitched = 1 << 10, 1 << 9, 1 << 8
	merit := int(n.Pitch)
	if n.Part == key.Part {
		merit += ownPart
	}
	if !slices.ContainsFunc(row, func(other chart.LaneNote) bool { return other.Part == n.Part && other.Pitch == n.Pitch }) {
		merit += noKeyYet
	}
	if !song.Parts[n.Part].Drums {
		merit += pitched
	}
	return merit
}

// appendMarkedNotes appends the notes that a marked chart stands for, which are among all of the song's.
func appendMarkedNotes(notes []chart.Note, song *chart.Song, c chart.Chart, all []chart.Note) []chart.Note {
	c = c.Playable()
	CompleteMarks(song, c, all)
	for _, key := range c.Notes {
		if n, ok := song.NoteOf(key); ok {
			notes = append(notes, n)
		}
	}
	return notes
}

// withBorrowedNotes returns a part's notes, and those of other parts that the keys of its marked charts stand for.
// Bars that were arranged from another part have such keys, and a miss must silence their notes too.
func withBorrowedNotes(song *chart.Song, part chart.Part) []chart.Note {
	var borrowed []chart.Note
	for _, c := range song.Charts {
		if !c.Marked || !strings.EqualFold(c.Part, part.ID) {
			continue
		}
		for _, key := range c.Notes {
			if n, ok := song.NoteOf(key); ok && !slices.Contains(chart.StartingWith(part.Notes, n.Time), n) {
				borrowed = append(borrowed, n)
			}
		}
	}
	if len(borrowed) == 0 {
		return part.Notes
	}
	return inOrderOnce(append(borrowed, part.Notes...))
}
