// Package describe holds the small view values and message keys that several screens offer. It knows no particular screen.
package describe

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

var grades = []string{"SS", "S", "A", "B", "C", "D"}

var levelWords = map[chart.Level]string{
	chart.Easy:   "level.easy",
	chart.Normal: "level.normal",
	chart.Hard:   "level.hard",
	chart.Expert: "level.expert",
}

// Grade offers the grade that an accuracy earns.
func Grade(v *scene.View, name, doc string, accuracy func() float64) {
	Choice(v, name, doc, grades, func() string { return judge.Grade(accuracy()) })
}

// Choice offers one of a few options by its name. Any other name stands for the first option.
func Choice(v *scene.View, name, doc string, options []string, chosen func() string) {
	v.Choice(name, doc, options, func() int { return max(0, slices.Index(options, chosen())) })
}

// LevelWord returns the key of the message that names a level.
// A level that its author named has no message, and so is shown as that name.
func LevelWord(level chart.Level) string { return cmp.Or(levelWords[level], string(level)) }

// SectionAt returns the name of the section that a time in a song lies in, or "".
func SectionAt(song *chart.Song, at time.Duration) string {
	next := sort.Search(len(song.Sections), func(i int) bool { return song.Sections[i].Time > at })
	if next == 0 {
		return ""
	}
	return song.Sections[next-1].Name
}

// Milliseconds returns a duration as a number of milliseconds, with its fraction.
func Milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// BarsWord returns the key of the message for one bar, or the one for several.
func BarsWord(bars coach.Bars, one, several string) string {
	if bars.First == bars.Last {
		return one
	}
	return several
}
