package bitmapfont

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/stavefall/stavefall/internal/picture"
)

// newCoverage returns a transparent image that is white wherever it is given alpha.
func newCoverage(size image.Point) *image.NRGBA {
	img := image.NewNRGBA(image.Rectangle{Max: size})
	for i := 0; i < len(img.Pix); i += 4 {
		img.Pix[i], img.Pix[i+1], img.Pix[i+2] = 255, 255, 255
	}
	return img
}

// raiseAlpha makes a pixel at least as opaque as a. The image must start at the origin.
func raiseAlpha(img *image.NRGBA, x, y int, a uint8) {
	at := &img.Pix[y*img.Stride+4*x+3]
	*at = max(*at, a)
}

// toAlpha turns a share, which may lie outside 0 to 1, into alpha.
func toAlpha(share float32) uint8 { return uint8(min(max(int(255*share+0.5), 0), 255)) }

// inkBounds returns the smallest rectangle that holds all that shows of img.
func inkBounds(img *image.NRGBA) image.Rectangle {
	ink := image.Rectangle{Min: img.Rect.Max, Max: img.Rect.Min}
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		row := img.Pix[img.PixOffset(img.Rect.Min.X, y):]
		for i := range img.Rect.Dx() {
			if x := img.Rect.Min.X + i; row[4*i+3] != 0 {
				ink.Min = image.Pt(min(ink.Min.X, x), min(ink.Min.Y, y))
				ink.Max = image.Pt(max(ink.Max.X, x+1), y+1)
			}
		}
	}
	return ink.Intersect(img.Rect)
}

// Trimmed returns g without the empty margin of its image.
func (g Glyph) Trimmed() Glyph {
	if g.Image == nil {
		return g
	}
	ink := inkBounds(g.Image)
	if ink.Empty() {
		return Glyph{Advance: g.Advance}
	}
	margin := ink.Min.Sub(g.Image.Rect.Min)
	return Glyph{Image: picture.Part(g.Image, ink), X: g.X + float32(margin.X), Y: g.Y + float32(margin.Y), Advance: g.Advance}
}

// boxGlyph returns an empty rectangle, to stand for a character that no font has.
func boxGlyph(lineHeight float32) Glyph {
	size := image.Pt(max(3, round(0.45*lineHeight)), max(3, round(0.62*lineHeight)))
	edge := max(1, round(lineHeight/18))
	img := newCoverage(size)
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(img, img.Rect.Inset(edge), image.Transparent, image.Point{}, draw.Src)
	return Glyph{Image: img, X: float32(edge), Y: float32(-size.Y), Advance: float32(size.X + 2*edge)}
}

// slanted returns g leaning right about its baseline.
func slanted(g Glyph, slant float32) Glyph {
	if g.Image == nil {
		return g
	}
	size := g.Image.Rect.Size()
	img := newCoverage(size.Add(image.Pt(int(slant*float32(size.Y))+2, 0)))
	for y := range size.Y {
		// A row moves by whole pixels, and the fraction left over blends each pixel with the one before it.
		shift := slant * float32(size.Y-y)
		fraction := shift - float32(int(shift))
		var before color.NRGBA
		for x := range size.X + 1 {
			here := g.Image.NRGBAAt(g.Image.Rect.Min.X+x, g.Image.Rect.Min.Y+y)
			mixed := here
			if before.A > here.A {
				mixed = before
			}
			mixed.A = uint8(fraction*float32(before.A) + (1-fraction)*float32(here.A) + 0.5)
			img.SetNRGBA(x+int(shift), y, mixed)
			before = here
		}
	}
	return Glyph{Image: img, X: g.X - slant*(g.Y+float32(size.Y)), Y: g.Y, Advance: g.Advance}
}

// outlined returns the white shape of src, grown by radius pixels on every side.
// Only the pixels on an edge spread, so the work follows the length of the edge.
func outlined(src *image.NRGBA, radius int) *image.NRGBA {
	size := src.Rect.Size()
	side := 2*radius + 1
	brush := make([]uint8, side*side) // a disc
	for i := range brush {
		reach := float64(radius) + 1.5 - math.Hypot(float64(i%side-radius), float64(i/side-radius))
		brush[i] = toAlpha(float32(math.Floor(reach))) // all or nothing, so that pixel art stays hard
	}
	alpha := func(x, y int) uint8 { return src.NRGBAAt(src.Rect.Min.X+x, src.Rect.Min.Y+y).A }
	img := newCoverage(size.Add(image.Pt(2*radius, 2*radius)))
	for y := range size.Y {
		for x := range size.X {
			a := alpha(x, y)
			raiseAlpha(img, x+radius, y+radius, a)
			if a <= min(alpha(x-1, y), alpha(x+1, y), alpha(x, y-1), alpha(x, y+1)) {
				continue // it is not on an edge
			}
			for dy := range side {
				for dx, mask := range brush[dy*side:][:side] {
					raiseAlpha(img, x+dx, y+dy, a&mask)
				}
			}
		}
	}
	return img
}

func round(x float32) int { return int(math.Round(float64(x))) }
