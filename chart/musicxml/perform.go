package musicxml

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const (
	shortestSound = wholeNote / 256       // an ornament that would need shorter notes is left out
	rollStep      = 30 * time.Millisecond // between the notes of an arpeggio
	longestTieGap = wholeNote             // a tie may pass over other notes, as from a broken chord to a held one
	mostOpenTies  = 8                     // of one pitch
)

// sound is one note as it is played.
type sound struct {
	chart.Markings
	start, end      int64 // ticks
	pitch, velocity uint8
	voice           int
	ornamented      *chord // the chord whose ornament it is still to be played as, if any
}

// performer plays one part through.
type performer struct {
	part      *part
	grid      chart.Grid
	manner    manner
	mostNotes int

	sounds []sound
	ties   [128][]int // by pitch, the indices of the sounds whose tie has not arrived
}

// play returns the part's sounds in time order.
func (p *performer) play(bars []bar) ([]sound, error) {
	p.sounds = make([]sound, 0, p.part.pitched+p.part.unpitched)
	for _, b := range bars {
		if b.afterJump {
			p.dropTiesBefore(b.tick - roundingSlack)
		}
		chords := p.part.measures[b.index].chords
		for len(chords) > 0 {
			together := 1
			for together < len(chords) && chords[together].Offset == chords[0].Offset {
				together++
			}
			p.playTogether(chords[:together], b)
			chords = chords[together:]
		}
	}
	p.playOrnaments()
	if p.isFull() {
		return nil, errPlayed
	}
	slices.SortStableFunc(p.sounds, func(a, b sound) int { return cmp.Compare(a.start, b.start) })
	if p.manner == asPrinted {
		return p.sounds, nil
	}
	return onePerKey(p.sounds), nil
}

// onePerKey lets each pitch sound once at a time. Sounds that start together, as where two voices share a note head,
// become the longest of them, with all that is marked on any. A key that is struck while another voice holds it
// is held on from there. The sounds must be in time order.
func onePerKey(sounds []sound) []sound {
	var latest [128]*sound // by pitch
	kept := sounds[:0]
	for _, s := range sounds {
		twin := latest[s.pitch]
		if twin != nil && twin.start < s.start && twin.end > s.start {
			s.end = max(s.end, twin.end)
			twin.end = s.start
		}
		if twin == nil || twin.start != s.start {
			kept = append(kept, s)
			latest[s.pitch] = &kept[len(kept)-1]
			continue
		}
		if s.end > twin.end {
			s, *twin = *twin, s
		}
		twin.velocity = max(twin.velocity, s.velocity)
		twin.Sung = twin.Sung || s.Sung
		if twin.Hand == s.Hand {
			twin.Finger = cmp.Or(twin.Finger, s.Finger)
		}
	}
	return kept
}

// playTogether plays the chords that are printed at one place.
func (p *performer) playTogether(chords []chord, b bar) {
	var rolled []int // the indices of the sounds of an arpeggio
	rollsDown := false
	for i := range chords {
		c := &chords[i]
		first := len(p.sounds)
		p.playChord(c, b)
		if c.Signs&chart.Arpeggio != 0 && !c.Grace && c.Tremolo == 0 && p.manner == performed {
			for index := first; index < len(p.sounds); index++ {
				rolled = append(rolled, index)
			}
			rollsDown = rollsDown || c.rollsDown
		}
	}
	if len(rolled) > 1 {
		p.roll(rolled, rollsDown)
	}
}

func (p *performer) playChord(c *chord, b bar) {
	if len(c.notes) == 0 || c.Grace && p.manner == asPrinted {
		return
	}
	tick := b.tick + min(c.Offset, b.length)
	top := c.top()
	for i, n := range c.notes {
		if n.silent || n.unpitched && !p.part.isDrums() || n.ticks == 0 && !c.Grace {
			continue
		}
		s := sound{start: tick, end: tick + n.ticks, pitch: n.Pitch, velocity: cmp.Or(n.velocity, c.velocity), voice: c.Voice}
		s.Markings = chart.Markings{Hand: c.hand, Accidental: n.concert, Sung: c.sung && i == top, Printed: tick, Ornament: c.Grace}
		if c.hand != chart.NoHand {
			s.Finger = n.Finger
		}
		if p.manner == performed && c.Tremolo > 0 && !c.Grace && !c.ornament.writtenOut {
			p.repeat(s, c, b.tick)
			continue
		}
		if p.manner == performed {
			p.shape(&s, c, n)
		}
		if p.manner == performed && i == top && c.sign() != 0 && !c.Grace {
			s.ornamented = c
		}
		p.strikeOrHold(s, n.Tie)
	}
}

