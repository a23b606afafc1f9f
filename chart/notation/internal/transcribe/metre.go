package transcribe

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// metre is a song's bars and beats. A position is the written ticks since the first bar line.
type metre struct {
	bars  []bar
	beats []beat
}

type bar struct {
	signature
	start, end int64
	opening    int64 // where a pickup's music can begin; else start
}

// beat is the stretch within which notes share one division. It is never longer than a dotted quarter.
type beat struct {
	start, end int64
	length     int64 // it would have, if its bar did not cut it short
	time, span time.Duration
	compound   bool
}

// signature is what a time signature says about how notes are grouped.
type signature struct {
	unit     int64 // the ticks of its lower number
	beat     int64
	compound bool
	odd      bool // a bar has no middle, as in 3/4
}

func signatureOf(printed chart.TimeSignature) signature {
	unit := int64(quarter)
	if printed.Unit <= 32 && printed.Unit&(printed.Unit-1) == 0 {
		unit = whole / int64(max(1, printed.Unit))
	}
	if (chart.Metre{Beats: printed.Beats, Unit: printed.Unit}).Compound() && unit < quarter {
		return signature{unit: unit, beat: 3 * unit, compound: true, odd: printed.Beats%2 == 1}
	}
	return signature{unit: unit, beat: min(unit, quarter), odd: printed.Beats%4 != 0 && printed.Beats != 2}
}

func metreOf(grid chart.Grid, bars int) *metre {
	m := &metre{}
	var position int64
	for number := 1; number <= bars; number++ {
		tick := grid.BarTick(number)
		own := grid.MetreAt(tick)
		_, intoBar := grid.Bar(tick)
		tick -= intoBar
		length := thirtySecond * max(1, grid.Steps(grid.BarTick(number+1)-tick, Resolution/thirtySecond))
		b := bar{signature: signatureOf(chart.TimeSignature{Beats: own.Beats, Unit: own.Unit}), start: position, end: position + length}
		b.opening = min(position+sixteenth*grid.Steps(intoBar, Resolution/sixteenth), b.end-thirtySecond)

		timeAt := func(offset int64) time.Duration { return grid.Time(tick + offset*grid.Resolution/Resolution) }
		for offset := int64(0); offset < length; offset += b.beat {
			m.beats = append(m.beats, beat{
				start: position + offset, end: min(position+offset+b.beat, b.end), length: b.beat,
				time: timeAt(offset), span: max(1, timeAt(offset+b.beat)-timeAt(offset)), compound: b.compound,
			})
		}
		m.bars = append(m.bars, b)
		position = b.end
	}
	return m
}

func (m *metre) end() int64 { return m.bars[len(m.bars)-1].end }

// beatAtTime returns the beat that is playing at a time.
func (m *metre) beatAtTime(t time.Duration) *beat {
	return &m.beats[max(0, sort.Search(len(m.beats), func(i int) bool { return m.beats[i].time > t })-1)]
}

// beatAt returns the index of the beat that a position is in.
func (m *metre) beatAt(position int64) int {
	return max(0, sort.Search(len(m.beats), func(i int) bool { return m.beats[i].start > position })-1)
}

// position returns where a time falls, unrounded.
func (m *metre) position(t time.Duration) int64 {
	b := m.beatAtTime(t)
	return min(b.start+int64(float64(t-b.time)/float64(b.span)*float64(b.length)+0.5), b.end)
}
