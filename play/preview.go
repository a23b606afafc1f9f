package play

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	dropHandlers = slices.Insert(dropHandlers, 0, func(g *Game, _ string) bool {
		_, previewing := g.top().State.(*preview) // a drop would install a skin, or start a song
		return previewing
	})
}

// preview shows a designer each screen of a pack, and lets them move its entities. The screens run
// in a game of their own that has no profile, while the tools stay in this game's skin, so that a
// poor pack cannot hide them. It is not among Screens, since no player sees it.
type preview struct {
	editor
	sample    *Game
	files     *Game // has no screen, and only keeps the pack in step with its files
	unwatch   func()
	screens   []string
	shown     int
	updated   time.Duration
	frozen    bool
	bare      bool // the tools are hidden
	shift     bool // the key is down
	closeOnce bool // the designer has been told that closing would lose their moves
}

// Sample returns a silent game that shows one of Screens, knows nothing of the player and stores nothing.
func Sample(pack *skin.Pack, screen string) (*Game, error) {
	g := New(Config{Skin: pack, Settings: profile.Defaults()})
	return g, g.ShowSample(screen)
}

// OpenPreview pushes the designer's view of a pack, which follows the pack's files as they change.
func (g *Game) OpenPreview(pack *skin.Pack) {
	p := &preview{editor: editor{game: g, pack: pack}, screens: Screens(), updated: g.now}
	p.files = New(Config{Skin: pack, Log: g.Log})
	p.unwatch = p.files.WatchSkin()
	p.show(slices.Index(p.screens, "play"))
	g.Push(p)
	if len(pack.Problems) > 0 {
		g.Notify("notice.skin", pack.Problems[0].Error())
	}
}

// show starts a screen afresh, since one sample may change the settings that the next would show.
func (p *preview) show(i int) {
	if p.sample != nil {
		p.sample.Quit()
	}
	var err error
	p.shown, p.picked = wrap(i, len(p.screens)), nil
	if p.sample, err = Sample(p.pack, p.screens[p.shown]); err != nil {
		p.game.Fail("notice.unopened", err)
	}
	p.sample.Display, p.sample.canvas.Inspector = p.game.Display, &p.inspector
	if p.frozen { // or else it would be caught before it had come in
		p.sample.RunFor(time.Second)
	}
}

func (p *preview) Describe(v *scene.View) {
	v.Scene = "preview"
	picked := func() scene.Element {
		if p.picked == nil {
			return scene.Element{}
		}
		return *p.picked.Element
	}
	v.Screen("sample", "the screen being previewed, which fills the window", p.draw)
	v.Text("screen", "the name of its scene", func() string { return p.screens[p.shown] })
	v.Int("screen.number", "its place among the screens", func() int { return p.shown + 1 })
	v.Int("screen.count", "how many there are", func() int { return len(p.screens) })
	v.Flag("frozen", "whether its time stands still", func() bool { return p.frozen })
	v.Flag("bare", "whether the tools are hidden", func() bool { return p.bare })
	v.Flag("high", "whether the entity was picked in the lower half, so that the tools should be in the upper", func() bool { return p.high && p.picked != nil })
	v.Int("unsaved", "how many entities have moves that are not saved", func() int { return len(p.unsaved()) })
	v.Flag("picked", "whether an entity is picked", func() bool { return p.picked != nil })
	v.Text("picked.name", "its name", func() string { return text.Line(picked().ID.Name) })
	v.Text("picked.scene", "the scene that it is written in", func() string { return text.Line(picked().ID.Scene) })
	v.Text("picked.file", "the file, within its pack", func() string { return text.Line(p.fileOf(picked())) })
	v.Int("picked.line", "the line", func() int { return picked().Line })
	v.Flag("picked.inherited", "whether it comes from the default skin", func() bool { return picked().Layer == 0 && p.fileOf(picked()) != picked().File })
	v.Flag("picked.moved", "whether it has unsaved moves", func() bool { return p.inspector.Shifts[picked().ID] != draw.Vec{} })
	v.Number("picked.x", "how far right they take it", func() float64 { return float64(p.inspector.Shifts[picked().ID].X) })
	v.Number("picked.y", "and how far down", func() float64 { return float64(p.inspector.Shifts[picked().ID].Y) })
	browsing := []scene.Hint{
		hint("left right", "preview.hint.screen"), hint("space", "preview.hint.freeze"), hint("z", "preview.hint.undo"),
		hint("s", "preview.hint.save"), hint("h", "preview.hint.hide"), hint("escape", "hint.quit"),
	}
	moving := []scene.Hint{
		hint("left right up down", "preview.hint.nudge"), hint("z", "preview.hint.undo"), hint("y", "preview.hint.redo"),
		hint("s", "preview.hint.save"), hint("tab", "preview.hint.screen"), hint("escape", "preview.hint.drop"),
	}
	v.Hints(func() []scene.Hint {
		if p.picked != nil {
			return moving
		}
		return browsing
	})
}

