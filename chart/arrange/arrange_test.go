package arrange_test

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/sketch"
)

func Example() {
	song := sketch.Song(sketch.Line(500*time.Millisecond, 60, 62, 64, 65, 64, 60))
	for _, note := range arrange.Charts(song, song.Parts[0], 4)[3].Notes {
		fmt.Print(note.Lane)
	}
	// Output: 012320
}

func TestLevelsNestAndStayInTheirLanes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		step := time.Duration(rapid.IntRange(20, 900).Draw(t, "step")) * time.Millisecond
		song := sketch.Song(sketch.Line(step, rapid.SliceOfN(rapid.Uint8Range(0, 127), 1, 80).Draw(t, "pitches")...))
		lanes := rapid.IntRange(1, chart.MaxLanes).Draw(t, "lanes")
		var easier []chart.LaneNote
		for _, c := range arrange.Charts(song, song.Parts[0], lanes) {
			for _, n := range c.Notes {
				if n.Lane < 0 || n.Lane >= lanes {
					t.Fatalf("%s has lane %d", c.Level, n.Lane)
				}
			}
			for _, n := range easier {
				if i := c.FirstAt(n.Time); i == len(c.Notes) || c.Notes[i].Time != n.Time {
					t.Fatalf("%s lacks the row at %v", c.Level, n.Time)
				}
			}
			easier = c.Notes
		}
	})
}
