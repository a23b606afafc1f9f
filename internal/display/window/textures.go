//go:build cgo

package window

import (
	"image"
	"maps"
	"slices"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/gopxl/glhf/v2"
	"github.com/gopxl/mainthread/v2"
	"github.com/gopxl/pixel/v2"

	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/skin/draw"
)

// textureLife is how long a texture stays on the graphics card unused.
const textureLife = 2 * time.Second

// textures are those that the graphics card has.
type textures map[*draw.Texture]*texture

// texture is a draw.Texture on the graphics card, as a Pixel picture whose rows run downward.
type texture struct {
	source   *draw.Texture
	gl       *glhf.Texture
	uploaded int // how many of the areas in source.Written the card has
	lastUsed time.Duration
}

// get returns source as it is now, copying to the graphics card only what is new.
func (ts textures) get(source *draw.Texture) *texture {
	t := ts[source]
	if t == nil {
		t = &texture{source: source, uploaded: len(source.Written)}
		mainthread.Call(t.create)
		ts[source] = t
	}
	if fresh := source.Written[t.uploaded:]; len(fresh) > 0 {
		mainthread.Call(func() { t.upload(fresh) })
	}
	t.uploaded = len(source.Written)
	t.lastUsed = mono.Now()
	return t
}

// dropUnused frees the textures that have not been drawn for a while, unless a still part of the frame shows them.
func (ts textures) dropUnused(frame *draw.Frame) {
	maps.DeleteFunc(ts, func(source *draw.Texture, t *texture) bool {
		shows := func(q draw.Quad) bool { return q.Texture == source }
		return mono.Now()-t.lastUsed > textureLife && !slices.ContainsFunc(frame.Quads, shows)
	})
}

// create keeps the order red, green, blue, alpha. From the screen's order Mesa's software renderer draws
// nearly twice as fast, but by a coarser method that is up to 8/255 away from the image renderer.
func (t *texture) create() {
	img := t.source.Image
	t.gl = glhf.NewTexture(img.Rect.Dx(), img.Rect.Dy(), true, img.Pix)
	if len(t.source.Written) > 0 {
		return
	}
	t.gl.Begin() // a picture that is its own texture has no padding, so its edge must repeat
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	t.gl.End()
}

func (t *texture) upload(areas []image.Rectangle) {
	img := t.source.Image
	t.gl.Begin()
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(img.Rect.Dx()))
	for _, a := range areas {
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(a.Min.X), int32(a.Min.Y), int32(a.Dx()), int32(a.Dy()),
			gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&img.Pix[img.PixOffset(a.Min.X, a.Min.Y)]))
	}
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
	t.gl.End()
}

// Bounds implements opengl.GLPicture.
func (t *texture) Bounds() pixel.Rect {
	return pixel.R(0, 0, float64(t.source.Image.Rect.Dx()), float64(t.source.Image.Rect.Dy()))
}

// Color implements opengl.GLPicture.
func (t *texture) Color(at pixel.Vec) pixel.RGBA {
	return pixel.ToRGBA(t.source.Image.At(int(at.X), int(at.Y)))
}

// Texture implements opengl.GLPicture.
func (t *texture) Texture() *glhf.Texture { return t.gl }
