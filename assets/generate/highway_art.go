package main

import (
	"math"
	"slices"
	"strconv"

	"github.com/stavefall/stavefall/internal/sheet"
)

func highwayArt() (fileSet, error) {
	sprites := slices.Concat(
		fretSprites(), flameFrames(), fretboardSprites(), ampSprites(),
		panelSprites(hex(0x120e10), hex(0x3a3032), hex(0xffd9b0)),
		gemSprites("star", hex(0x9fe8ff)),
	)
	for i, color := range fretColors {
		sprites = append(sprites, gemSprites("lane"+strconv.Itoa(i+1), color)...)
	}
	return sheet.Pack(append(sprites, skySprite(concertScene)))
}

// fretColors match the playfield's in the skin's play.xml.
var fretColors = []rgba{
	hex(0x35d94a), hex(0xff3340), hex(0xffd81f), hex(0x2f8dff), hex(0xff8a1f),
	hex(0xb45cff), hex(0x20e0d0), hex(0xff6ec0), hex(0xb4f03c), hex(0xd8dcf0),
}

// A gem is seen from above at a slant, so its circles are ellipses. Sizes are in hundredths of a lane.
const (
	gemSlant          = 0.46 // an ellipse's height over its width
	gemWide, gemHigh  = 100, 68
	gemSpriteDensity  = 3
	lathedLayerHeight = 0.25
)

// tier is a slice of something turned on a lathe: a drum, or a cone with its top cut off.
type tier struct {
	bottomY, topY           float64
	bottomRadius, topRadius float64
	side                    func(across, up float64) rgba // across is from -1 to 1, and up from 0 to 1
	top                     func(across, outward float64) rgba
}

// over paints the tier over a colour, as a stack of ellipses.
func (t tier) over(c rgba, x, y float64) rgba {
	layers := math.Ceil((t.bottomY - t.topY) / lathedLayerHeight)
	for layer := 0.0; layer <= layers; layer++ {
		up := layer / layers
		radius := t.bottomRadius + (t.topRadius-t.bottomRadius)*up
		dy := y - (t.bottomY + (t.topY-t.bottomY)*up)
		cover := coverage(ellipse(x, dy, radius, radius*gemSlant))
		switch {
		case cover == 0:
		case layer == layers:
			c = c.under(t.top(x/radius, math.Hypot(x, dy/gemSlant)/radius).scaled(cover))
		default:
			c = c.under(t.side(x/radius, up).scaled(cover))
		}
	}
	return c
}

func chrome(across, up float64) rgba {
	return grey(0.2 + 0.12*up + 0.7*bell(across+0.45, 0.22) + 0.42*bell(across-0.55, 0.16) + 0.2*bell(across, 0.7))
}

func gemShadow(x, y float64) rgba {
	return black.scaled(0.75 * smoothstep(ellipse(x, y-7, 44, 20), 5, -4))
}

func gemSprite(name string, colorAt func(x, y float64) rgba) sheet.Sprite {
	return sheet.Whole(name+"@2x", shade(gemWide, gemHigh, gemSpriteDensity, colorAt))
}

// gemSprites are a gem and its sustain, for the notes with one ending.
func gemSprites(ending string, color rgba) []sheet.Sprite {
	base := tier{6, 0, 44, 44, chrome, func(across, outward float64) rgba {
		return grey(0.1 + 0.75*smoothstep(outward, 0.9, 0.96) - 0.15*across)
	}}
	dome := tier{-0.5, -11, 39, 25, func(across, up float64) rgba {
		lit := color.mix(black, 0.3*math.Pow(math.Abs(across+0.15), 2.5)+0.06*(1-up))
		return lit.mix(white, 0.6*bell(across+0.42, 0.16)*smoothstep(up, 0, 0.6)+0.15*up*up)
	}, func(_, outward float64) rgba {
		return grey(0.06).mix(color.mix(white, 0.5), smoothstep(outward, 0.86, 0.94))
	}}
	button := tier{-11, -15, 18, 16.5, func(across, _ float64) rgba { return grey(0.82 - 0.35*across*across) },
		func(_, outward float64) rgba { return white.mix(color, 0.16*smoothstep(outward, 0.3, 1)) }}
	trail := func(distance float64) rgba {
		glow := color.scaled(0.55 * bell(distance, 13))
		return glow.under(color.scaled(coverage(distance - 7))).under(white.scaled(0.85 * bell(distance, 2.6)))
	}
	return []sheet.Sprite{
		gemSprite("note_"+ending, func(x, y float64) rgba { return button.over(dome.over(base.over(gemShadow(x, y), x, y), x, y), x, y) }),
		sheet.Whole("hold-body_"+ending+"@2x", shade(gemWide, 2, gemSpriteDensity, func(x, _ float64) rgba { return trail(math.Abs(x)) })),
		pivotedAt(1, doubleSprite("hold-tail_"+ending, gemWide, 32, func(x, y float64) rgba { return trail(math.Hypot(x, y-16)) })),
	}
}

