package main

import (
	"math"
	"strconv"
	"time"

	"github.com/stavefall/stavefall/internal/sheet"
)

// pose is how the dancer, a robot in headphones, stands. Angles are degrees clockwise, and each pair is left and right on the screen.
type pose struct {
	hipX, hipY  float64    // from where the hips are when it stands straight
	lean, nod   float64    // of the body, and of the head on that
	arms        [2]limb    // with 0 hanging down
	feet, steps [2]float64 // how far out from the middle each foot is, and how far off the ground
	eyes        func(x, y float64) float64
	light       rgba // of its eyes and its badge
}

type limb struct{ upper, lower float64 }

var (
	cyan = hex(0x40e8ff)
	pink = hex(0xff4cc0)
	gold = hex(0xffd84a)
)

// The shapes of an eye, around its middle.
func openEye(x, y float64) float64    { return roundedBox(x, y, 7, 12, 3.5) }
func shutEye(x, y float64) float64    { return roundedBox(x, y-2, 11, 3, 1.5) }
func happyEye(x, y float64) float64   { return capsule(math.Abs(x), y, 0, -3, 5, 2.5, 1.8) }
func crossedEye(x, y float64) float64 { return capsule(math.Abs(x), math.Abs(y), 0, 0, 4, 4, 1.6) }
func starryEye(x, y float64) float64  { return star(x, y, 8.5) }

// dances give the pose at each share of an animation. Those named for a mood take two beats, and dip on each.
var dances = []struct {
	name   string
	frames int
	pose   func(t float64) pose
}{
	{"resting", 4, func(t float64) pose {
		dip := dipOf(t)
		return pose{hipY: 1 + 2*dip, nod: 4 * math.Cos(2*math.Pi*t), arms: [2]limb{{14, 4}, {-14, -4}}, feet: [2]float64{15, 15}, eyes: openEye, light: cyan}
	}},
	{"hitting", 12, func(t float64) pose {
		sway, dip := math.Cos(2*math.Pi*t), dipOf(t)
		return pose{
			hipX: 9 * sway, hipY: 1 + 8*dip, lean: -7 * sway, nod: 14 * sway,
			arms: [2]limb{{48 - 26*sway, 95 - 62*sway}, {-48 - 26*sway, -95 - 62*sway}},
			feet: [2]float64{21, 21}, steps: [2]float64{9 * max(0, sway), 9 * max(0, -sway)}, eyes: happyEye, light: cyan,
		}
	}},
	{"blazing", 12, func(t float64) pose {
		sway, dip := math.Cos(2*math.Pi*t), dipOf(t)
		jump := 15 * (1 - dip)
		return pose{
			hipX: 10 * sway, hipY: 9*dip - jump, lean: 9 * sway, nod: 7 * sway,
			arms: [2]limb{{90 - 42*sway, 130 - 28*sway}, {-90 - 42*sway, -130 - 28*sway}},
			feet: [2]float64{16 + 13*dip, 16 + 13*dip}, steps: [2]float64{jump, jump}, eyes: starryEye, light: gold,
		}
	}},
	{"missing", 4, func(t float64) pose {
		sway := math.Cos(2 * math.Pi * t)
		return pose{hipY: 7 + 2*dipOf(t), lean: 4 * sway, nod: 9 + 3*sway, arms: [2]limb{{6, -4}, {-6, 4}}, feet: [2]float64{13, 13}, eyes: shutEye, light: pink}
	}},
	{"stumble", 7, func(t float64) pose {
		fall := math.Sin(math.Pi * (0.15 + 0.8*t))
		flail := 32 * math.Sin(4*math.Pi*t)
		return pose{
			hipX: -8 * fall, hipY: 9 * fall, lean: 24 * fall, nod: 16 * fall,
			arms: [2]limb{{75*fall + flail/2, 120*fall + flail}, {-95*fall + flail/2, -130*fall + flail}},
			feet: [2]float64{16 + 26*fall, 10}, steps: [2]float64{24 * fall, 0}, eyes: crossedEye, light: pink,
		}
	}},
	{"cheer", 7, func(t float64) pose {
		leap := math.Sin(math.Pi * (0.1 + 0.85*t))
		return pose{
			hipY: 6 - 28*leap, arms: [2]limb{{70 + 58*leap, 110 + 35*leap}, {-70 - 58*leap, -110 - 35*leap}},
			feet: [2]float64{16 + 20*leap, 16 + 20*leap}, steps: [2]float64{30 * leap, 30 * leap}, eyes: starryEye, light: gold,
		}
	}},
}

