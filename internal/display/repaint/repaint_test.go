package repaint_test

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/display/repaint"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// canvas keeps its picture from one frame to the next, as a window's does.
type canvas struct {
	planner           repaint.Planner
	renderer          raster.Renderer
	picture, underlay *image.RGBA
}

// show carries out the plan for a frame, and returns how far the picture then is from one drawn afresh, in 255ths.
func (c *canvas) show(frame *draw.Frame) (worst int) {
	want := raster.Image(frame)
	if c.picture == nil || c.picture.Rect != want.Rect {
		c.picture = &image.RGBA{Pix: slices.Repeat([]byte{255}, len(want.Pix)), Stride: want.Stride, Rect: want.Rect}
		c.underlay = &image.RGBA{Pix: slices.Clone(c.picture.Pix), Stride: want.Stride, Rect: want.Rect}
	}
	plan := c.planner.Plan(frame)
	c.renderer.DrawOver(c.underlay, plan.Opaque)
	c.renderer.DrawOver(c.underlay, plan.Still)
	for _, area := range plan.Areas {
		imagedraw.Draw(c.picture, area, c.underlay, area.Min, imagedraw.Src)
	}
	c.renderer.DrawOver(c.picture, plan.Moving)
	for i, part := range want.Pix {
		gap := int(part) - int(c.picture.Pix[i])
		worst = max(worst, gap, -gap)
	}
	return worst
}

func pixelsOf(quads []draw.Quad) (pixels float64) {
	for _, q := range quads {
		shape := q.Polygon()
		for i, from := range shape.Corners[:shape.Count] {
			to := shape.Corners[(i+1)%shape.Count]
			pixels += (float64(from.X)*float64(to.Y) - float64(to.X)*float64(from.Y)) / 2
		}
	}
	return pixels
}

// dot returns a clear image with a square of red in its middle.
func dot(size, margin int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, size, size))
	for y := margin; y < size-margin; y++ {
		for x := margin; x < size-margin; x++ {
			img.SetNRGBA(x, y, color.NRGBA{R: 255, A: 255})
		}
	}
	return img
}

func TestOnlyWhatChangesAndShowsIsDrawn(t *testing.T) {
	var frame draw.Frame
	var planner repaint.Planner
	sprite := dot(128, 60)
	plan := func(hiddenX, spriteX float32) *repaint.Plan {
		frame.Reset(320, 160)
		frame.Add(draw.Quad{Region: frame.Solid(), Dst: draw.Rect{X: hiddenX, W: 50, H: 50}, Color: draw.White}, frame.Bounds())
		frame.Add(draw.Quad{Region: frame.Solid(), Dst: frame.Bounds(), Color: draw.Color{B: 1, A: 1}}, frame.Bounds())
		region := frame.Place(sprite, draw.Vec{X: 128, Y: 128})
		frame.Add(draw.Quad{Region: region, Dst: draw.Rect{X: spriteX, Y: 8, W: 128, H: 128}, Color: draw.White}, frame.Bounds())
		return planner.Plan(&frame)
	}
	expect := func(when string, p *repaint.Plan, opaque, blended float64) {
		if pixelsOf(p.Opaque) != opaque || pixelsOf(p.Still)+pixelsOf(p.Moving) != blended {
			t.Errorf("%s: %v pixels are opaque and %v blended, want %v and %v", when, pixelsOf(p.Opaque), pixelsOf(p.Still)+pixelsOf(p.Moving), opaque, blended)
		}
	}
	const ink = 12 * 12 // the dot, and two pixels around it
	expect("at first", plan(0, 8), 320*160, ink)
	expect("unchanged", plan(0, 8), 0, 0)
	expect("after a hidden quad moves", plan(99, 8), 0, 0)
	expect("after the dot moves", plan(99, 40), 0, ink) // the underlay has the backdrop
}

