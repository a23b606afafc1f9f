package fingering

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart/analyze/internal/fingering/passage"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestShippedWeightsFillTheirTables(t *testing.T) {
	if want := binary.Size(Weights{}); len(fitted) != want {
		t.Errorf("weights.bin has %d bytes, want %d: run go run ./fit", len(fitted), want)
	}
}

func TestCountingTeachesTheSearchAnOddFingering(t *testing.T) {
	p := must.Get(passage.Parse("R 300 C4:2 D4:4 E4:1~2 G4:2+A4:5 F4:3"))(t)
	w := new(Weights)
	for round := range 100 {
		found := NewModel(w).Search(p.Notes, p.Hand, nil)
		if slices.Equal(found, p.Fingers) {
			if round == 0 {
				t.Error("the search finds these fingers without weights")
			}
			return
		}
		w.Count(p.Notes, p.Hand, p.Fingers, -2)
		w.Count(p.Notes, p.Hand, found, 2)
	}
	t.Error("the search never finds the fingers that were made cheap")
}
