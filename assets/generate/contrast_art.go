package main

import (
	"math"

	"github.com/stavefall/stavefall/internal/sheet"
)

func init() {
	steps["contrast-art"] = step{"skins/contrast", func() (output, error) {
		sprites := append(contrastInterface(), judgementSigns()...)
		for _, lane := range contrastLanes {
			sprites = append(sprites, lane.sprites()...)
		}
		return sheet.Pack(sprites)
	}}
}

// shape returns the distance to an edge, negative inside.
type shape func(x, y float64) float64

var black = hex(0)

// contrastLane is a role of lane. Each has its own shape and brightness, and its colour is also in skin.xml.
type contrastLane struct {
	role  string
	color light
	edge  shape
}

var contrastLanes = []contrastLane{
	{"outer", white, func(x, y float64) float64 { return box(x, y, 84, 30, 2) }},
	{"inner", hex(0x3d9bff), func(x, y float64) float64 { return (math.Abs(x)*23 + math.Abs(y)*44 - 23*44) / math.Hypot(23, 44) }},
	{"middle", hex(0xffb000), func(x, y float64) float64 { return math.Hypot(x, y) - 24 }},
}

func (l contrastLane) sprites() []sheet.Sprite {
	const height, gap = 56, 3 // the black gap keeps apart notes that overlap
	solid := func(name string, color func(edge float64) light) sheet.Sprite {
		return art(name+"_"+l.role, laneWidth, height, func(x, y float64) light {
			edge := l.edge(x, y)
			return black.times(inside(edge - gap)).under(color(edge))
		})
	}
	return []sheet.Sprite{
		solid("note", func(edge float64) light { return l.color.times(inside(edge)) }),
		solid("key", func(edge float64) light { return white.times(rim(edge, 3)) }), // the scene tints keys
		solid("key-down", func(edge float64) light { return white.times(rim(edge, 3) + inside(edge+7)) }),
		art("hold-body_"+l.role, laneWidth, 4, func(x, _ float64) light {
			return l.color.toward(black, 0.6).times(inside(math.Abs(x) - 16)).under(l.color.times(rim(math.Abs(x)-16, 5)))
		}),
		art("hold-tail_"+l.role, laneWidth, 12, func(x, y float64) light { return l.color.times(inside(box(x, y, 52, 10, 1))) }),
	}
}

// judgementSigns tell the judgements apart without their colours.
func judgementSigns() []sheet.Sprite {
	sign := func(name string, edge shape) sheet.Sprite {
		return art("sign-"+name, 64, 64, func(x, y float64) light { return white.times(inside(edge(x, y))) })
	}
	return []sheet.Sprite{
		sign("perfect", func(x, y float64) float64 { // a star, folded into half of one of its points
			const point = 2 * math.Pi / 5
			angle, far := math.Abs(math.Remainder(math.Atan2(x, 3-y), point)), math.Hypot(x, y-3)
			return far*math.Sin(angle+0.4) - 32*math.Sin(0.4)
		}),
		sign("great", func(x, y float64) float64 { return math.Hypot(x, y) - 27 }),
		sign("good", func(x, y float64) float64 { return max(y-25, (math.Sqrt(3)*math.Abs(x)-y-27)/2) }),
		sign("ok", func(x, y float64) float64 { return math.Abs(box(x, y, 42, 42, 0)) - 4.5 }),
		sign("miss", func(x, y float64) float64 {
			return box(math.Abs(math.Abs(x)-math.Abs(y))/math.Sqrt2, (math.Abs(x)+math.Abs(y))/math.Sqrt2, 12, 64, 1)
		}),
	}
}

// contrastInterface has its colours painted in, since the default skin's scenes do not tint a pack's sprites.
func contrastInterface() []sheet.Sprite {
	framed := func(name string, radius, thickness float64, fill, line light) sheet.Sprite {
		return nineSlice(name, radius+2, func(x, y float64) light {
			edge := box(x, y, 2*radius+8, 2*radius+8, radius)
			return fill.times(inside(edge)).under(line.times(rim(edge, thickness)))
		})
	}
	arrow := func(name string, way float64) sheet.Sprite {
		return art(name, 18, 22, func(x, y float64) light { return white.times(inside(max(-way*x-7, (way*x+1.5*math.Abs(y)-8)/1.8))) })
	}
	return []sheet.Sprite{
		framed("panel", 12, 2, black, hex(0x8c8c8c)),
		framed("outline", 12, 5, light{}, hex(0xffe100)),
		framed("keycap", 5, 1.5, black, white),
		arrow("arrow-left", -1), arrow("arrow-right", 1),
		art("glow", 4, 4, func(_, _ float64) light { return light{} }), // so that no screen glows or flashes
		art("beam", 4, 4, func(_, _ float64) light { return light{} }),
	}
}
