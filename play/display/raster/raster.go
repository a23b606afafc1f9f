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
	columns      []tap
	upper, lower []texel // two neighbouring rows of a texture, at the columns
	row          []texel // what one row of the picture is to be painted with
}

// Draw fills img with black and draws quads on it. A quad covers the pixels whose centres lie in it.
func (r *Renderer) Draw(img *image.RGBA, quads []draw.Quad) {
	for done := copy(img.Pix, []byte{0, 0, 0, 255}); done < len(img.Pix); {
		done += copy(img.Pix[done:], img.Pix[:done])
	}
	for i := range quads {
		q := &quads[i]
		switch area := outlineOf(q).bounds().Intersect(img.Rect); {
		case area.Empty():
		case q.Angle == 0:
			r.drawUpright(img, area, q)
		default:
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

// drawUpright filters a texture's rows across, once each, and then between them.
func (r *Renderer) drawUpright(img *image.RGBA, area image.Rectangle, q *draw.Quad) {
	texture, tint, width := q.Texture.Image, newTint(q.Color), area.Dx()
	r.columns, r.row, r.upper, r.lower = sized(r.columns, width), sized(r.row, width), sized(r.upper, width), sized(r.lower, width)
	plain := q.Color == draw.White // and texel for pixel, so that opaque rows can be copied
	for i := range r.columns {
		r.columns[i] = newTap(q.Src.X+q.Src.W*(float32(area.Min.X+i)+0.5-q.Dst.X)/q.Dst.W, q.Sharp, texture.Rect.Dx())
		plain = plain && r.columns[i] == tap{r.columns[0].first + i, 0}
	}
	filtered := -2 // the texture's row that r.upper holds
	for y := area.Min.Y; y < area.Max.Y; y++ {
		rows := newTap(q.Src.Y+q.Src.H*(float32(y)+0.5-q.Dst.Y)/q.Dst.H, q.Sharp, texture.Rect.Dy())
		source, out := texture.Pix[rows.first*texture.Stride:], img.Pix[img.PixOffset(area.Min.X, y):][:4*width]
		if same := source[4*r.columns[0].first:]; plain && rows.weight == 0 && opaque(same[:len(out)]) {
			copy(out, same)
			continue
		}
		if rows.first == filtered+1 {
			r.upper, r.lower = r.lower, r.upper
		} else if rows.first != filtered {
			r.filter(r.upper, source)
		}
		if rows.first != filtered {
			r.filter(r.lower, source[texture.Stride:])
		}
		filtered = rows.first
		for i, upper := range r.upper {
			r.row[i] = upper.toward(r.lower[i], rows.weight)
		}
		tint.paint(out, r.row)
	}
}

func (r *Renderer) filter(out []texel, row []byte) {
	for i, column := range r.columns {
		out[i] = column.read(row)
	}
}

func (r *Renderer) drawTurned(img *image.RGBA, area image.Rectangle, q *draw.Quad) {
	across, tint, edges := draw.Vec{X: 1}.Turned(-q.Angle), newTint(q.Color), outlineOf(q)
	r.row = sized(r.row, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(r.row)
		for i := range r.row {
			if edges.holds(area.Min.X+i, y) {
				share, _ := locate(q, draw.Vec{X: float32(area.Min.X+i) + 0.5, Y: float32(y) + 0.5}, across)
				r.row[i] = sample(q, share)
			}
		}
		tint.paint(img.Pix[img.PixOffset(area.Min.X, y):], r.row)
	}
}

// locate returns a point as shares of q's sides. Across is a step to the right, along those sides.
func locate(q *draw.Quad, at, across draw.Vec) (share draw.Vec, inside bool) {
	centre := q.Dst.At(draw.Vec{X: 0.5, Y: 0.5})
	dx, dy := at.X-centre.X, at.Y-centre.Y
	share = draw.Vec{X: (dx*across.X-dy*across.Y)/q.Dst.W + 0.5, Y: (dx*across.Y+dy*across.X)/q.Dst.H + 0.5}
	return share, draw.Rect{W: 1, H: 1}.Contains(share)
}

func sample(q *draw.Quad, share draw.Vec) texel {
	texture, at := q.Texture.Image, q.Src.At(share)
	x, y := newTap(at.X, q.Sharp, texture.Rect.Dx()), newTap(at.Y, q.Sharp, texture.Rect.Dy())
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

func sized[T tap | texel](list []T, length int) []T {
	if length > cap(list) {
		return make([]T, length)
	}
	return list[:length]
}
