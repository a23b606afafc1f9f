package profile

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// PlanItem is an item of a day's practice plan that the player has been through.
type PlanItem struct {
	At            time.Time   `json:"at"`
	Part          string      `json:"part"`
	Lanes         int         `json:"lanes"`
	Level         chart.Level `json:"level"`
	Transposition int         `json:"transposition,omitempty"`
	FirstBar      int         `json:"first_bar"`
	LastBar       int         `json:"last_bar"`
	Review        bool        `json:"review"` // the bars had been mastered before
}