func (p *preview) draw(frame *draw.Frame, _ draw.Rect) {
	p.inspector.Begin(frame)
	p.sample.Draw(frame)
	if p.picked != nil && !p.bare {
		p.inspector.Outline(p.picked.ID)
	}
}

var nudges = map[input.Key]draw.Vec{input.Left: {X: -1}, input.Right: {X: 1}, input.Up: {Y: -1}, input.Down: {Y: 1}}

// longNudge is how many units an arrow moves an entity while Shift is down.
const longNudge = 10

func (p *preview) Handle(e input.Event) {
	step, arrow := nudges[e.Key]
	switch {
	case e.Key.Is(input.Shift):
		p.shift = e.Kind != input.Release
	case e.Key == "canvas":
		p.point(e.Kind, p.game.canvas.Pointer, p.shift)
	case arrow && e.Steps(e.Key) && p.picked != nil:
		if p.shift {
			step = draw.Vec{X: step.X * longNudge, Y: step.Y * longNudge}
		}
		p.nudge(step, e.Kind == input.Repeat)
	case e.Steps(input.Left, input.PageUp) || e.Steps(input.Tab) && p.shift:
		p.show(p.shown - 1)
	case e.Steps(input.Right, input.PageDown, input.Tab):
		p.show(p.shown + 1)
	case e.Steps(input.Up, input.Down): // to see a list's other rows
		e.At = p.sample.now
		p.sample.Handle(e)
	case e.Is(input.Space):
		p.frozen = !p.frozen
	case e.Is(input.Escape) && p.picked != nil:
		p.picked = nil
	case e.Is(input.Escape):
		if p.MayClose() {
			p.game.Close(p)
		}
		return
	case e.Steps(e.Key):
		p.command(p.letter(e.Key))
	}
	if e.Kind == input.Press && !e.Key.IsModifier() { // a modifier may be the start of Alt+F4
		p.closeOnce = false
	}
}

// letter returns what a key says on the designer's keyboard if that is Latin, and otherwise its position.
func (p *preview) letter(key input.Key) string {
	if name := p.game.keyName(key); len(name) == 1 && name[0] < utf8.RuneSelf {
		return strings.ToLower(name)
	}
	return string(key)
}

// command obeys a letter, with Control or without.
func (p *preview) command(letter string) {
	switch {
	case letter == "y" || letter == "z" && p.shift:
		p.redo()
	case letter == "z":
		p.undo()
	case letter == "s":
		p.save()
		p.files.SetSkin(p.pack)
	case letter == "h":
		p.bare = !p.bare
	case letter == "r":
		p.show(p.shown)
	}
}

func (p *preview) Update(now time.Duration) {
	at := p.sample.now
	if !p.frozen && !p.drag.on { // so that what is being dragged cannot fade away
		at += now - p.updated
	}
	p.updated = now
	p.sample.Update(at)
	if !p.sample.Done() && p.sample.top().view.Scene != p.screens[p.shown] { // the song has ended
		picked := p.picked
		p.show(p.shown)
		p.picked = picked
	}
	if p.files.Update(now); p.files.notice.word != "" {
		p.game.Notify(p.files.notice.word, p.files.notice.detail)
		p.files.notice = notice{}
	}
	if p.follow(p.files.Skin); p.sample.Skin != p.pack {
		p.sample.SetSkin(p.pack)
	}
}

// MayClose implements Keeper.
func (p *preview) MayClose() bool {
	if len(p.unsaved()) == 0 || p.closeOnce {
		return true
	}
	p.closeOnce = true
	p.game.Notify("preview.unsaved", p.names(p.unsaved()))
	return false
}

// Left implements Leaver.
func (p *preview) Left() {
	p.unwatch()
	p.sample.Quit()
	p.logLost(p.unsaved())
}
