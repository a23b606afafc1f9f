// Package video turns a run of frames into a GIF or an MP4, drawing them on all cores.
// It knows nothing of what the frames show.
package video

import (
	"image"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/skin/draw"
)

// Clip is a moving picture to be written to a file.
type Clip struct {
	Width, Height int
	Length        time.Duration
	// Start returns a function that draws the clip at a time. That function is called from one goroutine,
	// with times that never go back. A format that needs two passes calls Start twice.
	Start    func() func(at time.Duration, frame *draw.Frame)
	Progress func(done, of int) // if set, is told of each frame written
}

// pass is one run through a clip.
type pass struct {
	frames int
	timeOf func(frame int) time.Duration
	// nextEncoder is called for each frame in order. The encoder that it returns runs on a worker,
	// and its result may point into the picture.
	nextEncoder func() encoder
	write       func([]byte) error // is given each frame's result in order
}

type encoder func(*image.RGBA) []byte

// rawEncoder leaves a picture as rows of RGBA bytes.
func rawEncoder() encoder {
	return func(picture *image.RGBA) []byte { return picture.Pix }
}

// steadyPass returns a pass over the whole clip at a frame rate.
func (c Clip) steadyPass(rate int, nextEncoder func() encoder, write func([]byte) error) pass {
	frames := int((c.Length*time.Duration(rate) + time.Second - 1) / time.Second) // rounded up
	return pass{
		frames:      max(1, frames),
		timeOf:      func(frame int) time.Duration { return time.Duration(frame) * time.Second / time.Duration(rate) },
		nextEncoder: nextEncoder,
		write:       write,
	}
}

// Raw writes the clip's frames at a rate, each as rows of RGBA bytes.
func (c Clip) Raw(rate int, write func([]byte) error) error {
	return c.run(c.steadyPass(rate, rawEncoder, write))
}

// job is one frame on its way through a worker.
type job struct {
	quads   []draw.Quad
	picture *image.RGBA
	encode  encoder
	result  chan []byte
}

// run builds a pass's frames in order, draws and encodes them side by side, and writes them in order.
func (c Clip) run(p pass) error {
	workers := runtime.NumCPU()
	inFlight := workers + 1
	jobs := make(chan job, inFlight)
	var working sync.WaitGroup
	for range workers {
		working.Go(func() { work(jobs) })
	}
	defer working.Wait()
	defer close(jobs)

	drawAt := c.Start()
	var frame draw.Frame
	start := func(number int, picture *image.RGBA) job {
		frame.Reset(c.Width, c.Height)
		drawAt(p.timeOf(number), &frame)
		j := job{quads: slices.Clone(frame.Quads), picture: picture, encode: p.nextEncoder(), result: make(chan []byte, 1)}
		jobs <- j
		return j
	}
	var pending []job
	for number := range min(inFlight, p.frames) {
		pending = append(pending, start(number, image.NewRGBA(image.Rect(0, 0, c.Width, c.Height))))
	}
	for number := range p.frames {
		oldest := pending[0]
		pending = pending[1:]
		if err := p.write(<-oldest.result); err != nil {
			return err
		}
		if c.Progress != nil {
			c.Progress(number+1, p.frames)
		}
		if next := number + inFlight; next < p.frames {
			pending = append(pending, start(next, oldest.picture))
		}
	}
	return nil
}

func work(jobs <-chan job) {
	var renderer raster.Renderer
	for j := range jobs {
		renderer.Draw(j.picture, j.quads)
		j.result <- j.encode(j.picture)
	}
}
