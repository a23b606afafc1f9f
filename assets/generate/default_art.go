package main

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/internal/sheet"
)

const defaultSkin = "skins/default"

func init() {
	steps["default-art"] = step{defaultSkin, func() (output, error) {
		sprites := slices.Concat(interfaceSprites(), laneSprites(), pianoSprites())
		for _, role := range laneRoles {
			sprites = append(sprites, noteSprites(role.name, role.color)...)
		}
		return sheet.Pack(append(sprites, sheet.Whole("sky", nightScene())))
	}}
}

// laneRoles match the colours of the same names in skin.xml.
var laneRoles = []struct {
	name  string
	color light
}{{"outer", hex(0x3fe0ff)}, {"inner", hex(0xff62c8)}, {"middle", hex(0xffcf5a)}}

// A note's sprite is as wide as a lane.
const laneWidth, noteWidth, noteHeight, noteRadius = 96, 86, 28, 11

func art(name string, width, height float64, colorAt func(x, y float64) light) sheet.Sprite {
	return sheet.Whole(name+"@2x", shade(width, height, 2, colorAt))
}

// nineSlice is square art whose corners keep their size.
func nineSlice(name string, corner float64, colorAt func(x, y float64) light) sheet.Sprite {
	s, margin := art(name, 2*corner+4, 2*corner+4, colorAt), int32(2*corner)
	s.Border = sheet.Border{Left: margin, Top: margin, Right: margin, Bottom: margin}
	return s
}

func noteSprites(role string, color light) []sheet.Sprite {
	ribbon := func(edge float64) light {
		return color.times(inside(edge) * (0.34 + 0.4*bell(edge, 9))).under(color.toward(white, 0.45).times(rim(edge, 2)))
	}
	tail := art("hold-tail_"+role, laneWidth, 16, func(x, y float64) light { return ribbon(box(x, y-48, 60, 110, 14)) })
	tail.Pivot.Y = tail.Image.Rect.Dy()
	return []sheet.Sprite{
		art("note_"+role, laneWidth, 32, func(x, y float64) light {
			edge := box(x, y, noteWidth, noteHeight, noteRadius)
			body := ramp(y/noteHeight+0.5, color.toward(white, 0.55), color, color.toward(hex(0x2a1a80), 0.4))
			body = body.under(white.times(0.9 * rise(box(x, y, 58, 5, 2.5), 3.5, -1)))
			return body.times(inside(edge)).under(white.times(rim(edge, 1.5) * (0.65 - 0.3*y/noteHeight)))
		}),
		art("hold-body_"+role, laneWidth, 4, func(x, _ float64) light { return ribbon(math.Abs(x) - 30) }),
		tail,
	}
}

func laneSprites() []sheet.Sprite {
	return []sheet.Sprite{
		art("note-glow", 1.5*laneWidth, 88, func(x, y float64) light {
			return white.times(0.6 * math.Pow(rise(box(x, y, noteWidth, noteHeight, noteRadius), 29, -6), 2.2))
		}),
		art("key", laneWidth, 44, func(x, y float64) light {
			edge := box(x, y, noteWidth, noteHeight+4, noteRadius+2)
			return white.times(0.1*inside(edge) + 0.75*rim(edge, 2) + 0.14*bell(edge, 3))
		}),
		art("key-down", laneWidth, 44, func(x, y float64) light {
			edge := box(x, y, noteWidth, noteHeight+4, noteRadius+2)
			return white.times(clamp(0.65*inside(edge) + rim(edge, 2.5) + 0.4*bell(edge, 3.5)))
		}),
		art("beam", 32, 128, func(x, y float64) light {
			return white.times(0.5 * math.Pow(y/128+0.5, 2.4) * (0.75 + 0.25*bell(x, 12)))
		}),
		art("burst", 128, 128, func(x, y float64) light {
			far := math.Hypot(x, y*1.35)
			flare := bell(y, 1.6)*bell(x, 38) + 0.7*bell(x, 1.4)*bell(y, 30)
			return white.times(clamp(0.95*bell(far, 19)+0.5*bell(far-42, 1.6)+0.16*bell(far-38, 8)+flare) * rise(math.Hypot(x, y), 64, 54))
		}),
		art("spark", 22, 22, func(x, y float64) light {
			far := math.Hypot(x, y)
			return white.times(clamp(bell(far, 2.4)+0.25*bell(far, 6)+0.8*(bell(x, 0.7)+bell(y, 0.7))*bell(far, 6.5)) * rise(far, 11, 9))
		}),
		art("stage", 4, 128, func(_, y float64) light {
			return hex(0x05061a).times(0.74 + 0.2*rise(y, -64, 40))
		}),
		art("rail", 24, 128, func(x, y float64) light {
			return white.times(clamp(inside(math.Abs(x)-1)+0.35*bell(x, 5.5)) * (0.15 + 0.85*rise(y, -64, 44)))
		}),
	}
}

func interfaceSprites() []sheet.Sprite {
	arrow := func(way float64) func(x, y float64) light {
		return func(x, y float64) light {
			return white.times(inside(math.Abs(way*x+math.Abs(y)-3.5)/math.Sqrt2-1.4) * inside(math.Abs(y)-7.5))
		}
	}
	return []sheet.Sprite{
		nineSlice("panel", 18, func(x, y float64) light {
			edge := box(x, y, 40, 40, 16)
			return hex(0x090b26).times(0.93 * inside(edge)).under(hex(0xaab4ff).times(0.2 * rim(edge, 1)))
		}),
		nineSlice("plate", 14, func(x, y float64) light { return white.times(inside(box(x, y, 32, 32, 12))) }),
		nineSlice("outline", 14, func(x, y float64) light { return white.times(rim(box(x, y, 32, 32, 12), 2)) }),
		nineSlice("pill", 4, func(x, y float64) light { return white.times(inside(box(x, y, 12, 12, 4))) }),
		nineSlice("keycap", 8, func(x, y float64) light {
			edge := box(x, y, 20, 20, 6)
			return hex(0x272b5e).times(0.92 * inside(edge)).under(hex(0xaab4ff).times(0.4 * rim(edge, 1)))
		}),
		art("glow", 96, 96, func(x, y float64) light { return white.times(math.Pow(rise(math.Hypot(x, y), 48, 0), 2)) }),
		art("fade-up", 4, 64, func(_, y float64) light { return white.times(rise(y, -32, 32)) }),
		art("fade-down", 4, 64, func(_, y float64) light { return white.times(rise(y, 32, -32)) }),
		art("ring", 200, 200, func(x, y float64) light {
			edge := math.Hypot(x, y) - 84
			return white.times(clamp(rim(edge, 3) + 0.3*bell(edge+1.5, 7) + 0.5*rim(edge+10, 1) + 0.1*inside(edge)*bell(edge, 40)))
		}),
		art("arrow-left", 16, 18, arrow(-1)),
		art("arrow-right", 16, 18, arrow(1)),
		art("logo", 56, 56, logo),
	}
}

// logo is three notes falling down a stave.
func logo(x, y float64) light {
	var c light
	for i, role := range laneRoles {
		dx, dy := x-float64(i-1)*18, y-[]float64{4, 20, -9}[i]
		trail := inside(math.Abs(dx)-5) * rise(dy, -34, 4) * inside(dy) * rise(y, -28, -20)
		c = c.under(role.color.times(0.55 * trail)).under(role.color.toward(white, 0.25).times(inside(box(dx, dy, 16, 10, 4.5))))
	}
	return c
}
