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

func printLevels(table *tabwriter.Writer, parts []partJSON) {
	heading := "\nPART\tLANES\tNOTES\t%sLEVEL\n"
	for _, part := range parts {
		for _, l := range part.Levels {
			var column, rating string
			if l.Rating != nil {
				column, rating = "RATING\t", fmt.Sprintf("%.2f\t", *l.Rating)
			}
			if heading != "" {
				fmt.Fprintf(table, heading, column)
				heading = ""
			}
			fmt.Fprintf(table, "%s\t%d\t%d\t%s%s\n", part.ID, l.Lanes, l.Notes, rating, l.Level)
		}
	}
}

// minutes returns seconds as "3:07".
func minutes(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }
