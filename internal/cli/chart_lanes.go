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
	modifierFlags
	Speed speed `default:"1" placeholder:"0.25..2" help:"The speed to rate the chart at; its times stay as written."`
	jsonFlag
}

func (c *chartLanes) Run() error {
	chosen, err := c.session(c.Song)
	if err != nil {
		return err
	}
	chosen, err = c.withModifiers(chosen)
	if err != nil {
		return err
	}
	rating := arrange.RatingAt(chosen.Chart, float64(c.Speed))
	if c.JSON {
		return printLanesJSON(chosen.Song, chosen.Chart, rating)
	}
	return printLanes(chosen.Song, chosen.Chart, rating)
}

// partOfKey returns the id of the part that a key stands for, or else the chart's own.
func partOfKey(song *chart.Song, c chart.Chart, key chart.LaneNote) string {
	if n, ok := song.NoteOf(key); ok {
		return song.Parts[n.Part].ID
	}
	return c.Part
}

func printLanesJSON(song *chart.Song, c chart.Chart, rating float64) error {
	var head jsonFields
	head.addString("part", c.Part)
	head.addInt("lanes", c.Lanes)
	head.addString("level", string(c.Level))
	head.addFloat("rating", rating)
	head.addList("hazards", len(c.Hazards), func(fields *jsonFields, i int) {
		fields.addSeconds("time", c.Hazards[i].Time)
		fields.addInt("lane", c.Hazards[i].Lane)
		fields.addString("kind", c.Hazards[i].Kind.String())
	})
	return streamJSON(head, "notes", c.Notes, func(fields *jsonFields, _ int, n chart.LaneNote) {
		fields.addSeconds("time", n.Time)
		fields.addSeconds("length", n.Length)
		fields.addInt("lane", n.Lane)
		fields.addInt("pitch", int(n.Pitch))
		if c.Piano() {
			fields.addString("hand", n.Hand.String())
			fields.addString("name", chart.NoteName(n.Pitch, n.Label.Accidental()))
		}
		if n.Label.Finger() != 0 {
			fields.addInt("finger", int(n.Label.Finger()))
		}
		fields.addString("part", partOfKey(song, c, n))
		fields.addString("kind", n.KindName())
	})
}

func printLanes(song *chart.Song, c chart.Chart, rating float64) error {
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "part %s, %s, %s, rating %.2f\n", c.Part, layoutOf(c), c.Level, rating)
		fmt.Fprintln(out, "     time   length  lane  pitch  part")
		for _, n := range c.Notes {
			fmt.Fprintf(out, "%9.3f %8.3f %5d %6d  %s", n.Time.Seconds(), n.Length.Seconds(), n.Lane, n.Pitch, partOfKey(song, c, n))
			if n.PlayedKind() != chart.Plain {
				fmt.Fprintf(out, "  (%s)", n.KindName())
			}
			fmt.Fprintln(out)
		}
		if len(c.Hazards) > 0 {
			fmt.Fprintln(out, "     time   length  lane  hazard")
		}
		for _, h := range c.Hazards {
			fmt.Fprintf(out, "%9.3f %8.3f %5d  %s\n", h.Time.Seconds(), h.Length.Seconds(), h.Lane, h.Kind)
		}
	})
}
