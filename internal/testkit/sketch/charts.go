package sketch

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// Charts spells out a song's authored charts, a line each: "guitar 5 hard: 0@1s 4@2s+500ms".
func Charts(song *chart.Song) string {
	var lines strings.Builder
	for _, c := range song.Charts {
		fmt.Fprintf(&lines, "%s %d %s: %s\n", c.Part, c.Lanes, c.Level, Notes(c.Chart))
	}
	return lines.String()
}

// Notes spells out a chart's notes as lane@time, with +length for a hold.
func Notes(c chart.Chart) string {
	words := make([]string, len(c.Notes))
	for i, n := range c.Notes {
		words[i] = fmt.Sprint(n.Lane, "@", n.Time)
		if n.Length != 0 {
			words[i] += fmt.Sprint("+", n.Length)
		}
	}
	return strings.Join(words, " ")
}

// Valid returns an error unless the song's authored charts are as every reader must leave them.
func Valid(song *chart.Song) error {
	for _, c := range song.Charts {
		for i, n := range c.Notes {
			inSong := n.Time >= 0 && n.Length >= 0 && n.End() <= song.Length && song.Grid.BarAt(n.Time) >= 1
			inLanes := n.Lane >= 0 && n.Lane < c.Lanes
			inOrder := i == 0 || n.Time >= c.Notes[i-1].Time
			if !inSong || !inLanes || !inOrder {
				return fmt.Errorf("note %d is %+v, in %d lanes of a song of %v", i, n, c.Lanes, song.Length)
			}
		}
		for i, h := range c.Hazards {
			if h.Length < 0 || h.End() > song.Length || h.Lane < 0 || h.Lane >= c.Lanes {
				return fmt.Errorf("hazard %d is %+v, in %d lanes of a song of %v", i, h, c.Lanes, song.Length)
			}
		}
		if err := validExtras(c.Chart); err != nil {
			return err
		}
	}
	return nil
}

// validExtras is Valid for a chart's scroll changes and key sounds.
func validExtras(c chart.Chart) error {
	for i, change := range c.Scroll.Changes {
		if math.IsNaN(change.Rate) || math.IsInf(change.Rate, 0) || i > 0 && change.Time < c.Scroll.Changes[i-1].Time {
			return fmt.Errorf("scroll change %d is %+v", i, change)
		}
	}
	if c.KeySounds == nil {
		return nil
	}
	for i, s := range c.KeySounds.Sounds {
		row := c.Notes[c.FirstAt(s.Time):c.FirstAt(s.Time+1)]
		hasNote := slices.ContainsFunc(row, func(n chart.LaneNote) bool { return n.Lane == s.Lane })
		inOrder := i == 0 || s.Time >= c.KeySounds.Sounds[i-1].Time
		isAudible := s.Sample < len(c.KeySounds.Samples) && s.Volume > 0 && s.From >= 0 && s.Length >= 0
		if !hasNote && s.Lane != chart.Background && !s.Invisible || !inOrder || !isAudible {
			return fmt.Errorf("key sound %d is %+v", i, s)
		}
	}
	return nil
}

// Sounds spells out a chart's key sounds as lane@time:sample, with no lane for the background.
// What is not usual follows: *volume, [from+length] for a slice, and ? for an invisible one.
func Sounds(c chart.Chart) string {
	if c.KeySounds == nil {
		return ""
	}
	words := make([]string, len(c.KeySounds.Sounds))
	for i, s := range c.KeySounds.Sounds {
		if s.Lane != chart.Background {
			words[i] = fmt.Sprint(s.Lane)
		}
		words[i] += fmt.Sprint("@", s.Time, ":", c.KeySounds.Samples[s.Sample].Name)
		if s.Volume != 1 {
			words[i] += fmt.Sprint("*", s.Volume)
		}
		if s.From != 0 || s.Length != 0 {
			words[i] += fmt.Sprint("[", s.From, "+", s.Length, "]")
		}
		if s.Invisible {
			words[i] += "?"
		}
	}
	return strings.Join(words, " ")
}

// Rates spells out a chart's scroll changes as rate@time.
func Rates(c chart.Chart) string {
	words := make([]string, len(c.Scroll.Changes))
	for i, change := range c.Scroll.Changes {
		words[i] = fmt.Sprintf("%.4g@%v", change.Rate, change.Time)
	}
	return strings.Join(words, " ")
}

// Files returns a folder of empty files.
func Files(names ...string) chart.Folder {
	folder := make(chart.Folder, len(names))
	for i, name := range names {
		folder[i] = chart.FileOf(name, nil)
	}
	return folder
}

// Levels returns a file for each content, named 0, 1 and so on with an extension.
func Levels(ext string, contents ...string) chart.Folder {
	folder := make(chart.Folder, len(contents))
	for i, content := range contents {
		folder[i] = chart.FileOf(fmt.Sprint(i, ext), []byte(content))
	}
	return folder
}
