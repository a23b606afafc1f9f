package draw

import (
	"image"
	"math"
)

// strokeProfiles holds the cross-section of a stroke for each thickness in pixels, from 1 up: a column of
// white between two clear pixels. Filtering fades its edges over one pixel, at whatever angle it is drawn.
var strokeProfiles = func() (profiles [32]*image.NRGBA) {
	for i := range profiles {
		profiles[i] = image.NewNRGBA(image.Rect(0, 0, 1, i+3))
		for y := 1; y <= i+1; y++ {
			copy(profiles[i].Pix[4*y:], whitePixel.Pix)
		}
	}
	return profiles
}()

// Stroke returns the quad of a straight line with smooth edges. One that is thinner than a pixel is fainter instead.
func (f *Frame) Stroke(from, to Vec, thickness float32, color Color) Quad {
	if thickness < 1 {
		color = color.Faded(thickness)
		thickness = 1
	}
	solid := min(Round(thickness), float32(len(strokeProfiles)))
	profile := Vec{1, solid + 2}
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	middle := Vec{(from.X + to.X) / 2, (from.Y + to.Y) / 2}
	return Quad{
		Region: f.Place(strokeProfiles[int(solid)-1], profile),
		Dst:    Around(middle, Vec{float32(math.Sqrt(dx*dx + dy*dy)), profile.Y * thickness / solid}),
		Angle:  float32(math.Atan2(dy, dx)),
		Color:  color,
	}
}
