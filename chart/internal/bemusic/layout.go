package bemusic

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
)

// Layout is the controller that a chart is written for.
type Layout struct {
	Mode       string // as bmson names it; this is the id of the chart's part
	Keys       int
	Turntables int
}

// The layouts of BMS.
var (
	Beat5  = Layout{Mode: "beat-5k", Keys: 5, Turntables: 1}
	Beat7  = Layout{Mode: "beat-7k", Keys: 7, Turntables: 1}
	Beat10 = Layout{Mode: "beat-10k", Keys: 10, Turntables: 2}
	Beat14 = Layout{Mode: "beat-14k", Keys: 14, Turntables: 2}
	Popn9  = Layout{Mode: "popn-9k", Keys: 9}
)

// ScratchLane is the lane of the turntable, which is left of the keys.
const ScratchLane = 0

// Lanes returns the number of lanes.
func (l Layout) Lanes() int { return l.Keys + l.Turntables }

// KeyLane returns the lane of a key, which is counted from 1.
func (l Layout) KeyLane(key int) int { return l.Turntables + key - 1 }

func (l Layout) part() chart.Part {
	name := fmt.Sprint(l.Keys, "K")
	if l.Turntables > 0 {
		name += "+1"
	}
	return chart.Part{ID: l.Mode, Name: name}
}
