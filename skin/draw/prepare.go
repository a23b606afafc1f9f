package draw

import (
	"image"
	"maps"
)

// Prepare reports whether Place can take an image at a size without holding up the frame. If it cannot,
// the image is scaled in the background, and the caller should ask again in later frames.
func (f *Frame) Prepare(img *image.NRGBA, shown Vec) bool {
	a := &f.atlas
	a.takeScaled()
	wanted := scaledImage{image: img, to: fittedTo(img, shown)}
	if _, placed := a.regions[wanted.key()]; placed || !isLarge(img) || wanted.canShare() {
		return true
	}
	if a.scaling == nil { // one at a time, because a window that is being resized asks for a new size in each frame
		done := make(chan atlas, 1)
		a.scaling = done
		go func() {
			var own Frame
			own.region(wanted)
			done <- own.atlas
		}()
	}
	return false
}

// takeScaled adds the image that was being scaled, if it is ready.
func (a *atlas) takeScaled() {
	select {
	case scaled := <-a.scaling:
		a.scaling = nil
		if a.regions == nil {
			a.regions = map[regionKey]Region{}
		}
		maps.Copy(a.regions, scaled.regions)
		a.pixels += scaled.pixels
	default:
	}
}
