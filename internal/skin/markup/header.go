package markup

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/draw"
)

// formatVersion is the version of skin.xml that this release reads.
const formatVersion = 1

// The range of a pack's height, in units.
const (
	minHeight = 16
	maxHeight = limit.TextureSide
)

// Header is what a pack's <skin> elements say about it as a whole.
type Header struct {
	Name, Author string
	Units        draw.Units
	PixelArt     bool
	Still        bool        // what it takes from the skins below neither slides, swells nor fades in
	ColorKey     color.NRGBA // if opaque, a colour that is transparent in every image
	Sprites      []*Element  // the <sprite> elements, which describe its pictures

	elements int // in all of its files so far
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
	if format, _ := strconv.Atoi(skin.Get("format")); format > formatVersion {
		return nil, skin.Problem("format %d needs a newer release of Stavefall", format)
	}
	h := l.Header(skin.Layer)
	h.elements += skin.count()
	if h.elements > MaxElements {
		return nil, skin.Problem("the pack is past the limit of %d elements", MaxElements)
	}
	problems := skin.CheckAttrs([]string{"name", "author", "format", "height", "color-key"}, "pixel-art", "still")
	for _, attr := range skin.Attrs {
		switch attr.Name {
		case "name":
			h.Name = attr.Value
		case "author":
			h.Author = attr.Value
		case "pixel-art":
			h.PixelArt = skin.IsTrue(attr.Name)
		case "still":
			h.Still = skin.IsTrue(attr.Name)
		case "height":
			height, err := strconv.Atoi(attr.Value)
			if err != nil || height < minHeight || height > maxHeight {
				const format = "height=%q must be a whole number from %d to %d"
				problems = append(problems, skin.Problem(format, attr.Value, minHeight, maxHeight))
				continue
			}
			h.Units.Height = float32(height)
		case "color-key":
			key, ok := l.Color(attr.Value)
			if !ok || key.A != 1 {
				problems = append(problems, skin.Problem("color-key=%q must be a colour such as #ff00ff", attr.Value))
				continue
			}
			h.ColorKey = color.NRGBA{R: toByte(key.R), G: toByte(key.G), B: toByte(key.B), A: 255}
		}
	}
	h.Units.Whole = h.PixelArt && h.Units.Height > 0
	return problems, nil
}

func toByte(share float32) uint8 { return uint8(draw.Round(share * 255)) }

// StillAbove reports whether any skin above a layer says still="true".
func (l *Layout) StillAbove(layer int) bool {
	above := l.headers[min(layer+1, len(l.headers)):]
	return slices.ContainsFunc(above, func(h *Header) bool { return h.Still })
}

// PixelArt reports whether any layer is pixel art. Everything is then sampled by nearest texel,
// because mixing the two ways would cost a draw call at each change.
func (l *Layout) PixelArt() bool {
	return slices.ContainsFunc(l.headers, func(h *Header) bool { return h.PixelArt })
}
