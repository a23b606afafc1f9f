package form

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// sheet gathers the notes of each bar.
type sheet []barNotes

// barNotes is the notes of one bar, by slot.
type barNotes struct {
	start time.Duration // a little before the bar line, as a player may be early
	slot  time.Duration
	slots int

	struck, sounding [slots]uint16 // sets of pitch classes
	highest, lowest  [slots]uint8  // pitches; they count only where something sounds
}

func newSheet(grid chart.Grid, first, count int) sheet {
	s := make(sheet, count)
	line := grid.BarTime(first)
	for i := range s {
		tick := grid.BarTick(first + i + 1)
		next := grid.Time(tick)
		b := &s[i]
		b.slots = slots
		if grid.MetreAt(tick-1).Beats%3 == 0 {
			b.slots = 6
		}
		b.slot = max(1, (next-line)/time.Duration(b.slots))
		b.start = line - b.slot/4 // so the edges of slots lie halfway between sixteenth notes
		for slot := range b.lowest {
			b.lowest[slot] = 127
		}
		line = next
	}
	return s
}

// find returns the bar that a time is in. It is not before the bar from.
func (s sheet) find(t time.Duration, from int) int {
	for range 2 {
		if from+1 == len(s) || t < s[from+1].start {
			return from
		}
		from++
	}
	return from + sort.Search(len(s)-from-1, func(i int) bool { return s[from+1+i].start > t })
}

func (b *barNotes) add(note *chart.Note) {
	class := uint16(1) << (note.Pitch % 12)
	slot := numeric.Clamp(int((note.Time-b.start)/b.slot), 0, b.slots-1)
	b.struck[slot] |= class
	// It sounds in every slot whose first half it fills.
	for left := note.End() - b.start - time.Duration(slot)*b.slot; slot < b.slots; slot++ {
		b.sounding[slot] |= class
		b.highest[slot] = max(b.highest[slot], note.Pitch)
		b.lowest[slot] = min(b.lowest[slot], note.Pitch)
		left -= b.slot
		if left < b.slot*3/4 {
			break
		}
	}
}

func (b *barNotes) fingerprint() (f fingerprint) {
	for slot, sounding := range b.sounding {
		if sounding == 0 {
			continue
		}
		f.add(struckLayer+slot, b.struck[slot])
		f.add(topLayer+slot, 1<<(b.highest[slot]%12))
		f.add(harmonyLayer+slot/2, sounding)
		if b.lowest[slot] <= b.lowest[slot^1] {
			f.add(bassLayer+slot/2, 1<<(b.lowest[slot]%12))
		}
	}
	return f
}
