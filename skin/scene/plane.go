package scene

import (
	"image"
	"math"
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
)

// Plane is a surface to draw on that is not the screen's own, such as lanes that run sideways or into the distance.
// What is drawn on it is seen in Perspective, and then turned. Distances are in the pen's units.
type Plane struct {
	// Perspective must recede straight up or down. Nothing is drawn beyond the scale FadeTo, which must be above 0.
	Perspective draw.Perspective
	Pivot       draw.Vec
	Angle       float32 // radians clockwise about Pivot
}

// laid is a Plane that a pen draws on, in pixels.
type laid struct {
	Plane
	active bool
	before transform        // the pen's, when it was laid
	seen   draw.Perspective // in the frame, so after the pen's transform
}

const (
	// nearestDepth keeps what is drawn in front of the eye, which is at depth 0.
	nearestDepth = 0.2
	// bandDepth is how many times deeper a band's far edge may be than its near one.
	bandDepth = 1.25
	// thickestBar is the most pixels that Fill draws as a stroke across a plane.
	thickestBar = 8
)

// whiteRow is wide enough to be halved to about one texel for each pixel of a shape.
var whiteRow = &image.NRGBA{Pix: slices.Repeat([]uint8{255}, 4*1024), Stride: 4 * 1024, Rect: image.Rect(0, 0, 1024, 1)}

// Lay makes the pen draw on a plane. It does nothing if the pen is on one already.
func (p *Pen) Lay(plane Plane) {
	if p.plane.active || plane == (Plane{}) {
		return
	}
	plane.Pivot = plane.Pivot.Scaled(p.Scale)
	plane.Perspective.Origin = plane.Perspective.Origin.Scaled(p.Scale)
	plane.Perspective.Recede = plane.Perspective.Recede.Scaled(1 / p.Scale)
	p.plane = laid{Plane: plane, active: true, before: p.transform}
	p.transform = p.about(plane.Pivot, 1, plane.Angle)
	if !plane.Perspective.Flat() {
		p.plane.seen = plane.Perspective
		p.plane.seen.Origin = p.point(plane.Perspective.Origin)
		p.plane.seen.Recede = plane.Perspective.Recede.Turned(p.angle).Scaled(1 / p.zoom)
	}
}

// Upright is for something that stands on the pen's plane and faces the viewer. It returns a pen that is
// on no plane and has faded as the plane has at a point, where that point is for it, and how large things look there.
func (p *Pen) Upright(at draw.Vec) (pen Pen, seenAt draw.Vec, scale float32) {
	pen = *p
	if !p.plane.active {
		return pen, at, 1
	}
	pen.plane = laid{}
	pen.transform = p.plane.before
	pixel := at.Scaled(p.Scale)
	perspective := p.plane.Perspective
	depth := perspective.Depth(pixel)
	if depth < nearestDepth || 1/depth < perspective.FadeTo {
		pen.Tint = draw.Color{}
		return pen, at, 1
	}
	pen.Tint = pen.Tint.Faded(perspective.Opacity(1 / depth))
	pixel = perspective.Project(pixel).Minus(p.plane.Pivot).Turned(p.plane.Angle).Plus(p.plane.Pivot)
	return pen, pixel.Scaled(1 / p.Scale), 1 / depth
}

// receding reports whether the pen draws in perspective.
func (p *Pen) receding() bool { return !p.plane.seen.Flat() }

// fillReceding is Fill in perspective, where edges cannot lie on whole pixels and are made smooth instead.
func (p *Pen) fillReceding(r draw.Rect, color draw.Color) {
	pen, left, scale := p.Upright(r.At(draw.Vec{Y: 0.5}))
	thickness := r.H * scale * scale // distances along a plane shrink twice over
	if isBar := r.W > r.H && thickness*p.Scale < thickestBar && p.angle == p.plane.before.angle+p.plane.Angle; isBar {
		_, right, _ := p.Upright(r.At(draw.Vec{X: 1, Y: 0.5}))
		pen.Stroke(left, right, thickness, color)
		return
	}
	p.addReceding(draw.Quad{Dst: r.Scaled(p.Scale), Color: color}, whiteRow, false)
}

