package component

import (
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// The components that lay something of a skin's own on a playfield.
func init() {
	scene.Register(scene.Kind{
		Tag: "surface", Stage: scene.Painting, Build: buildSurface,
		Doc: "In a playfield: repeats a sprite along the lanes, as wide as all of them, and scrolls it with the notes.",
	})
	scene.Register(scene.Kind{
		Tag: "on-line", Stage: scene.Placing, Build: buildOnLine,
		Doc: "In a playfield: makes the box a strip across the lanes on the hit line. " +
			"The entity and its children lie on the lanes, whichever way those run.",
	})
	scene.Register(scene.Kind{
		Tag: "on-lanes", Stage: scene.Placing, Build: buildOnLanes,
		Doc: "In a playfield: makes the box all of the lanes. The entity and its children lie on them, " +
			"so they turn with lanes that run sideways, and share their perspective.",
	})
}

func buildSurface(a *scene.Attrs) scene.Component {
	sprites, pick := a.Sprites("sprite", "", "the sprite; its name may contain a {choice}")
	paint := a.Paint("normal")
	margin := a.Number("margin", "0", "how far it reaches past the lanes on each side")
	speed := a.Number("speed", "1", "how fast it moves, where 1 is with the notes")
	if !a.Failed() && slices.Contains(sprites, nil) {
		a.Fail(`<surface> needs sprite="…"`)
	}
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		area := f.box
		area.X -= margin
		area.W += 2 * margin
		surface := look{sprite: sprites[pick()], tint: draw.White}
		f.drawTiles(p, &surface, area, f.Travel*float64(speed*f.laneLength()), paint.On(surface.sprite, draw.White))
	})
}

func buildOnLine(a *scene.Attrs) scene.Component {
	height := a.Number("height", "2", "the height of the strip")
	at := a.Length("at", "0", "how far from the hit line the strip is, towards the far end; that end is at 100%")
	return withPlayfield(a, func(p *scene.Pen, f *playfield) {
		place := at.Of(f.laneLength()) / f.laneLength()
		f.layBox(p, f.across(f.hitY+place*f.toFarEnd, height))
	})
}

func buildOnLanes(a *scene.Attrs) scene.Component {
	return withPlayfield(a, func(p *scene.Pen, f *playfield) { f.layBox(p, f.box) })
}

// layBox makes an area of the playfield the pen's box.
func (f *playfield) layBox(p *scene.Pen, area draw.Rect) {
	p.Lay(f.plane)
	p.Box = area
	p.Anchor = draw.Center
	p.Sized = bothSides
}
