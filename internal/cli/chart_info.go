package cli

import (
	"bufio"
	"fmt"
	"slices"
	"text/tabwriter"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

type chartInfo struct {
	songArg
	encodingFlag
	jsonFlag
}

type infoJSON struct {
	Title    string          `json:"title"`
	Artist   string          `json:"artist"`
	Seconds  float64         `json:"seconds"`
	Notes    int             `json:"notes"`
	Parts    []partJSON      `json:"parts"`
	Problems []chart.Problem `json:"problems"`
}

type partJSON struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Drums    bool   `json:"drums"`
	Authored bool   `json:"authored"`
	Derived  bool   `json:"derived"` // its notes belong to other parts
	Notes    int    `json:"notes"`
}

func (c *chartInfo) Run() error {
	song, err := c.open(c.Song)
	if err != nil {
		return err
	}
	info := infoJSON{song.Title, song.Artist, song.Length.Seconds(), song.NoteCount(), []partJSON{}, listed(song.Problems)}
	for i, part := range slices.Concat(song.Parts, arrange.Parts(song)) {
		info.Parts = append(info.Parts, partJSON{ID: part.ID, Name: part.Name, Drums: part.Drums, Derived: i >= len(song.Parts), Notes: len(part.Notes)})
	}
	if c.JSON {
		return printJSON(info)
	}
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "%s\n%.1f seconds, %d notes\n\n", info.Title, info.Seconds, info.Notes)
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "PART\tNOTES\tNAME")
		for _, part := range info.Parts {
			fmt.Fprintf(table, "%s\t%d\t%s\n", part.ID, part.Notes, part.Name)
		}
		table.Flush()
	})
}
