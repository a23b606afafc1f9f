package main

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/internal/sheet"
)

func defaultArt() (fileSet, error) {
	sprites := slices.Concat(panelSprites(hex(0x090b26), hex(0x272b5e), hex(0xaab4ff)), interfaceSprites(), laneSprites(), hitSprites(), kindSprites(), pianoSprites())
	for _, role := range laneRoles {
		sprites = append(sprites, noteSprites(role.name, role.color)...)
	}
	sprites = append(sprites, skySprite(nightScene))
	return sheet.Pack(sprites)
}

// laneRoles match the colours of the same names in skin.xml.
var laneRoles = []struct {
	name  string
	color rgba
}{{"outer", hex(0x3fe0ff)}, {"inner", hex(0xff62c8)}, {"middle", hex(0xffcf5a)}}

// Sizes in units. A note's sprite is as wide as a lane, and the note is drawn within it.
const (
	laneWidth  = 96
	noteWidth  = 86
	noteHeight = 28
	noteRadius = 11
)

// doubleSprite returns a sprite with two pixels to the unit.
func doubleSprite(name string, width, height float64, colorAt func(x, y float64) rgba) sheet.Sprite {
	return sheet.Whole(name+"@2x", shade(width, height, 2, colorAt))
}

// fineSprite is for a sprite that is always scaled to its lane. It has enough pixels for a 4K screen.
func fineSprite(name string, width, height float64, colorAt func(x, y float64) rgba) sheet.Sprite {
	return sheet.Whole(name+"@2x", shade(width, height, 4, colorAt))
}

// pivotedAt moves a sprite's pivot to a share of its height.
func pivotedAt(share float64, s sheet.Sprite) sheet.Sprite {
	s.Pivot.Y = int(math.Round(share * float64(s.Image.Rect.Dy())))
	return s
}

// nineSlice returns a square sprite whose corners keep their size.
func nineSlice(name string, corner float64, colorAt func(x, y float64) rgba) sheet.Sprite {
	s := doubleSprite(name, 2*corner+4, 2*corner+4, colorAt)
	margin := int32(2 * corner)
	s.Border = sheet.Border{Left: margin, Top: margin, Right: margin, Bottom: margin}
	return s
}

func noteSprites(role string, color rgba) []sheet.Sprite {
	ribbon := func(edge float64) rgba {
		return color.scaled(coverage(edge) * (0.34 + 0.4*bell(edge, 9))).under(color.mix(white, 0.45).scaled(rim(edge, 2)))
	}
	tail := doubleSprite("hold-tail_"+role, laneWidth, 16, func(x, y float64) rgba {
		return ribbon(roundedBox(x, y-48, 60, 110, 14))
	})
	tail.Pivot.Y = tail.Image.Rect.Dy()
	return []sheet.Sprite{
		fineSprite("note_"+role, laneWidth, 32, func(x, y float64) rgba {
			edge := roundedBox(x, y, noteWidth, noteHeight, noteRadius)
			body := gradient(y/noteHeight+0.5, color.mix(white, 0.55), color, color.mix(hex(0x2a1a80), 0.4))
			body = body.under(white.scaled(0.9 * smoothstep(roundedBox(x, y, 58, 5, 2.5), 3.5, -1)))
			return body.scaled(coverage(edge)).under(white.scaled(rim(edge, 1.5) * (0.65 - 0.3*y/noteHeight)))
		}),
		fineSprite("hold-body_"+role, laneWidth, 2, func(x, _ float64) rgba { return ribbon(math.Abs(x) - 30) }),
		tail,
	}
}

func laneSprites() []sheet.Sprite {
	return []sheet.Sprite{
		doubleSprite("note-glow", 1.5*laneWidth, 88, func(x, y float64) rgba {
			return white.scaled(0.6 * math.Pow(smoothstep(roundedBox(x, y, noteWidth, noteHeight, noteRadius), 29, -6), 2.2))
		}),
		fineSprite("key", laneWidth, 44, func(x, y float64) rgba {
			edge := roundedBox(x, y, noteWidth, noteHeight+4, noteRadius+2)
			return white.scaled(0.1*coverage(edge) + 0.75*rim(edge, 2) + 0.14*bell(edge, 3))
		}),
		fineSprite("key-down", laneWidth, 44, func(x, y float64) rgba {
			edge := roundedBox(x, y, noteWidth, noteHeight+4, noteRadius+2)
			return white.scaled(clamp(0.65*coverage(edge) + rim(edge, 2.5) + 0.4*bell(edge, 3.5)))
		}),
		doubleSprite("beam", 32, 128, func(x, y float64) rgba {
			return white.scaled(0.5 * math.Pow(y/128+0.5, 2.4) * (0.75 + 0.25*bell(x, 12)))
		}),
		doubleSprite("stage", 4, 128, func(_, y float64) rgba {
			return hex(0x05061a).scaled(0.74 + 0.2*smoothstep(y, -64, 40))
		}),
		doubleSprite("rail", 24, 128, func(x, y float64) rgba {
			return white.scaled(clamp(coverage(math.Abs(x)-1)+0.35*bell(x, 5.5)) * (0.15 + 0.85*smoothstep(y, -64, 44)))
		}),
	}
}

// panelSprites are the parts of the menus that have their colours painted in.
func panelSprites(panel, keycap, line rgba) []sheet.Sprite {
	return []sheet.Sprite{
		nineSlice("panel", 18, func(x, y float64) rgba {
			edge := roundedBox(x, y, 40, 40, 16)
			return panel.scaled(0.93 * coverage(edge)).under(line.scaled(0.2 * rim(edge, 1)))
		}),
		nineSlice("keycap", 8, func(x, y float64) rgba {
			edge := roundedBox(x, y, 20, 20, 6)
			return keycap.scaled(0.92 * coverage(edge)).under(line.scaled(0.4 * rim(edge, 1)))
		}),
	}
}

func interfaceSprites() []sheet.Sprite {
	chevron := func(direction float64) func(x, y float64) rgba {
		return func(x, y float64) rgba {
			return white.scaled(coverage(math.Abs(direction*x+math.Abs(y)-3.5)/math.Sqrt2-1.4) * coverage(math.Abs(y)-7.5))
		}
	}
	return []sheet.Sprite{
		nineSlice("plate", 14, func(x, y float64) rgba { return white.scaled(coverage(roundedBox(x, y, 32, 32, 12))) }),
		nineSlice("outline", 14, func(x, y float64) rgba { return white.scaled(rim(roundedBox(x, y, 32, 32, 12), 2)) }),
		nineSlice("pill", 4, func(x, y float64) rgba { return white.scaled(coverage(roundedBox(x, y, 12, 12, 4))) }),
		doubleSprite("glow", 96, 96, func(x, y float64) rgba {
			return white.scaled(math.Pow(smoothstep(math.Hypot(x, y), 48, 0), 2))
		}),
		doubleSprite("fade-up", 4, 64, func(_, y float64) rgba { return white.scaled(smoothstep(y, -32, 32)) }),
		doubleSprite("fade-down", 4, 64, func(_, y float64) rgba { return white.scaled(smoothstep(y, 32, -32)) }),
		doubleSprite("ring", 200, 200, func(x, y float64) rgba {
			edge := math.Hypot(x, y) - 84
			return white.scaled(clamp(rim(edge, 3) + 0.3*bell(edge+1.5, 7) + 0.5*rim(edge+10, 1) + 0.1*coverage(edge)*bell(edge, 40)))
		}),
		doubleSprite("arrow-left", 16, 18, chevron(-1)),
		doubleSprite("arrow-right", 16, 18, chevron(1)),
		doubleSprite("logo", 56, 56, logo),
	}
}

// logo is three notes falling down a stave.
func logo(x, y float64) rgba {
	var c rgba
	for i, role := range laneRoles {
		dx, dy := x-float64(i-1)*18, y-[]float64{4, 20, -9}[i]
		trail := coverage(math.Abs(dx)-5) * smoothstep(dy, -34, 4) * coverage(dy) * smoothstep(y, -28, -20)
		note := coverage(roundedBox(dx, dy, 16, 10, 4.5))
		c = c.under(role.color.scaled(0.55 * trail)).under(role.color.mix(white, 0.25).scaled(note))
	}
	return c
}

// hitSprites are light, for the scene to tint.
func hitSprites() []sheet.Sprite {
	const flashHeight, flashFoot = 360, 60 // the foot is the part past the hit line
	return []sheet.Sprite{
		pivotedAt(1-float64(flashFoot)/flashHeight, doubleSprite("hit-flash", 2*laneWidth, flashHeight, func(x, y float64) rgba {
			y -= flashHeight/2 - flashFoot
			edge := roundedBox(x, y, noteWidth+6, noteHeight+10, noteRadius+4)
			pillar := smoothstep(math.Abs(x), noteWidth/2+4, noteWidth/2-10) * math.Pow(smoothstep(y, flashFoot-flashHeight, 0), 2.5) * coverage(y)
			streak := bell(y, 2.2) * smoothstep(math.Abs(x), laneWidth, 30)
			halo := 0.6 * math.Pow(smoothstep(edge, 40, -4), 2.5)
			return white.scaled(clamp(smoothstep(edge, 3, -3) + halo + 0.5*pillar + streak))
		})),
		sheet.Whole("burst@2x", shade(128, 128, 3, func(x, y float64) rgba {
			distance := math.Hypot(x, y*1.35)
			flare := bell(y, 1.4)*bell(x, 42) + 0.7*bell(x, 1.2)*bell(y, 30)
			shards := math.Pow(math.Abs(math.Cos(6*math.Atan2(y*1.35, x))), 40) * bell(distance-53, 5)
			rings := 0.85*bell(distance-42, 1.3) + 0.3*bell(distance-42, 9)*coverage(distance-42)
			return white.scaled(clamp(0.8*bell(distance, 15)+rings+0.7*shards+flare) * smoothstep(math.Hypot(x, y), 64, 56))
		})),
		doubleSprite("hold-light", 144, 96, func(x, y float64) rgba {
			edge := roundedBox(x, y, noteWidth, noteHeight, noteRadius)
			return white.scaled(0.55*math.Pow(smoothstep(edge, 28, -8), 2) + 0.4*bell(y, 1.5)*smoothstep(math.Abs(x), 72, 30))
		}),
		doubleSprite("spark", 22, 22, func(x, y float64) rgba {
			distance := math.Hypot(x, y)
			core := bell(distance, 2.4) + 0.25*bell(distance, 6)
			rays := 0.8 * (bell(x, 0.7) + bell(y, 0.7)) * bell(distance, 6.5)
			return white.scaled(clamp(core+rays) * smoothstep(distance, 11, 9))
		}),
	}
}
