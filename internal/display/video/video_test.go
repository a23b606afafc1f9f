package video_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/gif"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/display/video"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin/draw"
)

// dot is a second of a red dot that moves a pixel every 40 ms.
var dot = video.Clip{Width: 25, Height: 1, Length: time.Second, Start: func() func(time.Duration, *draw.Frame) {
	return func(at time.Duration, frame *draw.Frame) {
		place := draw.Rect{X: float32(at / (40 * time.Millisecond)), W: 1, H: 1}
		frame.Add(draw.Quad{Region: frame.Solid(), Dst: place, Color: draw.Color{R: 1, A: 1}}, frame.Bounds())
	}
}}

func Example() {
	err := dot.Raw(3, func(pixels []byte) error {
		fmt.Println(bytes.Index(pixels, []byte{255, 0, 0, 255}) / 4)
		return nil
	})
	fmt.Println(err)
	// Output:
	// 0
	// 8
	// 16
	// <nil>
}

func TestAGIFPlaysBackFrameForFrame(t *testing.T) {
	var file bytes.Buffer
	must.Do(t, dot.GIF(&file))
	decoded := must.Get(gif.DecodeAll(&file))(t)
	if len(decoded.Image) != 25 || decoded.Delay[0] != 4 {
		t.Fatalf("%d frames of %d hundredths", len(decoded.Image), decoded.Delay[0])
	}
	screen := image.NewRGBA(image.Rect(0, 0, 25, 1))
	for i, frame := range decoded.Image {
		imagedraw.Draw(screen, screen.Rect, frame, image.Point{}, imagedraw.Over)
		for x := range 25 {
			want := color.RGBA{A: 255}
			if x == i {
				want.R = 255
			}
			if got := screen.RGBAAt(x, 0); got != want {
				t.Fatalf("frame %d has %v at %d", i, got, x)
			}
		}
	}
}

func TestAFailedWriteStopsTheClip(t *testing.T) {
	full := errors.New("disk full")
	writes := 0
	err := dot.Raw(1000, func([]byte) error {
		writes++
		return full
	})
	if !errors.Is(err, full) || writes != 1 {
		t.Errorf("%v after %d writes", err, writes)
	}
}
