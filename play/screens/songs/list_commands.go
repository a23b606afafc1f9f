package songs

import (
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/diary"
	"github.com/stavefall/stavefall/play/screens/progress"
	"github.com/stavefall/stavefall/play/screens/settings"
	"github.com/stavefall/stavefall/play/screens/stage"
)

// The shortcuts that the list's hints or its menu also know.
var (
	playNextKeys = menu.Shortcut{"f8", "gamepad-rt"}
	profileKeys  = menu.Shortcut{"f1"}
	settingsKeys = menu.Shortcut{"f4"}
	diaryKeys    = menu.Shortcut{"f6", "gamepad-y"}
	viewKeys     = menu.Shortcut{input.Tab}
	filterKeys   = menu.Shortcut{"f9"}
	moreKeys     = menu.Shortcut{"f12", "gamepad-lt"}
)

// command is something that a key does in the song list.
type command struct {
	label string // the key of the message for its row in the menu; empty if it has none
	keys  menu.Shortcut
	run   func()
}

// commands lists them, in the order of the menu.
func (l *list) commands() []command {
	g := l.game
	return []command{
		{"hint.favourite", menu.Shortcut{"f2"}, l.toggleFavourite},
		{"filter.heading", filterKeys, func() { l.openMenu((*listMenu).turnToFilter) }},
		{"songs.random", menu.Shortcut{"f10"}, l.pickAtRandom},
		{"profile.heading", profileKeys, func() { progress.Open(g) }},
		{"hint.diary", diaryKeys, func() { diary.Open(g) }},
		{"free-play.heading", menu.Shortcut{"f7", "gamepad-x"}, func() { stage.FreePlay(g) }},
		{"hint.folders", menu.Shortcut{"f3"}, func() { settings.OpenFolders(g) }},
		{"songs.rescan", menu.Shortcut{"f5"}, l.indexer.Rescan},
		{"hint.settings", settingsKeys, func() { settings.Open(g) }},
		{"", playNextKeys, l.playNext},
		{"", moreKeys, func() { l.openMenu((*listMenu).turnToMore) }},
	}
}

// runCommand runs the command whose key an event presses, if there is one.
func (l *list) runCommand(e input.Event) {
	for _, c := range l.commands() {
		if e.Is(c.keys...) {
			l.game.Sound("accept")
			c.run()
			return
		}
	}
}

// ButtonFor implements play.ButtonNamer.
func (l *list) ButtonFor(key input.Key) input.Key {
	var shortcuts []menu.Shortcut
	for _, c := range l.commands() {
		shortcuts = append(shortcuts, c.keys)
	}
	return menu.ButtonAmong(shortcuts, key)
}
