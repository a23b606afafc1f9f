package draw

// Quad is a rectangle of a texture, drawn to a rectangle of the frame. That rectangle may then be
// turned, and after that seen in perspective. Either makes the quad slanted.
type Quad struct {
	Region
	Dst         Rect
	Angle       float32 // radians clockwise about the centre of Dst
	Perspective Perspective
	Clip        Rect  // unless it is empty, a slanted quad shows only within it
	Color       Color // multiplies the texture
	Sharp       bool  // sampled by nearest texel, for pixel art
	Glyph       bool  // it shows a character that is also in a Run
}

// Upright reports whether the quad covers just Dst.
func (q *Quad) Upright() bool { return q.Angle == 0 && q.Perspective.Flat() }

// Crop cuts the quad down to a rectangle within its Bounds, and leaves its picture where it is.
func (q *Quad) Crop(to Rect) {
	if !q.Upright() {
		q.Clip = to
		return
	}
	texelsPerPixel := Vec{q.Src.W / q.Dst.W, q.Src.H / q.Dst.H}
	q.Src = Rect{
		X: q.Src.X + (to.X-q.Dst.X)*texelsPerPixel.X,
		Y: q.Src.Y + (to.Y-q.Dst.Y)*texelsPerPixel.Y,
		W: to.W * texelsPerPixel.X,
		H: to.H * texelsPerPixel.Y,
	}
	q.Dst = to
}

// Corners returns where the quad's corners lie in the frame, clockwise from the top left of Dst.
func (q *Quad) Corners() [4]Vec {
	corners := q.Dst.Corners()
	if q.Upright() {
		return corners
	}
	centre := q.Dst.At(Center)
	turn := Direction(q.Angle)
	for i, corner := range corners {
		corners[i] = q.Perspective.Project(centre.Plus(corner.Minus(centre).TurnedTo(turn)))
	}
	return corners
}

// Bounds returns the smallest upright rectangle around all that the quad covers.
func (q *Quad) Bounds() Rect {
	if q.Upright() {
		return q.Dst
	}
	bounds := BoundsOf(q.Corners())
	if q.Clip.Empty() {
		return bounds
	}
	return bounds.Intersect(q.Clip)
}

// Sample is what a quad shows at a point of the frame. Each of its numbers changes evenly across
// the frame, even in perspective, so a display need work it out only at the corners.
type Sample struct {
	Scaled Vec     // the point of the texture, times Scale
	Scale  float32 // as Perspective.ScaleAt gives it; 1 without a perspective
}

// Texel returns the point of the texture.
func (s Sample) Texel() Vec { return s.Scaled.Scaled(1 / s.Scale) }

// SampleAt returns what the quad shows at a point of the frame, or would show if it reached that far.
func (q *Quad) SampleAt(at Vec) Sample {
	scale := q.Perspective.ScaleAt(at)
	origin := q.Perspective.Origin
	// From the quad's centre to the point as it lies in the flat picture, times the scale.
	offset := at.Minus(origin).Plus(origin.Minus(q.Dst.At(Center)).Scaled(scale)).Turned(-q.Angle)
	texels := Vec{offset.X * q.Src.W / q.Dst.W, offset.Y * q.Src.H / q.Dst.H}
	return Sample{Scaled: q.Src.At(Center).Scaled(scale).Plus(texels), Scale: scale}
}

// Polygon is a convex shape. Cutting a quad by a rectangle gives at most eight corners.
type Polygon struct {
	Corners [8]Vec // clockwise
	Count   int
}

// Polygon returns the shape that the quad covers, once it has been cut to its Clip.
func (q *Quad) Polygon() Polygon {
	corners := q.Corners()
	shape := Polygon{Count: len(corners)}
	copy(shape.Corners[:], corners[:])
	if q.Upright() || q.Clip.Empty() {
		return shape
	}
	clip := q.Clip
	shape = shape.cut(Vec{X: 1}, clip.X)
	shape = shape.cut(Vec{X: -1}, -(clip.X + clip.W))
	shape = shape.cut(Vec{Y: 1}, clip.Y)
	return shape.cut(Vec{Y: -1}, -(clip.Y + clip.H))
}

// cut returns the part of p that lies at least a distance from the origin in a direction.
func (p Polygon) cut(direction Vec, distance float32) (kept Polygon) {
	for i, from := range p.Corners[:p.Count] {
		to := p.Corners[(i+1)%p.Count]
		fromInside := from.Dot(direction) - distance
		toInside := to.Dot(direction) - distance
		if fromInside >= 0 {
			kept.add(from)
		}
		if fromInside*toInside < 0 {
			kept.add(from.Plus(to.Minus(from).Scaled(fromInside / (fromInside - toInside))))
		}
	}
	return kept
}

// add drops a ninth corner, which only rounding can give.
func (p *Polygon) add(corner Vec) {
	if p.Count < len(p.Corners) {
		p.Corners[p.Count] = corner
		p.Count++
	}
}
