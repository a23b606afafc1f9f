package cli_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/fogleman/gg"
)

// The pictures that the recipes ask a designer to draw.

// Colours that the tests look for on screen. The default skin has none of them.
var (
	fretboardBrown = color.RGBA{R: 74, G: 44, B: 26, A: 255}
	dancerTeal     = color.RGBA{R: 46, G: 196, B: 182, A: 255}
	stumblerRed    = color.RGBA{R: 232, G: 93, B: 74, A: 255}
	heartShades    = []color.RGBA{{R: 224, G: 36, B: 84, A: 255}, {R: 255, G: 84, B: 124, A: 255}, {R: 255, G: 150, B: 176, A: 255}}
)

// fillWithEdge fills the current path, and gives it a dark edge.
func fillWithEdge(c *gg.Context, fill color.Color) {
	c.SetColor(fill)
	c.FillPreserve()
	c.SetHexColor("#14121c")
	c.SetLineWidth(5)
	c.SetLineJoinRound()
	c.Stroke()
}

func arrowArt(fill color.Color) image.Image {
	c := gg.NewContext(104, 104)
	for _, corner := range []gg.Point{{X: 52, Y: 6}, {X: 98, Y: 54}, {X: 70, Y: 54}, {X: 70, Y: 97}, {X: 34, Y: 97}, {X: 34, Y: 54}, {X: 6, Y: 54}} {
		c.LineTo(corner.X, corner.Y)
	}
	c.ClosePath()
	fillWithEdge(c, fill)
	return c.Image()
}

// holdBodyArt returns a strip that covers a share of its lane's width.
func holdBodyArt(share float64, fill color.Color) image.Image {
	c := gg.NewContext(100, 4)
	c.DrawRectangle(50-50*share, 0, 100*share, 4)
	c.SetColor(fill)
	c.Fill()
	return c.Image()
}

func holdTailArt(share float64, fill color.Color) image.Image {
	c := gg.NewContext(100, 20)
	c.DrawEllipse(50, 10, 50*share, 10)
	c.SetColor(fill)
	c.Fill()
	return c.Image()
}

func fretboardArt() image.Image {
	c := gg.NewContext(256, 128)
	c.SetColor(fretboardBrown)
	c.Clear()
	c.SetHexColor("#3a2112")
	for streak := range 14 {
		c.DrawRectangle(float64(12+streak*streak*7%232), float64(streak*37%64), 1, 64)
	}
	c.Fill()
	c.SetHexColor("#e8dcc0")
	c.DrawRectangle(0, 0, 4, 128)
	c.DrawRectangle(252, 0, 4, 128)
	c.DrawCircle(128, 64, 7)
	c.Fill()
	return c.Image()
}

func gemArt() image.Image {
	c := gg.NewContext(128, 72)
	c.DrawEllipse(64, 42, 54, 26)
	fillWithEdge(c, color.Gray{Y: 150})
	c.DrawEllipse(64, 30, 46, 21)
	fillWithEdge(c, color.White)
	return c.Image()
}

func barArt() image.Image {
	c := gg.NewContext(60, 18)
	c.SetColor(color.White)
	c.Clear()
	return c.Image()
}

// robotPose is one frame of the character. Angles are in degrees.
type robotPose struct{ crouch, lean, leftArm, rightArm float64 }

func robotArt(fill color.Color, poses ...robotPose) image.Image {
	const side = 200
	c := gg.NewContext(side*len(poses), side)
	limb := func(x, y, degrees float64) {
		c.Push()
		c.RotateAbout(gg.Radians(degrees), x, y)
		c.DrawRoundedRectangle(x-9, y-6, 18, 54, 9)
		fillWithEdge(c, fill)
		c.Pop()
	}
	for i, pose := range poses {
		c.Identity()
		c.Translate(float64(i*side+side/2), side-54+pose.crouch)
		c.Rotate(gg.Radians(pose.lean))
		limb(-16, 0, 3*pose.crouch)
		limb(16, 0, -3*pose.crouch)
		limb(-32, -48, pose.leftArm)
		limb(32, -48, -pose.rightArm)
		c.DrawRoundedRectangle(-32, -62, 64, 68, 14)
		fillWithEdge(c, fill)
		c.DrawRoundedRectangle(-38, -120, 76, 56, 16)
		fillWithEdge(c, fill)
		c.DrawCircle(-15, -94, 9)
		c.DrawCircle(15, -94, 9)
		fillWithEdge(c, color.White)
	}
	return c.Image()
}

