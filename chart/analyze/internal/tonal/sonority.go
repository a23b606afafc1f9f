package tonal

import (
	"math/bits"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/merge"
)

// sonority is what sounds when some pitched notes start, in all parts together. Keys and spelling are found
// from sonorities, so they need no bars, and a dense song has no more of them than its length allows.
type sonority struct {
	time          time.Duration // of its first note; the others start within chart.ChordSpread
	struck        pitchBits
	struckClasses pitchClasses
	sounding      pitchClasses // those that are struck, and those that are still held
	weight        uint8
	spelling      [12]fifth // by pitch class; set by Music.Spell
}

// amount returns how much music the sonority is: its weight for each pitch class that sounds.
func (s *sonority) amount() int32 {
	return int32(s.weight) * int32(s.sounding.count())
}

// sonorities returns the song's sonorities in time order. Drums and keyswitches have no part in them.
func sonorities(song *chart.Song) []sonority {
	var runs [][]chart.Note
	for _, part := range song.Parts {
		if !part.Drums && len(part.Notes) > 0 {
			runs = append(runs, part.Notes)
		}
	}
	all := make([]sonority, 0, mostSonorities(runs))
	var heldUntil [12]time.Duration // by pitch class
	for note := range merge.Seq(runs, func(n *chart.Note) time.Duration { return n.Time }) {
		if note.Keyswitch {
			continue
		}
		if len(all) == 0 || note.Time >= all[len(all)-1].time+chart.ChordSpread {
			all = append(all, sonority{time: note.Time, sounding: classesHeld(&heldUntil, note.Time)})
		}
		latest := &all[len(all)-1]
		class := note.Pitch % 12
		latest.struck.add(int(note.Pitch))
		latest.struckClasses |= 1 << class
		latest.sounding |= 1 << class
		heldUntil[class] = max(heldUntil[class], note.End())
	}
	for i := range all {
		weight := time.Duration(mostWeight)
		if i+1 < len(all) {
			weight = min(weight, leastWeight+(all[i+1].time-all[i].time)/weightStep)
		}
		all[i].weight = uint8(weight)
		if inChromaticScale(all, i) {
			all[i].weight = 0
		}
	}
	return all
}

// mostSonorities returns in how many steps of chart.ChordSpread a note starts. No two sonorities start in one,
// so a list of that capacity need never grow.
func mostSonorities(runs [][]chart.Note) (count int) {
	var lastStart time.Duration
	for _, notes := range runs {
		lastStart = max(lastStart, notes[len(notes)-1].Time)
	}
	taken := make([]bool, lastStart/chart.ChordSpread+1)
	for _, notes := range runs {
		for i := range notes {
			if step := max(0, notes[i].Time) / chart.ChordSpread; !taken[step] {
				taken[step] = true
				count++
			}
		}
	}
	return count
}

// inChromaticScale reports whether all that a sonority strikes is one step of a run of semitones,
// which says nothing about the key.
func inChromaticScale(all []sonority, at int) bool {
	struck := &all[at].struck
	if at == 0 || at+1 == len(all) || all[at].struckClasses.count() > 1 {
		return false
	}
	pitch := struck.lowest()
	before := &all[at-1].struck
	after := &all[at+1].struck
	return before.has(pitch-1) && after.has(pitch+1) || before.has(pitch+1) && after.has(pitch-1)
}

func classesHeld(heldUntil *[12]time.Duration, at time.Duration) (held pitchClasses) {
	for class, until := range heldUntil {
		if until > at+legatoOverlap {
			held |= 1 << class
		}
	}
	return held
}

// pitchClasses has a bit for each pitch class, with C in the lowest.
type pitchClasses uint16

func (c pitchClasses) count() int { return bits.OnesCount16(uint16(c)) }

// all yields the classes from C upwards.
func (c pitchClasses) all(yield func(int) bool) {
	for c != 0 && yield(bits.TrailingZeros16(uint16(c))) {
		c &= c - 1
	}
}

// pitchBits has a bit for each MIDI pitch.
type pitchBits [2]uint64

func (p *pitchBits) add(pitch int) { p[pitch>>6&1] |= 1 << (pitch & 63) }

// has reports whether a pitch is in the set. It may be beyond MIDI's range.
func (p *pitchBits) has(pitch int) bool { return uint(pitch) < 128 && p[pitch>>6]>>(pitch&63)&1 != 0 }

// lowest returns the lowest pitch of a set that is not empty.
func (p *pitchBits) lowest() int {
	if p[0] != 0 {
		return bits.TrailingZeros64(p[0])
	}
	return 64 + bits.TrailingZeros64(p[1])
}
