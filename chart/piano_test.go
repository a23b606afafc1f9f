package chart_test

import (
	"reflect"
	"testing"

	"github.com/stavefall/stavefall/chart"
)

func TestALabelKeepsEveryAccidentalWithEveryFinger(t *testing.T) {
	for accidental := chart.Accidental(-3); accidental <= 3; accidental++ {
		for finger := range chart.Finger(6) {
			label := chart.LabelOf(accidental, finger)
			if label.Accidental() != accidental || label.Finger() != finger {
				t.Errorf("%d and %d come back as %d and %d", accidental, finger, label.Accidental(), label.Finger())
			}
		}
	}
}

func TestALaneNoteStaysSmall(t *testing.T) {
	if size := reflect.TypeFor[chart.LaneNote]().Size(); size > 40 {
		t.Errorf("it takes %d bytes, and a chart may have millions", size)
	}
}
