package screens

import (
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
)

// SampleMoment is how long a sample should run before a picture is taken of it.
const SampleMoment = sample.Moment

// pianoTwins names the screen that stands in for another on piano lanes.
var pianoTwins = map[string]string{"play": "piano", "practice": "piano-practice"}

// Sample says how the song that fills a previewed screen is played. The zero value is a perfect play on four lanes.
type Sample struct {
	Lanes    int  // from 1 to chart.MaxLanes, or 0 for four
	Piano    bool // piano lanes take their place, on each screen that can show both
	Upward   bool
	Mistakes bool // autoplay is early, late and misses notes
}

// ShowSample empties a game's stack, and opens the named screen with a sample song and made-up scores.
func ShowSample(g *play.Game, name string) error { return Sample{}.Show(g, name) }

// Show is ShowSample for a song that is played as the sample says.
func (s Sample) Show(g *play.Game, name string) error {
	index := slices.IndexFunc(table, func(screen sample.Screen) bool { return viewOf(screen).Scene == name })
	if index < 0 {
		return fmt.Errorf("there is no screen %q", name)
	}
	played, err := sample.SessionOn(s.Lanes)
	if err != nil {
		return err
	}
	if s.OnPiano(name) {
		played = sample.OnPiano(played)
	}
	if s.Mistakes {
		played.Script = sample.Mistakes(played.Chart)
	}
	g.Quit()
	g.Settings.Upward = g.Settings.Upward || s.Upward
	table[index].Show(g, played)
	return nil
}

// OnPiano reports whether the named screen is given a song on piano lanes. Twins show one kind of lanes each.
func (s Sample) OnPiano(name string) bool {
	onLanes, onPiano := Twins(name)
	if onLanes == onPiano {
		return s.Piano
	}
	return name == onPiano
}

// Twins returns what a screen is called on ordinary lanes and on piano lanes. For most, both are its own name.
func Twins(name string) (onLanes, onPiano string) {
	for onLanes, onPiano := range pianoTwins {
		if name == onLanes || name == onPiano {
			return onLanes, onPiano
		}
	}
	return name, name
}