// dipOf is 1 on each of two beats, and 0 between them.
func dipOf(t float64) float64 { return 1 - math.Abs(math.Sin(2*math.Pi*t)) }

func dancerFrames() (frames []sheet.Sprite) {
	const width, height, ground = 170, 200, 90
	for _, dance := range dances {
		for i := range dance.frames {
			p := dance.pose(float64(i) / float64(dance.frames))
			frame := doubleSprite("dancer-"+dance.name+"-"+strconv.Itoa(i), width, height, func(x, y float64) rgba { return p.paint(x, y-ground) })
			frame.Duration = 80 * time.Millisecond
			frames = append(frames, frame)
		}
	}
	return frames
}

// inked lays a shape over a colour, with a dark line around it.
func inked(c rgba, edge float64, fill rgba) rgba {
	return c.under(hex(0x0c0424).scaled(coverage(edge - 2))).under(fill.scaled(coverage(edge)))
}

// plastic is the dancer's white shell, shaded towards an edge.
func plastic(edge float64) rgba { return hex(0xa89ce0).mix(hex(0xf8f4ff), smoothstep(edge, 0, -6)) }

// paint returns the colour of a point, measured from the ground between its feet.
func (p pose) paint(x, y float64) rgba {
	const legLength = 46
	hipX, hipY := p.hipX, p.hipY-legLength
	c := black.scaled(0.5 * smoothstep(ellipse(x, y-1, 40, 6), 3, -4))
	for i, side := range []float64{-1, 1} {
		footX, footY := side*p.feet[i], -7-p.steps[i]
		topX := hipX + side*9
		halfReach := math.Hypot(footX-topX, footY-hipY) / 2
		bend := math.Sqrt(max(0, 20*20-halfReach*halfReach))
		kneeX, kneeY := (topX+footX)/2+side*bend, (hipY+footY)/2
		leg := min(capsule(x, y, topX, hipY, kneeX, kneeY, 5.5), capsule(x, y, kneeX, kneeY, footX, footY, 5.5))
		c = inked(c, leg, plastic(1.6*leg))
		c = inked(c, roundedBox(x-footX-side*3, y-footY, 23, 13, 6), pink.mix(white, coverage(footY+3.5-y)))
	}
	x, y = turned(x-hipX, y-hipY, p.lean)
	body := roundedBox(x, y+18, 40, 46, 15)
	c = inked(c, body, plastic(body))
	c = inked(c, math.Hypot(x, y+20)-6.5, p.light)
	headX, headY := turned(x, y+42, p.nod)
	c = p.paintHead(c, headX, headY+24)
	for i, side := range []float64{-1, 1} {
		elbowX, elbowY := turned(0, 19, -p.arms[i].upper)
		handX, handY := turned(0, 19, -p.arms[i].lower)
		armX, armY := x-side*22, y+32
		arm := min(capsule(armX, armY, 0, 0, elbowX, elbowY, 4.8), capsule(armX-elbowX, armY-elbowY, 0, 0, handX, handY, 4.8))
		c = inked(c, arm, plastic(1.8*arm))
		c = inked(c, math.Hypot(armX-elbowX-handX, armY-elbowY-handY)-7, pink)
	}
	return c
}

// paintHead paints the head over a colour, at a point measured from its middle.
func (p pose) paintHead(c rgba, x, y float64) rgba {
	c = inked(c, max(math.Abs(ellipse(x, y, 36, 31))-2.6, y), pink)
	head := roundedBox(x, y, 64, 48, 19)
	c = inked(c, head, plastic(head))
	c = inked(c, roundedBox(math.Abs(x)-35, y-1, 11, 25, 5.5), pink.mix(white, 0.3*smoothstep(y, 4, -12)))
	c = inked(c, roundedBox(x, y-1, 46, 27, 12), hex(0x1a0e48))
	eye := p.eyes(math.Abs(x)-11.5, y-1)
	return c.under(p.light.scaled(0.35 * smoothstep(eye, 4, 0))).under(p.light.mix(white, 0.35).scaled(coverage(eye)))
}
