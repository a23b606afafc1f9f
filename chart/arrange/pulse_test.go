package arrange

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
)

func TestEachPlaceInTheBarHasItsStrength(t *testing.T) {
	for metre, want := range map[chart.Metre][]strength{
		{Beats: 4, Unit: 4}: {downbeat, halfBeat, onBeat, halfBeat, midBar, halfBeat, onBeat, halfBeat, downbeat},
		{Beats: 3, Unit: 4}: {downbeat, halfBeat, onBeat, halfBeat, onBeat, halfBeat, downbeat},
		{Beats: 6, Unit: 8}: {downbeat, halfBeat, halfBeat, midBar, halfBeat, halfBeat, downbeat},
	} {
		p := pulse{grid: chart.NewGrid(480, nil, []chart.Metre{metre}), leeway: 30}
		var got []strength
		for eighth := range int64(len(want)) {
			got = append(got, p.strength(240*eighth-eighth)) // rushing a little
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d/%d: got %v, want %v", metre.Beats, metre.Unit, got, want)
		}
	}
}

func TestPlayingToAClickHasAPulseAndFreePlayingHasNone(t *testing.T) {
	for name, c := range map[string]struct {
		tick   func(i int64) int64
		metred bool
		late   bool
	}{
		"sequenced":      {func(i int64) int64 { return 120 * i }, true, false},
		"swung and late": {func(i int64) int64 { return i/2*480 + i%2*320 + 25 + i*7%31 }, true, true},
		"free":           {func(i int64) int64 { return 217*i + i*i%53 }, false, false},
	} {
		rows := make([]row, 200)
		for i := range rows {
			rows[i].tick = c.tick(int64(i))
		}
		if p, metred := pulseOf(chart.NewGrid(480, nil, nil), rows); metred != c.metred || metred && (p.lag > 0) != c.late {
			t.Errorf("%s: metred is %v, with a lag of %d", name, metred, p.lag)
		}
	}
}
