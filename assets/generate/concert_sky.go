package main

import "math"

// stageEdge is the y at which the stage's floor ends and the crowd begins.
const stageEdge = 128.0

// spotlights hang over the crowd. A lean is how far right a beam goes for each unit down.
var spotlights = []struct {
	x, y, lean float64
	color      rgba
}{
	{-560, -205, 0.42, hex(0xff7a24)}, {-420, -190, -0.22, hex(0xff3a50)}, {-285, -178, 0.2, hex(0xffb050)}, {-160, -170, -0.5, hex(0x7a4cff)},
	{560, -205, -0.42, hex(0xff7a24)}, {420, -190, 0.22, hex(0xff3a50)}, {285, -178, -0.2, hex(0xffb050)}, {160, -170, 0.5, hex(0x7a4cff)},
}

// concertScene is a hall as the band sees it: the floor of the stage, the crowd, and spotlights in the haze.
func concertScene(x, y, pixel float64) rgba {
	c := crowd(hall(x, y, pixel), x, y, pixel)
	if depth := y - stageEdge; depth > -pixel {
		c = c.under(stageFloor(x, depth, pixel).scaled(inside(-depth, pixel)))
	}
	return c.mix(hex(0x040203), 0.7*smoothstep(math.Hypot(x/680, y/400), 0.6, 1.4))
}

func hall(x, y, pixel float64) rgba {
	smoke := 0.55 + 0.9*noise(x/170+9, y/90+9, 4, 21)
	c := gradient((y+360)/480, hex(0x050308), hex(0x0c0612), hex(0x1e0a1a), hex(0x40141c))
	c = c.plus(hex(0xff6a28).scaled(0.36 * smoke * bell(y-70, 62) * (0.45 + 0.55*bell(x, 520))))
	trussY := y + 180 + x*x/8200
	diagonal := math.Abs(math.Abs(math.Remainder(x, 36))-9-(trussY+9)) * 0.7
	truss := min(math.Abs(math.Abs(trussY+9)-9)-1.3, max(diagonal-0.7, math.Abs(trussY+9)-9))
	c = c.under(hex(0x2c2028).scaled(inside(truss, pixel)))
	for _, lamp := range spotlights {
		dx, dy := x-lamp.x, y-lamp.y
		if dy > 0 {
			spread := 7 + 0.17*dy
			beam := smoothstep(math.Abs(dx-lamp.lean*dy), spread*1.12, spread*0.5) * smoothstep(dy, 0, 10)
			c = c.plus(lamp.color.scaled(beam * smoke * 17 / (dy + 44)))
		}
		distance := math.Hypot(dx, dy)
		c = c.under(hex(0x0a0608).scaled(inside(distance-11, pixel)))
		c = c.plus(lamp.color.scaled(0.55*math.Exp(-distance/15) + 0.3*bell(dy, 1.2)*math.Exp(-math.Abs(dx)/34)))
		c = c.under(lamp.color.mix(white, 0.8).scaled(inside(distance-6, pixel)))
	}
	return c
}

// crowd paints rows of people over a colour, each row nearer and darker than the last.
func crowd(c rgba, x, y, pixel float64) rgba {
	for row, shade := range []rgba{hex(0x521c1c), hex(0x32101a), hex(0x190910), hex(0x0a0408)} {
		size := 4.2 + 2.1*float64(row) // the radius of a head
		headY := 62 + 12*float64(row)
		if y < headY-9*size {
			continue
		}
		spacing := 3.1 * size
		edge := headY + 4*size - y
		for i := int(math.Floor(x/spacing)) - 1; i <= int(math.Floor(x/spacing))+1; i++ {
			dx := (x - (float64(i)+0.2+0.6*random(i, row, 31))*spacing) / size
			dy := (y-headY)/size - 1.5*random(i, row, 32)
			edge = min(edge, size*fan(dx, dy, random(i, row, 33)))
		}
		c = c.under(shade.scaled(inside(edge, pixel*(2.5-0.5*float64(row)))))
	}
	return c
}

// fan returns the distance to somebody whose head has a radius of 1. Luck says whether they raise an arm, and which.
func fan(x, y, luck float64) float64 {
	body := min(math.Hypot(x*1.1, y)-1, roundedBox(x, y-4.1, 3.7, 6, 1.3))
	if luck > 0.42 {
		return body
	}
	if luck < 0.21 {
		x = -x
	}
	handX, handY := 1.1+6*math.Mod(luck, 0.21), -3.6
	arm := min(capsule(x, y, 1.4, 2, 2, -0.8, 0.46), capsule(x, y, 2, -0.8, handX, handY, 0.34))
	horns := capsule(math.Abs(x-handX), y, 0.25, handY, 0.45, handY-1.05, 0.14)
	return min(body, arm, math.Hypot(x-handX, y-handY)-0.5, horns)
}

// stageFloor is boards that run away from the band, and mirror the spotlights.
func stageFloor(x, depth, pixel float64) rgba {
	scale := (depth + 190) / 190
	board := x / scale / 46
	tone := 0.75 + 0.4*random(int(math.Floor(board)), 0, 41) + 0.3*(noise(board*14+900, depth/90, 2, 42)-0.5)
	c := hex(0x150b0b).mix(black, 1-min(tone, 1))
	for _, lamp := range spotlights {
		c = c.plus(lamp.color.scaled(0.13 * tone * bell(x/scale-(lamp.x+lamp.lean*300), 70) * math.Exp(-depth/85)))
	}
	seam := math.Abs(math.Remainder(board, 1)) * 46 * scale
	return c.mix(black, 0.55*inside(seam-0.6, pixel)).plus(hex(0xff9050).scaled(0.22 * bell(depth-1, 1.3)))
}
