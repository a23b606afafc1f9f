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
	columns []tap
	blended []texel // part of a texture's row, between two of its rows
	row     []texel // what one row of the picture is to be painted with
}

// Draw fills img with black and draws quads on it. A quad covers the pixels whose centres lie in it.
func (r *Renderer) Draw(img *image.RGBA, quads []draw.Quad) {
	for done := copy(img.Pix, []byte{0, 0, 0, 255}); done < len(img.Pix); {
		done += copy(img.Pix[done:], img.Pix[:done])
	}
	for i := range quads {
		q := &quads[i]
		switch area := bounds(q).Intersect(img.Rect); {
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
	return q.Color.A * float32(sample(q, share).alpha()) / 255
}

// drawUpright filters a row at a time: down the texture once, and then across.
func (r *Renderer) drawUpright(img *image.RGBA, area image.Rectangle, q *draw.Quad) {
	texture, tint := q.Texture.Image, newTint(q.Color)
	r.columns, r.row = sized(r.columns, area.Dx()), sized(r.row, area.Dx())
	aligned := true
	for i := range r.columns {
		r.columns[i] = newTap(q.Src.X+q.Src.W*(float32(area.Min.X+i)+0.5-q.Dst.X)/q.Dst.W, q.Sharp, texture.Rect.Dx())
		aligned = aligned && r.columns[i] == tap{r.columns[0].first + i, 0}
	}
	ends := [2]int{r.columns[0].first, r.columns[len(r.columns)-1].first}
	left, width := min(ends[0], ends[1]), max(ends[0]-ends[1], ends[1]-ends[0])+2
	r.blended = sized(r.blended, width)
	previous := tap{first: -1}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		rows := newTap(q.Src.Y+q.Src.H*(float32(y)+0.5-q.Dst.Y)/q.Dst.H, q.Sharp, texture.Rect.Dy())
		upper, out := texture.Pix[texture.PixOffset(left, rows.first):], img.Pix[img.PixOffset(area.Min.X, y):][:4*area.Dx()]
		if aligned && rows.weight == 0 && q.Color == draw.White && opaque(upper[:len(out)]) {
			copy(out, upper)
			continue
		}
		if rows != previous {
			previous = rows
			for i, lower := 0, upper[texture.Stride:]; i < width; i++ {
				r.blended[i] = load(upper[4*i:]).toward(load(lower[4*i:]), rows.weight)
			}
			for i, column := range r.columns {
				r.row[i] = r.blended[column.first-left].toward(r.blended[column.first-left+1], column.weight)
			}
		}
		tint.paint(out, r.row)
	}
}

func (r *Renderer) drawTurned(img *image.RGBA, area image.Rectangle, q *draw.Quad) {
	across, tint := draw.Vec{X: 1}.Turned(-q.Angle), newTint(q.Color)
	r.row = sized(r.row, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(r.row)
		for i := range r.row {
			if share, inside := locate(q, draw.Vec{X: float32(area.Min.X+i) + 0.5, Y: float32(y) + 0.5}, across); inside {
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
	upper := texture.Pix[texture.PixOffset(x.first, y.first):]
	lower := upper[texture.Stride:]
	return load(upper).toward(load(lower), y.weight).toward(load(upper[4:]).toward(load(lower[4:]), y.weight), x.weight)
}

func bounds(q *draw.Quad) image.Rectangle {
	low, high := q.Corner(draw.Vec{}), q.Corner(draw.Vec{})
	for _, share := range [...]draw.Vec{{X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		c := q.Corner(share)
		low, high = draw.Vec{X: min(low.X, c.X), Y: min(low.Y, c.Y)}, draw.Vec{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
	}
	first := func(edge float32) int { return int(math.Ceil(float64(edge) - 0.5)) }
	return image.Rect(first(low.X), first(low.Y), first(high.X), first(high.Y))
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
