package analyze

import (
	"iter"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/merge"
)

// Place is where a note is in its song. The answers of this package are listed by it: first by part, and then as the part's notes are.
type Place struct{ Part, Index int }

// InOrder yields each of a song's notes in time order, as Song.Notes has them, with its place.
func InOrder(song *chart.Song) iter.Seq2[Place, chart.Note] {
	return func(yield func(Place, chart.Note) bool) {
		runs := make([][]chart.Note, len(song.Parts))
		for i, part := range song.Parts {
			runs[i] = part.Notes
		}
		next := make([]int, len(song.Parts))
		for n := range merge.Seq(runs, func(n *chart.Note) time.Duration { return n.Time }) {
			if !yield(Place{int(n.Part), next[n.Part]}, n) {
				return
			}
			next[n.Part]++
		}
	}
}

// Places yields the place of each of some of a song's notes, such as a derived part's. They must be in time order.
func Places(song *chart.Song, notes []chart.Note) iter.Seq2[Place, chart.Note] {
	return func(yield func(Place, chart.Note) bool) {
		next := make([]int, len(song.Parts)) // where each part's next note is likeliest to be
		for _, n := range notes {
			own := song.Parts[n.Part].Notes
			i, found := seek(own, next[n.Part], n)
			if !found {
				i, found = seek(own, chart.FirstAt(own, n.Time), n)
			}
			next[n.Part] = i + 1
			if found && !yield(Place{int(n.Part), i}, n) {
				return
			}
		}
	}
}

// seek looks for a note from an index on.
func seek(notes []chart.Note, from int, n chart.Note) (index int, found bool) {
	for index = from; index < len(notes) && notes[index].Time <= n.Time; index++ {
		if other := &notes[index]; other.Time == n.Time && other.Pitch == n.Pitch && other.Length == n.Length {
			return index, true
		}
	}
	return from, false
}

// forEachNote returns a zero answer for each of a song's notes.
func forEachNote[T any](song *chart.Song) [][]T {
	answers := make([][]T, len(song.Parts))
	all := make([]T, song.NoteCount())
	for i, part := range song.Parts {
		answers[i] = all[:len(part.Notes):len(part.Notes)]
		all = all[len(part.Notes):]
	}
	return answers
}

// gather returns the chosen notes of a song in time order. If they are one whole part, that is the part's own list.
func gather(song *chart.Song, chosen func(Place) bool) []chart.Note {
	count := 0
	var whole []chart.Note
	for i, part := range song.Parts {
		before := count
		for j := range part.Notes {
			if chosen(Place{i, j}) {
				count++
			}
		}
		if count > before && count-before == len(part.Notes) {
			whole = part.Notes
		}
	}
	if count == len(whole) {
		return whole
	}
	notes := make([]chart.Note, 0, count)
	for place, n := range InOrder(song) {
		if chosen(place) {
			notes = append(notes, n)
		}
	}
	return notes
}

// scatter undoes gather: it puts a value for each of the chosen notes in its place among answers.
func scatter[T any](song *chart.Song, chosen func(Place) bool, values []T, answers [][]T) {
	for place := range InOrder(song) {
		if chosen(place) {
			answers[place.Part][place.Index] = values[0]
			values = values[1:]
		}
	}
}

// hasMusic reports whether any of notes is more than a keyswitch.
func hasMusic(notes []chart.Note) bool {
	return slices.ContainsFunc(notes, func(n chart.Note) bool { return !n.Keyswitch })
}

// withoutKeyswitches returns the song with only the notes that are music. Its parts keep their places.
func withoutKeyswitches(song *chart.Song) *chart.Song {
	music := *song
	music.Parts = slices.Clone(song.Parts)
	for i := range music.Parts {
		music.Parts[i].Notes = chart.Musical(music.Parts[i].Notes)
	}
	return &music
}
