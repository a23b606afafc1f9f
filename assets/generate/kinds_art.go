package main

import (
	"math"

	"github.com/stavefall/stavefall/internal/sheet"
)

// kindSprites are the default skin's pictures of other games' notes. Any skin that lacks its own falls back on them.
func kindSprites() []sheet.Sprite {
	const barWidth = 5 * laneWidth
	amber, violet := hex(0xffa53d), hex(0xb06cff)
	rollEdge := func(x, y float64) float64 { return math.Abs(x) - 22 - 0.9*math.Abs(math.Remainder(y, 24)) }
	roll := func(edge float64) rgba {
		return amber.scaled(coverage(edge) * (0.45 + 0.4*bell(edge, 10))).under(amber.mix(white, 0.5).scaled(rim(edge, 2.5)))
	}
	return []sheet.Sprite{
		fineSprite("note-mine", laneWidth, 72, mine),
		fineSprite("note-lift", laneWidth, 44, func(x, y float64) rgba {
			edge := capsule(math.Abs(x), y, 0, -10, 36, 9, 7)
			return hex(0x101238).scaled(coverage(edge)).under(white.scaled(rim(edge, 3) + 0.3*bell(edge, 3)*(1-coverage(edge))))
		}),
		fineSprite("note-star", laneWidth, 64, func(x, y float64) rgba { return starBadge(x, y-1, 21) }),
		doubleSprite("roll-body", laneWidth, 24, func(x, y float64) rgba { return roll(rollEdge(x, y)) }),
		pivotedAt(1, doubleSprite("roll-tail", laneWidth, 20, func(x, y float64) rgba { return roll((math.Abs(x) - 1.75*(y+9)) / 2) })),
		sheet.Whole("note-open@2x", shade(barWidth, 36, 3, func(x, y float64) rgba {
			edge := roundedBox(x, y, barWidth-10, 16, 8)
			bar := gradient(y/16+0.5, violet.mix(white, 0.7), violet, violet.mix(black, 0.35)).under(white.scaled(0.8 * bell(y+1, 1.6) * bell(x, 170)))
			return violet.scaled(0.5 * math.Pow(smoothstep(edge, 9, -2), 2)).under(bar.scaled(coverage(edge)))
		})),
		doubleSprite("open-body", barWidth, 2, func(x, _ float64) rgba {
			edge := math.Abs(x) - barWidth/2 + 14
			return violet.scaled(coverage(edge) * (0.16 + 0.5*bell(edge, 16))).under(violet.mix(white, 0.4).scaled(rim(edge, 2)))
		}),
		doubleSprite("mine-burst", 128, 128, func(x, y float64) rgba {
			distance := math.Hypot(x, y)
			reach := distance / (26 + 38*noise(3*x/(distance+1)+9, 3*y/(distance+1)+9, 3, 5))
			return gradient(reach, white, hex(0xffd060), hex(0xff5a20), hex(0xc01030)).scaled(smoothstep(reach, 1, 0.6) * smoothstep(distance, 64, 56))
		}),
	}
}

// mine is a dark ball with spikes and a red eye.
func mine(x, y float64) rgba {
	red := hex(0xff3050)
	distance := math.Hypot(x, y)
	fromSpike := math.Abs(math.Remainder(math.Atan2(y, x), math.Pi/4)) * distance
	edge := min(distance-21, (fromSpike-0.45*(31-distance))*0.9)
	steel := hex(0x1a1c30).mix(hex(0x8a90b8), bell(math.Hypot(x+8, y+9), 13)).under(red.mix(white, 0.25).scaled(rim(edge, 1.6)))
	eye := red.mix(white, bell(distance, 3.5)).scaled(coverage(distance-8) + 0.5*bell(distance-8, 4)*(1-coverage(distance-8)))
	return red.scaled(0.4 * math.Pow(smoothstep(distance, 36, 16), 2)).under(steel.scaled(coverage(edge))).under(eye)
}

// starBadge is a white star with a dark edge and a blue halo.
func starBadge(x, y, radius float64) rgba {
	edge := star(x, y, radius)
	halo := hex(0x7fe4ff).scaled(0.7 * math.Pow(smoothstep(math.Hypot(x, y), 1.45*radius, 0.3*radius), 1.5))
	return halo.under(hex(0x10306a).scaled(coverage(edge - 1.5))).under(white.scaled(coverage(edge)))
}
