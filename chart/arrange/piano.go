package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// pianoChords is how many keys one hand presses at once at each level below expert.
var pianoChords = [...]int{1, 2, 3}

// pianoHold is the shortest note that must be held. Shorter ones may be played detached.
const pianoHold = 450 * ms

// Assignment gives a song's parts to the hands, by id. One that both hands have is split between
// them, and one that neither has is accompaniment. The zero Assignment leaves it all to Hands.
type Assignment struct{ Right, Left []string }

// Equal reports whether two assignments are the same.
func (a Assignment) Equal(b Assignment) bool {
	return slices.Equal(a.Right, b.Right) && slices.Equal(a.Left, b.Left)
}

// Piece is a song as a pianist reads it: what each hand plays, in time order.
type Piece struct {
	song        *chart.Song
	Right, Left []chart.Note
}

// PieceOf shares a song out between the hands. An assignment that gives them nothing counts as none.
func PieceOf(song *chart.Song, a Assignment) Piece {
	song = withoutKeyswitches(song)
	var rights, lefts, shared [][]chart.Note
	for _, part := range song.Parts {
		switch right, left := slices.Contains(a.Right, part.ID), slices.Contains(a.Left, part.ID); {
		case part.Drums:
		case right && left:
			shared = append(shared, part.Notes)
		case right:
			rights = append(rights, part.Notes)
		case left:
			lefts = append(lefts, part.Notes)
		}
	}
	right, left := split(merge(shared...))
	p := Piece{song, merge(append(rights, right)...), merge(append(lefts, left)...)}
	if len(p.Right)+len(p.Left) == 0 {
		p.Right, p.Left = Hands(song)
	}
	return p
}

// Assignment returns the hands that play any of each part's notes.
func (p Piece) Assignment() Assignment {
	ids := func(notes []chart.Note) (ids []string) {
		played := make([]bool, len(p.song.Parts))
		for _, n := range notes {
			played[n.Part] = true
		}
		for i, part := range p.song.Parts {
			if played[i] {
				ids = append(ids, part.ID)
			}
		}
		return ids
	}
	return Assignment{ids(p.Right), ids(p.Left)}
}

// Parts returns both hands, the right and the left, as far as they have notes.
func (p Piece) Parts() (parts []chart.Part) {
	add := func(id, name string, notes []chart.Note) {
		if len(notes) > 0 {
			parts = append(parts, derived(p.song, id, name, notes))
		}
	}
	add(Both, "Both hands", merge(p.Left, p.Right))
	add(Right, "Right hand", p.Right)
	add(Left, "Left hand", p.Left)
	return parts
}

// Chart returns any pitched part of the song in piano lanes. Expert asks for every note, and the
// levels below thin each hand by itself. All the song's other pitched notes are given.
func (p Piece) Chart(part chart.Part, level chart.Level) chart.Chart {
	var byHand [chart.LeftHand + 1][]chart.Note
	left := newFinder(p.Left)
	for _, n := range musicalNotes(part.Notes) {
		if part.ID != Right && left.has(n) {
			byHand[chart.LeftHand] = append(byHand[chart.LeftHand], n)
		} else {
			byHand[chart.RightHand] = append(byHand[chart.RightHand], n)
		}
	}
	c := chart.Chart{Part: part.ID, Lanes: chart.PianoLanes, Level: level, UntimedReleases: true, Notes: make([]chart.LaneNote, 0, len(part.Notes))}
	askedRight := newFinder(thinHand(p.song.Grid, byHand[chart.RightHand], chart.RightHand, level))
	askedLeft := newFinder(thinHand(p.song.Grid, byHand[chart.LeftHand], chart.LeftHand, level))
	right, left := newFinder(p.Right), newFinder(p.Left)
	for _, n := range p.song.Notes() {
		note := chart.LaneNote{Time: n.Time, Sounds: n.Length, Lane: int(n.Pitch), Pitch: n.Pitch}
		list := &c.Given
		switch {
		case p.song.Parts[n.Part].Drums:
			continue
		case askedRight.has(n):
			note.Hand, list = chart.RightHand, &c.Notes
		case askedLeft.has(n):
			note.Hand, list = chart.LeftHand, &c.Notes
		case right.has(n):
			note.Hand = chart.RightHand
		case left.has(n):
			note.Hand = chart.LeftHand
		}
		*list = append(*list, note)
	}
	c.Notes = playable(c.Notes)
	return c
}

// thinHand returns the notes that a level keeps of one hand's: the weightiest rows and, of their
// chords, the right hand's top and the left hand's bottom.
func thinHand(grid chart.Grid, notes []chart.Note, hand chart.Hand, level chart.Level) (thinned []chart.Note) {
	rank := slices.Index(chart.Levels[:len(pianoChords)], level)
	if rank < 0 || len(notes) == 0 {
		return notes
	}
	rows := rowsOf(notes)
	tieRepeats(grid, rows, notes)
	weigh(grid, rows)
	var kept []int32
	thinner := newThinner(rows)
	for _, l := range levelLimits[:rank+1] {
		kept = thinner.grow(l)
	}
	var pitches []uint8
	for _, i := range kept {
		chord := notes[rows[i].from:rows[i].to]
		pitches = pitches[:0]
		for _, n := range chord {
			pitches = append(pitches, n.Pitch)
		}
		if slices.Sort(pitches); hand == chart.RightHand {
			slices.Reverse(pitches)
		}
		outer := slices.Compact(pitches)
		outer = outer[:min(len(outer), pianoChords[rank])]
		for _, n := range chord {
			if slices.Contains(outer, n.Pitch) {
				thinned = append(thinned, n)
			}
		}
	}
	return thinned
}

// playable makes notes fit for keys, of which each pitch has one: those that start together are one
// press, and a note ends where its key is struck again. What is still long then becomes a hold.
func playable(notes []chart.LaneNote) []chart.LaneNote {
	var latest [chart.PianoLanes]*chart.LaneNote
	kept := notes[:0]
	for _, n := range notes {
		before := latest[n.Lane]
		if before != nil && n.Time-before.Time <= chart.ChordSpread {
			before.Sounds = max(before.Fades(), n.Fades()) - before.Time
			continue
		}
		if before != nil {
			before.Sounds = min(before.Sounds, n.Time-before.Time)
		}
		kept = append(kept, n)
		latest[n.Lane] = &kept[len(kept)-1]
	}
	for i := range kept {
		if n := &kept[i]; n.Sounds >= pianoHold {
			n.Length = n.Sounds
		} else {
			n.Sounds = max(n.Sounds, time.Millisecond)
		}
	}
	for row := range (chart.Chart{Notes: kept}).Rows() {
		slices.SortFunc(row, func(a, b chart.LaneNote) int { return a.Lane - b.Lane })
	}
	return kept
}
