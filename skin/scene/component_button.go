package scene

import (
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "button", Stage: Painting, Doc: "Makes a click on the box act as a key.", Build: func(a *Attrs) Component {
		key := a.String("key", "enter", "the key that a click presses; in a list, after selecting the row")
		return Func(func(p *Pen) { p.Spot(p.Box, key) })
	}})
}

// Spot is a place that answers to the pointer.
type Spot struct {
	Box  draw.Rect // in pixels
	Key  string    // what a click presses, if anything
	List *List     // the list whose Row a click selects, if any
	Row  int
}

// Spot makes a click on r press key, and select the list row being drawn.
func (p *Pen) Spot(r draw.Rect, key string) {
	spot := p.row
	spot.Box, spot.Key = p.Pixels(r).Intersect(p.Clip), key
	p.Spots = append(p.Spots, spot)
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
