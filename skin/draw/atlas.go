package draw

import (
	"image"
	"image/draw"
	"math"

	"github.com/stavefall/stavefall/internal/picture"
)

const (
	smallestPage, largestPage = 1024, 4096
	largeImage                = 512 * 1024                    // pixels past which an image gets a texture of its own
	pixelBudget               = 2 * largestPage * largestPage // past it the atlas starts afresh, which frees sizes no longer shown
	phases                    = 4                             // positions within a pixel that Stamp tells apart
)

// Texture is a sheet of premultiplied pixels that quads draw from. Pixels that a quad has used
// never change, so a display need only copy what has been written since it last looked.
type Texture struct {
	Image   *image.RGBA
	Written []image.Rectangle // only ever appended to
}

// Region is where an image lies in a texture.
type Region struct {
	Texture *Texture
	Src     Rect
}

// atlas gathers the images that frames use, at the sizes that they are used at, on shared pages:
// so sprites, shapes and text from any source go to the graphics card together.
type atlas struct {
	regions      map[variant]Region
	page         *Texture
	shelves      picture.Shelves
	side         int  // of a page
	outgrown     bool // the next frame starts afresh, to bring everything onto one larger page
	pixels, need int  // need is what the first frame took
}

// variant is an image scaled to fill a rectangle that starts within the first pixel.
type variant struct {
	image *image.NRGBA
	to    Rect
}

var white = &image.NRGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}

// Solid returns a region of plain white, for shapes.
func (f *Frame) Solid() Region { return f.Place(white, Vec{1, 1}) }

// Place returns a region that holds img, halved as often as suits showing it at the given size.
// A large image is shrunk to just that size, which saves memory and filtering.
// An image is known by its address, and must not change.
func (f *Frame) Place(img *image.NRGBA, shown Vec) Region {
	if size := img.Rect.Size(); size.X*size.Y > largeImage && shown.X*shown.Y > largeImage {
		return f.atlas.region(variant{img, Rect{W: min(float32(size.X), floor(shown.X+0.5)), H: min(float32(size.Y), floor(shown.Y+0.5))}})
	}
	return f.atlas.region(variant{img, Rect{W: halved(img.Rect.Dx(), shown.X), H: halved(img.Rect.Dy(), shown.Y)}})
}

// Stamp returns a region that holds img scaled exactly to dst, and the whole pixels to draw it to.
// Small shapes such as glyphs stay crisp that way.
func (f *Frame) Stamp(img *image.NRGBA, dst Rect) (Region, Rect) {
	x, y := floor(dst.X*phases+0.5)/phases, floor(dst.Y*phases+0.5)/phases
	if dst.W*dst.H > largeImage || max(dst.W, dst.H) > smallestPage {
		return f.Place(img, dst.Size()), dst
	}
	region := f.atlas.region(variant{img, Rect{x - floor(x), y - floor(y), dst.W, dst.H}})
	return region, Rect{floor(x), floor(y), region.Src.W, region.Src.H}
}

func halved(size int, shown float32) float32 {
	for size > 1 && float32(size) >= 2*shown {
		size = (size + 1) / 2
	}
	return float32(size)
}

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

func (a *atlas) crowded() bool {
	if a.need == 0 {
		a.need = a.pixels
	}
	return a.outgrown || a.pixels > a.need+pixelBudget
}

func (a *atlas) region(v variant) Region {
	if region, ok := a.regions[v]; ok {
		return region
	}
	size := image.Pt(max(1, int(-floor(-v.to.X-v.to.W))), max(1, int(-floor(-v.to.Y-v.to.H))))
	texture, room := a.reserve(size.Add(image.Pt(2, 2)))
	inner := room.Inset(1)
	if size == v.image.Rect.Size() && v.to == (Rect{W: float32(size.X), H: float32(size.Y)}) {
		draw.Draw(texture.Image, inner, v.image, v.image.Rect.Min, draw.Src)
	} else {
		resample(texture.Image, inner, v.image, v.to)
	}
	extrude(texture.Image, inner)
	texture.Written = append(texture.Written, room)
	if a.regions == nil {
		a.regions = map[variant]Region{}
	}
	a.regions[v] = Region{texture, Rect{float32(inner.Min.X), float32(inner.Min.Y), float32(size.X), float32(size.Y)}}
	return a.regions[v]
}

func (a *atlas) reserve(size image.Point) (*Texture, image.Rectangle) {
	if size.X*size.Y > largeImage || max(size.X, size.Y) > smallestPage {
		return a.newTexture(size), image.Rectangle{Max: size}
	}
	room, ok := a.shelves.Place(size)
	if !ok {
		if a.page != nil && a.side < largestPage {
			a.side, a.outgrown = 2*a.side, true
		}
		a.side = max(a.side, smallestPage)
		a.shelves = picture.Shelves{Size: image.Pt(a.side, a.side)}
		a.page = a.newTexture(a.shelves.Size)
		room, _ = a.shelves.Place(size)
	}
	return a.page, room
}

func (a *atlas) newTexture(size image.Point) *Texture {
	a.pixels += size.X * size.Y
	return &Texture{Image: image.NewRGBA(image.Rectangle{Max: size})}
}

// extrude repeats the edge of r one pixel outward, so that filtering never reads a neighbour.
func extrude(img *image.RGBA, r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		img.SetRGBA(r.Min.X-1, y, img.RGBAAt(r.Min.X, y))
		img.SetRGBA(r.Max.X, y, img.RGBAAt(r.Max.X-1, y))
	}
	row := func(y int) []uint8 { return img.Pix[img.PixOffset(r.Min.X-1, y):][:4*(r.Dx()+2)] }
	copy(row(r.Min.Y-1), row(r.Min.Y))
	copy(row(r.Max.Y), row(r.Max.Y-1))
}
