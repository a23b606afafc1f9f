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
	songFlags
	jsonFlag
}

func (c *chartNotes) Run() error {
	song, err := c.open(c.Song)
	if err != nil {
		return err
	}
	notes, err := c.notesOf(song)
	if err != nil {
		return err
	}
	if c.JSON {
		return printNotesJSON(song, notes)
	}
	return printNotes(song, notes)
}

func (c *chartNotes) notesOf(song *chart.Song) ([]chart.Note, error) {
	if c.Part == "" {
		return song.Notes(), nil
	}
	part, err := library.Part(song, c.Part)
	return part.Notes, files.Explain(c.Song, err)
}

func printNotesJSON(song *chart.Song, notes []chart.Note) error {
	return streamJSON(jsonFields{}, "notes", notes, func(fields *jsonFields, _ int, n chart.Note) {
		part := &song.Parts[n.Part]
		bar, beat := barAndBeat(&song.Grid, n.Tick)
		fields.addSeconds("time", n.Time)
		fields.addSeconds("length", n.Length)
		fields.addInt("pitch", int(n.Pitch))
		fields.addInt("velocity", int(n.Velocity))
		fields.addString("part", part.ID)
		fields.addBool("drum", part.Drums)
		fields.addInt("bar", bar)
		fields.addFloat("beat", beat)
	})
}

func printNotes(song *chart.Song, notes []chart.Note) error {
	return printing(func(out *bufio.Writer) {
		fmt.Fprintln(out, "     time   length    bar    beat  pitch  velocity  part")
		for _, n := range notes {
			bar, beat := barAndBeat(&song.Grid, n.Tick)
			fmt.Fprintf(out, "%9.3f %8.3f %6d %7.3f %6d %9d  %s\n",
				n.Time.Seconds(), n.Length.Seconds(), bar, beat, n.Pitch, n.Velocity, song.Parts[n.Part].ID)
		}
	})
}

// barAndBeat returns the bar that a tick is in, and the quarter notes since its bar line.
func barAndBeat(grid *chart.Grid, tick int64) (bar int, beat float64) {
	bar, offset := grid.Bar(tick)
	return bar, float64(offset) / float64(grid.Resolution)
}
