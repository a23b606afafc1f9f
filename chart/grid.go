package chart

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"sort"
	"time"
)

// Grid is a song's tempo and metre maps: it converts between ticks, bars and time.
// Ticks become time by exact integer arithmetic, so no error builds up along a song.
// Make one with NewGrid.
type Grid struct {
	Resolution int64 // ticks per quarter note
	Tempos     []Tempo
	Metres     []Metre
}

// Tempo is the length of a quarter note from Tick on.
type Tempo struct {
	Tick      int64
	Quarter   time.Duration
	time      time.Duration // of Tick, rounded down
	remainder uint64        // what that rounding left over, in nanoseconds times the resolution
}

// BPM returns the tempo in quarter notes a minute.
func (t Tempo) BPM() float64 { return float64(time.Minute) / float64(t.Quarter) }

// DefaultQuarter is the length of a quarter note until a song sets one.
const DefaultQuarter = time.Second / 2

// Metre is the time signature from Tick on. It starts a new bar there. If the first metre's tick is negative,
// the song opens with a pickup: it starts in the middle of bar 1.
type Metre struct {
	Tick        int64
	Beats, Unit int // 6 and 8 for six eighth notes to the bar
	bar         int // that starts at Tick, counted from 1
}

// Compound reports whether each beat is three units long, as in 6/8.
func (m Metre) Compound() bool { return m.Unit >= 8 && m.Beats%3 == 0 && m.Beats > 3 }

// UnitsInBeat returns how many of the metre's units a foot would tap as one beat.
func (m Metre) UnitsInBeat() int {
	if m.Compound() {
		return 3
	}
	return 1
}

// never stands for a time too late to count. It is small enough that adding a few of them does not overflow.
const never = time.Duration(math.MaxInt64 / 4)

// NewGrid builds a grid from changes in any order. Of two changes on one tick, the later in its list wins.
// Before the first change the song is in 4/4 at 120. Every number except a tick must be positive.
func NewGrid(resolution int64, tempos []Tempo, metres []Metre) Grid {
	opening := Metre{Beats: 4, Unit: 4}
	for _, m := range metres {
		opening.Tick = min(opening.Tick, m.Tick)
	}
	g := Grid{
		Resolution: resolution,
		Tempos:     sortedChanges(Tempo{Quarter: DefaultQuarter}, tempos, func(t Tempo) int64 { return t.Tick }),
		Metres:     sortedChanges(opening, metres, func(m Metre) int64 { return m.Tick }),
	}
	for i := 1; i < len(g.Tempos); i++ {
		t := &g.Tempos[i]
		t.time, t.remainder = g.Tempos[i-1].at(t.Tick, resolution)
	}
	g.Metres[0].bar = 1
	for i := 1; i < len(g.Metres); i++ {
		before := g.Metres[i-1]
		length := g.BarTicks(before)
		g.Metres[i].bar = before.bar + int((g.Metres[i].Tick-before.Tick+length-1)/length)
	}
	return g
}

// Time returns when tick falls. Before tick 0 the first tempo holds.
func (g Grid) Time(tick int64) time.Duration {
	if tick < 0 {
		t, _ := g.Tempos[0].at(-tick, g.Resolution)
		return -t
	}
	t, _ := g.Tempos[g.tempoIndex(tick)].at(tick, g.Resolution)
	return t
}

// Tick returns the tick nearest to t.
func (g Grid) Tick(t time.Duration) int64 {
	tempo := g.Tempos[lastIndex(len(g.Tempos), func(i int) bool { return g.Tempos[i].time > t })]
	return tempo.Tick + int64(math.Round(float64(t-tempo.time)*float64(g.Resolution)/float64(tempo.Quarter)))
}

// TempoAt returns the tempo in force at tick.
func (g Grid) TempoAt(tick int64) Tempo { return g.Tempos[g.tempoIndex(tick)] }

// MetreAt returns the metre in force at tick.
func (g Grid) MetreAt(tick int64) Metre {
	return g.Metres[lastIndex(len(g.Metres), func(i int) bool { return g.Metres[i].Tick > tick })]
}

// Bar returns the bar that tick is in, counted from 1, and the ticks since its bar line.
func (g Grid) Bar(tick int64) (bar int, offset int64) {
	m := g.MetreAt(tick)
	length := g.BarTicks(m)
	bars, offset := (tick-m.Tick)/length, (tick-m.Tick)%length
	if offset < 0 { // before the song starts
		return m.bar + int(bars) - 1, offset + length
	}
	return m.bar + int(bars), offset
}

// BarAt returns the bar that is playing at t.
func (g Grid) BarAt(t time.Duration) int {
	bar, _ := g.Bar(g.Tick(t))
	return bar
}

// BarTick returns the tick of a bar's line. Bar 1 starts with the song, even if it is a pickup.
func (g Grid) BarTick(bar int) int64 {
	if bar == 1 {
		return 0
	}
	m := g.Metres[lastIndex(len(g.Metres), func(i int) bool { return g.Metres[i].bar > bar })]
	return m.Tick + int64(bar-m.bar)*g.BarTicks(m)
}

