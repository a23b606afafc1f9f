package edit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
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
	change := Change{Confidence: d.confirmed(e.Bar)}
	by := e.To - d.Bars().BarTime(e.Bar)
	if by == 0 {
		return change, nil
	}
	if e.Bar == 1 {
		return Change{}, fmt.Errorf("%w: the first bar starts with the song", ErrTempo)
	}
	grid := d.FileGrid()
	tempos, err := stretched(temposOf(grid), grid, d.BarTick(e.Bar-1), line, by)
	if err == nil && !e.WithLater {
		tempos, err = stretched(tempos, grid, line, d.BarTick(e.Bar+1), -by)
	}
	if err != nil {
		return Change{}, err
	}
	change.Tempos = differenceOf(temposOf(grid), tempos, compareTempos)
	return d.withSoundsFoundAgain(change, d.BarTick(max(1, e.Bar-2)), d.BarTick(e.Bar+2))
}

// withSoundsFoundAgain completes a change of tempo. A key between two ticks that is not exactly on its note of the
// music may then be too far from it, or near enough to one, and so stands for another, as it would once saved.
func (d *Document) withSoundsFoundAgain(change Change, from, to int64) (Change, error) {
	moved, _, err := d.Apply(change)
	if err != nil {
		return Change{}, err
	}
	for rank, level := range chart.Levels {
		before := d.Starting(level, from, to)
		after := moved.findSounds(slices.Clone(before), before)
		change.Notes[rank] = differenceOf(before, after, compareNotes)
	}
	return change, nil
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

// PlacedBeats returns the beats of Bars as a file stores them. It returns nil if those are the file's own
// and the notes, at this timing, still bear them out.
func (d *Document) PlacedBeats() (beats []chart.PlacedBeat) {
	song := d.Music()
	if song.GridSource() == chart.FileGrid && analyze.Song(song, song.Corrections).GridSource() == chart.FileGrid {
		return nil
	}
	bars := d.Bars()
	end := bars.BarTick(bars.BarAt(song.Length) + 1)
	for tick := int64(0); tick <= end; {
		this, next, downbeat := bars.Beat(tick)
		tick = next
		if this < 0 { // the song starts within this beat
			continue
		}
		metre := bars.MetreAt(this)
		beats = append(beats, chart.PlacedBeat{Tick: d.Tick(bars.Time(this)), Downbeat: downbeat, Count: metre.UnitsInBeat(), Unit: metre.Unit})
	}
	return beats
}

// Confidence returns how sure it is that the tempo map follows the recording. It is empty unless the song was aligned.
func (d *Document) Confidence() []chart.Confidence { return d.music.confidence }

// Doubtful reports whether alignment was unsure where the recording plays a bar, and the author has not placed it since.
func (d *Document) Doubtful(bar int) bool {
	confidence, aligned := d.confidenceIn(bar)
	return aligned && confidence < chart.DoubtfulBelow
}

// confidenceIn looks in the middle of a bar, because a bar line that was found may be a tick from the one that was aligned.
func (d *Document) confidenceIn(bar int) (value float64, aligned bool) {
	return chart.Properties{Confidence: d.music.confidence}.ConfidenceAt((d.BarTick(bar) + d.BarTick(bar+1)) / 2)
}

// confirmed returns the change that makes one bar certain.
func (d *Document) confirmed(bar int) Difference[chart.Confidence] {
	const certain = 1
	if value, aligned := d.confidenceIn(bar); !aligned || value == certain {
		return Difference[chart.Confidence]{}
	}
	before := d.music.confidence
	from, to := d.BarTick(bar), d.BarTick(bar+1)
	next, _ := chart.Properties{Confidence: before}.ConfidenceAt(to)
	after := slices.DeleteFunc(slices.Clone(before), func(c chart.Confidence) bool { return c.Tick >= from && c.Tick <= to })
	after = append(after, chart.Confidence{Tick: from, Value: certain}, chart.Confidence{Tick: to, Value: next})
	if from > 0 && before[0].Tick >= from { // the first value also held for the bars before it
		after = append(after, chart.Confidence{Value: before[0].Value})
	}
	slices.SortFunc(after, compareConfidence)
	return differenceOf(before, after, compareConfidence)
}