// shape gives a sound the start and the length that its chord's grace notes and articulation ask for.
func (p *performer) shape(s *sound, c *chord, n note) {
	if c.Grace {
		s.start, s.end = p.graceSpan(c.graceTimes, s.start)
		return
	}
	s.start = min(s.start+c.graceTimes.delay, s.end-1)
	length := s.end - s.start
	switch {
	case n.Tie&chart.ToNext != 0 || c.sign() != 0:
	case c.Signs&chart.Staccatissimo != 0:
		length /= 3
	case c.Signs&chart.Staccato != 0 && c.Signs&chart.Tenuto != 0:
		length = length * 3 / 4
	case c.Signs&chart.Staccato != 0:
		length /= 2
	}
	s.end = s.start + length
}

// strikeOrHold adds a sound or, if it is the end of a tie, lengthens the one that it is tied to.
func (p *performer) strikeOrHold(s sound, tie chart.Links) {
	index, isHeld := -1, false
	if tie&chart.FromPrevious != 0 {
		index, isHeld = p.takeTie(s)
	}
	if isHeld {
		held := &p.sounds[index]
		held.end = max(held.end, s.end)
		held.ornamented = cmp.Or(held.ornamented, s.ornamented)
	} else {
		index = len(p.sounds)
		p.add(s)
	}
	if tie&chart.ToNext != 0 {
		open := p.ties[s.pitch]
		p.ties[s.pitch] = append(open[max(0, len(open)+1-mostOpenTies):], index)
	}
}

// takeTie finds the open tie that ends on a sound: the nearest, and of two as near, the one in the same voice.
func (p *performer) takeTie(s sound) (index int, found bool) {
	open := p.ties[s.pitch]
	best := -1
	leastMiss := int64(2 * longestTieGap)
	for i, candidate := range open {
		from := &p.sounds[candidate]
		miss := 2 * max(s.start-from.end, from.end-s.start)
		if from.voice != s.voice {
			miss++
		}
		if from.start < s.start && miss < leastMiss {
			best = i
			leastMiss = miss
		}
	}
	if best < 0 {
		return 0, false
	}
	index = open[best]
	p.ties[s.pitch] = slices.Delete(open, best, best+1)
	return index, true
}

// dropTiesBefore forgets the open ties of the sounds that end before a tick.
func (p *performer) dropTiesBefore(tick int64) {
	for pitch, open := range p.ties {
		if len(open) > 0 {
			p.ties[pitch] = slices.DeleteFunc(open, func(index int) bool { return p.sounds[index].end < tick })
		}
	}
}

// roll spreads the sounds of an arpeggio from the beat on, over at most half of the shortest.
func (p *performer) roll(indices []int, down bool) {
	slices.SortStableFunc(indices, func(a, b int) int { return cmp.Compare(p.sounds[a].pitch, p.sounds[b].pitch) })
	if down {
		slices.Reverse(indices)
	}
	step := p.ticksIn(rollStep, p.sounds[indices[0]].start)
	for _, index := range indices {
		step = min(step, (p.sounds[index].end-p.sounds[index].start)/2/int64(len(indices)-1))
	}
	for i, index := range indices {
		p.sounds[index].start += int64(i) * step
	}
}

// playOrnaments replaces each ornamented sound by its figure. It comes last, so that a trill lasts through its ties.
func (p *performer) playOrnaments() {
	var ornamented []sound
	p.sounds = slices.DeleteFunc(p.sounds, func(s sound) bool {
		if s.ornamented != nil {
			ornamented = append(ornamented, s)
		}
		return s.ornamented != nil
	})
	for _, s := range ornamented {
		p.embellish(s)
	}
}

// add keeps a sound, and gives it at least one tick.
func (p *performer) add(s sound) {
	s.end = max(s.end, s.start+1)
	p.sounds = append(p.sounds, s)
}

// isFull reports whether the part has passed the limit on notes.
func (p *performer) isFull() bool { return len(p.sounds) > p.mostNotes }

// ticksIn returns how many ticks last a time, at the tempo that is in force at a tick.
func (p *performer) ticksIn(length time.Duration, tick int64) int64 {
	return max(1, int64(length*resolution/p.grid.TempoAt(tick).Quarter))
}

// ticksBetween returns ticks, or the nearest count that lasts from least to most at the tempo of a tick.
func (p *performer) ticksBetween(ticks int64, least, most time.Duration, tick int64) int64 {
	return min(max(ticks, p.ticksIn(least, tick)), p.ticksIn(most, tick))
}

// timeSounds returns sounds as the notes of the song's part of an index, with their markings.
func timeSounds(sounds []sound, grid chart.Grid, index int) ([]chart.Note, []chart.Markings) {
	notes := make([]chart.Note, len(sounds))
	markings := make([]chart.Markings, len(sounds))
	for i, s := range sounds {
		start := grid.Time(s.start)
		notes[i] = chart.Note{
			Time:     start,
			Length:   grid.Time(s.end) - start,
			Tick:     s.start,
			Part:     int32(index),
			Pitch:    s.pitch,
			Velocity: s.velocity,
		}
		markings[i] = s.Markings
	}
	return notes, markings
}
