package draw

// Perspective shows a flat picture as if it leant away from the viewer, with one vanishing point.
// The zero Perspective leaves the picture as it is.
type Perspective struct {
	// Origin is a point on the line along which the picture keeps its place and its size.
	Origin Vec
	// Recede points from Origin to the vanishing point. Its length is 1 over the distance between them.
	Recede Vec
	// The picture fades evenly, from solid where its scale is FadeFrom to clear where it is FadeTo.
	// If they are equal it does not fade.
	FadeFrom, FadeTo float32
}

// Flat reports whether p leaves the picture as it is.
func (p Perspective) Flat() bool { return p.Recede == Vec{} }

// Depth returns how far away a point of the flat picture is: 1 at the origin, and 2 where things look half as large.
func (p Perspective) Depth(flat Vec) float32 { return 1 + p.Recede.Dot(flat.Minus(p.Origin)) }

// Project returns where a point of the flat picture is seen. Its depth must be above 0.
func (p Perspective) Project(flat Vec) Vec {
	if p.Flat() {
		return flat
	}
	return p.Origin.Plus(flat.Minus(p.Origin).Scaled(1 / p.Depth(flat)))
}

// ScaleAt returns how large the picture looks at a point of the screen. That is 1 over its depth there,
// and unlike the depth it changes evenly across the screen.
func (p Perspective) ScaleAt(seen Vec) float32 { return 1 - p.Recede.Dot(seen.Minus(p.Origin)) }

// Opacity returns how much of the picture is left where it has a scale, from 0 to 1.
func (p Perspective) Opacity(scale float32) float32 {
	if p.FadeFrom == p.FadeTo {
		return 1
	}
	return min(max((scale-p.FadeTo)/(p.FadeFrom-p.FadeTo), 0), 1)
}
