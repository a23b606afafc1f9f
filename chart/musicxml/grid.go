package musicxml

import (
	"math/bits"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

const (
	shortestUnit = 16  // of a metre that is made up for an irregular measure
	mostBeats    = 255 // that a MIDI file can give a bar
)

// grid returns the tempos and metres of the played bars.
func (s *score) grid(bars []bar) chart.Grid {
	marks := s.settledTempos()
	opening := chart.DefaultQuarter
	// A tempo over the first full bar holds for the pickup too.
	if len(marks) > 0 && s.printedTick(marks[0].place) < ticksOf(bars[0].signature) {
		opening = marks[0].value
	}
	tempos := []chart.Tempo{{Quarter: opening}}
	for tick, quarter := range marks.played(bars, opening) {
		if quarter != tempos[len(tempos)-1].Quarter {
			tempos = append(tempos, chart.Tempo{Tick: tick, Quarter: quarter})
		}
	}
	return chart.NewGrid(resolution, tempos, metres(bars))
}

// metres returns metres that make each measure one bar. A pickup is the end of a bar that starts before the song.
func metres(bars []bar) []chart.Metre {
	var all []chart.Metre
	var running chart.TimeSignature // the metre whose next bar line falls on this measure, if there is one
	for i, b := range bars {
		line := b.tick
		length := b.length
		if full := ticksOf(b.signature); i == 0 && length < full && len(bars) > 1 {
			line -= full - length
			length = full
		}
		metre := metreFor(length, b.signature.Unit)
		if ticksOf(metre) != length && line < 0 {
			line = b.length - ticksOf(metre)
			length = ticksOf(metre)
		}
		if metre != running {
			all = append(all, chart.Metre{Tick: line, Beats: metre.Beats, Unit: metre.Unit})
		}
		running = metre
		if ticksOf(metre) != length {
			running = chart.TimeSignature{}
		}
	}
	if last := bars[len(bars)-1]; running.Beats == 0 {
		metre := metreFor(ticksOf(last.signature), last.signature.Unit)
		all = append(all, chart.Metre{Tick: endOf(bars), Beats: metre.Beats, Unit: metre.Unit})
	}
	return all
}

// metreFor returns the metre of a bar of some ticks, in the printed unit or a shorter one.
// A bar that none fits gets a slightly longer one, which the next metre cuts short.
func metreFor(ticks int64, printedUnit int) chart.TimeSignature {
	usual := min(1<<(bits.Len(uint(printedUnit))-1), 128) // a power of two, as MIDI needs
	beatsIn := func(unit int) int { return int((ticks*int64(unit) + wholeNote - 1) / wholeNote) }
	for unit := usual; unit <= max(usual, shortestUnit); unit *= 2 {
		if ticks*int64(unit)%wholeNote == 0 && beatsIn(unit) <= mostBeats {
			return chart.TimeSignature{Beats: beatsIn(unit), Unit: unit}
		}
	}
	for usual > 1 && beatsIn(usual) > mostBeats {
		usual /= 2
	}
	return chart.TimeSignature{Beats: beatsIn(usual), Unit: usual}
}

// keySignatures returns the changes of key in the first pitched part that prints a signature.
// A part at concert pitch comes first, as a horn's or a trumpet's may be printed with none.
func (s *score) keySignatures(grid chart.Grid, bars []bar) []chart.KeySignature {
	hasKeys := func(p *part) bool { return len(p.keys) > 0 && !p.isDrums() }
	first := slices.IndexFunc(s.parts, func(p *part) bool { return hasKeys(p) && p.transpose.fifths() == 0 })
	if first < 0 {
		first = slices.IndexFunc(s.parts, hasKeys)
	}
	if first < 0 {
		return nil
	}
	var keys []chart.KeySignature
	for tick, key := range s.parts[first].keys.played(bars, chart.KeySignature{}) {
		key.Time = grid.Time(tick)
		if len(keys) > 0 && keys[len(keys)-1].Time == key.Time {
			keys = keys[:len(keys)-1]
		}
		keys = append(keys, key)
	}
	return slices.CompactFunc(keys, chart.KeySignature.SameKey)
}
