package bitmapfont

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The sizes that Bake takes, in pixels to the em.
const (
	SmallestBake = 4
	LargestBake  = 512
)

// maxBakedPixels leaves room for the gaps between glyphs on the pages.
const maxBakedPixels = maxPagePixels / 2

// Bake draws runes in a TTF or OTF font, or in the first font of a collection, at a size in pixels
// to the em. It skips those that the font lacks.
func Bake(outlines []byte, size float64, runes []rune) (*Font, error) {
	if math.IsNaN(size) || size < SmallestBake || size > LargestBake {
		return nil, fmt.Errorf("the size must be from %d to %d pixels", SmallestBake, LargestBake)
	}
	face, err := openOutlines(outlines, size)
	if err != nil {
		return nil, fmt.Errorf("not a readable TTF or OTF font: %w", err)
	}
	f := &Font{
		Measures: Metrics{LineHeight: float32(face.Metrics().Height.Round()), Base: float32(face.Metrics().Ascent.Round())},
		Glyphs:   map[rune]Glyph{},
		Pairs:    map[[2]rune]float32{},
	}
	var kerned []rune
	pixels := 0
	for _, r := range slices.Compact(slices.Sorted(slices.Values(runes))) {
		bounds, mask, at, advance, ok := face.Glyph(fixed.Point26_6{}, r)
		if !ok {
			continue
		}
		pixels += bounds.Dx() * bounds.Dy()
		if pixels > maxBakedPixels {
			const format = "the glyphs are past the limit of %d million pixels: bake fewer, or smaller"
			return nil, fmt.Errorf(format, maxBakedPixels/1_000_000)
		}
		g := Glyph{
			Image:   image.NewNRGBA(bounds),
			X:       float32(bounds.Min.X),
			Y:       float32(bounds.Min.Y),
			Advance: float32(advance.Round()),
		}
		draw.DrawMask(g.Image, bounds, image.White, image.Point{}, mask, at, draw.Src)
		f.Glyphs[r] = g.Trimmed()
		if r < alphabetsEnd { // the many thousands above have too many pairs to try
			kerned = append(kerned, r)
		}
	}
	if len(f.Glyphs) == 0 {
		return nil, errors.New("the font has none of the characters")
	}
	for _, left := range kerned {
		for _, right := range kerned {
			if amount := face.kerning(left, right); amount != 0 {
				f.Pairs[[2]rune{left, right}] = float32(amount)
			}
		}
	}
	return f, nil
}

// outlineFace is an outline font at a size.
type outlineFace struct {
	font.Face
	parsed *opentype.Font
	size   float64
}

func openOutlines(data []byte, size float64) (outlineFace, error) {
	collection, err := opentype.ParseCollection(data)
	if err != nil {
		return outlineFace{}, err
	}
	parsed, err := collection.Font(0)
	if err != nil {
		return outlineFace{}, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingNone})
	return outlineFace{face, parsed, size}, err
}

// kerning returns whole pixels. The face's own Kern answers in font units, whatever its size.
func (o outlineFace) kerning(left, right rune) int {
	return round(float32(float64(o.Kern(left, right)) * o.size / float64(o.parsed.UnitsPerEm())))
}
