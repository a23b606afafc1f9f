package draw

import (
	"image"
	"image/draw"

	"github.com/stavefall/stavefall/internal/picture"
)

// apart reports whether an image gets a texture of its own. That costs one draw call for a backdrop,
// but two for what lies between other things, so there only a huge image does.
func (f *Frame) apart(size image.Point) bool {
	return size.X*size.Y > largeImage && len(f.Quads) == 0 || size.X*size.Y > hugeImage || max(size.X, size.Y) > largestPage
}

// reserve returns room for an image: on the page, which grows as it must, or else on a new one.
func (f *Frame) reserve(size image.Point) (*Texture, image.Rectangle) {
	a := &f.atlas
	if f.apart(size) {
		return a.newTexture(size), image.Rectangle{Max: size}
	}
	if a.page == nil {
		a.shelves = picture.Shelves{Size: image.Pt(smallestPage, smallestPage)}
		a.page = a.newTexture(a.shelves.Size)
	}
	for {
		if room, ok := a.shelves.Place(size); ok {
			f.grow(a.shelves.Size)
			return a.page, room
		}
		switch page := &a.shelves.Size; {
		case page.Y == largestPage:
			a.page = nil
			return f.reserve(size)
		case page.X == page.Y:
			page.X *= 2
		default:
			page.Y *= 2
		}
	}
}

// grow moves all that is on the page, and the quads that use it, to the same places on a larger one:
// so even the frame that fills a page stays in one piece, and nothing is scaled a second time.
func (f *Frame) grow(size image.Point) {
	a, old := &f.atlas, f.atlas.page
	if size == old.Image.Rect.Size() {
		return
	}
	a.pixels -= old.Image.Rect.Dx() * old.Image.Rect.Dy()
	a.page = a.newTexture(size)
	draw.Draw(a.page.Image, old.Image.Rect, old.Image, image.Point{}, draw.Src)
	a.page.Written = append(a.page.Written, old.Image.Rect)
	for v, region := range a.regions {
		if region.Texture == old {
			a.regions[v] = Region{a.page, region.Src}
		}
	}
	for i := range f.Quads {
		if f.Quads[i].Texture == old {
			f.Quads[i].Texture = a.page
		}
	}
}

func (a *atlas) newTexture(size image.Point) *Texture {
	a.pixels += size.X * size.Y
	return &Texture{Image: image.NewRGBA(image.Rectangle{Max: size})}
}
