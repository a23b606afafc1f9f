package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/merge"
)

// pianoChords is how many keys one hand presses at once at each level below expert.
var pianoChords = [...]int{1, 2, 3}

// pianoHold is the shortest note that must be held. Shorter ones may be played detached.
const pianoHold = 450 * ms

// Assignment gives a song's parts to the hands, by id. A part that both hands have is split between them, and
// one that neither has is accompaniment. With the zero Assignment, the arranger shares out the song.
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

// PieceOf shares a song out between the hands. An assignment that gives them no notes counts as the zero one.
func PieceOf(song *chart.Song, a Assignment) Piece {
	song = withoutKeyswitches(song)
	var s sharing
	for _, part := range song.Parts {
		if part.Drums {
			continue
		}
		right, left := slices.Contains(a.Right, part.ID), slices.Contains(a.Left, part.ID)
		switch {
		case right && left:
			s.shared = append(s.shared, part.Notes)
		case right:
			s.right = append(s.right, part.Notes)
		case left:
			s.left = append(s.left, part.Notes)
		}
	}
	p := Piece{song: song}
	p.Right, p.Left = s.notes()
	if len(p.Right)+len(p.Left) == 0 {
		p.Right, p.Left = hands(song)
	}
	return p
}

// Assignment returns the parts of which each hand plays any notes.
func (p Piece) Assignment() Assignment {
	return Assignment{Right: p.partIDs(p.Right), Left: p.partIDs(p.Left)}
}

// partIDs returns the ids of the parts that sound any of notes.
func (p Piece) partIDs(notes []chart.Note) (ids []string) {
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

// Parts returns both hands, the right hand and the left hand, leaving out any that has no notes.
func (p Piece) Parts() (parts []chart.Part) {
	add := func(id string, notes []chart.Note) {
		if len(notes) > 0 {
			parts = append(parts, derived(p.song, id, notes))
		}
	}
	add(Both, runs{p.Left, p.Right}.merged())
	add(Right, p.Right)
	add(Left, p.Left)
	return parts
}

// Chart returns any pitched part of the song in piano lanes. Expert asks for every note, and the levels
// below it thin each hand separately. All the song's other pitched notes become the chart's Given.
func (p Piece) Chart(part chart.Part, level chart.Level) chart.Chart {
	c := chart.Chart{Part: part.ID, Lanes: chart.PianoLanes, Level: level, UntimedReleases: true}
	c.Notes = make([]chart.LaneNote, 0, len(part.Notes))
	askedHand := p.askedHands(part, level)
	right, left := newFinder(p.Right), newFinder(p.Left)
	for n := range merge.Seq(p.pitchedNotes(), startOf) {
		note := chart.LaneNote{Time: n.Time, Sounds: n.Length, Lane: int(n.Pitch), Pitch: n.Pitch, Hand: askedHand(n)}
		if note.Hand != chart.NoHand {
			c.Notes = append(c.Notes, note)
			continue
		}
		if right.has(n) {
			note.Hand = chart.RightHand
		} else if left.has(n) {
			note.Hand = chart.LeftHand
		}
		c.Given = append(c.Given, note)
	}
	c.Notes = keyPresses(c.Notes)
	return c
}

func (p Piece) pitchedNotes() (notes runs) {
	for _, part := range p.song.Parts {
		if !part.Drums {
			notes = append(notes, part.Notes)
		}
	}
	return notes
}

// askedHands returns a function that says which hand a level asks to play a note, or NoHand if it does not
// ask for the note. The function must be called with the song's notes in time order.
func (p Piece) askedHands(part chart.Part, level chart.Level) func(chart.Note) chart.Hand {
	notes := musicalNotes(part.Notes)
	left := newFinder(p.Left)
	handOf := func(n chart.Note) chart.Hand {
		if part.ID != Right && left.has(n) {
			return chart.LeftHand
		}
		return chart.RightHand
	}
	if rank := slices.Index(chart.Levels[:len(pianoChords)], level); rank >= 0 {
		var byHand [chart.LeftHand + 1][]chart.Note
		for _, n := range notes {
			hand := handOf(n)
			byHand[hand] = append(byHand[hand], n)
		}
		notes = runs{
			thinHand(p.song.Grid, byHand[chart.RightHand], chart.RightHand, rank),
			thinHand(p.song.Grid, byHand[chart.LeftHand], chart.LeftHand, rank),
		}.merged()
		left = newFinder(p.Left) // from the start again
	}
	asked := newFinder(notes)
	return func(n chart.Note) chart.Hand {
		if !asked.has(n) {
			return chart.NoHand
		}
		return handOf(n)
	}
}

// thinHand returns the notes of one hand that the level of a rank keeps: the weightiest rows and,
// of their chords, the right hand's highest notes or the left hand's lowest.
func thinHand(grid chart.Grid, notes []chart.Note, hand chart.Hand, rank int) (thinned []chart.Note) {
	if len(notes) == 0 {
		return nil
	}
	rows := weighedRows(grid, notes)
	thinner := newThinner(rows)
	var kept []int32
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
		slices.Sort(pitches)
		if hand == chart.RightHand {
			slices.Reverse(pitches)
		}
		outermost := slices.Compact(pitches)
		outermost = outermost[:min(len(outermost), pianoChords[rank])]
		for _, n := range chord {
			if slices.Contains(outermost, n.Pitch) {
				thinned = append(thinned, n)
			}
		}
	}
	return thinned
}

// keyPresses fits notes to a keyboard, which has one key for each pitch. Notes of a pitch that start together are
// one press, and a note ends where its key is struck again. A note that is still long after that becomes a hold.
func keyPresses(notes []chart.LaneNote) []chart.LaneNote {
	var latest [chart.PianoLanes]*chart.LaneNote
	presses := notes[:0]
	for _, n := range notes {
		before := latest[n.Lane]
		if before != nil && n.Time-before.Time <= chart.ChordSpread {
			before.Sounds = max(before.Fades(), n.Fades()) - before.Time
			continue
		}
		if before != nil {
			before.Sounds = min(before.Sounds, n.Time-before.Time)
		}
		presses = append(presses, n)
		latest[n.Lane] = &presses[len(presses)-1]
	}
	for i := range presses {
		if n := &presses[i]; n.Sounds >= pianoHold {
			n.Length = n.Sounds
		} else {
			n.Sounds = max(n.Sounds, time.Millisecond)
		}
	}
	for row := range (chart.Chart{Notes: presses}).Rows() {
		slices.SortFunc(row, byLane)
	}
	return presses
}

func byLane(a, b chart.LaneNote) int { return a.Lane - b.Lane }
