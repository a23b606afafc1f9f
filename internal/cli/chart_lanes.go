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

func (c *chartLanes) Run() error {
	session, err := c.session(c.Song)
	if err != nil {
		return err
	}
	chosen := session.Chart
	if c.JSON {
		head := object(nil).text("part", chosen.Part).whole("lanes", chosen.Lanes).text("level", string(chosen.Level))
		return streamJSON(head, "notes", chosen.Notes, func(o object, n chart.LaneNote) object {
			if o = o.seconds("time", n.Time).seconds("length", n.Length).whole("lane", n.Lane).whole("pitch", int(n.Pitch)); chosen.Piano() {
				return o.text("hand", n.Hand.String())
			}
			return o
		})
	}
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "part %s, %s, %s\n     time   length  lane  pitch\n", chosen.Part, layoutOf(chosen), chosen.Level)
		for _, n := range chosen.Notes {
			fmt.Fprintf(out, "%9.3f %8.3f %5d %6d\n", n.Time.Seconds(), n.Length.Seconds(), n.Lane, n.Pitch)
		}
	})
}
