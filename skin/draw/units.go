package draw

// CanvasHeight is how many units high the screen is, unless a pack says otherwise.
const CanvasHeight = 720

// narrowestAspect is the aspect ratio below which the canvas grows higher, so that nothing is squeezed.
const narrowestAspect = 4.0 / 3

// Units is what a pack measures in. The zero value is pixels of a screen CanvasHeight high.
type Units struct {
	Height float32 // of the canvas; 0 for CanvasHeight
	Whole  bool    // a unit is a whole number of pixels, and the canvas grows to take up the rest
}

// Scale returns the pixels to the unit on a screen of the given size.
func (u Units) Scale(screen Vec) float32 {
	height := min(screen.Y, screen.X/narrowestAspect)
	if u.Height == 0 {
		return height / CanvasHeight
	}
	scale := height / u.Height
	if u.Whole && scale > 1 {
		return RoundDown(scale)
	}
	return scale
}
