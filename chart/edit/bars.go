package edit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// The tempos that moving a bar line may lead to.
const (
	shortestQuarter = time.Minute / 2000
	longestQuarter  = 16 * time.Second // a file can hold little more
)

// ErrTempo refuses to move a bar line to where the bars beside it would have no possible tempo.
var ErrTempo = errors.New("the bar line cannot go there")

// MoveBar moves a bar line to another time in the recording. The bars on both sides of it change their tempo,
// and the other bar lines stay. Notes keep their ticks, so they move with their bars. The bar is then no longer
// doubtful, even if To is where its line was.
type MoveBar struct {
	Bar int
	To  time.Duration
	// WithLater moves every later bar line by as much, so that only the bar before the line changes its tempo.
	WithLater bool
}

// On implements Edit.
func (e MoveBar) On(d *Document) (Change, error) {
	line := d.BarTick(e.Bar)
	if e.Bar < 1 || !d.contains(line) {
		return Change{}, ErrOutside
	}
	var change Change
	if !slices.Contains(d.music.settled, line) {
		change.Settled.Added = []int64{line}
	}
	by := e.To - d.Bars().BarTime(e.Bar)
	if by == 0 {
		return change, nil
	}
	if e.Bar == 1 {
		return Change{}, fmt.Errorf("%w: the first bar starts with the song", ErrTempo)
	}
	var err error
	if change.Tempos, err = e.tempos(d.music.file, d.BarTick, by); err != nil {
		return Change{}, err
	}
	if d.music.found {
		change.FoundTempos, err = e.tempos(d.Bars(), d.Bars().BarTick, by)
	}
	return change, err
}

// tempos returns the change that moves the bar line by some time in a grid, whose bar lines are at the given ticks.
func (e MoveBar) tempos(grid chart.Grid, barTick func(bar int) int64, by time.Duration) (Difference[Tempo], error) {
	before := temposOf(grid)
	after, err := stretched(slices.Clone(before), grid, barTick(e.Bar-1), barTick(e.Bar), by)
	if err == nil && !e.WithLater {
		after, err = stretched(after, grid, barTick(e.Bar), barTick(e.Bar+1), -by)
	}
	if err != nil {
		return Difference[Tempo]{}, err
	}
	return differenceOf(before, after, compareTempos), nil
}

// stretched changes tempos so that the ticks between two of a grid's take longer by some time. The tempos
// between them keep their proportions. Each is a whole number of microseconds, as in a file.
func stretched(tempos []Tempo, grid chart.Grid, from, to int64, by time.Duration) ([]Tempo, error) {
	length := grid.Time(to) - grid.Time(from)
	if length <= 0 {
		return nil, ErrTempo
	}
	tempos, first := withChangeAt(tempos, from)
	tempos, end := withChangeAt(tempos, to)
	for i := first; i < end; i++ {
		old := tempos[i].Quarter
		quarter := math.Round(float64(old) * float64(length+by) / float64(length))
		if quarter < float64(min(old, shortestQuarter)) || quarter > float64(max(old, longestQuarter)) {
			return nil, fmt.Errorf("%w: a bar beside it would be too short or too long", ErrTempo)
		}
		tempos[i].Quarter = time.Duration(quarter).Round(time.Microsecond)
	}
	return tempos, nil
}

// withChangeAt returns tempos with one that starts at a tick, and the index of that one.
func withChangeAt(tempos []Tempo, tick int64) ([]Tempo, int) {
	i, found := slices.BinarySearchFunc(tempos, tick, func(t Tempo, tick int64) int { return cmp.Compare(t.Tick, tick) })
	if !found {
		tempos = slices.Insert(tempos, i, Tempo{Tick: tick, Quarter: tempos[i-1].Quarter})
	}
	return tempos, i
}

// Doubtful reports whether alignment was unsure where the recording plays a bar, and the author has not placed it since.
func (d *Document) Doubtful(bar int) bool {
	line := d.BarTick(bar)
	confidence, aligned := d.music.original.Properties.ConfidenceAt(line)
	return aligned && confidence < chart.DoubtfulBelow && !slices.Contains(d.music.settled, line)
}