// fretSprites are the buttons on the hit line, in greys for the scene to tint, and the other notes that stand on the lanes.
func fretSprites() []sheet.Sprite {
	fret := func(name string, height float64, well func(outward float64) float64) sheet.Sprite {
		ring := tier{7, 7 - height, 47, 46, func(across, _ float64) rgba { return grey(0.28 + 0.4*bell(across+0.4, 0.3)) },
			func(across, outward float64) rgba {
				return grey(well(outward)).mix(grey(0.9+0.1*bell(across+0.4, 0.4)), smoothstep(outward, 0.75, 0.79))
			}}
		return gemSprite(name, func(x, y float64) rgba { return ring.over(gemShadow(x, y), x, y) })
	}
	return []sheet.Sprite{
		fret("key", 7, func(outward float64) float64 {
			return 0.03 + 0.13*smoothstep(outward, 0.62, 0.2) + 0.3*bell(outward-0.56, 0.03)
		}),
		fret("key-down", 3, func(outward float64) float64 { return 1 - 0.75*smoothstep(outward, 0.45, 0.74) }),
		gemSprite("note-star", func(x, y float64) rgba { return starBadge(x, (y+14)*1.45, 23) }),
		gemSprite("note-lift", func(x, y float64) rgba {
			return gemShadow(x, y).under(white.scaled(rim(ellipse(x, y, 42, 42*gemSlant), 4) + coverage(capsule(math.Abs(x), y, 0, -7, 16, 5, 3))))
		}),
		doubleSprite("note-glow", 150, 100, func(x, y float64) rgba {
			return white.scaled(0.5 * math.Pow(smoothstep(math.Hypot(x/75, y/46), 1, 0.35), 2))
		}),
	}
}

// flameFrames is a flame that leaps from a fret and burns out. It is white, for the scene to tint.
func flameFrames() (frames []sheet.Sprite) {
	const count, width, height, foot = 10, 120, 170, 36 // the foot is the part below the hit line
	flame := func(name string, heat, reach, drift float64) sheet.Sprite {
		return pivotedAt(1-float64(foot)/height, doubleSprite(name, width, height, func(x, y float64) rgba {
			y -= height/2 - foot
			up := clamp(-y / reach)
			lick := noise(x/13+7, (y+drift)/34+20, 3, 3)
			sway := (noise(3, (y+drift)/40+20, 2, 8) - 0.5) * 34 * up
			body := 1 - math.Abs(x+sway)/(38*math.Sqrt(1-up)+0.01) - 0.55*up + (lick-0.5)*(0.5+1.3*up)
			fire := smoothstep(body, 0.05, 0.75) * smoothstep(y, 14, -6) * smoothstep(up, 1, 0.7)
			pool := 0.7 * math.Pow(smoothstep(math.Hypot(x/58, y/32), 1, 0.1), 2)
			return white.scaled(clamp(heat * (fire + pool)))
		}))
	}
	for i := range count {
		age := float64(i) / count
		frames = append(frames, flame("burst-"+strconv.Itoa(i), 1.3*math.Pow(1-age, 1.2), 70+62*math.Sqrt(age), 110*age))
	}
	for i := range count / 2 {
		frames = append(frames, flame("hold-light-"+strconv.Itoa(i), 0.8, 62, 37*float64(i)))
	}
	return frames
}

