package main

import (
	"image"
	"math"
)

// The night is painted in canvas units, measured from the centre of the screen.
const (
	shore        = 215.0
	moonX, moonY = 455.0, -95.0
	softEdge     = 2.0 // wide enough to show no steps when the picture is enlarged
)

// nightScene is mountains and an aurora, mirrored in a lake. It is soft enough to enlarge, and has one
// pixel to the unit because decoding it is the largest part of starting the game.
func nightScene() *image.NRGBA {
	return shade(1280, 720, 1, func(x, y float64) light {
		c := aboveWater(x, y, true)
		if depth := y - shore; depth > 0 {
			ripple := clouds(x/(40+depth), 260/(depth+14)*3+depth/3, 2, 9) - 0.5
			c = aboveWater(x+ripple*(4+depth*0.22), shore-depth*2.1+ripple*depth*0.25, false).toward(hex(0x060820), 0.32+0.42*rise(depth, 0, 150))
			c = c.plus(hex(0xb48cff).times(0.16 * bell(depth, 2.2)))
		}
		return c.toward(hex(0x03040f), 0.55*rise(math.Hypot(x/640, y/430), 0.65, 1.5))
	})
}

func aboveWater(x, y float64, withStars bool) light {
	c := sky(x, y, withStars)
	for i, r := range []struct {
		base, height, width float64
		rock, mist          light
	}{
		{150, 215, 250, hex(0x2c2a6e), hex(0x7a4aa6)},
		{195, 150, 190, hex(0x181a4d), hex(0x45338a)},
		{222, 70, 150, hex(0x0b0d2c), hex(0x1d1b54)},
	} {
		crest := func(x float64) float64 {
			jagged := 1 - math.Abs(2*clouds(x/r.width+3, 0.5, 6, 40+i)-1)
			return r.base - r.height*jagged*jagged*(0.35+0.65*rise(math.Abs(x), 60, 520))
		}
		top := crest(x)
		if y < top-softEdge {
			continue
		}
		gully := x + (y-top)*2.2*(clouds(x/50, y/38, 3, 7+i)-0.5)
		moonlit := clamp((crest(gully+7)-crest(gully-7))/9) * bell(y-top, 46)
		rock := r.rock.plus(hex(0x7f8cff).times(moonlit*0.2/float64(i+1))).toward(r.mist, 0.8*rise(y, r.base-r.height*0.45, r.base+35))
		c = c.under(rock.times(clamp(0.5 + (y-top)/softEdge)))
	}
	return c.under(hex(0x05061a).times(pines(x, y)))
}

func sky(x, y float64, withStars bool) light {
	c := ramp((y+360)/540, hex(0x050720), hex(0x0b1040), hex(0x1c1a63), hex(0x47288a), hex(0xc2559c))
	band := bell(y+150-0.42*x, 120) * rise(y, 120, -60)
	dust := clouds(x/130, y/100, 5, 1)
	c = c.plus(hex(0x6a5cff).toward(hex(0xff7ad0), rise(dust, 0.5, 0.8)).times(0.3 * band * rise(dust, 0.3, 0.85)))
	c = c.plus(aurora(x, y, -5, 3).times(0.62)).plus(aurora(x*0.8+900, y, -120, 5).times(0.26))
	if withStars {
		c = c.plus(hex(0xdfe6ff).times((stars(x, y, 9, 0.1+0.5*band, 0.5) + 1.6*stars(x, y, 47, 0.45, 0.9)) * rise(y, 130, -80)))
	}
	far := math.Hypot(x-moonX, y-moonY)
	c = c.plus(hex(0x8f9cff).times(0.3*math.Exp(-far/75) + 0.2*bell(far, 52)))
	face := hex(0xfdf6e8).toward(hex(0xb4b4dc), 0.55*rise(clouds(x/15, y/15, 4, 2), 0.42, 0.7))
	return c.under(face.times(clamp(0.5-(far-33)/softEdge) * (0.07 + 0.93*rise(math.Hypot(x-moonX+19, y-moonY+9), 27, 37))))
}

// aurora is a curtain of light whose hem waves about a height.
func aurora(x, y, hem float64, seed int) light {
	above := hem + 62*math.Sin(x/205+0.9) + 90*(clouds(x/170, 0, 2, seed)-0.5) - y
	rays := 0.35 + 0.9*clouds((x+above*0.18)/16, above/260, 3, seed+1)
	strength := rise(above, -16, 14) * math.Exp(-max(0, above)/(62*rays+14)) * rays * rise(clouds(x/330, 4, 2, seed+2), 0.15, 0.65)
	return ramp(above/170, hex(0x35ffc2), hex(0x27b4ff), hex(0xa055ff)).times(strength)
}

// stars puts a star in a share of the cells of a grid.
func stars(x, y, cell, share, radius float64) float64 {
	i, j := int(math.Floor(x/cell)), int(math.Floor(y/cell))
	if chance(i, j, 11) > share {
		return 0
	}
	far := math.Hypot(x-(float64(i)+0.2+0.6*chance(i, j, 12))*cell, y-(float64(j)+0.2+0.6*chance(i, j, 13))*cell)
	return (0.15 + 0.85*math.Pow(chance(i, j, 14), 3)) * (bell(far, radius) + 0.08*bell(far, 3*radius))
}

// pines is the coverage of the trees along the shore, taller towards the sides.
func pines(x, y float64) float64 {
	const spacing = 9
	cover := 0.0
	for i := int(x/spacing) - 3; i <= int(x/spacing)+3; i++ {
		trunk := (float64(i) + chance(i, 0, 21)) * spacing
		height := (5 + 62*rise(math.Abs(trunk), 230, 660)) * (0.4 + 0.6*chance(i, 0, 22))
		down := y - (shore - height)
		_, bough := math.Modf(down/5 + chance(i, 0, 23))
		cover = max(cover, clamp(2/softEdge*(down*(0.17+0.09*bough)-math.Abs(x-trunk))))
	}
	return cover
}
