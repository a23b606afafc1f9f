package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/text"
)

// printReport prints "chart info" for a person to read.
func printReport(song *chart.Song, info infoJSON) error {
	return printing(func(out *bufio.Writer) {
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintf(out, "%s\n\n", info.Title)
		for _, fact := range facts(song, info) {
			if fact[1] != "" {
				fmt.Fprintf(table, "%s\t%s\n", fact[0], text.Line(fact[1]))
			}
		}
		if len(info.Parts) > 0 {
			fmt.Fprintln(table, "\nPART\tNOTES\tNAME")
		}
		for _, part := range info.Parts {
			fmt.Fprintf(table, "%s\t%d\t%s%s\n", part.ID, part.Notes, part.Name, remarks(part))
		}
		printLevels(table, info.Parts)
		if len(info.Sections) > 0 {
			fmt.Fprintln(table, "\nBAR\tTIME\tSECTION")
		}
		for _, s := range info.Sections {
			fmt.Fprintf(table, "%d\t%s\t%s\n", s.Bar, minutes(s.Time), s.Name)
		}
		table.Flush()
		if len(info.Problems) > 0 {
			fmt.Fprintln(out, "\nREPAIRS")
		}
		for _, p := range info.Problems {
			fmt.Fprintln(out, text.Line(p.Error()))
		}
	})
}

// facts returns the heading and value of each line about the song as a whole.
func facts(song *chart.Song, info infoJSON) [][2]string {
	length := fmt.Sprintf("%s, %s", minutes(info.Seconds), counted(info.Bars, "bar"))
	if info.Notes > 0 {
		length += ", " + counted(info.Notes, "note")
	}
	tempo := fmt.Sprintf("%g BPM", math.Round(info.BPM*100)/100)
	byBPM := func(a, b chart.Tempo) int { return cmp.Compare(b.Quarter, a.Quarter) }
	slowest, fastest := slices.MinFunc(song.Grid.Tempos, byBPM).BPM(), slices.MaxFunc(song.Grid.Tempos, byBPM).BPM()
	if math.Round(slowest) != math.Round(fastest) {
		tempo = fmt.Sprintf("mostly %s, from %.0f to %.0f", tempo, slowest, fastest)
	}
	var audio []string
	for _, path := range info.Audio {
		audio = append(audio, filepath.Base(path))
	}
	credits := song.Credits
	return [][2]string{
		{"Artist", info.Artist}, {"Album", credits.Album}, {"Year", credits.Year}, {"Charter", credits.Charter},
		{"Format", string(info.Format)}, {"Length", length}, {"Tempo", tempo}, {"Metre", strings.Join(info.Metres, ", ")},
		{"Audio", strings.Join(audio, ", ")}, {"Cover", song.Cover.Name},
	}
}

func remarks(part partJSON) string {
	switch {
	case part.Authored:
		return " (authored)"
	case part.Derived:
		return " (drawn from other parts)"
	}
	return ""
}

// printLevels gives each part's levels four to a line, under a heading of their names.
func printLevels(table *tabwriter.Writer, parts []partJSON) {
	var last, legend string
	for _, part := range parts {
		for levels := range slices.Chunk(part.Levels, len(chart.Levels)) {
			heading, cells := "\nPART\tLANES", fmt.Sprint(part.ID, "\t", levels[0].Lanes)
			for _, l := range levels {
				heading += "\t" + string(l.Level)
				if cells += "\t" + counted(l.Notes, "note"); l.Rating != nil {
					cells += fmt.Sprintf(" (%.2f)", *l.Rating)
					legend = "Ratings are in brackets: about 1 for a note a second, and 5 for seven.\n"
				}
			}
			if heading != last {
				fmt.Fprintln(table, heading)
			}
			fmt.Fprintln(table, cells)
			last = heading
		}
	}
	fmt.Fprint(table, legend)
}
