package play

import (
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() { registerScreen(&settings{}, func(g *Game, _ Session) { g.OpenSettings() }) }

// settingsPages lay out the settings screen. A row is the key of an option, or a name in settingRows.
var settingsPages = []struct {
	name string
	rows []string
}{
	{"play", []string{"scroll_ms", "upward", "mirror", "lane_cover", "timing", "show_pace", "count_in", "metronome"}},
	{"sound", []string{"music_volume", "effects_volume", "part_sound", "preview", "soundfont"}},
	{"sync", []string{"calibration", "sound_offset_ms", "picture_offset_ms"}},
	{"look", []string{"skin", "language", "fullscreen", "frame_cap"}},
	{"songs", []string{"song_folders", "song_sort", "song_view", "encoding"}},
	{"devices", []string{"keys", "pad_threshold", "pad_debounce_ms", "piano_lowest", "piano_highest"}},
}

// settingRows make the rows that are more than an option to step through, such as those that open
// another screen. A screen's own file adds its row, from init. The row NAME is labelled by the
// message "setting.NAME" and explained by "setting-help.NAME".
var settingRows = map[string]func(*Game) item{}

// settings shows every option, a page at a time. Changes apply at once, and are saved on leaving.
type settings struct {
	game  *Game
	pages scene.List
	page  int // the one that menu is of; a click on another changes only pages
	menu  menu
	helps []string
}

// OpenSettings pushes the settings screen.
func (g *Game) OpenSettings() {
	s := &settings{game: g, pages: scene.List{Count: len(settingsPages)}}
	s.turnTo(0)
	g.Push(s)
}

func (s *settings) turnTo(page int) {
	s.page, s.pages.Selected, s.helps = page, page, nil
	var items []item
	for _, name := range settingsPages[page].rows {
		var row item
		if own := settingRows[name]; own != nil {
			row = own(s.game)
		} else if option, ok := s.game.Settings.Option(name); ok {
			row = optionItem(option)
		} else {
			continue
		}
		row.label = "setting." + name
		items, s.helps = append(items, row), append(s.helps, "setting-help."+name)
	}
	s.menu = newMenu(items...)
}

func (s *settings) Describe(v *scene.View) {
	v.Scene = "settings"
	s.menu.describe(v)
	names := make([]string, len(settingsPages))
	for i, page := range settingsPages {
		names[i] = page.name
	}
	v.List("pages", "the groups of settings", &s.pages)
	v.Choice("pages.name", "which group it is", names, s.pages.Row)
	v.Word("help", "what the selected setting does", func() string { return s.helps[s.menu.Selected] })
	v.Hints(hints(hint("up down", "hint.choose"), hint("left right", "hint.change"), hint("tab", "hint.next-page"), hint("escape", "hint.back")))
}

func (s *settings) Handle(e input.Event) {
	g := s.game
	turn := func(steps int) {
		g.selectRow(&s.pages, wrap(s.page+steps, s.pages.Count))
		s.turnTo(s.pages.Selected)
	}
	switch {
	case e.Steps(input.Tab, input.PageDown), e.Steps(input.Down) && s.menu.Selected == s.menu.Count-1:
		turn(1)
	case e.Steps(input.PageUp):
		turn(-1)
	case e.Steps(input.Up) && s.menu.Selected == 0:
		turn(-1)
		s.menu.Selected = s.menu.Count - 1
	case !s.menu.handle(g, e):
		g.back(s, e)
	}
}

func (s *settings) Update(time.Duration) {
	if s.pages.Selected != s.page {
		s.turnTo(s.pages.Selected)
	}
}
