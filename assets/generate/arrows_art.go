package main

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/internal/sheet"
)

func arrowsArt() (fileSet, error) {
	sprites := slices.Concat(
		stepSprites("", arrow), stepSprites("_middle", centrePanel),
		stepSprites("_10k_lane3", centrePanel), stepSprites("_10k_lane8", centrePanel),
		freezeSprites(), dancerFrames(),
		panelSprites(hex(0x12072a), hex(0x3a1a6a), hex(0xff8ae0)),
	)
	return sheet.Pack(append(sprites, skySprite(neonScene)))
}

// arrow points down, in a square of 100. The skin turns it for each lane.
func arrow(x, y float64) float64 {
	return min(capsule(x, y, 0, -29, 0, 20, 15), capsule(math.Abs(x), y, 0, 29.5, 30, -0.5, 14))
}

// centrePanel is the step that points nowhere.
func centrePanel(x, y float64) float64 {
	return max(roundedBox(x, y, 76, 76, 8), (math.Abs(x)+math.Abs(y))/math.Sqrt2-42)
}

// stepSprites are all that have the shape of a step. They are greys, for the skin to tint.
func stepSprites(ending string, edge shape) []sheet.Sprite {
	sprite := func(name string, side float64, colorAt func(edge, y float64) rgba) sheet.Sprite {
		return sheet.Whole(name+ending+"@2x", shade(side, side, 3, func(x, y float64) rgba { return colorAt(edge(x, y), y) }))
	}
	outlined := func(edge float64, fill rgba) rgba {
		return grey(0.03).scaled(coverage(edge)).under(fill.scaled(coverage(edge + 3)))
	}
	return []sheet.Sprite{
		sprite("note", 100, func(edge, y float64) rgba {
			groove := 0.42 * bell(edge+8.5, 1.3)
			return outlined(edge, grey(0.72+0.28*smoothstep(y, -44, 20)+0.28*smoothstep(edge, -9, -11)-groove))
		}),
		sprite("note-glow", 120, func(edge, _ float64) rgba {
			return white.scaled(clamp(coverage(edge-2.6) + 0.22*math.Pow(smoothstep(edge, 14, 0), 2)))
		}),
		sprite("note-lift", 100, func(edge, _ float64) rgba {
			return grey(0.03).scaled(0.7 * coverage(edge-2)).under(white.scaled(rim(edge, 4) + rim(edge+9, 2)))
		}),
		sprite("key", 100, func(edge, _ float64) rgba {
			return hex(0x0c0620).scaled(0.85 * coverage(edge-2)).under(grey(0.62).scaled(rim(edge, 4))).under(grey(0.2).scaled(coverage(edge + 9)))
		}),
		sprite("key-down", 112, func(edge, _ float64) rgba { // it is smaller, as if it were pressed in
			return white.scaled(0.3 * smoothstep(edge, 9, 0)).under(grey(0.5).scaled(coverage(edge))).under(white.scaled(rim(edge, 5) + coverage(edge+9)))
		}),
		sprite("burst", 140, func(edge, _ float64) rgba {
			return white.scaled(clamp(0.55*coverage(edge) + bell(edge, 2.5) + 0.55*math.Pow(smoothstep(edge, 24, 0), 2.5)*(1-coverage(edge))))
		}),
		sprite("hold-light", 140, func(edge, _ float64) rgba {
			return white.scaled(0.08*coverage(edge) + 0.5*math.Pow(smoothstep(math.Abs(edge-2), 16, 0), 3))
		}),
	}
}

// freezeSprites are a hold's body, with chevrons along it, and its pointed end.
func freezeSprites() []sheet.Sprite {
	const halfWidth, chevronGap = 33, 50
	ribbon := func(edge, chevron float64) rgba {
		fill := grey(0.4 + 0.35*bell(edge+6, 7) + 0.3*chevron)
		return white.scaled(coverage(edge)).under(grey(0.03).scaled(coverage(edge + 2.5))).under(fill.scaled(coverage(edge + 5)))
	}
	return []sheet.Sprite{
		sheet.Whole("hold-body@2x", shade(100, chevronGap, 3, func(x, y float64) rgba {
			return ribbon(math.Abs(x)-halfWidth, coverage(math.Abs(math.Remainder(y-0.8*math.Abs(x), chevronGap))-6))
		})),
		pivotedAt(1, sheet.Whole("hold-tail@2x", shade(100, 34, 3, func(x, y float64) rgba {
			return ribbon(max(math.Abs(x)-halfWidth, (0.8*math.Abs(x)-y-15)/math.Hypot(0.8, 1)), 0)
		}))),
	}
}