// addReceding draws a quad in perspective. If img is not nil, it gives the quad its texture.
//
// A quad that runs into the distance is cut into bands. Each band takes a copy of the image that suits its
// own size, so nothing shimmers far away, and lies wholly within the fade or wholly before it.
func (p *Pen) addReceding(q draw.Quad, img *image.NRGBA, flip bool) {
	perspective := p.plane.seen
	depthAt := func(share draw.Vec) float32 { return perspective.Depth(p.point(q.Dst.At(share))) }
	top := depthAt(draw.Vec{X: 0.5})
	bottom := depthAt(draw.Vec{X: 0.5, Y: 1})
	const tolerance = 1e-4
	sideways := depthAt(draw.Vec{X: 1}) - top
	if q.Angle != 0 || sideways*sideways > tolerance*tolerance || top == bottom {
		p.addAskew(q, img, flip)
		return
	}
	fadeDepth := 1 / perspective.FadeFrom
	furthest := min(max(top, bottom), 1/perspective.FadeTo)
	for near := max(min(top, bottom), nearestDepth); near < furthest; {
		far := min(near*bandDepth, furthest)
		band := q
		band.Perspective = perspective
		if near < fadeDepth {
			far = min(far, fadeDepth)
			band.Perspective.FadeFrom = perspective.FadeTo // no fade
		}
		if img != nil {
			scale := 2 / (near + far)
			p.placeOnBand(&band, img, draw.Vec{X: q.Dst.W * scale, Y: q.Dst.H * scale * scale}, flip)
		}
		nearShare := (near - top) / (bottom - top)
		farShare := (far - top) / (bottom - top)
		from, to := min(nearShare, farShare), max(nearShare, farShare)
		band.Src = rowsOf(band.Src, from, to)
		band.Dst = rowsOf(band.Dst, from, to)
		p.emit(band)
		near = far
	}
}

// placeOnBand gives a band the copy of an image for the size that the whole image would have there.
func (p *Pen) placeOnBand(band *draw.Quad, img *image.NRGBA, shown draw.Vec, flip bool) {
	const widestFeather = 2 // in pixels; any wider, and the sides would look blurred
	shown.X /= math.Sqrt2   // so that halving leaves a texel within that factor of a pixel, either way
	if band.Sharp || shown.X > widestFeather*float32(img.Rect.Dx()) {
		band.Region = p.Frame.PlaceHalved(img, shown)
	} else {
		band.Region = p.Frame.PlaceFeathered(img, shown)
		texel := band.Dst.W / (band.Src.W - 2)
		band.Dst.X -= texel
		band.Dst.W += 2 * texel
	}
	if flip {
		band.Src = upsideDown(band.Src)
	}
}

// addAskew draws a quad that is turned on the plane. It cannot be cut into bands, so it fades as a whole.
func (p *Pen) addAskew(q draw.Quad, img *image.NRGBA, flip bool) {
	perspective := p.plane.seen
	flat := draw.Quad{Dst: p.rect(q.Dst), Angle: q.Angle + p.angle}
	for _, corner := range flat.Corners() {
		if perspective.Depth(corner) < nearestDepth {
			return
		}
	}
	scale := 1 / perspective.Depth(flat.Dst.At(draw.Center))
	if scale < perspective.FadeTo {
		return
	}
	if img != nil {
		q.Region = p.Frame.PlaceHalved(img, q.Dst.Size().Scaled(scale))
		if flip {
			q.Src = upsideDown(q.Src)
		}
	}
	q.Color = q.Color.Faded(perspective.Opacity(scale))
	q.Perspective = draw.Perspective{Origin: perspective.Origin, Recede: perspective.Recede}
	p.emit(q)
}

// rowsOf returns the part of r between two shares of its height.
func rowsOf(r draw.Rect, from, to float32) draw.Rect {
	return draw.Rect{X: r.X, Y: r.Y + r.H*from, W: r.W, H: r.H * (to - from)}
}
