// Package screens is Stavefall itself: the table of its screens, and what it does with a dropped file.
// The screens are in the packages below, and are built on the engine's public API alone.
//
// Imports between them run one way: songs and welcome -> charteditor, diary, progress and settings -> stage -> results and corrections.
package screens

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens/charteditor"
	"github.com/stavefall/stavefall/play/screens/corrections"
	"github.com/stavefall/stavefall/play/screens/diary"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/screens/progress"
	"github.com/stavefall/stavefall/play/screens/results"
	"github.com/stavefall/stavefall/play/screens/settings"
	"github.com/stavefall/stavefall/play/screens/songs"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/screens/welcome"
	"github.com/stavefall/stavefall/skin/scene"
)

// table lists every screen that a player can see. Skins are checked against it, and previewed from it.
var table = []sample.Screen{
	welcome.Screen,
	songs.ListScreen,
	songs.MenuScreen,
	songs.SetupScreen,
	songs.ScoresScreen,
	diary.Screen,
	progress.Screen,

	stage.PlayScreen,
	stage.PracticeScreen,
	stage.PianoScreen,
	stage.PianoPracticeScreen,
	stage.PianoSetupScreen,
	stage.FreePlayScreen,
	stage.PauseScreen,
	stage.PlayfieldScreen,

	corrections.Screen,
	results.Screen,

	charteditor.Screen,
	charteditor.DialogScreen,
	charteditor.HelpScreen,

	settings.Screen,
	settings.BindingScreen,
	settings.CalibrationScreen,
	settings.SoundDevicesScreen,
	settings.SkinsScreen,
	settings.FoldersScreen,
	settings.BrowserScreen,
	settings.StatsScreen,
}

// Views returns the values of each screen, in the order of their names, for checking a skin. They cannot be drawn.
func Views() []*scene.View {
	var views []*scene.View
	for _, screen := range table {
		views = append(views, viewOf(screen))
	}
	slices.SortFunc(views, func(a, b *scene.View) int { return strings.Compare(a.Scene, b.Scene) })
	return views
}

// Names returns the name of each screen, which is also the name of its scene, in alphabetical order.
func Names() []string {
	var names []string
	for _, view := range Views() {
		names = append(names, view.Scene)
	}
	return names
}

func viewOf(screen sample.Screen) *scene.View { return play.ViewsOf(screen.Blank)[0] }
