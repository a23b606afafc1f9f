package notation

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/internal/fixed"
)

// linkReach is how far from its written place a grace note, or a note of a rolled chord, is looked for.
const linkReach = time.Second

// sounding is when a note of the song starts, and the finger that plays it.
type sounding struct {
	time   time.Duration
	finger chart.Finger
}

// link finds the note of the song that each head stands for, and writes the fingers. Fingers, which may be nil,
// are listed by analyze.Place. A score that prints fingers gets no others.
func (m *manuscript) link(song *chart.Song, notes []chart.Note, fingers [][]chart.Finger) {
	var byPitch [128][]sounding
	for place, n := range analyze.Places(song, notes) {
		s := sounding{time: n.Time}
		if fingers != nil {
			s.finger = fingers[place.Part][place.Index]
		}
		byPitch[n.Pitch] = append(byPitch[n.Pitch], s)
	}
	suggest := !m.printsFingers()
	var tied [128]Note // the latest note of each pitch whose tie goes on
	var positions [mostStaves]handPosition
	for i := range m.bars {
		b := &m.bars[i]
		if i%fingerMemory == 0 {
			positions = [mostStaves]handPosition{}
		}
		slices.SortStableFunc(b.Chords, func(x, y chart.Chord) int { return cmp.Compare(x.Offset, y.Offset) })
		for _, c := range b.Chords {
			for j := range c.Heads {
				head := &c.Heads[j]
				note := tied[head.Pitch]
				if head.Tie&chart.FromPrevious == 0 {
					note = Note{}
					if s, ok := nearest(byPitch[head.Pitch], cmp.Or(head.Played, m.timeAt(b, c.Offset))); ok {
						note = Note{Time: s.time, Pitch: head.Pitch}
						if suggest && !c.Grace || head.Finger != 0 {
							head.Finger = cmp.Or(s.finger, head.Finger)
						}
					}
				}
				if head.Tie&chart.ToNext != 0 {
					tied[head.Pitch] = note
				}
				b.notes = append(b.notes, note)
			}
			if suggest {
				positions[c.Staff].dropObviousFingers(c.Heads, c.Staff == 0)
			}
		}
	}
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
		obvious = obvious || fixed.Abs(int(head.Pitch)-int(heads[0].Pitch)) >= octave
	}
	if obvious {
		for i := range heads {
			heads[i].Finger = 0
		}
	}
}
