package markup

import (
	"encoding/hex"
	"strings"

	"github.com/stavefall/stavefall/skin/draw"
)

// Color reads a name from the palette, #rgb, #rgba, #rrggbb or #rrggbbaa. It reports whether written is one of those.
func (l *Layout) Color(written string) (draw.Color, bool) {
	if color, named := l.Palette[written]; named {
		return color, true
	}
	digits, ok := strings.CutPrefix(written, "#")
	if !ok {
		return draw.Color{}, false
	}
	if len(digits) == 3 || len(digits) == 4 {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	rgba, err := hex.DecodeString(digits)
	if err != nil || len(rgba) != 4 {
		return draw.Color{}, false
	}
	part := func(i int) float32 { return float32(rgba[i]) / 255 }
	return draw.Color{R: part(0), G: part(1), B: part(2), A: 1}.Faded(part(3)), true
}
