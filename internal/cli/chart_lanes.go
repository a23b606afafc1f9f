package cli

import (
	"bufio"
	"fmt"

	"github.com/stavefall/stavefall/chart"
)

type chartLanes struct {
	songArg
	choiceFlags
	jsonFlag
}

type lanesJSON struct {
	Part  string         `json:"part"`
	Lanes int            `json:"lanes"`
	Level chart.Level    `json:"level"`
	Notes []laneNoteJSON `json:"notes"`
}

type laneNoteJSON struct {
	Time   float64 `json:"time"`
	Length float64 `json:"length"`
	Lane   int     `json:"lane"`
	Pitch  uint8   `json:"pitch"`
}

func (c *chartLanes) Run() error {
	session, err := c.session(c.Song)
	if err != nil {
		return err
	}
	chosen := session.Chart
	listing := lanesJSON{chosen.Part, chosen.Lanes, chosen.Level, make([]laneNoteJSON, len(chosen.Notes))}
	for i, n := range chosen.Notes {
		listing.Notes[i] = laneNoteJSON{n.Time.Seconds(), n.Length.Seconds(), n.Lane, n.Pitch}
	}
	if c.JSON {
		return printJSON(listing)
	}
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "part %s, %d lanes, %s\n     time   length  lane  pitch\n", listing.Part, listing.Lanes, listing.Level)
		for _, n := range listing.Notes {
			fmt.Fprintf(out, "%9.3f %8.3f %5d %6d\n", n.Time, n.Length, n.Lane, n.Pitch)
		}
	})
}
