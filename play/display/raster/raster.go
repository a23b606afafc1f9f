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
		area := q.Outline().Bounds().Intersect(img.Rect)
		if area.Empty() {
			continue
		}
		if q.Angle == 0 {
			r.drawUpright(img, area, q)
		} else {
			r.drawTurned(img, area, q)
		}
	}
}

// Opacity returns how much of what lies behind q it hides at a point, from 0 to 1.
func Opacity(q *draw.Quad, at draw.Vec) float32 {
	share, inside := locate(q, at, draw.Vec{X: 1}.Turned(-q.Angle))
	if !inside {
		return 0
	}
	return q.Color.A * sample(q, share).alpha()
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

func (r *Renderer) drawTurned(img *image.RGBA, area image.Rectangle, q *draw.Quad) {
	across := draw.Vec{X: 1}.Turned(-q.Angle)
	tint := newTint(q.Color)
	edges := q.Outline()
	r.row = resized(r.row, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(r.row)
		for i := range r.row {
			if edges.Contains(area.Min.X+i, y) {
				share, _ := locate(q, draw.Vec{X: float32(area.Min.X+i) + 0.5, Y: float32(y) + 0.5}, across)
				r.row[i] = sample(q, share)
			}
		}
		tint.paint(img.Pix[img.PixOffset(area.Min.X, y):], r.row)
	}
}

// locate returns a point in q's own coordinates, which run from 0 to 1 along its sides.
// Across is the picture's x axis as seen from q: a unit vector turned back by q's angle.
func locate(q *draw.Quad, at, across draw.Vec) (share draw.Vec, inside bool) {
	centre := q.Dst.At(draw.Vec{X: 0.5, Y: 0.5})
	dx, dy := at.X-centre.X, at.Y-centre.Y
	share = draw.Vec{X: (dx*across.X-dy*across.Y)/q.Dst.W + 0.5, Y: (dx*across.Y+dy*across.X)/q.Dst.H + 0.5}
	return share, draw.Rect{W: 1, H: 1}.Contains(share)
}

// sample returns the texture's colour at a point in q's own coordinates.
func sample(q *draw.Quad, share draw.Vec) texel {
	texture := q.Texture.Image
	at := q.Src.At(share)
	x := newTap(at.X, q.Sharp, texture.Rect.Dx())
	y := newTap(at.Y, q.Sharp, texture.Rect.Dy())
	upper := texture.Pix[y.first*texture.Stride:]
	return x.read(upper).toward(x.read(upper[texture.Stride:]), y.weight)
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
