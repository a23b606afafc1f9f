package arrange

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/internal/merge"
)

// pianoChords is how many keys one hand presses at once at each level below expert.
var pianoChords = [...]int{1, 2, 3}

// pianoHold is the shortest note that must be held. Shorter ones may be played detached.
const pianoHold = 450 * ms

// Assignment gives a song's parts to the hands.
type Assignment = analyze.Assignment

// Piece is a song as a pianist reads it: shared out between the hands, fingered and spelled.
type Piece struct {
	analyze.Hands
	song *chart.Song

	// These are worked out when the first chart needs them.
	fingers     func() [][]chart.Finger
	accidentals func() [][]chart.Accidental
}

// PieceOf shares a song out between the hands, as analyze.HandsOf does.
func PieceOf(song *chart.Song, a Assignment) Piece {
	hands := analyze.HandsOf(song, a)
	accidentals := func() [][]chart.Accidental { return analyze.Accidentals(song) }
	return Piece{Hands: hands, song: song, fingers: sync.OnceValue(hands.Fingers), accidentals: sync.OnceValue(accidentals)}
}

// Parts describes both hands, the right hand and the left hand, leaving out any that has no notes.
func (p Piece) Parts() []Outline {
	both, right, left := handOutlines(p.song, p.Hands)
	return slices.DeleteFunc([]Outline{both, right, left}, func(o Outline) bool { return o.Notes == 0 })
}

// Chart returns any pitched part of the song in piano lanes. Expert asks for every note, and the levels
// below it thin each hand separately. All the song's other pitched notes become the chart's Given.
func (p Piece) Chart(part chart.Part, level chart.Level) chart.Chart {
	c := chart.Chart{Part: part.ID, Lanes: chart.PianoLanes, Level: level, UntimedReleases: true}
	asked := p.askedNotes(part, level)
	keys := keyboard{presses: make([]chart.LaneNote, 0, len(asked))}
	c.Given = slices.Grow(c.Given, max(0, p.song.NoteCount()-len(asked)))

	isAsked := make([][]bool, len(p.song.Parts))
	for i, part := range p.song.Parts {
		isAsked[i] = make([]bool, len(part.Notes))
	}
	for place := range analyze.Places(p.song, asked) {
		isAsked[place.Part][place.Index] = true
	}
	fingers, accidentals := p.fingers(), p.accidentals()
	for place, n := range analyze.InOrder(p.song) {
		if n.Keyswitch || p.song.Parts[place.Part].Drums {
			continue
		}
		note := chart.LaneNote{
			Time: n.Time, Sounds: n.Length, Lane: int(n.Pitch), Pitch: n.Pitch, Part: n.Part,
			Hand: p.Of(place), Finger: fingers[place.Part][place.Index], Accidental: accidentals[place.Part][place.Index],
		}
		if isAsked[place.Part][place.Index] {
			note.Hand = p.askedHand(place)
			keys.press(note)
		} else {
			c.Given = append(c.Given, note)
		}
	}
	c.Notes = keys.finish()
	return c
}

// askedHand returns the hand that is asked to play a note. For one of the accompaniment, that is the right.
func (p Piece) askedHand(place analyze.Place) chart.Hand { return cmp.Or(p.Of(place), chart.RightHand) }

// askedNotes returns the notes of a part that a level asks for, in time order.
func (p Piece) askedNotes(part chart.Part, level chart.Level) []chart.Note {
	notes := chart.Musical(part.Notes)
	rank := slices.Index(chart.Levels[:len(pianoChords)], level)
	if rank < 0 {
		return notes
	}
	var thinned [][]chart.Note
	own := make([]chart.Note, 0, len(notes)) // one hand's at a time
	for _, hand := range [...]chart.Hand{chart.RightHand, chart.LeftHand} {
		own = own[:0]
		for place, n := range analyze.Places(p.song, notes) {
			if p.askedHand(place) == hand {
				own = append(own, n)
			}
		}
		thinned = append(thinned, thinHand(p.song.Grid, own, hand, rank))
	}
	return merge.ByTime(thinned, func(n *chart.Note) time.Duration { return n.Time })
}

// thinHand returns the notes of one hand that the level of a rank keeps: the weightiest rows and,
// of their chords, the right hand's highest notes or the left hand's lowest.
func thinHand(grid chart.Grid, notes []chart.Note, hand chart.Hand, rank int) (thinned []chart.Note) {
	if len(notes) == 0 {
		return nil
	}
	rows := weighedRows(grid, notes)
	thinner := newThinner(rows, &shareQuota{rows: rows})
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
