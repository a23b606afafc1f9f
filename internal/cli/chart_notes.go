package cli

import (
	"bufio"
	"fmt"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/files"
)

type chartNotes struct {
	songArg
	Part string `placeholder:"ID" help:"Only the notes of this part."`
	encodingFlag
	jsonFlag
}

func (c *chartNotes) Run() error {
	song, err := c.open(c.Song)
	if err != nil {
		return err
	}
	var part chart.Part
	if c.Part == "" {
		part.Notes = song.Notes()
	} else if part, err = library.Part(song, c.Part); err != nil {
		return files.Explain(c.Song, err)
	}
	place := func(n chart.Note) (bar int, beat float64) {
		bar, offset := song.Grid.Bar(n.Tick)
		return bar, float64(offset) / float64(song.Grid.Resolution)
	}
	if c.JSON {
		return streamJSON(nil, "notes", part.Notes, func(o object, n chart.Note) object {
			bar, beat := place(n)
			own := &song.Parts[n.Part]
			return o.seconds("time", n.Time).seconds("length", n.Length).whole("pitch", int(n.Pitch)).whole("velocity", int(n.Velocity)).
				text("part", own.ID).flag("drum", own.Drums).whole("bar", bar).number("beat", beat)
		})
	}
	return printing(func(out *bufio.Writer) {
		fmt.Fprintln(out, "     time   length    bar    beat  pitch  velocity  part")
		for _, n := range part.Notes {
			bar, beat := place(n)
			fmt.Fprintf(out, "%9.3f %8.3f %6d %7.3f %6d %9d  %s\n", n.Time.Seconds(), n.Length.Seconds(), bar, beat, n.Pitch, n.Velocity, song.Parts[n.Part].ID)
		}
	})
}
