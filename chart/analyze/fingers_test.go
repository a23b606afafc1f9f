package analyze_test

import (
	"fmt"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
)

func ExampleFingers() {
	const step = time.Second / 4
	var scale []chart.Note
	for i, pitch := range []uint8{60, 62, 64, 65, 67, 69, 71, 72} {
		scale = append(scale, chart.Note{Time: time.Duration(i) * step, Length: step, Pitch: pitch})
	}
	fmt.Printf("%v\n", analyze.Fingers(scale, chart.RightHand, nil))

	thumbOnG := chart.FingerCorrection{Time: 4 * step, Pitch: 67, Finger: 1}
	fmt.Printf("%v\n", analyze.Fingers(scale, chart.RightHand, []chart.FingerCorrection{thumbOnG}))
	// Output:
	// [1 2 3 1 2 3 4 5]
	// [1 2 3 4 1 2 3 4]
}
