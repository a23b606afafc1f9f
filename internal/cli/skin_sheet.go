package cli

import (
	"image"
	"image/color"
	"time"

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
	sheetLabel   = 24
	largestTile  = 960
)

// sheetMoment is how long each screen has been open in its picture: past its entrance, and just after a hit.
const sheetMoment = 1260 * time.Millisecond

// contactSheet returns every screen in a pack under its scene's name. Each is laid out at the given
// size, as a window would have it, and then shown at half of that.
func contactSheet(pack *skin.Pack, screen size) (image.Image, error) {
	shrink := max(2, (max(screen.width, screen.height)+largestTile-1)/largestTile)
	tile, names := image.Pt(max(1, screen.width/shrink), max(1, screen.height/shrink)), screens.Names()
	cell, rows := tile.Add(image.Pt(sheetGap, sheetGap+sheetLabel)), (len(names)+sheetColumns-1)/sheetColumns
	sheet := image.NewRGBA(image.Rect(0, 0, sheetColumns*cell.X+sheetGap, rows*cell.Y+sheetGap))
	xdraw.Draw(sheet, sheet.Rect, image.NewUniform(color.Gray{Y: 0x40}), image.Point{}, xdraw.Src)

	var frame draw.Frame
	for i, name := range names {
		g := play.New(play.Config{Skin: pack})
		if err := screens.ShowSample(g, name); err != nil {
			return nil, err
		}
		g.RunFor(sheetMoment)
		frame.Reset(screen.width, screen.height)
		g.Draw(&frame)
		g.Quit()
		at, shot := image.Pt(sheetGap+i%sheetColumns*cell.X, sheetGap+sheetLabel+i/sheetColumns*cell.Y), raster.Image(&frame)
		xdraw.ApproxBiLinear.Scale(sheet, image.Rectangle{at, at.Add(tile)}, shot, shot.Rect, xdraw.Src, nil)
		(&font.Drawer{Dst: sheet, Src: image.White, Face: inconsolata.Bold8x16, Dot: fixed.P(at.X, at.Y-sheetGap/2)}).DrawString(name)
	}
	return sheet, nil
}
