package settings

import (
	"cmp"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// skinList is the screen on which the player chooses a skin. It shows the selected skin playing a song
// by itself. The screen itself stays in the skin in use, so that a broken one cannot hide the menu.
type skinList struct {
	game    *play.Game
	list    scene.List
	entries []skin.Entry
	inUse   *skin.Pack // when the entries were listed

	pictures *skinPictures

	previewed skin.Entry // what was last loaded for the preview
	pack      *skin.Pack // that skin; nil if it did not load
	fault     string     // the first thing that is wrong with it
	loading   bool
	chosen    bool // the player has pressed Enter on a skin that is still loading

	preview stage.Demo
}

func openSkins(g *play.Game) {
	song, err := sample.Session()
	if err != nil {
		g.Fail("notice.unopened", err)
		return
	}
	s := &skinList{game: g, preview: stage.Demo{Session: song}}
	s.pictures = &skinPictures{options: g.Skin.Options, session: song, made: map[skin.Entry]skinPicture{}}
	s.listSkins()
	g.Push(s)
}

// listSkins lists the embedded and installed skins, and selects the one in use, which may be neither.
func (s *skinList) listSkins() {
	s.inUse = s.game.Skin
	s.entries = skin.List(s.inUse.Options.Installed)
	if !slices.ContainsFunc(s.entries, s.isInUse) {
		s.entries = append(s.entries, skin.Entry{Name: songindex.FullPath(s.inUse.Name), Location: s.inUse.Location})
	}
	s.list.Count = len(s.entries)
	s.list.Selected = slices.IndexFunc(s.entries, s.isInUse)
	s.setPreviewed(s.entries[s.list.Selected], s.inUse, nil)
}

func (s *skinList) isInUse(entry skin.Entry) bool {
	if entry.Location != "" || s.inUse.Location != "" {
		return entry.Location == s.inUse.Location
	}
	return strings.EqualFold(entry.Name, cmp.Or(s.inUse.Name, skin.Default)) // both are embedded
}

// setPreviewed takes the result of loading a skin.
func (s *skinList) setPreviewed(entry skin.Entry, pack *skin.Pack, err error) {
	s.previewed = entry
	s.pack = pack
	s.fault = ""
	if err == nil && len(pack.Errors()) > 0 {
		err = pack.Errors()[0]
	}
	if err != nil {
		s.fault = text.Line(skin.RelativeTo(entry.Location, err).Error())
	}
}

func (s *skinList) Describe(v *scene.View) {
	v.Scene = "skins"
	row := func() skin.Entry { return s.entries[s.list.Row()] }
	header := func() markup.Header {
		if s.pack == nil {
			return markup.Header{}
		}
		return s.pack.Header()
	}
	v.List("skins", "the embedded and installed skins", &s.list)
	v.Text("skins.name", "the row's name", func() string { return filepath.Base(row().Name) })
	v.Flag("skins.embedded", "whether the row's skin comes with the game", func() bool { return row().Location == "" })
	v.Flag("skins.in-use", "whether the row's skin is the one in use", func() bool { return s.isInUse(row()) })
	v.Picture("skins.picture", "a song playing in the row's skin, once that has been drawn", func() *image.NRGBA {
		return s.pictures.made[row()].image
	})
	v.Choice("skins.state", "whether the row's skin has yet to be read, is sound, has errors or does not load", skinStateNames, func() int {
		return int(s.pictures.made[row()].state)
	})
	v.Text("title", "what the previewed skin calls itself", func() string { return cmp.Or(header().Name, filepath.Base(s.previewed.Name)) })
	v.Text("author", "the previewed skin's author, if it names one", func() string { return header().Author })
	v.Text("fault", "the previewed skin's first fault", func() string { return s.fault })
	v.Screen("preview", "a song playing in the selected skin", func(frame *draw.Frame, area draw.Rect) {
		if s.pack != nil {
			s.preview.Draw(frame, area)
		}
	})
	menu.DescribeHints(v, menu.ChooseHint, menu.Hint("enter", "hint.use-skin"), menu.BackHint)
}

func (s *skinList) Handle(e input.Event) {
	switch {
	case e.Is(input.Enter):
		s.chosen = true
	case menu.Navigate(s.game, &s.list, e):
		s.chosen = false
	default:
		menu.Back(s.game, s, e)
	}
}

func (s *skinList) Update(now time.Duration) {
	g := s.game
	if s.inUse != g.Skin { // one has been dropped on the window, or its files have changed
		s.listSkins()
		delete(s.pictures.made, s.entries[s.list.Selected])
	}
	s.pictures.makeNext(g, s.entries, s.list.Selected)
	selected := s.entries[s.list.Selected]
	switch {
	case s.loading: // one at a time, however fast the player scrolls
	case selected != s.previewed:
		s.load(selected)
	case s.chosen && s.pack != nil:
		g.Sound("accept")
		if s.pack != s.inUse {
			useSkin(g, s.pack)
		}
		g.Close(s)
		return
	}
	s.preview.Update(g, cmp.Or(s.pack, s.inUse), now)
}

func (s *skinList) load(entry skin.Entry) {
	s.loading = true
	inUse := s.inUse
	load := func() (*skin.Pack, error) { return inUse.Reopen(entry.Name, inUse.Options) }
	play.Background(s.game, load, func(pack *skin.Pack, err error) {
		s.loading = false
		s.setPreviewed(entry, pack, err)
	})
}

// Left ends the preview.
func (s *skinList) Left() { s.preview.Stop() }
