package skineditor

import (
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func (p *preview) Describe(v *scene.View) {
	v.Scene = "preview"
	v.Screen("sample", "the screen being previewed, which fills the window", p.draw)
	v.Text("screen", "the name of its scene", func() string { return p.screens[p.shown] })
	v.Int("screen.number", "its place among the screens", func() int { return p.shown + 1 })
	v.Int("screen.count", "how many there are", func() int { return len(p.screens) })
	v.Flag("frozen", "whether its time stands still", func() bool { return p.frozen })
	v.Flag("bare", "whether the tools are hidden", func() bool { return p.toolsHidden })
	v.Flag("high", "whether the entity was picked in the lower half, so that the tools should be in the upper", func() bool {
		return p.picked != nil && p.pickedLow
	})
	v.Int("unsaved", "how many entities have moves that are not saved", func() int { return len(p.unsaved()) })
	p.describePicked(v)

	browsing := []scene.Hint{
		menu.Hint("left right", "preview.hint.screen"),
		menu.Hint("space", "preview.hint.freeze"),
		menu.Hint("z", "preview.hint.undo"),
		menu.Hint("s", "preview.hint.save"),
		menu.Hint("h", "preview.hint.hide"),
		menu.Hint("escape", "hint.quit"),
	}
	moving := []scene.Hint{
		menu.Hint("left right up down", "preview.hint.nudge"),
		menu.Hint("z", "preview.hint.undo"),
		menu.Hint("y", "preview.hint.redo"),
		menu.Hint("s", "preview.hint.save"),
		menu.Hint("tab", "preview.hint.screen"),
		menu.Hint("escape", "preview.hint.drop"),
	}
	v.Hints(func() []scene.Hint {
		if p.picked != nil {
			return moving
		}
		return browsing
	})
}

func (p *preview) describePicked(v *scene.View) {
	picked := func() markup.Element {
		if p.picked == nil {
			return markup.Element{}
		}
		return *p.picked.Element
	}
	shift := func() draw.Vec { return p.inspector.Shifts[picked().ID] }
	v.Flag("picked", "whether an entity is picked", func() bool { return p.picked != nil })
	v.Text("picked.name", "its name", func() string { return text.Line(picked().ID.Name) })
	v.Text("picked.scene", "the scene that it is written in", func() string { return text.Line(picked().ID.Scene) })
	v.Text("picked.file", "the file, within its pack", func() string { return text.Line(p.fileOf(picked())) })
	v.Int("picked.line", "the line", func() int { return picked().Line })
	v.Flag("picked.inherited", "whether it comes from the default skin", func() bool {
		return picked().Layer == 0 && p.fileOf(picked()) != picked().File
	})
	v.Flag("picked.moved", "whether it has unsaved moves", func() bool { return shift() != draw.Vec{} })
	v.Number("picked.x", "how far right they take it", func() float64 { return float64(shift().X) })
	v.Number("picked.y", "how far down they take it", func() float64 { return float64(shift().Y) })
}

func (p *preview) draw(frame *draw.Frame, _ draw.Rect) {
	p.inspector.Begin(frame)
	p.sample.Draw(frame)
	if p.picked != nil && !p.toolsHidden {
		p.inspector.Outline(p.picked.ID)
	}
}
