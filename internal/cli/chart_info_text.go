package cli

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/session"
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
	fact("Tempo", describeTempo(song))
	fact("Metre", strings.Join(info.Metres, ", "))
	fact("Bars", describeBars(song))
	fact("Key", describeKeys(info.Keys))
	fact("Corrected", strings.Join(info.Corrected, ", "))
	fact("Audio", strings.Join(audio, ", "))
	if info.KeySounds > 0 {
		fact("Key sounds", counted(info.KeySounds, "sample"))
	}
	fact("Cover", song.Cover.Name)
	fact("Background", song.Background.Name)
	fact("Banner", song.Banner.Name)
	fact("Not played", strings.Join(info.Unplayed, ", "))
}

// describeTempo returns the usual tempo, and the range of the others if they differ from it.
func describeTempo(song *chart.Song) string {
	tempo := session.TempoOf(song)
	usual := fmt.Sprintf("%g BPM", math.Round(tempo.Usual*100)/100)
	switch {
	case math.Round(tempo.Slowest) == math.Round(tempo.Fastest):
		return usual
	case song.GridSource() == chart.FoundGrid:
		return fmt.Sprintf("about %.0f BPM, mostly from %.0f to %.0f", tempo.Usual, tempo.Slowest, tempo.Fastest)
	}
	return fmt.Sprintf("mostly %s, from %.0f to %.0f", usual, tempo.Slowest, tempo.Fastest)
}

// describeBars says where the bars come from, unless they are the file's.
func describeBars(song *chart.Song) string {
	switch {
	case song.Corrections.ChangeBars():
		return "as corrected in the game; --grid file uses the file's"
	case song.GridSource() == chart.FoundGrid:
		return "found from the notes; --grid file uses the file's"
	}
	return ""
}

// describeKeys returns the opening key and its first few changes.
func describeKeys(keys []keyJSON) string {
	const mostListed = 6
	var names []string
	for i, key := range keys {
		switch {
		case i == 0:
			names = append(names, key.Name)
		case i < mostListed:
			names = append(names, fmt.Sprintf("%s from bar %d", key.Name, key.Bar))
		case i == mostListed:
			names = append(names, "and "+counted(len(keys)-mostListed, "more change"))
		}
	}
	return strings.Join(names, ", ")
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
		fmt.Fprintln(table, "Ratings are in brackets: about 2.5 is easy and 7.5 expert. They are about twice osu!'s stars.")
	}
}

func printSections(table io.Writer, sections []sectionJSON) {
	if len(sections) > 0 {
		fmt.Fprintln(table, "\nBAR\tTIME\tSECTION")
	}
	for _, section := range sections {
		name := section.Name
		if section.Found {
			name += " (found)"
		}
		fmt.Fprintf(table, "%d\t%s\t%s\n", section.Bar, text.Clock(section.Time), name)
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
