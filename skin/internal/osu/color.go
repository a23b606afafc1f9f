package osu

import "encoding/hex"

// rgba is a colour of skin.ini.
type rgba [4]byte

var (
	black = rgba{0, 0, 0, 255}
	white = rgba{255, 255, 255, 255}
	red   = rgba{255, 0, 0, 255}
)

// String returns the colour as #rrggbbaa.
func (c rgba) String() string { return "#" + hex.EncodeToString(c[:]) }

// fadedTwice returns the colour with its alpha applied twice, as osu! draws columns and their lines.
func (c rgba) fadedTwice() rgba {
	c[3] = byte(int(c[3]) * int(c[3]) / 255)
	return c
}

// neverClear returns the colour made opaque if its alpha is 0, as osu! draws lights and the hit line.
func (c rgba) neverClear() rgba {
	if c[3] == 0 {
		c[3] = 255
	}
	return c
}
