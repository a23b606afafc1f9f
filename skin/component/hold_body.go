package component

import (
	"math"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// The ways in which a body can fill a hold.
const (
	stretchedBody = "stretch"
	tiledBody     = "tile"
	stripBody     = "strip"
)

// holdBodies is how <notes> fills the stretch between a hold's head and its tail.
type holdBodies struct {
	styles        []string // by lane, repeating
	tucked        bool
	whole         bool // the picture is laid over the whole hold, and not just over what is in view
	playWhileHeld bool
}

// hold is the looks of one hold's three parts.
type hold struct{ head, body, tail *look }

func readHoldBodies(a *scene.Attrs) holdBodies {
	styles := []string{stretchedBody, tiledBody, stripBody}
	written := a.String("body", stretchedBody, "how `hold-body` fills a hold, or one way for each lane: "+
		"stretch; tile, from the tail; or strip, which shows as much of one long picture as fits, from the tail")
	b := holdBodies{
		styles:        strings.Fields(strings.ToLower(written)),
		tucked:        a.Flag("tuck", "whether the body ends at the middles of the head and the tail, not at their pivots"),
		whole:         a.Option("body-over", "what the body is fitted to: the part of a hold that is in view, or all of it", "view", "hold") == "hold",
		playWhileHeld: a.Option("body-plays", "when an animated body plays", "always", "held") == "held",
	}
	if len(b.styles) == 0 {
		b.styles = styles[:1]
	}
	for _, style := range b.styles {
		if !slices.Contains(styles, style) {
			a.Fail("body=%q must be one of %s%s", style, strings.Join(styles, ", "), text.Suggest(style, styles))
		}
	}
	return b
}

func (b holdBodies) draw(p *scene.Pen, f *playfield, note scene.FieldNote, h hold, color draw.Color) {
	body := *h.body
	if b.playWhileHeld {
		body.began = f.Lanes[note.Lane].HoldChanged.At()
		body.stopped = !note.Held
	}
	from := note.Head + b.tuck(f, h.head, note.Lane)
	to := note.Tail + b.tuck(f, h.tail, note.Lane)
	b.fill(p, f, note, &body, from, to, color)
	if note.Held && !b.tucked { // drawing it again as light brightens it
		b.fill(p, f, note, &body, from, to, color.Added())
	}
}

// fill draws a note's body between two places along its lane.
func (b holdBodies) fill(p *scene.Pen, f *playfield, note scene.FieldNote, body *look, from, to float32, color draw.Color) {
	area := f.between(note.Lane, from, to)
	style := b.styles[f.order.index(note.Lane)%len(b.styles)]
	wholeFrom, wholeTo := from, to
	if b.whole {
		wholeFrom -= note.CutAtHead
		wholeTo += note.CutAtTail
	}
	switch {
	case style == tiledBody || note.Kind == scene.RollKind: // a roll is told from a hold by its pattern
		f.drawTiles(p, body, area, float64((to-wholeTo)*f.laneLength()), color)
		return
	case style == stripBody:
		// A strip that is shorter than its hold waits at the head, so that its cap shows only at the tail.
		length := max(to-from, body.sprite.At(draw.Vec{}, area.W).H/f.laneLength())
		wholeFrom = min(from, wholeTo-length)
		wholeTo = wholeFrom + length
	}
	clip := p.Clip
	if wholeFrom != from || wholeTo != to {
		p.Clip = clipTo(p, area)
	}
	f.drawAlong(p, body, f.between(note.Lane, wholeFrom, wholeTo), color)
	p.Clip = clip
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
