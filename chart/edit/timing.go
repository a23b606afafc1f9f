package edit

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Tempo is the length of a quarter note from a tick on.
type Tempo struct {
	Tick    int64         `json:"tick"`
	Quarter time.Duration `json:"quarter"`
}

func compareTempos(a, b Tempo) int {
	return cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(a.Quarter, b.Quarter))
}

func temposOf(grid chart.Grid) []Tempo {
	tempos := make([]Tempo, len(grid.Tempos))
	for i, t := range grid.Tempos {
		tempos[i] = Tempo{Tick: t.Tick, Quarter: t.Quarter}
	}
	return tempos
}

func compareConfidence(a, b chart.Confidence) int {
	return cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(a.Value, b.Value))
}

// timing is when a document's ticks and bars fall, and how sure that is.
type timing struct {
	file       chart.Grid
	bars       chart.Grid         // the same as file, unless they were found by analysis
	confidence []chart.Confidence // one to a tick; empty unless the song was aligned
}

func timingOf(song *chart.Song) timing {
	t := timing{file: song.FileGrid(), bars: song.Grid}
	stored := song.Properties.Confidence
	for i, c := range stored {
		if i+1 == len(stored) || stored[i+1].Tick != c.Tick {
			t.confidence = append(t.confidence, c)
		}
	}
	return t
}

// changed returns the timing of a song after a change.
func (t timing) changed(c Change, original *chart.Song) (_ timing, err error) {
	if t.file, err = changedGrid(t.file, c.Tempos); err != nil {
		return t, err
	}
	t.bars = t.file
	if original.GridSource() == chart.FoundGrid {
		t.bars = foundBarsAt(original, t.file)
	}
	t.confidence, err = c.Confidence.apply(t.confidence, compareConfidence)
	return t, err
}

// foundBarsAt returns the bars that were found in a song, as they fall when its file has another tempo map.
func foundBarsAt(song *chart.Song, file chart.Grid) chart.Grid {
	found, before := song.Grid, song.FileGrid()
	if slices.Equal(before.Tempos, file.Tempos) {
		return found
	}
	var ticks []int64 // at which either grid changes its tempo
	for _, t := range found.Tempos {
		ticks = append(ticks, t.Tick)
	}
	for _, t := range file.Tempos {
		ticks = append(ticks, found.Tick(before.Time(t.Tick)))
	}
	slices.Sort(ticks)
	ticks = slices.Compact(ticks)
	const lastStretch = 64 // quarter notes over which the tempo after the last change is measured
	ticks = append(ticks, ticks[len(ticks)-1]+lastStretch*found.Resolution)

	newTime := func(tick int64) time.Duration {
		at := found.Time(tick)
		nearest := before.Tick(at)
		return at + file.Time(nearest) - before.Time(nearest)
	}
	tempos := make([]chart.Tempo, len(ticks)-1)
	for i := range tempos {
		quarters := float64(ticks[i+1]-ticks[i]) / float64(found.Resolution)
		quarter := math.Round(float64(newTime(ticks[i+1])-newTime(ticks[i])) / quarters)
		tempos[i] = chart.Tempo{Tick: ticks[i], Quarter: max(1, time.Duration(quarter))}
	}
	return chart.NewGrid(found.Resolution, tempos, found.Metres)
}

func changedGrid(grid chart.Grid, change Difference[Tempo]) (chart.Grid, error) {
	changed, err := change.apply(temposOf(grid), compareTempos)
	if err != nil {
		return grid, err
	}
	tempos := make([]chart.Tempo, len(changed))
	for i, t := range changed {
		if t.Quarter <= 0 || t.Tick < 0 || i > 0 && t.Tick == changed[i-1].Tick {
			return grid, ErrMismatch
		}
		tempos[i] = chart.Tempo{Tick: t.Tick, Quarter: t.Quarter}
	}
	return chart.NewGrid(grid.Resolution, tempos, grid.Metres), nil
}
