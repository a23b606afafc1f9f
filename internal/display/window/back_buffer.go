//go:build cgo

package window

import (
	"image"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/gopxl/glhf/v2"

	"github.com/stavefall/stavefall/internal/mono"
)

const (
	// unsettledFor is how long after a change of size a driver may still replace the back buffer.
	unsettledFor = time.Second
	// mostAreas is how many areas take as long to copy one by one as the whole frame does at once.
	mostAreas = 200
)

// backBuffer is the picture that the next swap puts on the screen.
//
// OpenGL does not say what it holds after a swap, so a graphics card is given the whole canvas each time,
// which costs it little. The software renderer keeps the picture, and is given only what has changed.
type backBuffer struct {
	kept      bool         // a swap leaves it as it is
	size      image.Point  // of the latest frame
	wholeTill atomic.Int64 // the time until which it may have been lost
}

// probe finds out whether the buffer is kept, by swapping a colour that is all but black and reading it back.
// Call it on the GL thread, before the first frame.
func (b *backBuffer) probe(swap func()) {
	if !strings.HasPrefix(gl.GoStr(gl.GetString(gl.RENDERER)), "llvmpipe") {
		return
	}
	marker := [3]uint8{1, 2, 3}
	glhf.Clear(float32(marker[0])/255, float32(marker[1])/255, float32(marker[2])/255, 1)
	swap()
	var found [4]uint8
	gl.ReadPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&found[0]))
	b.kept = [3]uint8(found[:]) == marker
}

// distrust has the next frames copied whole. Any goroutine may call it.
func (b *backBuffer) distrust() { b.wholeTill.Store(int64(mono.Now() + unsettledFor)) }

// update copies from a canvas of the given size, in which some areas have changed. Call it on the GL thread.
func (b *backBuffer) update(canvas *glhf.Frame, size image.Point, changed []image.Rectangle) {
	if size != b.size {
		b.size = size
		b.distrust()
	}
	if !b.kept || len(changed) > mostAreas || int64(mono.Now()) < b.wholeTill.Load() {
		changed = []image.Rectangle{{Max: size}}
	}
	glhf.Bounds(0, 0, size.X, size.Y)
	for _, a := range changed { // the buffer's rows run upward
		canvas.Blit(nil, a.Min.X, a.Min.Y, a.Max.X, a.Max.Y, a.Min.X, size.Y-a.Min.Y, a.Max.X, size.Y-a.Max.Y)
	}
}
