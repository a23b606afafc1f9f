package scene

import "github.com/stavefall/stavefall/skin/draw"

// anchors are the named points of a box, as shares of its size.
var anchors = []struct {
	name  string
	point draw.Vec
}{
	{"center", draw.Center},
	{"top-left", draw.Vec{X: 0, Y: 0}},
	{"top", draw.Vec{X: 0.5, Y: 0}},
	{"top-right", draw.Vec{X: 1, Y: 0}},
	{"left", draw.Vec{X: 0, Y: 0.5}},
	{"right", draw.Vec{X: 1, Y: 0.5}},
	{"bottom-left", draw.Vec{X: 0, Y: 1}},
	{"bottom", draw.Vec{X: 0.5, Y: 1}},
	{"bottom-right", draw.Vec{X: 1, Y: 1}},
}

// Anchor reads the name of a point of a box, such as "top-left", and returns it as shares of the box's size.
// The first option is the default. With no options all nine are allowed, and the default is "center".
func (a *Attrs) Anchor(name, doc string, options ...string) draw.Vec {
	if len(options) == 0 {
		options = make([]string, len(anchors))
		for i, anchor := range anchors {
			options[i] = anchor.name
		}
	}
	chosen := a.Option(name, doc, options...)
	for _, anchor := range anchors {
		if anchor.name == chosen {
			return anchor.point
		}
	}
	return draw.Center
}

func anchorName(point draw.Vec) string {
	for _, anchor := range anchors {
		if anchor.point == point {
			return anchor.name
		}
	}
	return "center"
}