// heartTags are the tags of the Aseprite sheet, and its frames in order.
var heartTags = []struct {
	name, direction string
	frames          []func(x, y int) color.RGBA
}{
	{"note", "pingpong", []func(x, y int) color.RGBA{heartArt(heartShades[0]), heartArt(heartShades[1]), heartArt(heartShades[2])}},
	{"key", "forward", []func(x, y int) color.RGBA{heartArt(color.RGBA{R: 40, G: 32, B: 72, A: 255})}},
	{"key-down", "forward", []func(x, y int) color.RGBA{heartArt(color.RGBA{R: 255, G: 240, B: 200, A: 255})}},
	{"hold-body", "forward", []func(x, y int) color.RGBA{ribbonArt(0)}},
	{"hold-tail", "forward", []func(x, y int) color.RGBA{ribbonArt(6)}},
}

const (
	heartSide    = 16
	heartFrameMS = 120
)

func heartArt(fill color.RGBA) func(x, y int) color.RGBA {
	inside := func(x, y int) bool {
		across := math.Abs(float64(x) - 7.5)
		inLobe := math.Hypot(across-3.4, float64(y)-5) < 3.8
		inPoint := y > 5 && across < float64(14-y)-0.9 && across < 7
		return inLobe || inPoint
	}
	return func(x, y int) color.RGBA {
		switch {
		case !inside(x, y):
			return color.RGBA{}
		case inside(x-1, y) && inside(x+1, y) && inside(x, y-1) && inside(x, y+1):
			return fill
		}
		return color.RGBA{R: 255, G: 255, B: 255, A: 255}
	}
}

func ribbonArt(top int) func(x, y int) color.RGBA {
	return func(x, y int) color.RGBA {
		if x < 5 || x > 10 || y < top {
			return color.RGBA{}
		}
		return color.RGBA{R: 170, G: 60, B: 130, A: 255}
	}
}

// heartSheet returns the picture and the JSON that Aseprite exports for heartTags.
func heartSheet() (image.Image, string) {
	const (
		frameFormat = `"hearts %d.aseprite": {"frame": {"x": %d, "y": 0, "w": 16, "h": 16}, "rotated": false, "trimmed": false,
			"spriteSourceSize": {"x": 0, "y": 0, "w": 16, "h": 16}, "sourceSize": {"w": 16, "h": 16}, "duration": %d}`
		tagFormat   = `{"name": %q, "from": %d, "to": %d, "direction": %q}`
		sheetFormat = `{"frames": {%s}, "meta": {"app": "https://www.aseprite.org/", "image": "hearts.png", "scale": "1", "frameTags": [%s], "slices": []}}`
	)
	sheet := image.NewRGBA(image.Rect(0, 0, 8*heartSide, heartSide))
	var frames, tags []string
	for _, tag := range heartTags {
		tags = append(tags, fmt.Sprintf(tagFormat, tag.name, len(frames), len(frames)+len(tag.frames)-1, tag.direction))
		for _, pixelAt := range tag.frames {
			left := len(frames) * heartSide
			for i := range heartSide * heartSide {
				sheet.SetRGBA(left+i%heartSide, i/heartSide, pixelAt(i%heartSide, i/heartSide))
			}
			frames = append(frames, fmt.Sprintf(frameFormat, len(frames), left, heartFrameMS))
		}
	}
	return sheet, fmt.Sprintf(sheetFormat, strings.Join(frames, ","), strings.Join(tags, ","))
}
