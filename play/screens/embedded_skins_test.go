package screens

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

func embeddedSkin(t *testing.T, name, language string) *skin.Pack {
	t.Helper()
	return must.Get(skin.Open(name, skin.Options{Language: language, Views: Views()}))(t)
}

// onEveryScreen runs check on each screen of a skin, once it has been open for a while.
func onEveryScreen(t *testing.T, pack *skin.Pack, check func(*testing.T, *gametest.Game)) {
	for _, name := range Names() {
		t.Run(name, func(t *testing.T) {
			g := showing(t, pack, name)
			g.RunFor(1260 * ms)
			g.ExpectScene(name)
			check(t, g)
		})
	}
}

// With STAVEFALL_SHOTS set to a folder, this also leaves a picture of each screen there to look at.
func TestEveryEmbeddedSkinKeepsItsWordsOnEveryScreen(t *testing.T) {
	var frame draw.Frame
	check := func(t *testing.T, g *gametest.Game) {
		for _, size := range []image.Point{{1024, 768}, {2560, 1080}, {1280, 720}} {
			frame.Reset(size.X, size.Y)
			g.Draw(&frame)
			if len(frame.Runs) == 0 {
				t.Errorf("no text at %v", size)
			}
			for _, run := range frame.Runs {
				if text := frame.Text(run); run.Box.Intersect(frame.Bounds()) != run.Box || strings.Contains(text, "{") {
					t.Errorf("at %v, %q lies at %v", size, text, run.Box)
				}
			}
		}
		if folder := os.Getenv("STAVEFALL_SHOTS"); folder != "" {
			name := strings.Join(strings.Split(t.Name(), "/")[1:], "-") + ".png"
			must.Do(t, os.WriteFile(filepath.Join(folder, name), must.Get(picture.PNG(raster.Image(&frame)))(t), 0o600))
		}
	}
	for _, entry := range skin.List("") {
		for _, language := range []string{"en", "ko"} {
			t.Run(entry.Name+"/"+language, func(t *testing.T) {
				pack := embeddedSkin(t, entry.Name, language)
				for _, p := range pack.Problems {
					t.Error(p)
				}
				onEveryScreen(t, pack, check)
			})
		}
	}
}

func TestRetroIsCrispAtEveryCommonHeight(t *testing.T) {
	var frame draw.Frame
	check := func(t *testing.T, g *gametest.Game) {
		if g.Scene() == "skins" || g.Scene() == "lane-options" {
			t.Skip("it shows another screen in miniature")
		}
		for _, size := range []image.Point{{1024, 768}, {1366, 768}, {1920, 1080}, {2560, 1440}} {
			frame.Reset(size.X, size.Y)
			g.Draw(&frame)
			for _, q := range frame.Quads {
				if spot, _ := g.Canvas.SpotAt(q.Dst.At(draw.Center)); spot.Key == "sheet" {
					continue // sheet music is smooth in every skin, as it could not be read in large pixels
				}
				if !q.Sharp || !onWholePixels(q.Dst) || q.Glyph && blurred(q) {
					t.Fatalf("at %v, the quad at %v is not crisp", size, q.Dst)
				}
			}
		}
	}
	onEveryScreen(t, embeddedSkin(t, "retro", "en"), check)
	onEveryScreen(t, embeddedSkin(t, "retro", "ko"), check)
}

func onWholePixels(r draw.Rect) bool {
	whole := func(n float32) bool { return math.Abs(math.Remainder(float64(n), 1)) < 0.01 }
	return whole(r.X) && whole(r.Y) && whole(r.W) && whole(r.H)
}

// blurred reports whether any pixel of a quad is partly covered.
func blurred(q draw.Quad) bool {
	q.Color = draw.White
	for y := q.Dst.Y + 0.5; y < q.Dst.Y+q.Dst.H; y++ {
		for x := q.Dst.X + 0.5; x < q.Dst.X+q.Dst.W; x++ {
			if opacity := raster.Opacity(&q, draw.Vec{X: x, Y: y}); opacity > 0.02 && opacity < 0.98 {
				return true
			}
		}
	}
	return false
}

