package main

import (
	"github.com/stavefall/stavefall/internal/picture"
)

// iconFile draws the logo on a rounded square of night sky.
func iconFile() (fileSet, error) {
	const side = 512 // in units; there are two to the pixel
	icon := shade(side, side, 0.5, func(x, y float64) rgba {
		night := gradient(y/side+0.5, hex(0x0b1040), hex(0x1c1a63), hex(0x47288a))
		square := clamp(0.5 - roundedBox(x, y, 480, 480, 104)/2)
		return night.scaled(square).under(logo(x/6.4, y/6.4))
	})
	file, err := picture.PNG(icon)
	return fileSet{"icon.png": file}, err
}
