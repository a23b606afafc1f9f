package main

import (
	"math"
)

// The night is painted in canvas units, measured from the centre of the screen.
const (
	shore        = 215.0 // the y of the lake's far edge
	moonX, moonY = 455.0, -95.0
)

// nightScene is mountains and an aurora, mirrored in a lake.
func nightScene(x, y, pixel float64) rgba {
	c := aboveWater(x, y, pixel, true)
	if depth := y - shore; depth > 0 {
		ripple := noise(x/(40+depth), 260/(depth+14)*3+depth/3, 3, 9) - 0.5
		reflection := aboveWater(x+ripple*(4+depth*0.22), shore-depth*2.1+ripple*depth*0.25, 2*pixel, false)
		c = reflection.mix(hex(0x060820), 0.32+0.42*smoothstep(depth, 0, 150))
		c = c.plus(hex(0xb48cff).scaled(0.16 * bell(depth, 2.2)))
	}
	return c.mix(hex(0x03040f), 0.55*smoothstep(math.Hypot(x/640, y/430), 0.65, 1.5))
}

// ridges are the mountain ranges, from the farthest.
var ridges = []struct {
	base, height, width float64
	rock, mist          rgba
}{
	{150, 215, 250, hex(0x2c2a6e), hex(0x7a4aa6)},
	{195, 150, 190, hex(0x181a4d), hex(0x45338a)},
	{222, 70, 150, hex(0x0b0d2c), hex(0x1d1b54)},
}

// aboveWater is the sky, the mountains and the trees.
func aboveWater(x, y, pixel float64, withStars bool) rgba {
	c := sky(x, y, pixel, withStars)
	for i, r := range ridges {
		if y < r.base-r.height-pixel { // above its highest peak
			continue
		}
		crest := func(x float64) float64 {
			jagged := 1 - math.Abs(2*noise(x/r.width+3, 0.5, 8, 40+i)-1)
			return r.base - r.height*jagged*jagged*(0.35+0.65*smoothstep(math.Abs(x), 60, 520))
		}
		top := crest(x)
		if y < top-pixel {
			continue
		}
		gully := x + (y-top)*2.2*(noise(x/50, y/38, 5, 7+i)-0.5)
		moonlit := clamp((crest(gully+7)-crest(gully-7))/9) * bell(y-top, 46)
		rock := r.rock.plus(hex(0x7f8cff).scaled(moonlit * 0.2 / float64(i+1)))
		rock = rock.mix(r.mist, 0.8*smoothstep(y, r.base-r.height*0.45, r.base+35))
		c = c.under(rock.scaled(clamp(0.5 + (y-top)/pixel)))
	}
	return c.under(hex(0x05061a).scaled(pines(x, y, pixel)))
}

func sky(x, y, pixel float64, withStars bool) rgba {
	c := gradient((y+360)/540, hex(0x050720), hex(0x0b1040), hex(0x1c1a63), hex(0x47288a), hex(0xc2559c))
	milkyWay := bell(y+150-0.42*x, 120) * smoothstep(y, 120, -60)
	dust := noise(x/130, y/100, 5, 1)
	dustColor := hex(0x6a5cff).mix(hex(0xff7ad0), smoothstep(dust, 0.5, 0.8))
	c = c.plus(dustColor.scaled(0.3 * milkyWay * smoothstep(dust, 0.3, 0.85)))
	c = c.plus(aurora(x, y, -5, 3).scaled(0.62)).plus(aurora(x*0.8+900, y, -120, 5).scaled(0.26))
	if withStars {
		starlight := stars(x, y, 9, 0.1+0.5*milkyWay, 0.2+0.3*pixel) + 1.6*stars(x, y, 47, 0.45, 0.55+0.35*pixel)
		c = c.plus(hex(0xdfe6ff).scaled(starlight * smoothstep(y, 130, -80)))
	}
	fromMoon := math.Hypot(x-moonX, y-moonY)
	c = c.plus(hex(0x8f9cff).scaled(0.3*math.Exp(-fromMoon/75) + 0.2*bell(fromMoon, 52)))
	face := hex(0xfdf6e8).mix(hex(0xb4b4dc), 0.55*smoothstep(noise(x/15, y/15, 5, 2), 0.42, 0.7))
	disc := clamp(0.5 - (fromMoon-33)/pixel)
	crescent := 0.07 + 0.93*smoothstep(math.Hypot(x-moonX+19, y-moonY+9), 27, 37)
	return c.under(face.scaled(disc * crescent))
}

// aurora is a curtain of light whose hem waves about a height.
func aurora(x, y, hem float64, seed int) rgba {
	above := hem + 62*math.Sin(x/205+0.9) + 90*(noise(x/170, 0, 2, seed)-0.5) - y
	rays := 0.35 + 0.9*noise((x+above*0.18)/16, above/260, 3, seed+1)
	patches := smoothstep(noise(x/330, 4, 2, seed+2), 0.15, 0.65)
	strength := smoothstep(above, -16, 14) * math.Exp(-max(0, above)/(62*rays+14)) * rays * patches
	return gradient(above/170, hex(0x35ffc2), hex(0x27b4ff), hex(0xa055ff)).scaled(strength)
}

// stars puts a star in a share of the cells of a grid.
func stars(x, y, cell, share, radius float64) float64 {
	i, j := int(math.Floor(x/cell)), int(math.Floor(y/cell))
	if random(i, j, 11) > share {
		return 0
	}
	distance := math.Hypot(x-(float64(i)+0.2+0.6*random(i, j, 12))*cell, y-(float64(j)+0.2+0.6*random(i, j, 13))*cell)
	return (0.15 + 0.85*math.Pow(random(i, j, 14), 3)) * (bell(distance, radius) + 0.08*bell(distance, 3*radius))
}

// pines is the coverage of the trees along the shore, taller towards the sides.
func pines(x, y, pixel float64) float64 {
	const spacing = 9
	cover := 0.0
	if y < shore-70 { // above the tallest
		return cover
	}
	for i := int(x/spacing) - 3; i <= int(x/spacing)+3; i++ {
		trunk := (float64(i) + random(i, 0, 21)) * spacing
		height := (5 + 62*smoothstep(math.Abs(trunk), 230, 660)) * (0.4 + 0.6*random(i, 0, 22))
		down := y - (shore - height)
		_, bough := math.Modf(down/5 + random(i, 0, 23))
		cover = max(cover, clamp((down*(0.17+0.09*bough)-math.Abs(x-trunk))/pixel))
	}
	return cover
}