func TestPlansGiveThePictureOfAnyChangingQuads(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	images := []*image.NRGBA{dot(1, 0), dot(9, 0), dot(9, 3), dot(40, 15), dot(4, 2)}
	var frame draw.Frame
	quad := func() draw.Quad {
		length := func() float32 { return float32(1+random.IntN(400)) / 4 }
		q := draw.Quad{
			Region: frame.Place(images[random.IntN(len(images))], draw.Vec{X: 40, Y: 40}),
			Dst:    draw.Rect{X: length() - 20, Y: length() - 30, W: length(), H: length()},
			Color:  draw.Color{R: random.Float32(), G: random.Float32(), A: 1}.Faded(min(1, 2*random.Float32())),
		}
		switch random.IntN(6) {
		case 0:
			q.Angle = random.Float32()
		case 1:
			q.Src = draw.Rect{X: q.Src.X, Y: q.Src.Y + q.Src.H, W: q.Src.W, H: -q.Src.H}
		case 2:
			q.Color = q.Color.Added()
		case 3:
			q.Perspective = draw.Perspective{Origin: draw.Vec{X: 50, Y: 70}, Recede: draw.Vec{Y: -0.004}, FadeFrom: 2, FadeTo: 0.5}
		}
		return q
	}
	var c canvas
	quads := make([]draw.Quad, 8)
	for step := range 1500 {
		quads[random.IntN(len(quads))] = quad()
		if step%7 == 0 {
			quads[2], quads[5] = quads[5], quads[2]
		}
		frame.Reset(100+step/500, 75)
		for _, q := range quads {
			frame.Add(q, frame.Bounds())
		}
		if worst := c.show(&frame); worst > 2 {
			t.Fatalf("at step %d the picture is off by %d/255", step, worst)
		}
	}
}

// sample returns a game that has shown a screen for a while.
func sample(t testing.TB, skinName, screen string) *gametest.Game {
	g := gametest.With(t, play.Config{Skin: must.Get(skin.Open(skinName, skin.Options{}))(t)})
	must.Do(t, screens.ShowSample(g.Game, screen))
	g.RunFor(time.Second)
	return g
}

func TestPlansGiveThePictureOfRealScreens(t *testing.T) {
	for _, entry := range skin.List("") {
		for _, screen := range []string{"play", "piano", "results"} {
			g := sample(t, entry.Name, screen)
			var c canvas
			var frame draw.Frame
			for range 5 {
				g.RunFor(50 * time.Millisecond)
				frame.Reset(640, 360)
				g.Draw(&frame)
				if worst := c.show(&frame); worst > 2 {
					t.Errorf("%s in %s is off by %d/255", screen, entry.Name, worst)
				}
			}
		}
	}
}

// BenchmarkOverdraw counts the screenfuls of pixels in a frame at 1080p and 60 Hz: those of all its quads,
// and those of its plan. The time is that of building the frame and planning it.
func BenchmarkOverdraw(b *testing.B) {
	const width, height, frames = 1920, 1080, 300
	for _, entry := range skin.List("") {
		for _, screen := range []string{"play", "piano", "songs"} {
			b.Run(entry.Name+"/"+screen, func(b *testing.B) {
				g := sample(b, entry.Name, screen)
				var planner repaint.Planner
				var frame draw.Frame
				var all, opaque, blended float64
				start := time.Now()
				for range frames {
					g.RunFor(time.Second / 60)
					frame.Reset(width, height)
					g.Draw(&frame)
					plan := planner.Plan(&frame)
					all += pixelsOf(frame.Quads)
					opaque += pixelsOf(plan.Opaque)
					blended += pixelsOf(plan.Still) + pixelsOf(plan.Moving)
				}
				b.ReportMetric(float64(time.Since(start))/frames, "ns/op")
				b.ReportMetric(all/(width*height*frames), "all-screenfuls")
				b.ReportMetric(opaque/(width*height*frames), "opaque-screenfuls")
				b.ReportMetric(blended/(width*height*frames), "blended-screenfuls")
			})
		}
	}
}
