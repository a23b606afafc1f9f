package skineditor

import (
	"cmp"

	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/display/raster"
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
	p.describePointed(v)
	p.describeSwitches(v)
	p.describeEvents(v)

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
	firing := []scene.Hint{
		menu.ChooseHint,
		menu.Hint("enter", "preview.hint.fire"),
		menu.Hint("space", "preview.hint.freeze"),
		menu.Hint("left right", "preview.hint.screen"),
		menu.BackHint,
	}
	v.Hints(func() []scene.Hint {
		switch {
		case p.picked != nil:
			return moving
		case p.events.open:
			return firing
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
	v.Flag("picked.inherited", "whether it comes from the default skin", func() bool { return p.isInherited(picked()) })
	v.Flag("picked.moved", "whether it has unsaved moves", func() bool { return shift() != draw.Vec{} })
	v.Number("picked.x", "how far right they take it", func() float64 { return float64(shift().X) })
	v.Number("picked.y", "how far down they take it", func() float64 { return float64(shift().Y) })
}

func (p *preview) describePointed(v *scene.View) {
	component := func() markup.Element {
		if p.pointed == nil {
			return markup.Element{}
		}
		return *p.pointed.Component
	}
	v.Flag("pointed", "whether something is drawn under the pointer", func() bool { return p.pointed != nil })
	v.Text("pointed.tag", "the kind of component that drew it", func() string { return component().Tag })
	v.Text("pointed.entity", "the name of that component's entity, or else of its scene", func() string {
		if p.pointed == nil {
			return ""
		}
		return text.Line(cmp.Or(p.pointed.Entity.Get("name"), p.pointed.Entity.ID.Scene))
	})
	v.Text("pointed.file", "the component's file, within its pack", func() string { return text.Line(p.fileOf(component())) })
	v.Int("pointed.line", "its line", func() int { return component().Line })
	v.Flag("pointed.inherited", "whether it comes from the default skin", func() bool { return p.isInherited(component()) })
}

func (p *preview) isInherited(e markup.Element) bool { return e.Layer == 0 && p.fileOf(e) != e.File }

func (p *preview) describeSwitches(v *scene.View) {
	v.Int("lanes", "how many lanes the sample song has, off the piano", p.lanes)
	v.Flag("piano", "whether it is on piano lanes", func() bool { return p.played.Piano })
	v.Flag("upward", "whether its notes scroll upward", func() bool { return p.played.Upward })
	v.Flag("mistakes", "whether autoplay makes mistakes", func() bool { return p.played.Mistakes })
	v.Text("language", "the language that the screen is in", func() string { return text.Line(p.pack.Language().Name) })
	v.Int("shape.width", "the first number of the screen's aspect ratio, or 0 if it is the window's", func() int { return shapes[p.shape].X })
	v.Int("shape.height", "the second", func() int { return shapes[p.shape].Y })
	switches := []scene.Hint{
		menu.Hint("l", "preview.switch.lanes"),
		menu.Hint("p", "preview.switch.piano"),
		menu.Hint("u", "preview.switch.scroll"),
		menu.Hint("m", "preview.switch.mistakes"),
		menu.Hint("g", "preview.switch.language"),
		menu.Hint("w", "preview.switch.shape"),
		menu.Hint("e", "preview.switch.events"),
	}
	v.Keys("switches", "the keys that change how the screen is shown", func() []scene.Hint { return switches })
}

func (p *preview) describeEvents(v *scene.View) {
	v.Flag("firing", "whether the list of events is open", func() bool { return p.events.open })
	v.List("events", "the events that the screen offers", &p.events.list)
	v.Int("events.number", "the selected row's place among them", func() int { return p.events.list.Selected + 1 })
	v.Text("events.name", "the row's name, as a scene writes it", func() string { return p.events.row().Name })
	v.Text("events.about", "what the reference says of it", func() string { return p.events.row().Doc })
}

func (p *preview) draw(frame *draw.Frame, _ draw.Rect) {
	area := p.screenArea(frame)
	if p.shape != 0 { // a screen is drawn over black, and here it lies on the tools' mat
		frame.Add(draw.Quad{Region: frame.Solid(), Dst: area, Color: draw.Color{A: 1}}, area)
	}
	p.inspector.Begin(frame)
	p.sample.Canvas.Area = area
	p.sample.Draw(frame)
	p.pointed = p.inspector.SourceAt(p.game.Canvas.Pointer, showsAt)
	if p.picked != nil && !p.toolsHidden {
		p.inspector.Outline(p.picked.ID)
	}
}

// showsAt reports whether a quad can be seen at a point, so that a sprite's clear parts do not hide what is behind it.
func showsAt(q draw.Quad, point draw.Vec) bool {
	const faintest = 0.1
	q.Color.A = max(q.Color.A, q.Color.R, q.Color.G, q.Color.B) // light that is added hides nothing, but can be seen
	return raster.Opacity(&q, point) >= faintest
}
