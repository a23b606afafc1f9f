package scene

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// Format is the version of skin.xml that this release reads.
const Format = 1

// Header is what a pack's <skin> elements say about it as a whole.
type Header struct {
	Name, Author string
	Units        Units
	PixelArt     bool
	Still        bool        // what it takes from the skins below neither slides, swells nor fades in
	ColorKey     color.NRGBA // if opaque, a colour that is transparent in every image
	Sprites      []*Element  // the <sprite> elements, which describe its pictures

	elements int
}

// Header returns the header of a layer.
func (l *Layout) Header(layer int) *Header {
	for len(l.headers) <= layer {
		l.headers = append(l.headers, &Header{})
	}
	return l.headers[layer]
}

// readHeader adds what a <skin> element's attributes say to its layer's header.
func (l *Layout) readHeader(skin *Element) ([]problem.Problem, error) {
	if format, _ := strconv.Atoi(skin.Get("format")); format > Format {
		return nil, skin.Problem("format %d needs a newer release of Stavefall", format)
	}
	h := l.Header(skin.Layer)
	if h.elements += skin.count(); h.elements > maxElements {
		return nil, skin.Problem("the pack is past the limit of %d elements", maxElements)
	}
	problems := skin.CheckAttrs([]string{"name", "author", "format", "height", "color-key"}, "pixel-art", "still")
	for _, attr := range skin.Attrs {
		switch attr.Name {
		case "name":
			h.Name = attr.Value
		case "author":
			h.Author = attr.Value
		case "pixel-art":
			h.PixelArt = skin.is(attr.Name)
		case "still":
			h.Still = skin.is(attr.Name)
		case "height":
			const lowest = 16
			if height, err := strconv.Atoi(attr.Value); err == nil && height >= lowest && height <= limit.TextureSide {
				h.Units.Height = float32(height)
			} else {
				problems = append(problems, skin.Problem("height=%q must be a whole number from %d to %d", attr.Value, lowest, limit.TextureSide))
			}
		case "color-key":
			if key, ok := l.color(attr.Value); ok && key.A == 1 {
				h.ColorKey = color.NRGBA{uint8(round(key.R * 255)), uint8(round(key.G * 255)), uint8(round(key.B * 255)), 255}
			} else {
				problems = append(problems, skin.Problem("color-key=%q must be a colour such as #ff00ff", attr.Value))
			}
		}
	}
	h.Units.Whole = h.PixelArt && h.Units.Height > 0
	return problems, nil
}

// stills reports whether a skin above a layer asks for that layer's entities to keep still.
func (l *Layout) stills(layer int) bool {
	return slices.ContainsFunc(l.headers[min(layer+1, len(l.headers)):], func(h *Header) bool { return h.Still })
}

// pixelArt reports whether any layer is pixel art. Everything is then sampled by nearest texel,
// since to mix the two ways would cost a draw call at each change.
func (l *Layout) pixelArt() bool {
	for _, h := range l.headers {
		if h.PixelArt {
			return true
		}
	}
	return false
}
