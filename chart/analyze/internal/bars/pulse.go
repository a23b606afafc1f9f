package bars

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
)

// pulse is a song's beats in time order. There are at least two. Finding and correcting bars both work on
// a pulse, which is then made into a grid.
type pulse []beat

type beat struct {
	time     time.Duration
	downbeat bool
	value    noteValue
}

// noteValue is the note that a beat is written as: 3 and 8 for a dotted quarter note.
type noteValue struct{ count, unit int }

var (
	quarterNote   = noteValue{1, 4}
	dottedQuarter = noteValue{3, 8}
)

// foundResolution is the ticks in a quarter note of a grid that is made from a pulse. It is finer than a millisecond.
const foundResolution = 9600

func (v noteValue) ticks() int64 { return 4 * foundResolution * int64(v.count) / int64(v.unit) }

// beatValue returns the note value of a metre's beat.
func beatValue(m chart.Metre) noteValue { return noteValue{m.UnitsInBeat(), m.Unit} }

// closestBeats is how close a pulse's beats may be. Of a file's that are closer, some are left out.
const closestBeats = 50 * time.Millisecond

// pulseOfGrid returns the beats of a grid up to the first after end, each later by some parts of itself out of beatPhases.
func pulseOfGrid(grid chart.Grid, end time.Duration, phase int64) (p pulse) {
	for tick := int64(0); len(p) < 2 || p[len(p)-1].time <= end; {
		this, next, downbeat := grid.Beat(tick)
		metre := grid.MetreAt(tick)
		b := beat{time: grid.Time(this + grid.BeatTicks(metre)*phase/beatPhases), downbeat: downbeat, value: beatValue(metre)}
		if len(p) == 0 || b.time-p[len(p)-1].time >= closestBeats {
			p = append(p, b)
		}
		tick = max(next, grid.Tick(p[len(p)-1].time+closestBeats)-grid.BeatTicks(metre))
	}
	return p
}

// placedPulse returns the beats that an author has placed, up to the first after the song's end.
// It returns nil if there are too few.
func placedPulse(song *chart.Song) (p pulse) {
	for _, placed := range song.Properties.Beats {
		b := beat{time: song.Grid.Time(placed.Tick), downbeat: placed.Downbeat, value: noteValue{placed.Count, placed.Unit}}
		if b.time > limit.SongLength {
			break
		}
		if len(p) == 0 || b.time-p[len(p)-1].time >= closestBeats {
			p = append(p, b)
		}
		if b.time > song.Length {
			break
		}
	}
	if len(p) < 2 {
		return nil
	}
	return p
}

// bars returns the beats of each bar. The first lacks a downbeat if the pulse opens with a pickup.
func (p pulse) bars() (bars []pulse) {
	first := 0
	for i := 1; i <= len(p); i++ {
		if i == len(p) || p[i].downbeat {
			bars = append(bars, p[first:i])
			first = i
		}
	}
	return bars
}

// edgeBars returns how many beats a whole bar has at the start of the pulse, and at its end.
func (p pulse) edgeBars() (first, last int) {
	const usual = 4
	bars := p.bars()
	if !p[0].downbeat {
		bars = bars[1:]
	}
	if len(bars) < 2 {
		return usual, usual
	}
	return len(bars[0]), len(bars[len(bars)-2])
}

// fromStart returns the pulse with more bars in front, in its opening tempo and metre, so that it opens
// with the last downbeat that is not after time zero.
func (p pulse) fromStart() pulse {
	period := p[1].time - p[0].time
	beatsInBar, _ := p.edgeBars()
	sinceDownbeat := 0 // of the earliest beat so far
	if pickup := len(p.bars()[0]); !p[0].downbeat {
		sinceDownbeat = max(1, beatsInBar-pickup)
	}
	var before pulse
	for earliest := p[0]; sinceDownbeat > 0 || earliest.time > chart.ChordSpread; {
		sinceDownbeat = (sinceDownbeat + beatsInBar - 1) % beatsInBar
		earliest.time -= period
		earliest.downbeat = sinceDownbeat == 0
		before = append(before, earliest)
	}
	slices.Reverse(before)
	p = append(before, p...)
	for bars := p.bars(); len(bars) > 1 && len(p)-len(bars[0]) >= 2 && bars[1][0].time <= chart.ChordSpread; bars = bars[1:] {
		p = p[len(bars[0]):]
	}
	p[0].time = min(p[0].time, 0) // no bar is made for the moment before a first downbeat that is a little late
	return p
}

// grid returns the grid that has these beats and bars. It goes on in the same way after the last of them.
func (p pulse) grid() chart.Grid {
	p = p.fromStart()
	_, lastBarBeats := p.edgeBars()
	var (
		tempos []chart.Tempo
		metres []chart.Metre
		ticks  = make([]int64, 0, len(p)+1) // of each beat, counted from the first
	)
	ticks = append(ticks, 0)
	bars := p.bars()
	for i, bar := range bars {
		value := bar[0].value
		beats := len(bar)
		if i == len(bars)-1 {
			beats = max(beats, lastBarBeats)
		}
		metre := chart.Metre{Tick: ticks[len(ticks)-1], Beats: beats * value.count, Unit: value.unit}
		if last := len(metres) - 1; last < 0 || metres[last].Beats != metre.Beats || metres[last].Unit != metre.Unit {
			metres = append(metres, metre)
		}
		for range bar {
			ticks = append(ticks, ticks[len(ticks)-1]+value.ticks())
		}
	}

	// The song starts at tick zero, somewhere in one of the first bar's beats.
	start := 0
	for start+2 < len(p) && p[start+1].time <= 0 {
		start++
	}
	startTick := ticks[start] + (ticks[start+1]-ticks[start])*int64(-p[start].time)/int64(p[start+1].time-p[start].time)
	p[start].time = 0
	ticks[start] = startTick
	for i := start; i+1 < len(p); i++ {
		// Rounding down never puts a beat after the note that it was found on.
		quarter := max(1, (p[i+1].time-p[i].time)*foundResolution/time.Duration(max(1, ticks[i+1]-ticks[i])))
		if len(tempos) == 0 || quarter != tempos[len(tempos)-1].Quarter {
			tempos = append(tempos, chart.Tempo{Tick: ticks[i] - startTick, Quarter: quarter})
		}
	}
	for i := range metres {
		metres[i].Tick -= startTick
	}
	return chart.NewGrid(foundResolution, tempos, metres)
}
