package screens

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	trebleClef = 0xE050
	altoClef   = 0xE05C
	blackHead  = 0xE0A4
	sharp      = 0xE262
)

// plainSheet is black on white, with a staff space of 10 units and no margin.
const plainSheet = `<entity name="music"><sheet margin="0" min-space="10" max-space="10" paper="#fff" ink="#000"/></entity>`

// sheetView returns a view for the scene "test", with one line of symbols, in a row 20 spaces high.
func sheetView(symbols ...scene.Symbol) *scene.View {
	line := scene.SheetLine{To: 100, Scale: 1, Top: 5, Bottom: 9, Symbols: symbols}
	view := &scene.View{Scene: "test"}
	view.Sheet("sheet", "", &scene.Sheet{RowHeight: 20, LayOut: func(scene.SheetRoom) {}, Lines: []scene.SheetLine{line}})
	return view
}

// sheetPack returns a pack with some files in fonts/, whose scene "test" has an entity.
func sheetPack(t *testing.T, entity string, files map[string][]byte) *skin.Pack {
	t.Helper()
	fsys := fstest.MapFS{"skin.xml": {Data: []byte(`<skin><scene name="test">` + entity + `</scene></skin>`)}}
	for name, data := range files {
		fsys["fonts/"+name] = &fstest.MapFile{Data: data}
	}
	return must.Get(skin.Load("pack", fsys, skin.Options{}))(t)
}

// sheetPicture draws a view in a pack that has plainSheet and some fonts, on a screen of a height.
func sheetPicture(t *testing.T, view *scene.View, height int, fonts map[string][]byte) *image.RGBA {
	t.Helper()
	pack := sheetPack(t, plainSheet, fonts)
	var frame draw.Frame
	frame.Reset(height*16/9, height)
	pack.Scene(view).Draw(&scene.Canvas{Frame: &frame})
	return raster.Image(&frame)
}

// inkIn returns the smallest rectangle around the dark pixels of an area.
func inkIn(img *image.RGBA, area image.Rectangle) (ink image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if img.RGBAAt(x, y).G < 128 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

func TestStaffLinesAreCrispAndEvenOnEveryScreen(t *testing.T) {
	var staff []scene.Symbol
	for y := float32(5); y <= 9; y++ {
		staff = append(staff, scene.Symbol{Shape: scene.StrokeSymbol, At: draw.Vec{Y: y}, To: draw.Vec{X: 50, Y: y}, Size: 0.11})
	}
	for _, height := range []int{600, 720, 768, 900, 1080, 1200} {
		img := sheetPicture(t, sheetView(staff...), height, nil)
		var runs []int // of paper and ink in turn, down the picture
		last := uint8(0)
		for y := range height / 5 {
			shade := img.RGBAAt(20, y).G
			if shade != 0 && shade != 255 {
				t.Fatalf("%d high: row %d is grey", height, y)
			}
			if shade != last {
				runs = append(runs, 0)
			}
			runs[len(runs)-1]++
			last = shade
		}
		if len(runs) != 11 || !slices.Equal(runs[1:8], runs[3:10]) {
			t.Errorf("%d high: paper and ink alternate as %v", height, runs)
		}
	}
}

func TestABeamHasSmoothEdgesAndOneThickness(t *testing.T) {
	beam := scene.Symbol{Shape: scene.StrokeSymbol, At: draw.Vec{X: 2, Y: 5}, To: draw.Vec{X: 12, Y: 6.3}, Size: 0.5}
	img := sheetPicture(t, sheetView(beam), 720, nil)
	shades := map[uint8]bool{}
	for x := 25; x < 115; x++ {
		ink := 0.0
		for y := range 100 {
			shades[img.RGBAAt(x, y).G] = true
			ink += 1 - float64(img.RGBAAt(x, y).G)/255
		}
		if ink < 4.9 || ink > 5.2 {
			t.Fatalf("column %d has %.2f pixels of ink, want 5", x, ink)
		}
	}
	if len(shades) < 20 {
		t.Errorf("the edges have %d shades", len(shades))
	}
}

func TestAMusicFontOfAnySizeIsDrawnToTheStaffAndTheDefaultFillsItsGaps(t *testing.T) {
	view := sheetView(
		scene.Symbol{Glyph: blackHead, At: draw.Vec{X: 2, Y: 7}, Size: 1},
		scene.Symbol{Glyph: trebleClef, At: draw.Vec{X: 10, Y: 8}, Size: 1},
		scene.Symbol{Glyph: sharp, At: draw.Vec{X: 22, Y: 7}, Size: 1},
	)
	headArea, clefArea, sharpArea := image.Rect(0, 0, 90, 190), image.Rect(90, 0, 200, 190), image.Rect(200, 0, 300, 190)
	usualClef := inkIn(sheetPicture(t, view, 720, nil), clefArea)
	if usualClef.Dy() < 68 || usualClef.Dy() > 72 {
		t.Errorf("the default treble clef is %v, want 7 spaces high", usualClef)
	}
	for _, space := range []int{8, 50} {
		block := func(width, height int) bitmapfont.Glyph {
			img := image.NewNRGBA(image.Rect(0, 0, width*space, height*space))
			imagedraw.Draw(img, img.Rect, image.NewUniform(color.White), image.Point{}, imagedraw.Src)
			return bitmapfont.Glyph{Image: img, Y: -float32(height * space / 2)}
		}
		font := bitmapfont.Font{
			Measures: bitmapfont.Metrics{LineHeight: 300, Base: 200},
			Glyphs:   map[rune]bitmapfont.Glyph{altoClef: block(3, 4), blackHead: block(1, 1), sharp: block(2, 6)},
		}
		img := sheetPicture(t, view, 720, must.Get(font.Files("music"))(t))
		if head := inkIn(img, headArea); head.Dx() != 12 || head.Dy() < 9 || head.Dy() > 11 {
			t.Errorf("%d pixels to the space: the head is %v, want it up to its stem and one space high", space, head)
		}
		if sharp := inkIn(img, sharpArea); sharp.Dx() > 12 || sharp.Dy() < 30 || sharp.Dy() > 33 {
			t.Errorf("%d pixels to the space: the oversized sharp is %v, want it little larger than the usual 10 by 28", space, sharp)
		}
		if clef := inkIn(img, clefArea); clef != usualClef {
			t.Errorf("%d pixels to the space: the treble clef is %v, want %v", space, clef, usualClef)
		}
	}
}

func TestASheetLeavesTheRestOfItsBoxAndAllOfItInATerminal(t *testing.T) {
	view := sheetView()
	entity := `<entity name="music"><sheet min-space="10" max-space="10"/><button key="rest"/></entity>`
	pack := sheetPack(t, entity, nil)
	for _, c := range []struct {
		terminal bool
		top      float32
	}{{false, 220}, {true, 0}} {
		canvas := scene.Canvas{Frame: &draw.Frame{Characters: c.terminal}}
		canvas.Frame.Reset(1280, 720)
		pack.Scene(view).Draw(&canvas)
		rest, _ := canvas.SpotAt(draw.Vec{X: 640, Y: 700})
		if want := (draw.Rect{Y: c.top, W: 1280, H: 720 - c.top}); rest.Box != want {
			t.Errorf("terminal %v: the rest is %v, want %v", c.terminal, rest.Box, want)
		}
	}
}
