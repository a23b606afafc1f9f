package arrange

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
)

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
	tune        func() [][]bool
}

// PieceOf shares a song out between the hands, as analyze.HandsOf does.
func PieceOf(song *chart.Song, a Assignment) Piece {
	hands := analyze.HandsOf(song, a)
	return Piece{
		Hands:       hands,
		song:        song,
		fingers:     sync.OnceValue(hands.Fingers),
		accidentals: sync.OnceValue(func() [][]chart.Accidental { return analyze.Accidentals(song) }),
		tune:        sync.OnceValue(func() [][]bool { return tuneOf(song, hands) }),
	}
}

// Parts describes both hands, the right hand and the left hand, leaving out any that has no notes.
func (p Piece) Parts() []Outline {
	both, right, left := handOutlines(p.song, p.Hands)
	return slices.DeleteFunc([]Outline{both, right, left}, func(o Outline) bool { return o.Notes == 0 })
}

// Chart returns any pitched part of the song in piano lanes. Expert asks for every note. The levels below it
// keep the tune whole and thin the rest. All the song's other pitched notes become the chart's Given.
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
			Hand: p.Of(place), Label: chart.LabelOf(accidentals[place.Part][place.Index], fingers[place.Part][place.Index]),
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
