package notation

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/internal/numeric"
)

// linkReach is how far from its written place a grace note, or a note of a rolled chord, is looked for.
const linkReach = time.Second

// sounding is when a note of the song starts, and the finger that plays it.
type sounding struct {
	time   time.Duration
	finger chart.Finger
}

// linker finds the notes of the song that heads stand for, in the order that the heads are played.
type linker struct {
	byPitch [128][]sounding
	tied    [128]Note // the latest note of each pitch whose tie goes on
	suggest bool      // heads without a printed finger get one
}

// link finds the note of the song that each head stands for, and writes the fingers. Fingers, which may be nil,
// are listed by analyze.Place. A score that prints fingers gets no others, except those that the player has set.
func (m *manuscript) link(song *chart.Song, notes []chart.Note, fingers [][]chart.Finger) {
	l := linker{suggest: !m.printsFingers()}
	for place, n := range analyze.Places(song, notes) {
		s := sounding{time: n.Time}
		if fingers != nil {
			s.finger = fingers[place.Part][place.Index]
		}
		l.byPitch[n.Pitch] = append(l.byPitch[n.Pitch], s)
	}
	chosen := map[Note]chart.Finger{}
	for _, c := range song.Corrections.Fingers {
		chosen[Note{Time: c.Time, Pitch: c.Pitch}] = c.Finger
	}
	var positions [mostStaves]handPosition
	for i := range m.bars {
		b := &m.bars[i]
		if i%fingerMemory == 0 {
			positions = [mostStaves]handPosition{}
		}
		slices.SortStableFunc(b.Chords, func(x, y chart.Chord) int { return cmp.Compare(x.Offset, y.Offset) })
		for _, c := range b.Chords {
			for j := range c.Heads {
				b.notes = append(b.notes, l.link(&c.Heads[j], m.timeAt(b, c.Offset), c.Grace))
			}
			if l.suggest {
				positions[c.Staff].dropObviousFingers(c.Heads, c.Staff == 0)
			}
			writeChosenFingers(c.Heads, b.notes[len(b.notes)-len(c.Heads):], chosen)
		}
	}
}

// writeChosenFingers gives a chord's heads the fingers that the player has set for their notes, however obvious.
func writeChosenFingers(heads []chart.Head, notes []Note, chosen map[Note]chart.Finger) {
	for i, note := range notes {
		if finger := chosen[note]; finger != 0 && heads[i].Tie&chart.FromPrevious == 0 {
			heads[i].Finger = finger
		}
	}
}

// link returns the note of a head that is written at a time, and gives the head that note's finger.
func (l *linker) link(head *chart.Head, written time.Duration, isGrace bool) (note Note) {
	if head.Tie&chart.FromPrevious != 0 {
		return l.tied[head.Pitch]
	}
	if s, ok := nearest(l.byPitch[head.Pitch], cmp.Or(head.Played, written)); ok {
		note = Note{Time: s.time, Pitch: head.Pitch}
		if l.suggest && !isGrace || head.Finger != 0 {
			head.Finger = cmp.Or(s.finger, head.Finger)
		}
	}
	if head.Tie&chart.ToNext != 0 {
		l.tied[head.Pitch] = note
	}
	return note
}

func (m *manuscript) printsFingers() bool {
	for i := range m.bars {
		for _, c := range m.bars[i].Chords {
			if slices.ContainsFunc(c.Heads, func(h chart.Head) bool { return h.Finger != 0 }) {
				return true
			}
		}
	}
	return false
}

func nearest(notes []sounding, t time.Duration) (_ sounding, ok bool) {
	i, _ := slices.BinarySearchFunc(notes, t, func(s sounding, t time.Duration) int { return cmp.Compare(s.time, t) })
	if i == len(notes) || i > 0 && t-notes[i-1].time < notes[i].time-t {
		i--
	}
	if i < 0 || (notes[i].time-t).Abs() > linkReach {
		return sounding{}, false
	}
	return notes[i], true
}

// fingerMemory is how many bars a reader is trusted to remember which finger played a key.
const fingerMemory = 8

// handPosition is what a reader knows of where a hand's fingers lie.
type handPosition struct {
	fingers [128]chart.Finger // that last played each key
	thumb   int               // the step under the thumb, if the fingers lie on neighbouring keys
}

// dropObviousFingers does as an edition does. It prints no fingers for a chord that lies under the hand, that is
// fingered as it was before, or that is an octave wide.
func (p *handPosition) dropObviousFingers(heads []chart.Head, right bool) {
	const octave = 12
	obvious := true
	for _, head := range heads {
		if head.Finger == 0 {
			continue
		}
		thumb := head.Step + int(head.Finger-1)
		if right {
			thumb = head.Step - int(head.Finger-1)
		}
		obvious = obvious && (thumb == p.thumb || p.fingers[head.Pitch] == head.Finger)
		p.thumb = thumb
		p.fingers[head.Pitch] = head.Finger
	}
	for _, head := range heads {
		obvious = obvious || numeric.Abs(int(head.Pitch)-int(heads[0].Pitch)) >= octave
	}
	if obvious {
		for i := range heads {
			heads[i].Finger = 0
		}
	}
}
