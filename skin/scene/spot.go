package scene

import (
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
)

// Spot is a place that can be clicked.
type Spot struct {
	Box  draw.Rect // in pixels
	Key  string    // what a click presses, if anything
	List *List     // the list whose Row a click selects, if any
	Row  int
}

// Spot makes a click on r press key, and select the list row being drawn.
func (p *Pen) Spot(r draw.Rect, key string) {
	p.Spots = append(p.Spots, Spot{Box: p.Pixels(r).Intersect(p.Clip), Key: key, List: p.list, Row: p.row})
}

// SpotAt returns the frontmost spot at a point in pixels.
func (c *Canvas) SpotAt(point draw.Vec) (Spot, bool) {
	for _, spot := range slices.Backward(c.Spots) {
		if spot.Box.Contains(point) {
			return spot, true
		}
	}
	return Spot{}, false
}
