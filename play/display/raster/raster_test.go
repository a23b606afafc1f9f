package raster_test

import (
	"fmt"
	"math"
	"testing"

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

func TestAQuadTurnsAboutItsCentre(t *testing.T) {
	var frame draw.Frame
	frame.Reset(3, 3)
	bar := draw.Quad{Region: frame.Solid(), Dst: draw.Rect{Y: 1, W: 3, H: 1}, Color: draw.White, Angle: math.Pi / 2}
	frame.Add(bar, frame.Bounds())
	picture := raster.Image(&frame)
	for y := range 3 {
		for x := range 3 {
			if lit := picture.RGBAAt(x, y).R == 255; lit != (x == 1) {
				t.Errorf("the pixel at %d, %d is %v", x, y, picture.RGBAAt(x, y))
			}
		}
	}
}

func TestASlantedQuadLeavesTheCornersOfItsBoundsAlone(t *testing.T) {
	var frame draw.Frame
	frame.Reset(8, 8)
	diamond := draw.Quad{Region: frame.Solid(), Dst: draw.Rect{X: 2, Y: 2, W: 4, H: 4}, Color: draw.White, Angle: math.Pi / 4}
	frame.Add(diamond, frame.Bounds())
	picture := raster.Image(&frame)
	if centre, corner := picture.RGBAAt(4, 4), picture.RGBAAt(2, 2); centre.R != 255 || corner.R != 0 {
		t.Errorf("its centre is %v, and the corner of its bounds %v", centre, corner)
	}
}
