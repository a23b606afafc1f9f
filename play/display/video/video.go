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

// Clip is something to film.
type Clip struct {
	Width, Height int
	Length        time.Duration
	// Start returns a function that fills a frame with the clip at a time. That is called from one
	// goroutine, with times that never go back; a format that needs two passes starts twice.
	Start    func() func(at time.Duration, frame *draw.Frame)
	Progress func(done, of int) // if set, is told of each frame written
}

// frames returns how many frames the clip has at a rate.
func (c Clip) frames(rate int) int {
	return max(1, int((c.Length*time.Duration(rate)+time.Second-1)/time.Second))
}

// job is one frame on its way through a worker.
type job struct {
	quads   []draw.Quad
	picture *image.RGBA
	encode  func(*image.RGBA) []byte
	result  chan []byte
}

// film builds count frames in order, draws and encodes them side by side, and writes them in order.
// For each frame in turn, encoder returns what will encode it; what that returns may point into the picture.
func (c Clip) film(count int, at func(i int) time.Duration, encoder func() func(*image.RGBA) []byte, write func([]byte) error) error {
	workers := runtime.NumCPU()
	jobs := make(chan job, workers+1)
	var working sync.WaitGroup
	for range workers {
		working.Go(func() { work(jobs) })
	}
	defer working.Wait()
	defer close(jobs)

	var frame draw.Frame
	var waiting []job
	for fill, next := c.Start(), 0; next < count || len(waiting) > 0; {
		var picture *image.RGBA
		if len(waiting) == cap(jobs) || next == count {
			if err := write(<-waiting[0].result); err != nil {
				return err
			}
			if picture, waiting = waiting[0].picture, waiting[1:]; c.Progress != nil {
				c.Progress(next-len(waiting), count)
			}
		}
		if next < count {
			if picture == nil {
				picture = image.NewRGBA(image.Rect(0, 0, c.Width, c.Height))
			}
			frame.Reset(c.Width, c.Height)
			fill(at(next), &frame)
			j := job{slices.Clone(frame.Quads), picture, encoder(), make(chan []byte, 1)}
			jobs <- j
			waiting, next = append(waiting, j), next+1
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

// Raw writes the clip's frames at a rate, each as rows of RGBA bytes.
func (c Clip) Raw(rate int, write func([]byte) error) error {
	return c.film(c.frames(rate), steady(rate), func() func(*image.RGBA) []byte { return rawPixels }, write)
}

func rawPixels(picture *image.RGBA) []byte { return picture.Pix }

func steady(rate int) func(int) time.Duration {
	return func(i int) time.Duration { return time.Duration(i) * time.Second / time.Duration(rate) }
}
