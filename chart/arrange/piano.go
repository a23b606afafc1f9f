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

// Piece is a song as a pianist reads it, shared out between the hands.
type Piece struct {
	song  *chart.Song
	hands division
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
	if s.isEmpty() {
		s = usualHands(song)
	}
	return Piece{song: song, hands: s.divide()}
}

// Right returns what the right hand plays, in time order.
func (p Piece) Right() []chart.Note { return p.hands.notes(chart.RightHand) }

// Left returns what the left hand plays, in time order.
func (p Piece) Left() []chart.Note { return p.hands.notes(chart.LeftHand) }

// Assignment returns the parts of which each hand plays any notes.
func (p Piece) Assignment() Assignment {
	return Assignment{Right: p.partIDs(p.Right()), Left: p.partIDs(p.Left())}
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

// Parts describes both hands, the right hand and the left hand, leaving out any that has no notes.
func (p Piece) Parts() []Outline {
	both, right, left := p.outlines()
	return slices.DeleteFunc([]Outline{both, right, left}, func(o Outline) bool { return o.Notes == 0 })
}

func (p Piece) outlines() (both, right, left Outline) {
	outline := func(id string, count int, notes func() []chart.Note) Outline {
		part := func() chart.Part { return derived(p.song, id, notes()) }
		return Outline{ID: id, Name: derivedNames[id], Notes: count, Part: part}
	}
	right = outline(Right, p.hands.count(chart.RightHand), p.Right)
	left = outline(Left, p.hands.count(chart.LeftHand), p.Left)
	return outline(Both, right.Notes+left.Notes, p.hands.bothHands), right, left
}

// Chart returns any pitched part of the song in piano lanes. Expert asks for every note, and the levels
// below it thin each hand separately. All the song's other pitched notes become the chart's Given.
func (p Piece) Chart(part chart.Part, level chart.Level) chart.Chart {
	c := chart.Chart{Part: part.ID, Lanes: chart.PianoLanes, Level: level, UntimedReleases: true}
	all := p.pitchedNotes()
	asked := p.askedNotes(part, level)
	keys := keyboard{presses: make([]chart.LaneNote, 0, len(asked))}
	c.Given = slices.Grow(c.Given, max(0, all.count()-len(asked)))

	isAsked := newFinder(asked).has
	askedHand := p.handsFor(part)
	rightPlays, leftPlays := p.hands.plays(p.song, chart.RightHand), p.hands.plays(p.song, chart.LeftHand)
	for n := range merge.Seq(all, startOf) {
		note := chart.LaneNote{Time: n.Time, Sounds: n.Length, Lane: int(n.Pitch), Pitch: n.Pitch}
		switch {
		case isAsked(n):
			note.Hand = askedHand(n)
			keys.press(note)
			continue
		case rightPlays(n):
			note.Hand = chart.RightHand
		case leftPlays(n):
			note.Hand = chart.LeftHand
		}
		c.Given = append(c.Given, note)
	}
	c.Notes = keys.finish()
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

// handsFor returns a function that says which hand is asked to play a note of a part. It must be asked in time order.
func (p Piece) handsFor(part chart.Part) func(chart.Note) chart.Hand {
	leftPlays := p.hands.plays(p.song, chart.LeftHand)
	return func(n chart.Note) chart.Hand {
		if part.ID != Right && leftPlays(n) {
			return chart.LeftHand
		}
		return chart.RightHand
	}
}

// askedNotes returns the notes of a part that a level asks for, in time order.
func (p Piece) askedNotes(part chart.Part, level chart.Level) []chart.Note {
	notes := musicalNotes(part.Notes)
	rank := slices.Index(chart.Levels[:len(pianoChords)], level)
	if rank < 0 {
		return notes
	}
	var thinned runs
	own := make([]chart.Note, 0, len(notes)) // one hand's at a time
	for _, hand := range [...]chart.Hand{chart.RightHand, chart.LeftHand} {
		own = own[:0]
		handOf := p.handsFor(part)
		for _, n := range notes {
			if handOf(n) == hand {
				own = append(own, n)
			}
		}
		thinned = append(thinned, thinHand(p.song.Grid, own, hand, rank))
	}
	return thinned.merged()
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

// keyboard fits notes to a piano, which has one key for each pitch.
type keyboard struct {
	presses []chart.LaneNote
	latest  [chart.PianoLanes]int // for each key, its latest press's index plus one; 0 for none
}

// press adds the next note. Notes of a pitch that start together are one press,
// and a note ends where its key is struck again.
func (k *keyboard) press(n chart.LaneNote) {
	if i := k.latest[n.Lane] - 1; i >= 0 {
		before := &k.presses[i]
		if n.Time-before.Time <= chart.ChordSpread {
			before.Sounds = max(before.Fades(), n.Fades()) - before.Time
			return
		}
		before.Sounds = min(before.Sounds, n.Time-before.Time)
	}
	k.presses = append(k.presses, n)
	k.latest[n.Lane] = len(k.presses)
}

// finish returns the presses as a chart's notes. Those that are still long become holds.
func (k *keyboard) finish() []chart.LaneNote {
	presses := k.presses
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
