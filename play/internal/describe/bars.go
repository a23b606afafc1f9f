package describe

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/skin/scene"
)

// Bar offers a played bar as a number and, under the same name with ".printed", as the song's score numbers it.
func Bar(v *scene.View, name, doc string, song func() *chart.Song, bar func() int) {
	v.Int(name, doc, bar)
	v.Text(name+".printed", "the same, as the song's score numbers it", printedNumber(song, bar, (*chart.Song).BarNumber))
}

// BarCount offers how many bars are played, and the number that the last bar of the song's score has.
func BarCount(v *scene.View, song func() *chart.Song, count func() int) {
	v.Int("bars", "how many bars the song has", count)
	v.Text("bars.printed", "the same or, if the song has a score, the number of its last bar",
		printedNumber(song, count, lastBarNumber))
}

// lastBarNumber returns the number of the bar that is printed last. After a D.C., that is not the one played last.
func lastBarNumber(song *chart.Song, played int) string {
	if !song.HasPrintedBars() {
		return song.BarNumber(played)
	}
	last := song.Score.Bars[0]
	for _, bar := range song.Score.Bars {
		if bar.Measure > last.Measure {
			last = bar
		}
	}
	return last.Number
}

// printedNumber returns a function that words a bar's number only when it changes, so that a frame allocates nothing.
func printedNumber(song func() *chart.Song, bar func() int, word func(*chart.Song, int) string) func() string {
	var knownSong *chart.Song
	var knownBar int
	var text string
	return func() string {
		if song() != knownSong || bar() != knownBar {
			knownSong = song()
			knownBar = bar()
			text = word(knownSong, knownBar)
		}
		return text
	}
}
