package stage

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// playfieldSettings are the keys of the settings that change how the lanes look.
var playfieldSettings = []string{
	"scroll_ms", "upward", "lane_width", "line_position", "lane_cover", "background_dim", "beat_colors", "early_late",
}

// playfieldOptions is the screen on which the player changes how the lanes look, beside a song that shows each change.
type playfieldOptions struct {
	game    *play.Game
	menu    menu.Menu
	helps   []string // the key of a message for each row
	preview Demo
	left    func() // is called on leaving, unless it is nil
}

// OpenPlayfield pushes the playfield's options, with a session playing in their preview.
func OpenPlayfield(g *play.Game, shown session.Session) { g.Push(newPlayfieldOptions(g, shown)) }

func newPlayfieldOptions(g *play.Game, shown session.Session) *playfieldOptions {
	shown.Wait = false
	shown.Span = shown.WholeSong()
	shown.Script = sample.Mistakes(shown.Chart) // so that there is an early and a late to show
	o := &playfieldOptions{game: g, preview: Demo{Session: shown}}
	var items []menu.Item
	for _, key := range playfieldSettings {
		items = append(items, menu.Setting(&g.Settings, key))
		o.helps = append(o.helps, "setting-help."+key)
	}
	o.menu = menu.New(items...)
	return o
}

// playfieldItem returns the row of the pause menu that opens the playfield's options on the song being played.
func (s *stage) playfieldItem() menu.Item {
	return menu.Item{Label: "setting.playfield", Act: func() {
		o := newPlayfieldOptions(s.game, s.session)
		o.left = s.updateView // so that the lanes behind the pause menu show the changes
		s.game.Push(o)
	}}
}

func (o *playfieldOptions) Describe(v *scene.View) {
	v.Scene = "lane-options"
	o.menu.Describe(v)
	v.Word("help", "what the selected setting does", func() string { return o.helps[o.menu.Selected] })
	v.Screen("preview", "a song playing with the settings as they are", o.preview.Draw)
	v.Hints(o.menu.Hints(menu.BackHint))
}

func (o *playfieldOptions) Handle(e input.Event) {
	if !o.menu.Handle(o.game, e) {
		menu.Back(o.game, o, e)
	}
}

func (o *playfieldOptions) Update(now time.Duration) { o.preview.Update(o.game, o.game.Skin, now) }

// Left ends the preview.
func (o *playfieldOptions) Left() {
	o.preview.Stop()
	if o.left != nil {
		o.left()
	}
}
