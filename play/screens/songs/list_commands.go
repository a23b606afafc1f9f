package songs

import (
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/screens/diary"
	"github.com/stavefall/stavefall/play/screens/progress"
	"github.com/stavefall/stavefall/play/screens/settings"
	"github.com/stavefall/stavefall/play/screens/stage"
)

// The keys that the list's hints or its menu also know, and the gamepad's buttons for the same.
const (
	playNextKey    input.Key = "f8"
	playNextButton input.Key = "gamepad-rt"
	diaryKey       input.Key = "f6"
	diaryButton    input.Key = "gamepad-y"
	filterKey      input.Key = "f9"
	moreKey        input.Key = "f12"
	moreButton     input.Key = "gamepad-lt"
)

// command is something that a key does in the song list.
type command struct {
	label string      // the key of the message for its row in the menu; empty if it has none
	keys  []input.Key // the keyboard's first
	run   func()
}

// commands lists them, in the order of the menu.
func (l *list) commands() []command {
	g := l.game
	return []command{
		{"hint.favourite", []input.Key{"f2"}, l.toggleFavourite},
		{"filter.heading", []input.Key{filterKey}, func() { l.openMenu((*listMenu).turnToFilter) }},
		{"songs.random", []input.Key{"f10"}, l.pickAtRandom},
		{"profile.heading", []input.Key{"f1"}, func() { progress.Open(g) }},
		{"hint.diary", []input.Key{diaryKey, diaryButton}, func() { diary.Open(g) }},
		{"free-play.heading", []input.Key{"f7", "gamepad-x"}, func() { stage.FreePlay(g) }},
		{"hint.folders", []input.Key{"f3"}, func() { settings.OpenFolders(g) }},
		{"songs.rescan", []input.Key{"f5"}, l.indexer.Rescan},
		{"hint.settings", []input.Key{"f4"}, func() { settings.Open(g) }},
		{"", []input.Key{playNextKey, playNextButton}, l.playNext},
		{"", []input.Key{moreKey, moreButton}, func() { l.openMenu((*listMenu).turnToMore) }},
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
func (*list) ButtonFor(key input.Key) input.Key {
	switch key {
	case playNextKey:
		return playNextButton
	case diaryKey:
		return diaryButton
	case moreKey:
		return moreButton
	default:
		return key.Button()
	}
}
