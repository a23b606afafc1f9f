// Package pixeltext draws a bitmapfont.Layout onto a Pixel target, in one draw call.
// It needs no window of its own, and no cgo.
package pixeltext

import (
	"image"
	"image/draw"

	"github.com/gopxl/pixel/v2"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/picture"
)

// Painter keeps the glyphs that it has drawn in one picture. Its zero value is ready to use,
// and one serves any number of faces and layouts.
type Painter struct {
	sheet     *image.RGBA
	shelves   picture.Shelves
	areas     map[*image.NRGBA]image.Rectangle // where each glyph is on the sheet
	triangles pixel.TrianglesData
	drawer    pixel.Drawer
}

const smallestSheet = 256

// Draw draws l with its top left at the origin, moved by matrix. Its lines go down, and Pixel's y goes up.
func (p *Painter) Draw(target pixel.Target, l *bitmapfont.Layout, matrix pixel.Matrix, colors bitmapfont.Colors) {
	if len(l.Glyphs) == 0 {
		return
	}
	p.addToSheet(l.Glyphs)
	var tints [len(colors)]pixel.RGBA
	for layer := range tints {
		tints[layer] = pixel.ToRGBA(colors.Of(bitmapfont.Layer(layer)))
	}
	// Each glyph is two triangles. These are their corners, as shares of its size.
	corners := [...]pixel.Vec{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 1}}
	p.triangles.SetLen(len(corners) * len(l.Glyphs))
	for i, g := range l.Glyphs {
		area := p.areas[g.Image]
		for j, c := range corners {
			v := &p.triangles[i*len(corners)+j]
			v.Position = matrix.Project(pixel.V(float64(g.X)+c.X*float64(g.W), -float64(g.Y)-c.Y*float64(g.H)))
			v.Picture.X = float64(area.Min.X) + c.X*float64(area.Dx())
			v.Picture.Y = float64(p.sheet.Rect.Dy()-area.Min.Y) - c.Y*float64(area.Dy())
			v.Color = tints[g.Layer]
			v.Intensity = 1
		}
	}
	p.drawer.Dirty()
	p.drawer.Draw(target)
}

// addToSheet puts the glyphs on the sheet. If it is full, it starts again on a larger one.
func (p *Painter) addToSheet(glyphs []bitmapfont.Placed) {
	added := false
	for _, g := range glyphs {
		if _, there := p.areas[g.Image]; there {
			continue
		}
		room, fits := p.shelves.Place(g.Image.Rect.Inset(-1).Size())
		if !fits {
			p.startLargerSheet()
			p.addToSheet(glyphs)
			return
		}
		p.areas[g.Image] = room.Inset(1)
		draw.Draw(p.sheet, room.Inset(1), g.Image, g.Image.Rect.Min, draw.Src)
		added = true
	}
	if added { // a Drawer keeps every picture that it has seen, so each picture gets its own
		p.drawer = pixel.Drawer{Triangles: &p.triangles, Picture: pixel.PictureDataFromImage(p.sheet), Cached: true}
	}
}

func (p *Painter) startLargerSheet() {
	side := max(smallestSheet, 2*p.shelves.Size.X)
	p.sheet = image.NewRGBA(image.Rect(0, 0, side, side))
	p.shelves = picture.Shelves{Size: image.Pt(side, side)}
	p.areas = map[*image.NRGBA]image.Rectangle{}
}
