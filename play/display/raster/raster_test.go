package raster_test

import (
	"fmt"

	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/skin/draw"
)

func Example() {
	var frame draw.Frame
	frame.Reset(3, 1)
	red, blue := draw.Color{R: 1, A: 1}, draw.Color{B: 1, A: 1}
	frame.Add(draw.Quad{Region: frame.Solid(), Dst: draw.Rect{W: 2, H: 1}, Color: red}, frame.Bounds())
	frame.Add(draw.Quad{Region: frame.Solid(), Dst: draw.Rect{W: 1, H: 1}, Color: blue.Faded(0.5)}, frame.Bounds())
	frame.Add(draw.Quad{Region: frame.Solid(), Dst: draw.Rect{X: 1, W: 1, H: 1}, Color: blue.Added()}, frame.Bounds())
	fmt.Printf("%d\n", raster.Image(&frame).Pix)
	// Output: [127 0 128 255 255 0 255 255 0 0 0 255]
}
