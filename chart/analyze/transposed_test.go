package analyze_test

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestTheHandsKnowTheMelodyInAnyKey(t *testing.T) {
	for _, name := range []string{"comet", "ode-to-joy"} { // a band, and a piano
		song := must.Get(must.Get(library.Open(name, ""))(t).Transposed(2))(t)
		got := analyze.HandsOf(song, analyze.Assignment{}).Melody().Lead()
		if want := analyze.MelodyOf(song).Lead(); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s: the lead has %d notes, which are not the %d of MelodyOf", name, len(got), len(want))
		}
	}
}