// BarTime returns the time of a bar's line.
func (g Grid) BarTime(bar int) time.Duration { return g.Time(g.BarTick(bar)) }

// BarTicks returns the length of a whole bar in metre m.
func (g Grid) BarTicks(m Metre) int64 { return max(1, 4*g.Resolution*int64(m.Beats)/int64(m.Unit)) }

// BeatTicks returns the length of the beat that a foot would tap in metre m. In 6/8 that is three eighth notes.
func (g Grid) BeatTicks(m Metre) int64 {
	return max(1, 4*g.Resolution*int64(m.UnitsInBeat())/int64(m.Unit))
}

// Beat returns the tick of the beat at or before tick, the tick of the next beat, and whether the first starts a bar.
func (g Grid) Beat(tick int64) (this, next int64, downbeat bool) {
	bar, offset := g.Bar(tick)
	length := g.BeatTicks(g.MetreAt(tick))
	this = tick - offset%length
	return this, min(this+length, g.BarTick(bar+1)), offset < length
}

// Steps converts ticks to the nearest number of steps, of which a quarter note has stepsInQuarter.
func (g Grid) Steps(ticks, stepsInQuarter int64) int64 {
	return (2*stepsInQuarter*ticks + g.Resolution) / (2 * g.Resolution)
}

// Delayed returns the grid with every change some ticks later. The opening tempo and metre fill the gap.
func (g Grid) Delayed(ticks int64) Grid {
	tempos := slices.Clone(g.Tempos)
	for i := 1; i < len(tempos); i++ {
		tempos[i].Tick += ticks
	}
	metres := slices.Clone(g.Metres)
	for i := 1; i < len(metres); i++ {
		metres[i].Tick += ticks
	}
	return NewGrid(g.Resolution, tempos, metres)
}

// MainTempo returns the tempo that is in force for the longest time before end.
func (g Grid) MainTempo(end time.Duration) Tempo {
	main := g.Tempos[0]
	totals := map[time.Duration]time.Duration{} // by the length of a quarter note
	for i, t := range g.Tempos {
		until := end
		if i+1 < len(g.Tempos) {
			until = min(end, g.Tempos[i+1].time)
		}
		totals[t.Quarter] += max(0, until-t.time)
		if totals[t.Quarter] > totals[main.Quarter] {
			main = t
		}
	}
	return main
}

// Cursor converts ticks like Grid.Time, but faster when each tick is near the one before.
type Cursor struct {
	Grid *Grid

	// The latest conversion, which the notes of a chord share.
	tick int64
	time time.Duration

	// The tempo that was used for it, which is in force until a tick.
	tempo *Tempo
	until int64
	index int // in the grid's tempos
}

// Time returns when tick falls. Tick must not be negative.
func (c *Cursor) Time(tick int64) time.Duration {
	if tick != c.tick {
		c.convert(tick)
	}
	return c.time
}

func (c *Cursor) convert(tick int64) {
	if tick >= c.until || tick < c.tempo.Tick {
		c.findTempo(tick)
	}
	c.tick = tick
	c.time, _ = c.tempo.at(tick, c.Grid.Resolution)
}

func (c *Cursor) findTempo(tick int64) {
	const maxSteps = 4 // past this many tempo changes, a search is quicker than stepping
	tempos := c.Grid.Tempos
	i := c.index
	for i+1 < len(tempos) && tick >= tempos[i+1].Tick && i < c.index+maxSteps {
		i++
	}
	if i == c.index+maxSteps || tick < tempos[i].Tick {
		i = c.Grid.tempoIndex(tick)
	}
	c.index = i
	c.tempo = &tempos[i]
	c.until = math.MaxInt64
	if i+1 < len(tempos) {
		c.until = tempos[i+1].Tick
	}
}

func (g Grid) tempoIndex(tick int64) int {
	return lastIndex(len(g.Tempos), func(i int) bool { return g.Tempos[i].Tick > tick })
}

// at returns the time of a tick in this tempo, and the remainder of rounding it down.
// Ticks times nanoseconds can overflow 64 bits, so the product has 128.
func (t *Tempo) at(tick, resolution int64) (time.Duration, uint64) {
	high, low := bits.Mul64(uint64(tick-t.Tick), uint64(t.Quarter))
	low, carry := bits.Add64(low, t.remainder, 0)
	high += carry
	if high >= uint64(resolution) {
		return never, 0
	}
	elapsed, remainder := bits.Div64(high, low, uint64(resolution))
	return min(t.time+time.Duration(min(elapsed, uint64(never))), never), remainder
}

// lastIndex returns the last of n indices that is not too late, or 0 if all are.
func lastIndex(n int, tooLate func(int) bool) int { return max(0, sort.Search(n, tooLate)-1) }

// sortedChanges returns initial and the listed changes in order, with only the last of those that share a tick.
func sortedChanges[T any](initial T, listed []T, tick func(T) int64) []T {
	all := append([]T{initial}, listed...)
	slices.SortStableFunc(all, func(a, b T) int { return cmp.Compare(tick(a), tick(b)) })
	kept := all[:0]
	for i, change := range all {
		if i+1 == len(all) || tick(all[i+1]) != tick(change) {
			kept = append(kept, change)
		}
	}
	return kept
}
