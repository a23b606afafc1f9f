package draw

// Color is premultiplied by its alpha, with each part from 0 to 1.
// So a colour with alpha 0 adds its light to what lies behind.
type Color struct{ R, G, B, A float32 }

// White leaves a texture's colours as they are.
var White = Color{1, 1, 1, 1}

// Faded returns c at a share of its opacity.
func (c Color) Faded(opacity float32) Color {
	return Color{c.R * opacity, c.G * opacity, c.B * opacity, c.A * opacity}
}

// Times returns c tinted by other.
func (c Color) Times(other Color) Color {
	return Color{c.R * other.R, c.G * other.G, c.B * other.B, c.A * other.A}
}

// Added returns c as light that adds to what lies behind.
func (c Color) Added() Color { return Color{c.R, c.G, c.B, 0} }
