package passage

import (
	"reflect"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestParse(t *testing.T) {
	got := must.Get(Parse("L 1000 C4:5- r Eb4:3~3+F#4:1 G4:2"))(t)
	want := Passage{
		Hand: chart.LeftHand,
		Notes: []chart.Note{
			{Length: 2 * time.Second, Pitch: 60},
			{Time: 3 * time.Second, Length: 3 * time.Second, Pitch: 63},
			{Time: 3 * time.Second, Length: time.Second, Pitch: 66},
			{Time: 4 * time.Second, Length: time.Second, Pitch: 67},
		},
		Fingers: []chart.Finger{5, 3, 1, 2},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestParseRefusesBadLines(t *testing.T) {
	for _, line := range []string{"", "X 100 C4:1", "R fast C4:1", "R 100 H4:1", "R 100 C4:6"} {
		if _, err := Parse(line); err == nil {
			t.Errorf("%q is accepted", line)
		}
	}
}
