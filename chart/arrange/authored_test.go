package arrange_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestThinnedLevelsKeepTheAuthorsLanesAndTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		song := anySong.Draw(t, "song")
		lanes := rapid.IntRange(1, 18).Draw(t, "lanes")
		authored := chart.Chart{Part: "guitar", Lanes: lanes, Level: "Insane", UntimedReleases: true}
		for _, n := range song.Parts[0].Notes {
			authored.Notes = append(authored.Notes, chart.LaneNote{Time: n.Time, Length: n.Length, Lane: int(n.Pitch) % authored.Lanes})
		}
		for row := range authored.Rows() {
			slices.SortFunc(row, func(a, b chart.LaneNote) int { return a.Lane - b.Lane })
		}
		song.Parts = nil
		harder := authored
		for _, level := range []chart.Level{chart.Hard, chart.Normal, chart.Easy} {
			c := arrange.Thin(song, authored, level)
			if err := errors.Join(playable(song.Grid, c), nested(c, harder)); err != nil || c.Level != level || !c.UntimedReleases {
				t.Fatalf("%v in %+v", err, c)
			}
			for _, n := range c.Notes {
				isSource := func(a chart.LaneNote) bool { return a.Time == n.Time && a.Lane == n.Lane && a.Length >= n.Length }
				if !slices.ContainsFunc(authored.Notes, isSource) {
					t.Fatalf("the author did not write %v", n)
				}
			}
			harder = c
		}
	})
}

func TestThinningCountsFromTheAuthorsLevel(t *testing.T) {
	song := sketch.Song()
	authored := chartsOf(sketch.Line(500*ms, wander(100)...), 4)[expert]
	authored.Level = chart.Normal
	for level, want := range map[chart.Level]int{chart.Easy: 67, chart.Normal: 100, chart.Expert: 100} {
		if got := len(arrange.Thin(song, authored, level).Notes); got < want || got > want+1 { // a row comes with its repeat
			t.Errorf("%s has %d notes, want %d", level, got, want)
		}
	}
}
