package main

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/internal/sheet"
)

func contrastArt() (fileSet, error) {
	sprites := slices.Concat(contrastInterface(), judgementSigns(), contrastKinds())
	for _, lane := range contrastLanes {
		sprites = append(sprites, lane.sprites()...)
	}
	return sheet.Pack(sprites)
}

// shape returns the distance to an edge, negative inside.
type shape func(x, y float64) float64

var black = hex(0)

// contrastLane is a role of lane. Each has its own shape and brightness, and its colour is also in skin.xml.
type contrastLane struct {
	role  string
	color rgba
	edge  shape
}

var contrastLanes = []contrastLane{
	{"outer", white, func(x, y float64) float64 { return roundedBox(x, y, 84, 30, 2) }},
	{"inner", hex(0x3d9bff), func(x, y float64) float64 { // a diamond
		return (math.Abs(x)*23 + math.Abs(y)*44 - 23*44) / math.Hypot(23, 44)
	}},
	{"middle", hex(0xffb000), func(x, y float64) float64 { return math.Hypot(x, y) - 24 }},
}

func (l contrastLane) sprites() []sheet.Sprite {
	const height = 56
	const gap = 3 // the black gap keeps apart notes that overlap
	solid := func(name string, color func(edge float64) rgba) sheet.Sprite {
		return doubleSprite(name+"_"+l.role, laneWidth, height, func(x, y float64) rgba {
			edge := l.edge(x, y)
			return black.scaled(coverage(edge - gap)).under(color(edge))
		})
	}
	return []sheet.Sprite{
		solid("note", func(edge float64) rgba { return l.color.scaled(coverage(edge)) }),
		solid("key", func(edge float64) rgba { return white.scaled(rim(edge, 3)) }), // the scene tints keys
		solid("key-down", func(edge float64) rgba { return white.scaled(rim(edge, 3) + coverage(edge+7)) }),
		doubleSprite("hold-body_"+l.role, laneWidth, 4, func(x, _ float64) rgba {
			return l.color.mix(black, 0.6).scaled(coverage(math.Abs(x) - 16)).under(l.color.scaled(rim(math.Abs(x)-16, 5)))
		}),
		doubleSprite("hold-tail_"+l.role, laneWidth, 12, func(x, y float64) rgba {
			return l.color.scaled(coverage(roundedBox(x, y, 52, 10, 1)))
		}),
	}
}

// contrastKinds are other games' notes. Each has a shape that no lane's note has.
func contrastKinds() []sheet.Sprite {
	outlined := func(name string, height float64, color rgba, edge shape) sheet.Sprite {
		return doubleSprite(name, laneWidth, height, func(x, y float64) rgba {
			return black.scaled(coverage(edge(x, y) - 3)).under(color.scaled(coverage(edge(x, y))))
		})
	}
	return []sheet.Sprite{
		outlined("note-mine", 64, hex(0xff6685), func(x, y float64) float64 { // a cross in a ring
			cross := max(math.Abs(math.Abs(x)-math.Abs(y))/math.Sqrt2-3, math.Hypot(x, y)-26)
			return min(cross, math.Abs(math.Hypot(x, y)-25)-3)
		}),
		outlined("note-lift", 56, white, func(x, y float64) float64 { return capsule(math.Abs(x), y, 0, -14, 34, 14, 6) }),
		outlined("note-star", 56, hex(0xffe100), func(x, y float64) float64 { return star(x, y-2, 22) }),
		outlined("roll-body", 32, white, func(x, y float64) float64 { return roundedBox(x, y, 52, 12, 0) }),
		outlined("roll-tail", 16, white, func(x, y float64) float64 { return roundedBox(x, y, 72, 10, 0) }),
		doubleSprite("note-open", 5*laneWidth, 24, func(x, y float64) rgba {
			edge := roundedBox(x, y, 5*laneWidth-8, 16, 2)
			return black.scaled(coverage(edge - 3)).under(white.scaled(coverage(edge)))
		}),
		doubleSprite("open-body", 5*laneWidth, 2, func(x, _ float64) rgba { return white.scaled(rim(math.Abs(x)-5*laneWidth/2+4, 10)) }),
	}
}

// judgementSigns tell the judgements apart without their colours.
func judgementSigns() []sheet.Sprite {
	sign := func(name string, edge shape) sheet.Sprite {
		return doubleSprite("sign-"+name, 64, 64, func(x, y float64) rgba { return white.scaled(coverage(edge(x, y))) })
	}
	return []sheet.Sprite{
		sign("perfect", func(x, y float64) float64 { return star(x, y-3, 32) }),
		sign("great", func(x, y float64) float64 { return math.Hypot(x, y) - 27 }),
		sign("good", func(x, y float64) float64 { return max(y-25, (math.Sqrt(3)*math.Abs(x)-y-27)/2) }),
		sign("ok", func(x, y float64) float64 { return math.Abs(roundedBox(x, y, 42, 42, 0)) - 4.5 }),
		sign("miss", func(x, y float64) float64 {
			return roundedBox(math.Abs(math.Abs(x)-math.Abs(y))/math.Sqrt2, (math.Abs(x)+math.Abs(y))/math.Sqrt2, 12, 64, 1)
		}),
	}
}

// contrastInterface has its colours painted in, since the default skin's scenes do not tint a pack's sprites.
func contrastInterface() []sheet.Sprite {
	framed := func(name string, radius, thickness float64, fill, line rgba) sheet.Sprite {
		return nineSlice(name, radius+2, func(x, y float64) rgba {
			edge := roundedBox(x, y, 2*radius+8, 2*radius+8, radius)
			return fill.scaled(coverage(edge)).under(line.scaled(rim(edge, thickness)))
		})
	}
	arrow := func(name string, direction float64) sheet.Sprite {
		return doubleSprite(name, 18, 22, func(x, y float64) rgba {
			return white.scaled(coverage(max(-direction*x-7, (direction*x+1.5*math.Abs(y)-8)/1.8)))
		})
	}
	return []sheet.Sprite{
		framed("panel", 12, 2, black, hex(0x8c8c8c)),
		framed("outline", 12, 5, rgba{}, hex(0xffe100)),
		framed("keycap", 5, 1.5, black, white),
		arrow("arrow-left", -1), arrow("arrow-right", 1),
		doubleSprite("glow", 4, 4, func(_, _ float64) rgba { return rgba{} }), // so that no screen glows or flashes
		doubleSprite("beam", 4, 4, func(_, _ float64) rgba { return rgba{} }),
	}
}
