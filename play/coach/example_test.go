package coach_test

import (
	"fmt"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
)

// A player misses the third of four bars. The coach picks a passage around it, and a slower speed.
func Example() {
	song := &chart.Song{Grid: chart.NewGrid(480, nil, nil)} // 4/4 at 120 beats a minute
	notes := chart.Chart{Lanes: 1}
	for beat := range 16 {
		notes.Notes = append(notes.Notes, chart.LaneNote{Time: time.Duration(beat) * time.Second / 2})
	}
	inputs := slices.DeleteFunc(judge.Autoplay(notes), func(in judge.Input) bool { return song.Grid.BarAt(in.Time) == 3 })
	pass := judge.Run(notes, judge.Standard, inputs)

	now := time.Now()
	drill := coach.New(song, notes, coach.AttemptsOf(song.Grid, pass, now)).Drill(coach.Bars{First: 1, Last: 4}, now)
	fmt.Println("bars", drill.First, "to", drill.Last, "at speed", drill.Speed)
	// Output: bars 3 to 4 at speed 0.55
}
