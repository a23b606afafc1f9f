package terminal

import "github.com/gdamore/tcell/v3/color"

// cell is one character's place on the terminal.
type cell struct {
	text                   string // empty for the second half of a wide character
	foreground, background rgb
	isText                 bool // and not a part of the picture
}

// resembles reports whether two cells are so alike that the change is not worth sending.
func (c cell) resembles(other cell) bool {
	return c.text == other.text && c.foreground.near(other.foreground) && c.background.near(other.background)
}

type rgb [3]uint8

func (c rgb) near(other rgb) bool {
	const unnoticed = 6
	differs := func(a, b uint8) bool { return max(a, b)-min(a, b) > unnoticed }
	return !differs(c[0], other[0]) && !differs(c[1], other[1]) && !differs(c[2], other[2])
}

// toward returns c moved a share of the way to other.
func (c rgb) toward(other rgb, share float32) rgb {
	for i := range c {
		c[i] = uint8(float32(c[i]) + (float32(other[i])-float32(c[i]))*share)
	}
	return c
}

// brightness runs from 0 to 255.
func (c rgb) brightness() int { return (299*int(c[0]) + 587*int(c[1]) + 114*int(c[2])) / 1000 }

func (c rgb) color() color.Color { return color.NewRGBColor(int32(c[0]), int32(c[1]), int32(c[2])) }
