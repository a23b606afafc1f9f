package play

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	registerScreen(&skinList{}, func(g *Game, _ Session) { g.OpenSkins() })
	settingRows["skin"] = func(g *Game) item {
		return item{act: g.OpenSkins, value: func() value { return orDefault(g.Settings.Skin) }}
	}
}

// skinPreviewLength is how long the preview plays before it starts again.
const skinPreviewLength = 20 * time.Second

// skinList is where the player chooses a skin. It stays in the skin in use, so that a poor one
// cannot hide the way back, and shows the selected one playing a song by itself.
type skinList struct {
	game    *Game
	list    scene.List
	entries []skin.Entry
	inUse   *skin.Pack // when the entries were listed

	shown    skin.Entry // what was last loaded for the preview
	pack     *skin.Pack // that skin, unless it failed
	fault    string
	loading  bool
	choosing bool // the player has chosen a skin that is still loading

	session Session
	preview *Game
	started time.Duration
}

// OpenSkins pushes the screen on which skins are chosen.
func (g *Game) OpenSkins() {
	s := &skinList{game: g}
	song, err := library.Open(sampleSong, "")
	if err == nil {
		s.session, err = NewSession(song, library.Choice{Level: "hard"})
	}
	if err != nil {
		g.Fail("notice.unopened", err)
		return
	}
	s.refresh()
	g.Push(s)
}

// refresh lists the skins, with the one in use selected.
func (s *skinList) refresh() {
	s.inUse = s.game.Skin
	s.entries = skin.List(s.inUse.Options.Installed)
	if !slices.ContainsFunc(s.entries, s.isInUse) {
		s.entries = append(s.entries, skin.Entry{Name: library.FullPath(s.inUse.Name), Location: s.inUse.Location})
	}
	s.list.Count, s.list.Selected = len(s.entries), slices.IndexFunc(s.entries, s.isInUse)
	s.show(s.entries[s.list.Selected], s.inUse, nil)
}

func (s *skinList) isInUse(entry skin.Entry) bool {
	return entry.Location == s.inUse.Location && (entry.Location != "" || strings.EqualFold(entry.Name, cmp.Or(s.inUse.Name, skin.Default)))
}

func (s *skinList) show(entry skin.Entry, pack *skin.Pack, err error) {
	s.shown, s.pack, s.fault = entry, pack, ""
	if err == nil && len(pack.Errors()) > 0 {
		err = pack.Errors()[0]
	}
	if err != nil {
		s.fault = text.Line(withinPack(err, entry.Location).Error())
	}
	if pack != nil && s.preview != nil {
		s.preview.SetSkin(pack)
	}
}

func (s *skinList) Describe(v *scene.View) {
	v.Scene = "skins"
	entry := func() skin.Entry { return s.entries[s.list.Row()] }
	header := func() scene.Header {
		if s.pack == nil {
			return scene.Header{}
		}
		return s.pack.Header()
	}
	v.List("skins", "the embedded and installed skins", &s.list)
	v.Text("skins.name", "the row's name", func() string { return filepath.Base(entry().Name) })
	v.Flag("skins.embedded", "whether it comes with the game", func() bool { return entry().Location == "" })
	v.Flag("skins.in-use", "whether it is the skin in use", func() bool { return s.isInUse(entry()) })
	v.Text("title", "what the previewed skin calls itself", func() string { return cmp.Or(header().Name, filepath.Base(s.shown.Name)) })
	v.Text("author", "who made it, if it says", func() string { return header().Author })
	v.Text("fault", "the first thing that is wrong with it", func() string { return s.fault })
	v.Screen("preview", "a song playing in that skin", func(frame *draw.Frame, area draw.Rect) {
		if s.pack != nil && s.preview != nil {
			s.preview.canvas.Area = area
			s.preview.Draw(frame)
		}
	})
	v.Hints(hints(hint("up down", "hint.choose"), hint("enter", "hint.use-skin"), hint("escape", "hint.back")))
}

func (s *skinList) Handle(e input.Event) {
	switch {
	case e.Is(input.Enter):
		s.choosing = true
	case s.game.navigate(&s.list, e):
		s.choosing = false
	default:
		s.game.back(s, e)
	}
}

func (s *skinList) Update(now time.Duration) {
	g := s.game
	if s.inUse != g.Skin {
		s.refresh()
	}
	switch entry := s.entries[s.list.Selected]; {
	case s.loading: // one at a time, however fast the player scrolls
	case entry != s.shown:
		s.loading = true
		go func(old *skin.Pack) {
			pack, err := old.Reopen(entry.Name, old.Options)
			g.Post(func() {
				s.loading = false
				s.show(entry, pack, err)
			})
		}(s.inUse)
	case s.choosing && s.pack != nil:
		g.Sound("accept")
		if s.pack != s.inUse {
			g.chooseSkin(s.pack)
		}
		g.Close(s)
		return
	}
	if s.preview == nil || now-s.started > skinPreviewLength {
		s.Left()
		s.preview, s.started = New(Config{Skin: cmp.Or(s.pack, s.inUse), Settings: g.Settings, Display: g.Display}), now
		s.preview.samplePlay(s.session)
	}
	s.preview.Update(now - s.started)
}

// Left implements Leaver.
func (s *skinList) Left() {
	if s.preview != nil {
		s.preview.Quit()
	}
}
