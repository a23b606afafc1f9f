package main

import (
	"math"

	"github.com/stavefall/stavefall/internal/sheet"
)

// pianoSprites are shades of grey, for the scene to tint.
func pianoSprites() []sheet.Sprite {
	return []sheet.Sprite{
		whiteKey("piano-white", 7), whiteKey("piano-white-down", 2),
		blackKey("piano-black", 11), blackKey("piano-black-down", 4),
		nineSlice("piano-note", 7, func(x, y float64) rgba {
			edge := roundedBox(x, y, 18, 18, 6)
			return grey(0.84 + 0.1*smoothstep(y, -6, 6) + 0.16*bell(edge+1, 1.4)).scaled(coverage(edge))
		}),
		nineSlice("piano-glow", 18, func(x, y float64) rgba {
			return white.scaled(0.75 * math.Pow(smoothstep(roundedBox(x, y, 16, 16, 6), 12, -3), 2))
		}),
	}
}

func grey(level float64) rgba { return rgba{clamp(level), clamp(level), clamp(level), 1} }

// The keys are drawn this large, and stretch between their ends.
const pianoKeyWidth, pianoKeyLength = 20, 64

// whiteKey has a shadow under the fallboard, and a lip at the front that sinks when it is pressed.
func whiteKey(name string, lip float64) sheet.Sprite {
	return pianoKey(name, func(x, y float64) rgba {
		top := roundedBox(x, y+8+lip, pianoKeyWidth-1.5, pianoKeyLength+14, 4)
		face := (1 - 0.4*smoothstep(y, -18, -34)) * (1 - 0.1*bell(top, 1.5))
		whole := roundedBox(x, y+8, pianoKeyWidth-1.5, pianoKeyLength+14, 4)
		return grey(0.62).scaled(coverage(whole)).under(grey(face).scaled(coverage(top)))
	})
}

// blackKey has a top that catches the light, between darker sides and a sloping front.
func blackKey(name string, slope float64) sheet.Sprite {
	return pianoKey(name, func(x, y float64) rgba {
		top := roundedBox(x, y+8+slope, pianoKeyWidth-6, pianoKeyLength+16, 3)
		whole := roundedBox(x, y+8, pianoKeyWidth, pianoKeyLength+16, 3)
		body := grey(0.3 + 0.3*smoothstep(y, 30-slope, 32)*coverage(math.Abs(x)-7.5)).scaled(coverage(whole))
		return body.under(grey(0.55 + 0.25*smoothstep(y, -32, 20) + 0.25*bell(top, 1.2)).scaled(coverage(top)))
	})
}

func pianoKey(name string, colorAt func(x, y float64) rgba) sheet.Sprite {
	s := doubleSprite(name, pianoKeyWidth, pianoKeyLength, colorAt)
	s.Border = sheet.Border{Left: 10, Top: 32, Right: 10, Bottom: 32}
	return s
}
