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

type noteJSON struct {
	Time     float64 `json:"time"`
	Length   float64 `json:"length"`
	Pitch    uint8   `json:"pitch"`
	Velocity uint8   `json:"velocity"`
	Part     string  `json:"part"`
	Drum     bool    `json:"drum"`
	Bar      int     `json:"bar"`
	Beat     float64 `json:"beat"`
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
	notes := make([]noteJSON, len(part.Notes))
	for i, n := range part.Notes {
		bar, offset := song.Grid.Bar(n.Tick)
		own := &song.Parts[n.Part]
		notes[i] = noteJSON{n.Time.Seconds(), n.Length.Seconds(), n.Pitch, n.Velocity, own.ID, own.Drums, bar, float64(offset) / float64(song.Grid.Resolution)}
	}
	if c.JSON {
		return printJSON(map[string][]noteJSON{"notes": notes})
	}
	return printing(func(out *bufio.Writer) {
		fmt.Fprintln(out, "     time   length    bar    beat  pitch  velocity  part")
		for _, n := range notes {
			fmt.Fprintf(out, "%9.3f %8.3f %6d %7.3f %6d %9d  %s\n", n.Time, n.Length, n.Bar, n.Beat, n.Pitch, n.Velocity, n.Part)
		}
	})
}
