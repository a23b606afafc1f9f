package draw

import (
	"image"
	"image/draw"
	"math"

	"github.com/stavefall/stavefall/internal/picture"
)

const (
	// The sides of an atlas page, in pixels.
	smallestPage = 1024
	largestPage  = 4096

	// Areas, in pixels.
	largeImage  = 512 * 1024
	hugeImage   = largestPage * largestPage / 8
	pixelBudget = 2 * largestPage * largestPage // how far the atlas may grow after its first frame

	subpixelSteps = 4 // how many positions within a pixel Stamp tells apart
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

	// What a display may skip. The zero values promise nothing.
	Opaque bool // the image hides all that lies behind it
	Ink    Rect // unless it is empty, the image is clear outside this part of the texture, however it is filtered
}

// atlas gathers the images that frames use, at the sizes that they are used at, on shared pages.
// So sprites, shapes and text from any source go to the graphics card together.
type atlas struct {
	regions map[regionKey]Region
	solid   Region          // is asked for too often to look up
	page    *Texture        // the one being filled
	shelves picture.Shelves // the free room on page
	scaling chan atlas      // gives the image that Prepare is scaling, in an atlas of its own; nil if there is none

	pixels           int // in all its textures
	firstFramePixels int // what pixels was after the first frame
}

// scaledImage is an image scaled to fill a rectangle that starts within the first pixel.
type scaledImage struct {
	image *image.NRGBA
	to    Rect
	// feathered adds a clear column on its left and on its right.
	feathered bool
}

// regionKey is a scaledImage with the bits of its numbers, which a map hashes several times faster than floats.
type regionKey struct {
	image      *image.NRGBA
	x, y, w, h uint32
	feathered  bool
}

func (s scaledImage) key() regionKey {
	bits := math.Float32bits
	return regionKey{s.image, bits(s.to.X), bits(s.to.Y), bits(s.to.W), bits(s.to.H), s.feathered}
}

var whitePixel = &image.NRGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}

// Solid returns a region of plain white, for shapes.
func (f *Frame) Solid() Region {
	if f.atlas.solid.Texture == nil {
		f.atlas.solid = f.Place(whitePixel, Vec{1, 1})
	}
	return f.atlas.solid
}

// Place returns a region that holds img, halved as often as suits showing it at the given size.
// A large image is shrunk to just that size, which saves memory and filtering.
// An image is known by its address, and must not change.
func (f *Frame) Place(img *image.NRGBA, shown Vec) Region {
	return f.region(scaledImage{image: img, to: fittedTo(img, shown)})
}

// PlaceHalved is Place for an image whose size keeps changing. However large it is, it is only ever halved.
func (f *Frame) PlaceHalved(img *image.NRGBA, shown Vec) Region {
	return f.region(scaledImage{image: img, to: halvedFor(img, shown)})
}

// PlaceFeathered is PlaceHalved for a quad whose left and right sides slant. The region has one more texel
// on each of those sides, which is clear, so filtering makes the sides smooth.
func (f *Frame) PlaceFeathered(img *image.NRGBA, shown Vec) Region {
	return f.region(scaledImage{image: img, to: halvedFor(img, shown), feathered: true})
}

// Stamp returns a region that holds img scaled exactly to dst, and the whole pixels to draw it to.
// Small shapes such as glyphs stay crisp that way.
func (f *Frame) Stamp(img *image.NRGBA, dst Rect) (Region, Rect) {
	if dst.W*dst.H > largeImage || max(dst.W, dst.H) > smallestPage {
		return f.Place(img, dst.Size()), dst
	}
	x := floor(dst.X*subpixelSteps+0.5) / subpixelSteps
	y := floor(dst.Y*subpixelSteps+0.5) / subpixelSteps
	region := f.region(scaledImage{image: img, to: Rect{x - floor(x), y - floor(y), dst.W, dst.H}})
	return region, Rect{floor(x), floor(y), region.Src.W, region.Src.H}
}

// fittedTo returns the size at which Place keeps an image.
func fittedTo(img *image.NRGBA, shown Vec) Rect {
	if !isLarge(img) || shown.X*shown.Y <= largeImage {
		return halvedFor(img, shown)
	}
	width := min(float32(img.Rect.Dx()), floor(shown.X+0.5))
	height := min(float32(img.Rect.Dy()), floor(shown.Y+0.5))
	if width*height > largestPage*largestPage { // most of it is off the screen
		width, height = floor(width/2), floor(height/2)
	}
	return Rect{W: width, H: height}
}

