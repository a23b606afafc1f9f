package scene

import (
	"image"
	"slices"
	"sync"

	"github.com/stavefall/stavefall/skin/draw"
)

// SharperCopy is a larger copy of a sprite's picture. Any number of goroutines may draw it.
type SharperCopy struct {
	Width int

	start   func() // decodes it in the background, on the first call
	decoded chan struct{}
	image   *image.NRGBA // set before decoded is closed
}

// NewSharperCopy returns a copy that is decoded when it is first needed. Decode returns nil if it is damaged.
func NewSharperCopy(width int, decode func() *image.NRGBA) *SharperCopy {
	c := &SharperCopy{Width: width, decoded: make(chan struct{})}
	c.start = sync.OnceFunc(func() {
		go func() {
			c.image = decode()
			close(c.decoded)
		}()
	})
	return c
}

// imageFor returns the copy's picture, to be shown at a size in pixels. It returns nil if the copy is damaged,
// or if the frame is for real time and would have to wait.
func (c *SharperCopy) imageFor(frame *draw.Frame, shown draw.Vec) *image.NRGBA {
	c.start()
	if !frame.RealTime {
		<-c.decoded
		return c.image
	}
	select {
	case <-c.decoded:
		if c.image != nil && frame.Prepare(c.image, shown) {
			return c.image
		}
	default:
	}
	return nil
}

// sharpest returns a picture of s or, if that would be enlarged to fill a size in pixels, the smallest copy that would not.
func (s *Sprite) sharpest(plain *image.NRGBA, shown draw.Vec, frame *draw.Frame) *image.NRGBA {
	const unnoticed = 1.1 // an enlargement that is not worth decoding a copy for
	if len(s.Sharper) == 0 || shown.X <= unnoticed*float32(plain.Rect.Dx()) {
		return plain
	}
	chosen := s.Sharper[len(s.Sharper)-1]
	for _, candidate := range slices.Backward(s.Sharper) {
		if shown.X <= unnoticed*float32(candidate.Width) {
			chosen = candidate
		}
	}
	if chosen.Width <= plain.Rect.Dx() { // as NAME@1.5x is beside NAME@2x
		return plain
	}
	if sharper := chosen.imageFor(frame, shown); sharper != nil {
		return sharper
	}
	return plain
}
