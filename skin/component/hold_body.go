package component

import (
	"math"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// holdBodies is how <notes> fills the stretch between a hold's head and its tail.
type holdBodies struct{ tiled, tucked bool }

// hold is the looks of one hold's three parts.
type hold struct{ head, body, tail *look }

func readHoldBodies(a *scene.Attrs) holdBodies {
	return holdBodies{
		tiled:  a.Option("body", "how `hold-body` fills a hold; tiles start at the tail", "stretch", "tile") == "tile",
		tucked: a.Flag("tuck", "whether the body ends at the middles of the head and the tail, not at their pivots"),
	}
}

func (b holdBodies) draw(p *scene.Pen, f *playfield, note scene.FieldNote, h hold, color draw.Color) {
	area := f.between(note.Lane, note.Head+b.tuck(f, h.head, note.Lane), note.Tail+b.tuck(f, h.tail, note.Lane))
	fill := func(color draw.Color) {
		if b.tiled || note.Kind == scene.RollKind { // a roll is told from a hold by its pattern
			f.drawTiles(p, h.body, area, 0, color)
		} else {
			f.drawAlong(p, h.body, area, color)
		}
	}
	fill(color)
	if note.Held && !b.tucked { // drawing it again as light brightens it
		fill(color.Added())
	}
}

// tuck returns how far along the lane the body's end lies from the pivot of a head or tail.
func (b holdBodies) tuck(f *playfield, end *look, lane int) float32 {
	if !b.tucked || end.sprite == nil {
		return 0
	}
	height := end.sprite.At(draw.Vec{}, f.width(lane)).H
	return (end.sprite.Pivot.Y - 0.5) * height / f.laneLength()
}

// drawTiles repeats a look along an area, keeping its shape. The first tile lies at the far end, and then
// they have all moved some distance towards the near one.
func (f *playfield) drawTiles(p *scene.Pen, l *look, area draw.Rect, moved float64, color draw.Color) {
	const thinnestTile = 2 // in pixels; a thinner tile looks the same stretched
	tile := area
	tile.H = l.sprite.At(draw.Vec{}, p.CrispWidth(l.sprite, area.W)).H
	if tile.H*p.Scale < thinnestTile {
		f.drawAlong(p, l, area, color)
		return
	}
	tile.H = draw.Round(tile.H*p.Scale) / p.Scale // whole pixels leave no seams
	tiles := moved / float64(tile.H)
	first := float32(tiles-math.Ceil(tiles)) * tile.H
	clip := p.Clip
	p.Clip = clipTo(p, area)
	for fromFarEnd := first; fromFarEnd < area.H && p.Spend(1); fromFarEnd += tile.H {
		tile.Y = area.Y + fromFarEnd
		if f.rising {
			tile.Y = area.Y + area.H - fromFarEnd - tile.H
		}
		f.drawAlong(p, l, tile, color)
	}
	p.Clip = clip
}