func isLarge(img *image.NRGBA) bool { return img.Rect.Dx()*img.Rect.Dy() > largeImage }

func halvedFor(img *image.NRGBA, shown Vec) Rect {
	return Rect{W: halved(img.Rect.Dx(), shown.X), H: halved(img.Rect.Dy(), shown.Y)}
}

// halved halves size until it is less than twice the size that it is shown at.
func halved(size int, shown float32) float32 {
	for size > 1 && float32(size) >= 2*shown {
		size = (size + 1) / 2
	}
	return float32(size)
}

// overBudget reports whether the atlas should start again, which frees the sizes that are not shown any more.
func (a *atlas) overBudget() bool {
	if a.firstFramePixels == 0 {
		a.firstFramePixels = a.pixels
	}
	return a.pixels > a.firstFramePixels+pixelBudget
}

// region returns where s is in the atlas, and adds it on first use.
func (f *Frame) region(s scaledImage) Region {
	a := &f.atlas
	key := s.key()
	if region, ok := a.regions[key]; ok {
		return region
	}
	if a.regions == nil {
		a.regions = map[regionKey]Region{}
	}
	if f.needsOwnTexture(s.image.Rect.Size()) && s.canShare() {
		a.regions[key] = s.shared()
	} else {
		a.regions[key] = f.copy(s)
	}
	return a.regions[key]
}

func (s scaledImage) unscaled() bool {
	return s.to == Rect{W: float32(s.image.Rect.Dx()), H: float32(s.image.Rect.Dy())}
}

// canShare reports whether the image's own pixels can serve as a texture. Opaque ones need no premultiplying.
func (s scaledImage) canShare() bool {
	contiguous := s.image.Stride == 4*s.image.Rect.Dx()
	return s.unscaled() && !s.feathered && contiguous && min(s.to.W, s.to.H) > 1 && s.image.Opaque()
}

// shared makes a texture of the image's own pixels. It has no border, so a display must clamp to its edge.
func (s scaledImage) shared() Region {
	whole := &image.RGBA{Pix: s.image.Pix, Stride: s.image.Stride, Rect: image.Rectangle{Max: s.image.Rect.Size()}}
	return Region{Texture: &Texture{Image: whole}, Src: s.to, Opaque: true}
}

// copy draws s into the atlas, with a border of one pixel.
func (f *Frame) copy(s scaledImage) Region {
	size := image.Pt(max(1, int(ceil(s.to.X+s.to.W))), max(1, int(ceil(s.to.Y+s.to.H))))
	var feather image.Point
	if s.feathered {
		feather.X = 1
	}
	texture, room := f.reserve(size.Add(image.Pt(2, 2)).Add(feather.Mul(2)))
	inner := room.Inset(1)
	filled := image.Rectangle{Min: inner.Min.Add(feather), Max: inner.Max.Sub(feather)}
	if s.unscaled() {
		draw.Draw(texture.Image, filled, s.image, s.image.Rect.Min, draw.Src)
	} else {
		resample(texture.Image, filled, s.image, s.to)
	}
	extrude(texture.Image, inner)
	texture.Written = append(texture.Written, room)
	region := Region{Texture: texture, Src: RectOf(inner)}
	copied := &image.RGBA{Pix: texture.Image.Pix[texture.Image.PixOffset(inner.Min.X, inner.Min.Y):], Stride: texture.Image.Stride, Rect: inner}
	region.Opaque = copied.Opaque()
	if !region.Opaque {
		region.Ink = RectOf(inkOf(copied).Inset(-1)) // filtering spreads a pixel into its neighbours
	}
	return region
}

// inkOf returns the smallest rectangle outside which img is clear. For a blank image that is its first pixel.
func inkOf(img *image.RGBA) image.Rectangle {
	ink := picture.ContentBounds((*image.NRGBA)(img))
	if ink.Empty() {
		return image.Rectangle{Min: img.Rect.Min, Max: img.Rect.Min.Add(image.Pt(1, 1))}
	}
	return ink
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