func fretboardSprites() []sheet.Sprite {
	const width, length = 512, 1024
	grain := func(x, y float64) float64 {
		wander := 26 * noise(x/160+5, y/420+5, 2, 11)
		return 0.55*noise((x+wander)/22+30, y/520+5, 3, 12) + 0.45*noise((x+wander)/2.6+200, y/90+20, 2, 13)
	}
	return []sheet.Sprite{
		sheet.Whole("fretboard", shade(width, length, 1.5, func(x, y float64) rgba {
			along := y/length + 0.5 // each end blends into the other, so that tiles meet without a seam
			blended := (grain(x, y+length)*(1-along) + grain(x, y)*along - 0.5) / math.Hypot(along, 1-along)
			wood := gradient(0.5+1.7*blended, hex(0x0e0808), hex(0x20120e), hex(0x382016))
			diamond := (math.Abs(x)*2.4 + math.Abs(y) - 300) / 2.6
			pearl := hex(0xd9c8b4).mix(hex(0x8fb4c8), noise(x/30+20, y/60+20, 3, 14))
			inlay := 0.13*rim(diamond, 7) + 0.07*coverage(diamond+52)
			return wood.under(pearl.scaled(inlay)).mix(black, 0.5*smoothstep(math.Abs(x), 170, 262))
		})),
		fineSprite("binding", 16, 2, func(x, _ float64) rgba {
			return chrome(x/7, 1).plus(grey(0.12)).scaled(coverage(math.Abs(x) - 7.5))
		}),
		doubleSprite("rail-light", 64, 2, func(x, _ float64) rgba {
			return white.scaled(clamp(bell(x, 5) + 0.5*math.Pow(smoothstep(math.Abs(x), 32, 0), 2)))
		}),
		sheet.Whole("dial@2x", shade(120, 120, 3, func(x, y float64) rgba {
			distance := math.Hypot(x, y)
			bezel := chrome((x+y)/80, 0.5).scaled(rim(distance-58, 6))
			return hex(0x0c0809).mix(hex(0x2a2022), bell(math.Hypot(x, y+30), 40)).scaled(0.94 * coverage(distance-56)).under(bezel)
		})),
	}
}

// ampSprites are a loudspeaker's cabinet, and the cone that the scene moves within it.
func ampSprites() []sheet.Sprite {
	return []sheet.Sprite{
		sheet.Whole("amp@2x", shade(150, 170, 3, func(x, y float64) rgba {
			edge := roundedBox(x, y, 148, 168, 9)
			c := grey(0.05 + 0.035*noise(x*1.4+200, y*1.4+200, 1, 4) + 0.05*smoothstep(y, 0, -84))
			c = c.under(hex(0xffb070).scaled(0.4 * rim(edge, 1.4) * smoothstep(y, 60, -84)))
			c = c.under(hex(0x8a6a3a).mix(black, 0.35+0.2*(y+66)/9).scaled(coverage(roundedBox(x, y+66, 128, 18, 3))))
			knob := math.Hypot(math.Remainder(x-8, 17), y+66)
			c = c.under(grey(0.06 + 0.25*bell(knob, 2)).scaled(coverage(knob-4.6) * coverage(math.Abs(x-8)-44)))
			grille := roundedBox(x, y-14, 128, 124, 5)
			c = c.under(grey(0.02).scaled(coverage(grille))).under(hex(0xb89868).scaled(0.45 * rim(grille, 1)))
			return c.scaled(coverage(edge))
		})),
		sheet.Whole("cone@2x", shade(108, 108, 3, func(x, y float64) rgba {
			distance := math.Hypot(x, y)
			fromAbove := -y / (distance + 1) // the light comes from there
			paper := 0.07 - 0.045*fromAbove + 0.012*math.Sin(distance*1.3)
			surround := (0.11 + 0.08*fromAbove) * bell(distance-47, 4)
			dust := (0.06 + 0.3*bell(math.Hypot(x+4, y+6), 7)) * coverage(distance-15)
			return grey(paper + surround + dust).plus(hex(0xff9040).scaled(0.03)).scaled(coverage(distance - 53))
		})),
	}
}
