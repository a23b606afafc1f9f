package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/text"
)

// printInfo prints "chart info" for a person to read.
func printInfo(song *chart.Song, info infoJSON) error {
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "%s\n\n", info.Title)
		table := newTable(out)
		printFacts(table, song, info)
		printParts(table, info.Parts)
		printLevels(table, info.Parts)
		printSections(table, info.Sections)
		table.Flush()
		printRepairs(out, info.Problems)
	})
}

// printFacts prints a line for each thing that is known about the song as a whole.
func printFacts(table io.Writer, song *chart.Song, info infoJSON) {
	fact := func(heading, value string) {
		if value != "" {
			fmt.Fprintf(table, "%s\t%s\n", heading, text.Line(value))
		}
	}
	length := text.Clock(info.Seconds) + ", " + counted(info.Bars, "bar")
	if info.Notes > 0 {
		length += ", " + counted(info.Notes, "note")
	}
	var audio []string
	for _, path := range info.Audio {
		audio = append(audio, filepath.Base(path))
	}
	fact("Artist", info.Artist)
	fact("Album", song.Credits.Album)
	fact("Year", song.Credits.Year)
	fact("Charter", song.Credits.Charter)
	fact("Format", string(info.Format))
	fact("Length", length)
	fact("Tempo", describeTempo(info.BPM, song.Grid.Tempos))
	fact("Metre", strings.Join(info.Metres, ", "))
	fact("Audio", strings.Join(audio, ", "))
	fact("Cover", song.Cover.Name)
}

// describeTempo returns the main tempo, and the range of the others if they differ from it.
func describeTempo(mainBPM float64, tempos []chart.Tempo) string {
	main := fmt.Sprintf("%g BPM", math.Round(mainBPM*100)/100)
	byBPM := func(a, b chart.Tempo) int { return cmp.Compare(a.BPM(), b.BPM()) }
	slowest := slices.MinFunc(tempos, byBPM).BPM()
	fastest := slices.MaxFunc(tempos, byBPM).BPM()
	if math.Round(slowest) == math.Round(fastest) {
		return main
	}
	return fmt.Sprintf("mostly %s, from %.0f to %.0f", main, slowest, fastest)
}

func printParts(table io.Writer, parts []partJSON) {
	if len(parts) > 0 {
		fmt.Fprintln(table, "\nPART\tNOTES\tNAME")
	}
	for _, part := range parts {
		name := part.Name
		if part.Authored {
			name += " (authored)"
		} else if part.Derived {
			name += " (drawn from other parts)"
		}
		fmt.Fprintf(table, "%s\t%d\t%s\n", part.ID, part.Notes, name)
	}
}

// printLevels prints each part's levels four to a line. Their names head the lines wherever they change.
func printLevels(table io.Writer, parts []partJSON) {
	var lastHeading string
	var rated bool
	for _, part := range parts {
		for levels := range slices.Chunk(part.Levels, len(chart.Levels)) {
			names := []string{"PART", "LANES"}
			cells := []string{part.ID, strconv.Itoa(levels[0].Lanes)}
			for _, level := range levels {
				notes := counted(level.Notes, "note")
				if level.Rating != nil {
					notes += fmt.Sprintf(" (%.2f)", *level.Rating)
					rated = true
				}
				names = append(names, string(level.Level))
				cells = append(cells, notes)
			}
			heading := "\n" + strings.Join(names, "\t")
			if heading != lastHeading {
				fmt.Fprintln(table, heading)
				lastHeading = heading
			}
			fmt.Fprintln(table, strings.Join(cells, "\t"))
		}
	}
	if rated {
		fmt.Fprintln(table, "Ratings are in brackets: about 1 for a note a second, and 5 for seven.")
	}
}

func printSections(table io.Writer, sections []sectionJSON) {
	if len(sections) > 0 {
		fmt.Fprintln(table, "\nBAR\tTIME\tSECTION")
	}
	for _, section := range sections {
		fmt.Fprintf(table, "%d\t%s\t%s\n", section.Bar, text.Clock(section.Time), section.Name)
	}
}

func printRepairs(out io.Writer, problems []chart.Problem) {
	if len(problems) > 0 {
		fmt.Fprintln(out, "\nREPAIRS")
	}
	for _, p := range problems {
		fmt.Fprintln(out, text.Line(p.Error()))
	}
}
