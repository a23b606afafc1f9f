package play

import (
	"maps"
	"slices"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/skin/scene"
)

// kindOfScreen is what the game knows of each of its states without running it.
type kindOfScreen struct {
	blank State
	// sample pushes the state, and any that it lies over, filled from a session for a designer to look at.
	sample func(*Game, Session)
}

var screens = map[string]kindOfScreen{}

// registerScreen is called by each state's file, from init.
func registerScreen(blank State, sample func(*Game, Session)) {
	var view scene.View
	blank.Describe(&view)
	screens[view.Scene] = kindOfScreen{blank, sample}
}

// Screens returns the names of the game's scenes.
func Screens() []string { return slices.Sorted(maps.Keys(screens)) }

// Views returns the values of each of the game's screens, for checking a skin. They cannot be drawn.
func Views() []*scene.View {
	var states []State
	for _, name := range Screens() {
		states = append(states, screens[name].blank)
	}
	return ViewsOf(states...)
}

// ViewsOf is Views for states of your own, which may be zero.
func ViewsOf(states ...State) []*scene.View {
	views := make([]*scene.View, len(states))
	for i, state := range states {
		views[i] = new(Game).describe(state).view
	}
	return views
}

// sampleSong is the embedded song that sample screens show.
const sampleSong = "comet"

// ShowSample empties the stack and opens one of Screens with sample values.
func (g *Game) ShowSample(name string) error {
	song, err := library.Open(sampleSong, "")
	if err != nil {
		return err
	}
	session, err := NewSession(song, library.Choice{Level: "hard"})
	if err != nil {
		return err
	}
	g.drop(0)
	screens[name].sample(g, session)
	return nil
}
