package draw

import (
	"image"
	"image/draw"
	"math"

	"github.com/stavefall/stavefall/internal/picture"
)

const (
	smallestPage, largestPage = 1024, 4096
	largeImage                = 512 * 1024 // pixels
	hugeImage                 = largestPage * largestPage / 8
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
	pixels, need int // need is what the first frame took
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
		width, height := min(float32(size.X), floor(shown.X+0.5)), min(float32(size.Y), floor(shown.Y+0.5))
		if width*height > largestPage*largestPage { // most of it is off the screen
			width, height = floor(width/2), floor(height/2)
		}
		return f.region(variant{img, Rect{W: width, H: height}})
	}
	return f.region(variant{img, Rect{W: halved(img.Rect.Dx(), shown.X), H: halved(img.Rect.Dy(), shown.Y)}})
}

// Stamp returns a region that holds img scaled exactly to dst, and the whole pixels to draw it to.
// Small shapes such as glyphs stay crisp that way.
func (f *Frame) Stamp(img *image.NRGBA, dst Rect) (Region, Rect) {
	x, y := floor(dst.X*phases+0.5)/phases, floor(dst.Y*phases+0.5)/phases
	if dst.W*dst.H > largeImage || max(dst.W, dst.H) > smallestPage {
		return f.Place(img, dst.Size()), dst
	}
	region := f.region(variant{img, Rect{x - floor(x), y - floor(y), dst.W, dst.H}})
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
	return a.pixels > a.need+pixelBudget
}

func (f *Frame) region(v variant) Region {
	a := &f.atlas
	if region, ok := a.regions[v]; ok {
		return region
	}
	if a.regions == nil {
		a.regions = map[variant]Region{}
	}
	if f.apart(v.image.Rect.Size()) && v.unscaled() && v.image.Stride == 4*v.image.Rect.Dx() && min(v.to.W, v.to.H) > 1 && v.image.Opaque() {
		a.regions[v] = v.shared()
	} else {
		a.regions[v] = f.copy(v)
	}
	return a.regions[v]
}

// shared makes a texture of the very pixels of an opaque image. It has no border, so a display must clamp to its edge.
func (v variant) shared() Region {
	whole := &image.RGBA{Pix: v.image.Pix, Stride: v.image.Stride, Rect: image.Rectangle{Max: v.image.Rect.Size()}}
	return Region{&Texture{Image: whole}, v.to}
}

func (v variant) unscaled() bool {
	return v.to == Rect{W: float32(v.image.Rect.Dx()), H: float32(v.image.Rect.Dy())}
}

func (f *Frame) copy(v variant) Region {
	size := image.Pt(max(1, int(-floor(-v.to.X-v.to.W))), max(1, int(-floor(-v.to.Y-v.to.H))))
	texture, room := f.reserve(size.Add(image.Pt(2, 2)))
	inner := room.Inset(1)
	if v.unscaled() {
		draw.Draw(texture.Image, inner, v.image, v.image.Rect.Min, draw.Src)
	} else {
		resample(texture.Image, inner, v.image, v.to)
	}
	extrude(texture.Image, inner)
	texture.Written = append(texture.Written, room)
	return Region{texture, Rect{float32(inner.Min.X), float32(inner.Min.Y), float32(size.X), float32(size.Y)}}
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
