package cli

import (
	"bufio"
	"fmt"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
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
	if c.JSON {
		return printLanesJSON(session.Chart)
	}
	return printLanes(session.Chart)
}

func printLanesJSON(c chart.Chart) error {
	var head jsonFields
	head.addString("part", c.Part)
	head.addInt("lanes", c.Lanes)
	head.addString("level", string(c.Level))
	head.addFloat("rating", arrange.Rating(c))
	return streamJSON(head, "notes", c.Notes, func(fields *jsonFields, _ int, n chart.LaneNote) {
		fields.addSeconds("time", n.Time)
		fields.addSeconds("length", n.Length)
		fields.addInt("lane", n.Lane)
		fields.addInt("pitch", int(n.Pitch))
		if c.Piano() {
			fields.addString("hand", n.Hand.String())
			fields.addString("name", chart.NoteName(n.Pitch, n.Accidental))
		}
		if n.Finger != 0 {
			fields.addInt("finger", int(n.Finger))
		}
	})
}

func printLanes(c chart.Chart) error {
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "part %s, %s, %s\n", c.Part, layoutOf(c), c.Level)
		fmt.Fprintln(out, "     time   length  lane  pitch")
		for _, n := range c.Notes {
			fmt.Fprintf(out, "%9.3f %8.3f %5d %6d\n", n.Time.Seconds(), n.Length.Seconds(), n.Lane, n.Pitch)
		}
	})
}
