// Package settings has the screens on which the player changes their settings: the pages of options,
// keys and devices, sound devices, calibration, skins, song folders and a file browser. It knows nothing of choosing songs.
package settings

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/skin/scene"
)

// pages lays out the screen. A row is the key of a setting, or a name that newRow knows.
// The row NAME is labelled by the message "setting.NAME", and explained by "setting-help.NAME".
var pages = []struct {
	name string
	rows []string
}{
	{"play", []string{"scroll_ms", "playfield", "scroll_changes", "mirror", "timing", "show_pace", "count_in", "metronome"}},
	{"sound", []string{"music_volume", "effects_volume", "part_sound", "preview", "sound_device", "sound_buffer", "soundfont"}},
	{"sync", []string{"calibration", "sound_offset_ms", "picture_offset_ms"}},
	{"look", []string{
		"skin", "language", "fullscreen", "frame_cap", "show_stats", "piano_notes", "show_staff",
		"show_note_names", "show_fingers", "show_pedal", "show_bar_numbers", "show_lyrics",
	}},
	{"songs", []string{"song_folders", "song_sort", "song_view", "encoding"}},
	{"devices", []string{"keys", "pad_threshold", "pad_debounce_ms", "piano_lowest", "piano_highest"}},
	{"instrument", []string{"piano_echo", "midi_output", "midi_accompaniment", "midi_metronome", "midi_lights", "midi_lights_channel", "practice_keys"}},
}

// newRow returns the row of a name in pages. Most step through a setting's values, and the rest are listed here.
func newRow(g *play.Game, name string) menu.Item {
	switch name {
	case "soundfont":
		return bankRow(g)
	case "sound_device":
		return soundDeviceRow(g)
	case "sound_buffer":
		return soundBufferRow(g)
	case "midi_output":
		return midiOutputRow(g)
	case "playfield":
		return menu.Item{Act: func() { openPlayfield(g) }}
	case "calibration":
		return menu.Item{Act: func() { g.Push(newCalibration(g)) }}
	case "skin":
		return menu.Item{Act: func() { openSkins(g) }, Value: func() menu.Value { return menu.NameOrDefault(g.Settings.Skin) }}
	case "language":
		return languageRow(g)
	case "frame_cap":
		return cyclingRow(&g.Settings.FrameCap, usualFrameCaps, frameCapValue)
	case "song_folders":
		return menu.Item{Act: func() { OpenFolders(g) }, Value: func() menu.Value { return menu.Number(len(g.Settings.SongFolders)) }}
	case "encoding":
		return cyclingRow(&g.Settings.Encoding, usualEncodings, menu.NameOrDefault)
	case "practice_keys":
		return menu.Item{Act: func() { g.Push(newActionBinding(g)) }}
	case "keys":
		return menu.Item{Act: func() { OpenKeys(g) }}
	}
	return menu.Setting(&g.Settings, name)
}

func openPlayfield(g *play.Game) {
	if song, err := sample.Session(); err != nil {
		g.Fail("notice.unopened", err)
	} else {
		stage.OpenPlayfield(g, song)
	}
}

// options is the screen that shows every setting, a page at a time. Changes apply at once, and are saved on leaving.
type options struct {
	game  *play.Game
	tabs  scene.List // one for each page
	page  int        // that the menu is of; a click on a tab changes only the tabs, until the next update
	menu  menu.Menu
	helps []string // the key of a message for each row
}

// Open pushes the settings screen.
func Open(g *play.Game) {
	o := &options{game: g, tabs: scene.List{Count: len(pages)}}
	o.showPage(0)
	g.Push(o)
}

func (o *options) showPage(page int) {
	o.page = page
	o.helps = nil
	var items []menu.Item
	for _, name := range pages[page].rows {
		item := newRow(o.game, name)
		item.Label = "setting." + name
		items = append(items, item)
		o.helps = append(o.helps, "setting-help."+name)
	}
	o.menu = menu.New(items...)
}

func (o *options) turnPage(steps int) {
	o.game.Select(&o.tabs, menu.Wrap(o.page+steps, len(pages)))
	o.showPage(o.tabs.Selected)
}

func (o *options) Describe(v *scene.View) {
	v.Scene = "settings"
	o.menu.Describe(v)
	var names []string
	for _, page := range pages {
		names = append(names, page.name)
	}
	v.List("pages", "the groups of settings", &o.tabs)
	v.Choice("pages.name", "the row's group of settings", names, o.tabs.Row)
	v.Word("help", "what the selected setting does", func() string { return o.helps[o.menu.Selected] })
	v.Hints(o.menu.Hints(menu.Hint("tab", "hint.next-page"), menu.BackHint))
}

func (o *options) Handle(e input.Event) {
	switch {
	case e.Steps(input.Tab, input.PageDown), e.Steps(input.Down) && o.menu.Selected == o.menu.Count-1:
		o.turnPage(1)
	case e.Steps(input.PageUp):
		o.turnPage(-1)
	case e.Steps(input.Up) && o.menu.Selected == 0:
		o.turnPage(-1)
		o.menu.Selected = o.menu.Count - 1
	case !o.menu.Handle(o.game, e):
		menu.Back(o.game, o, e)
	}
}

func (o *options) Update(time.Duration) {
	if o.tabs.Selected != o.page {
		o.showPage(o.tabs.Selected)
	}
}