// luminance and contrast are as the Web Content Accessibility Guidelines define them.
func luminance(c draw.Color) float64 {
	linear := func(part float32) float64 {
		if part <= 0.04045 {
			return float64(part) / 12.92
		}
		return math.Pow((float64(part)+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrast(a, b draw.Color) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func colorAt(img image.Image, x, y int) draw.Color {
	r, g, b, a := img.At(x, y).RGBA()
	return draw.Color{R: float32(r) / 0xffff, G: float32(g) / 0xffff, B: float32(b) / 0xffff, A: float32(a) / 0xffff}
}

func TestContrastHasEveryWordAtSevenToOne(t *testing.T) {
	var frame draw.Frame
	onEveryScreen(t, embeddedSkin(t, "contrast", "en"), func(t *testing.T, g *gametest.Game) {
		frame.Reset(640, 360)
		g.Draw(&frame)
		// Words are hidden by a veil over the whole screen, as pausing draws.
		veil := slices.IndexFunc(frame.Quads[1:], func(q draw.Quad) bool { return q.Dst == frame.Bounds() && q.Color.A == 1 })
		frame.Quads = slices.DeleteFunc(frame.Quads, func(q draw.Quad) bool { return q.Glyph })
		behind := raster.Image(&frame)
		for _, run := range frame.Runs {
			at := run.Box.At(draw.Vec{X: 0.5, Y: 0.5})
			back := colorAt(behind, int(at.X), int(at.Y))
			seen := back.Faded(1 - run.Color.A)
			seen = draw.Color{R: seen.R + run.Color.R, G: seen.G + run.Color.G, B: seen.B + run.Color.B}
			if ratio := contrast(seen, back); ratio < 7 && run.Above > veil {
				t.Errorf("%q is at %.1f to 1", frame.Text(run), ratio)
			}
		}
	})
}

func TestContrastTellsLanesAndJudgementsApartWithoutHue(t *testing.T) {
	pack := embeddedSkin(t, "contrast", "en")
	families := map[string][]string{"note_": {"outer", "middle", "inner"}, "sign-": {"perfect", "great", "good", "ok", "miss"}}
	for prefix, names := range families {
		for i, name := range names {
			color := pack.Layout().Palette[name]
			shape := pack.Sprite(prefix + name).Frames[0].Image
			if ratio := contrast(color, draw.Color{}); ratio < 7 {
				t.Errorf("%s is at %.1f to 1 on black", name, ratio)
			}
			for _, other := range names[:i] {
				if ratio := contrast(color, pack.Layout().Palette[other]); ratio < 1.2 {
					t.Errorf("%s and %s are only %.2f to 1 apart", name, other, ratio)
				}
				if shared := overlap(shape, pack.Sprite(prefix + other).Frames[0].Image); shared > 0.7 {
					t.Errorf("%s and %s share %.0f%% of their shapes", name, other, 100*shared)
				}
			}
		}
	}
}

// overlap returns the pixels that are lit in both of two images, as a share of those lit in either.
func overlap(a, b *image.NRGBA) float64 {
	var both, either float64
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			lit := func(img *image.NRGBA) bool { return luminance(colorAt(img, img.Rect.Min.X+x, img.Rect.Min.Y+y)) > 0.1 }
			if lit(a) && lit(b) {
				both++
			}
			if lit(a) || lit(b) {
				either++
			}
		}
	}
	return both / either
}

func TestNothingMovesInAContrastMenu(t *testing.T) {
	moving := func(pack *skin.Pack, screen string) bool {
		g := showing(t, pack, screen)
		g.Tap(input.Down)
		frame := g.Picture()
		first := slices.Clone(frame.Quads)
		for _, later := range []time.Duration{50 * ms, 200 * ms, 3 * time.Second} {
			// An event moves the time on with no update, so what a screen loads meanwhile is not taken for movement.
			g.Handle(input.Event{At: g.Now() + later, Kind: input.Point, X: -1})
			g.DrawOn(frame)
			if !reflect.DeepEqual(first, frame.Quads) {
				return true
			}
		}
		return false
	}
	// The samples of these have notes moving, or pads that have just been struck.
	busy := []string{"play", "practice", "piano", "piano-practice", "free-play", "calibration", "binding"}
	still := embeddedSkin(t, "contrast", "en")
	for _, screen := range Names() {
		if !slices.Contains(busy, screen) && moving(still, screen) {
			t.Errorf("something moves in %s", screen)
		}
	}
	if !moving(embeddedSkin(t, skin.Default, "en"), "songs") {
		t.Error("the default skin's twinkling went unnoticed")
	}
}
