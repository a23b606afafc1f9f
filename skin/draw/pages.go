package draw

import (
	"image"
	"image/draw"

	"github.com/stavefall/stavefall/internal/picture"
)

// needsOwnTexture reports whether an image stays off the shared page. That costs one more draw call
// for a backdrop, but two for an image between other quads, which therefore has to be far larger.
func (f *Frame) needsOwnTexture(size image.Point) bool {
	pixels := size.X * size.Y
	isBackdrop := len(f.Quads) == 0 && pixels > largeImage
	return isBackdrop || pixels > hugeImage || max(size.X, size.Y) > largestPage
}

// reserve returns room for an image: on the page, which grows as it must, or else on a new one.
func (f *Frame) reserve(size image.Point) (*Texture, image.Rectangle) {
	a := &f.atlas
	if f.needsOwnTexture(size) {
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

// grow copies the page to a larger one, and points the regions and quads that use it there.
// So the frame that fills a page is still one draw call, and no image is scaled a second time.
func (f *Frame) grow(size image.Point) {
	a := &f.atlas
	old := a.page
	if size == old.Image.Rect.Size() {
		return
	}
	a.pixels -= old.Image.Rect.Dx() * old.Image.Rect.Dy()
	a.page = a.newTexture(size)
	draw.Draw(a.page.Image, old.Image.Rect, old.Image, image.Point{}, draw.Src)
	a.page.Written = append(a.page.Written, old.Image.Rect)
	a.solid = Region{}
	for v, region := range a.regions {
		if region.Texture == old {
			region.Texture = a.page
			a.regions[v] = region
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
