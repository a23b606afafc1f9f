package render

import (
	"image"
	"image/color"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// The layout of a contact sheet, in pixels.
const (
	sheetColumns = 3
	sheetGap     = 16
	labelHeight  = 24
	largestTile  = 960 // the longest side of one screen's picture
)

// ContactSheet returns a picture of every screen in a skin, each under its scene's name. A screen is laid out
// at the given size, as a window would have it, and then shown at half of that or less.
func ContactSheet(pack *skin.Pack, sample screens.Sample, size image.Point) (image.Image, error) {
	shrink := max(2, (max(size.X, size.Y)+largestTile-1)/largestTile)
	tile := image.Pt(max(1, size.X/shrink), max(1, size.Y/shrink))
	cell := tile.Add(image.Pt(sheetGap, sheetGap+labelHeight))
	names := screens.Names()
	rows := (len(names) + sheetColumns - 1) / sheetColumns

	sheet := image.NewRGBA(image.Rect(0, 0, sheetColumns*cell.X+sheetGap, rows*cell.Y+sheetGap))
	xdraw.Draw(sheet, sheet.Rect, image.NewUniform(color.Gray{Y: 0x40}), image.Point{}, xdraw.Src)
	label := font.Drawer{Dst: sheet, Src: image.White, Face: inconsolata.Bold8x16}

	var frame draw.Frame // shared, so that the skin's pictures are scaled only once
	for i, name := range names {
		frame.Reset(size.X, size.Y)
		if err := drawSample(&frame, pack, sample, name); err != nil {
			return nil, err
		}
		screen := raster.Image(&frame)
		at := image.Pt(sheetGap+i%sheetColumns*cell.X, sheetGap+labelHeight+i/sheetColumns*cell.Y)
		xdraw.ApproxBiLinear.Scale(sheet, image.Rectangle{Min: at, Max: at.Add(tile)}, screen, screen.Rect, xdraw.Src, nil)
		label.Dot = fixed.P(at.X, at.Y-sheetGap/2)
		label.DrawString(name)
	}
	return sheet, nil
}

// drawSample draws the named screen with sample data.
func drawSample(frame *draw.Frame, pack *skin.Pack, sample screens.Sample, name string) error {
	g := play.New(play.Config{Skin: pack})
	if err := sample.Show(g, name); err != nil {
		return err
	}
	g.RunFor(screens.SampleMoment)
	g.Draw(frame)
	g.Quit()
	return nil
}
