// Package raster draws a Frame into an image, as the window would, with no graphics card.
// It knows nothing of what the frame shows.
package raster

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

// Image returns the frame as a new opaque image.
func Image(frame *draw.Frame) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, frame.Width, frame.Height))
	new(Renderer).Draw(img, frame.Quads)
	return img
}

// Renderer draws quads, and keeps its working memory from one picture to the next.
// The zero Renderer is ready. Each goroutine needs its own.
type Renderer struct {
	columns      []tap   // where in the texture each column of the picture lies
	upper, lower []texel // two neighbouring rows of a texture, at the columns
	row          []texel // what one row of the picture is to be painted with
}

// Draw fills img with black and draws quads on it. A quad covers the pixels whose centres lie in it.
func (r *Renderer) Draw(img *image.RGBA, quads []draw.Quad) {
	fillBlack(img.Pix)
	r.DrawOver(img, quads)
}

// DrawOver draws quads over what an opaque img already shows.
func (r *Renderer) DrawOver(img *image.RGBA, quads []draw.Quad) {
	for i := range quads {
		q := &quads[i]
		area := q.Bounds().Pixels().Intersect(img.Rect)
		if area.Empty() {
			continue
		}
		if q.Upright() {
			r.drawUpright(img, area, q)
		} else {
			r.drawSlanted(img, area, q)
		}
	}
}

// Opacity returns how much of what lies behind q it hides at a point, from 0 to 1.
func Opacity(q *draw.Quad, at draw.Vec) float32 {
	if !q.Bounds().Contains(at) {
		return 0
	}
	s := q.SampleAt(at)
	point := s.Texel()
	share := draw.Vec{X: (point.X - q.Src.X) / q.Src.W, Y: (point.Y - q.Src.Y) / q.Src.H}
	if !(draw.Rect{W: 1, H: 1}).Contains(share) {
		return 0
	}
	return q.Color.A * sample(q, s).alpha()
}

// fillBlack writes one pixel, and then doubles what is written until all is.
func fillBlack(pixels []byte) {
	done := copy(pixels, []byte{0, 0, 0, 255})
	for done < len(pixels) {
		done += copy(pixels[done:], pixels[:done])
	}
}

// drawUpright interpolates along each row of the texture once, and then between two such rows for each of the picture's.
func (r *Renderer) drawUpright(img *image.RGBA, area image.Rectangle, q *draw.Quad) {
	texture := q.Texture.Image
	tint := newTint(q.Color)
	width := area.Dx()
	r.row = resized(r.row, width)
	r.upper = resized(r.upper, width)
	r.lower = resized(r.lower, width)
	unscaled := r.mapColumns(area, q)
	mayCopy := unscaled && q.Color == draw.White
	upperRow := -2 // the texture's row that r.upper holds; none yet
	for y := area.Min.Y; y < area.Max.Y; y++ {
		rows := newTap(q.Src.Y+q.Src.H*(float32(y)+0.5-q.Dst.Y)/q.Dst.H, q.Sharp, texture.Rect.Dy())
		source := texture.Pix[rows.first*texture.Stride:]
		out := img.Pix[img.PixOffset(area.Min.X, y):][:4*width]
		if pixels := source[4*r.columns[0].first:]; mayCopy && rows.weight == 0 && opaque(pixels[:len(out)]) {
			copy(out, pixels)
			continue
		}
		if rows.first != upperRow {
			if rows.first == upperRow+1 {
				r.upper, r.lower = r.lower, r.upper
			} else {
				r.filter(r.upper, source)
			}
			r.filter(r.lower, source[texture.Stride:])
			upperRow = rows.first
		}
		for i, upper := range r.upper {
			r.row[i] = upper.toward(r.lower[i], rows.weight)
		}
		tint.paint(out, r.row)
	}
}

// mapColumns fills r.columns, and reports whether they fall exactly on consecutive pixels of the texture.
func (r *Renderer) mapColumns(area image.Rectangle, q *draw.Quad) (unscaled bool) {
	r.columns = resized(r.columns, area.Dx())
	textureWidth := q.Texture.Image.Rect.Dx()
	unscaled = true
	for i := range r.columns {
		r.columns[i] = newTap(q.Src.X+q.Src.W*(float32(area.Min.X+i)+0.5-q.Dst.X)/q.Dst.W, q.Sharp, textureWidth)
		unscaled = unscaled && r.columns[i] == tap{first: r.columns[0].first + i}
	}
	return unscaled
}

// filter reads a row of the texture at each column.
func (r *Renderer) filter(out []texel, row []byte) {
	for i, column := range r.columns {
		out[i] = column.read(row)
	}
}

// drawSlanted works out a sample at each end of a row, and the pixels between from those.
func (r *Renderer) drawSlanted(img *image.RGBA, area image.Rectangle, q *draw.Quad) {
	tint := newTint(q.Color)
	edges := q.Outline()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := edges.Span(y, area.Min.X, area.Max.X)
		if to <= from {
			continue
		}
		first := q.SampleAt(draw.Vec{X: float32(from) + 0.5, Y: float32(y) + 0.5})
		pastLast := q.SampleAt(draw.Vec{X: float32(to) + 0.5, Y: float32(y) + 0.5})
		across := pastLast.Scaled.Minus(first.Scaled)
		perPixel := 1 / float32(to-from)
		r.row = resized(r.row, to-from)
		for i := range r.row {
			share := float32(i) * perPixel
			r.row[i] = sample(q, draw.Sample{
				Scaled: first.Scaled.Plus(across.Scaled(share)),
				Scale:  first.Scale + (pastLast.Scale-first.Scale)*share,
			})
		}
		tint.paint(img.Pix[img.PixOffset(from, y):], r.row)
	}
}

// sample returns the texture's colour for a sample of q, faded by its distance.
func sample(q *draw.Quad, s draw.Sample) texel {
	texture := q.Texture.Image
	at := s.Texel()
	x := newTap(at.X, q.Sharp, texture.Rect.Dx())
	y := newTap(at.Y, q.Sharp, texture.Rect.Dy())
	upper := texture.Pix[y.first*texture.Stride:]
	color := x.read(upper).toward(x.read(upper[texture.Stride:]), y.weight)
	if opacity := q.Perspective.Opacity(s.Scale); opacity < 1 {
		return texel(0).toward(color, texel(opacity*256+0.5))
	}
	return color
}

func opaque(pixels []byte) bool {
	all := uint32(math.MaxUint32)
	for i := 0; i+4 <= len(pixels); i += 4 {
		all &= binary.LittleEndian.Uint32(pixels[i:])
	}
	return all>>24 == 255
}

// resized returns a slice of that length, reusing the memory of list where it can.
func resized[T tap | texel](list []T, length int) []T {
	if length > cap(list) {
		return make([]T, length)
	}
	return list[:length]
}
