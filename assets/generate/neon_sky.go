package main

import "math"

const (
	horizon    = 130.0
	sunX, sunY = -420.0, 22.0
	sunRadius  = 128.0
)

// neonScene is a striped sun that sets behind a city, over a floor of glowing lines.
func neonScene(x, y, pixel float64) rgba {
	c := skyline(neonDusk(x, y, pixel), x, y, pixel)
	if depth := y - horizon; depth > 0 {
		c = neonFloor(x, depth, pixel)
	}
	c = c.plus(hex(0xff5ad0).scaled(0.5*bell(y-horizon, 1.4) + 0.2*math.Exp(-math.Abs(y-horizon)/22)))
	return c.mix(hex(0x050210), 0.55*smoothstep(math.Hypot(x/680, y/420), 0.65, 1.45))
}

func neonDusk(x, y, pixel float64) rgba {
	c := gradient((y+360)/(360+horizon), hex(0x06021a), hex(0x0f0532), hex(0x240a52), hex(0x4e1068), hex(0x96206e))
	c = c.plus(hex(0xe8d8ff).scaled(stars(x, y, 23, 0.3, 0.35+0.35*pixel) * smoothstep(y, 40, -160)))
	fromSun := math.Hypot(x-sunX, y-sunY) - sunRadius
	c = c.plus(hex(0xff3c8c).scaled(0.34 * math.Exp(-max(fromSun, 0)/52)))
	down := (y - sunY + sunRadius) / (2 * sunRadius)
	gap := 11 * (down - 0.3) // half the height of the gaps between its stripes
	stripe := 1.0
	if gap > 0 {
		stripe = 1 - min(1, gap/pixel*2)*inside(math.Abs(math.Remainder(y, 19))-gap, pixel)
	}
	face := gradient(down*1.25, hex(0xffe070), hex(0xff9a4a), hex(0xff3c8c))
	return c.under(face.scaled(0.92 * inside(fromSun, pixel) * stripe))
}

// skyline paints two rows of towers over a colour. They are lower in front of the sun.
func skyline(c rgba, x, y, pixel float64) rgba {
	for row, wall := range []rgba{hex(0x38105c), hex(0x12062c)} {
		width := 26 + 12*float64(row)
		tower := int(math.Floor(x / width))
		middle := (float64(tower) + 0.5) * width
		height := (22 + (150-55*float64(row))*math.Pow(random(tower, row, 51), 2)) * (1 - 0.72*bell(middle-sunX, 190))
		edge := max(horizon-height-y, math.Abs(x-middle)-width*(0.36+0.16*random(tower, row, 52)))
		windowX, windowY := int(math.Floor(x/5)), int(math.Floor(y/7))
		if lit := random(windowX, windowY, 53+row); lit < 0.2 && edge < -3 {
			pane := roundedBox(x-5*float64(windowX)-2.5, y-7*float64(windowY)-3.5, 2.2, 3, 0)
			wall = wall.under(hex(0x40e8ff).mix(hex(0xff7ad8), lit*5).scaled((0.3 + 0.4*float64(row)) * inside(pane, pixel)))
		}
		c = c.under(wall.scaled(inside(edge, pixel)))
	}
	return c
}

func neonFloor(x, depth, pixel float64) rgba {
	const lineGap, eyeHeight = 0.62, 520.0
	near := depth + 16
	c := gradient(depth/230, hex(0x2c0a4c), hex(0x10042a), hex(0x08021a))
	c = c.plus(hex(0xff4c8c).scaled(0.3 * bell(x-sunX, 70+0.3*depth) * math.Exp(-depth/75)))
	// The distances on the screen to the nearest line that runs away, and to the nearest that runs across.
	away := math.Abs(math.Remainder(x/near, lineGap)) * near / math.Hypot(1, x/near)
	across := math.Abs(math.Remainder(eyeHeight/near, lineGap)) * near * near / eyeHeight
	line := min(away, across)
	light := 0.55*inside(line-0.2-depth/400, pixel) + 0.14*bell(line, 1+depth/45)
	return c.plus(hex(0xff4cd0).mix(hex(0x38c8ff), smoothstep(depth, 10, 210)).scaled(light * smoothstep(depth, 0, 70)))
}
