//go:build cgo

package window

import (
	"image"
	"maps"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/gopxl/glhf/v2"
	"github.com/gopxl/mainthread/v2"
	"github.com/gopxl/pixel/v2"
	"github.com/gopxl/pixel/v2/backends/opengl"

	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/skin/draw"
)

// renderer draws frames on Pixel's canvas.
type renderer struct {
	canvas   *opengl.Canvas
	textures map[*draw.Texture]*texture
	batches  []*batch // one for each draw call of a frame, so that none is resized back and forth
	synced   bool     // the swap waits for the monitor
	lastShow time.Duration
}

type batch struct {
	data   pixel.TrianglesData
	target pixel.TargetTriangles
}

// texture is a draw.Texture on the graphics card, as a Pixel picture whose rows run downward.
type texture struct {
	source   *draw.Texture
	gl       *glhf.Texture
	picture  pixel.TargetPicture
	uploaded int // how many of the areas in source.Written the card has
	lastUsed time.Duration
}

// textureLife is how long a texture stays on the graphics card unused.
const textureLife = 2 * time.Second

// Show draws the frame and swaps it onto the screen.
func (w *Window) Show(frame *draw.Frame) error {
	w.context.Lock()
	w.draw(frame)
	w.context.Unlock()
	mainthread.Call(func() { w.present(frame) })
	if w.synced { // some drivers ignore vsync, as most do while the window is hidden
		time.Sleep(w.lastShow + w.refresh*9/10 - mono.Now())
	}
	w.lastShow = mono.Now()
	return nil
}

func (w *Window) present(frame *draw.Frame) {
	if vsync := w.vsync.Load(); vsync != w.synced {
		w.synced = vsync
		interval := 0
		if vsync {
			interval = 1
		}
		glfw.SwapInterval(interval)
	}
	glhf.Bounds(0, 0, frame.Width, frame.Height)
	w.canvas.Frame().Blit(nil, 0, 0, frame.Width, frame.Height, 0, 0, frame.Width, frame.Height)
	w.glfw.SwapBuffers()
}

func (r *renderer) draw(frame *draw.Frame) {
	r.canvas.SetBounds(pixel.R(0, 0, float64(frame.Width), float64(frame.Height)))
	r.canvas.SetMatrix(pixel.Matrix{1, 0, 0, -1, 0, float64(frame.Height)}) // a frame's y runs downward
	r.canvas.Clear(pixel.RGB(0, 0, 0))
	rest := frame.Quads
	for i := 0; len(rest) > 0; i++ {
		quads := draw.Batch(rest)
		if i == len(r.batches) {
			r.batches = append(r.batches, &batch{target: r.canvas.MakeTriangles(&pixel.TrianglesData{})})
		}
		r.batches[i].fill(quads)
		r.canvas.SetSmooth(!quads[0].Sharp)
		r.texture(quads[0].Texture).picture.Draw(r.batches[i].target)
		rest = rest[len(quads):]
	}
	maps.DeleteFunc(r.textures, func(_ *draw.Texture, t *texture) bool { return r.lastShow-t.lastUsed > textureLife })
}

// corners are those of a quad's two triangles.
var corners = [6]draw.Vec{{}, {X: 1}, {X: 1, Y: 1}, {}, {X: 1, Y: 1}, {Y: 1}}

func (b *batch) fill(quads []draw.Quad) {
	b.data.SetLen(len(corners) * len(quads))
	for i := range quads {
		q := &quads[i]
		color := pixel.RGBA{R: float64(q.Color.R), G: float64(q.Color.G), B: float64(q.Color.B), A: float64(q.Color.A)}
		for k, corner := range corners {
			vertex := &b.data[i*len(corners)+k]
			vertex.Position = toPixel(q.Corner(corner))
			vertex.Picture = toPixel(q.Src.At(corner))
			vertex.Color = color
			vertex.Intensity = 1
		}
	}
	b.target.SetLen(len(b.data))
	b.target.Update(&b.data)
}

func toPixel(v draw.Vec) pixel.Vec { return pixel.V(float64(v.X), float64(v.Y)) }

// texture returns source as it is now, copying to the graphics card only what is new.
func (r *renderer) texture(source *draw.Texture) *texture {
	t := r.textures[source]
	if t == nil {
		t = &texture{source: source, uploaded: len(source.Written)}
		mainthread.Call(t.create)
		t.picture = r.canvas.MakePicture(t)
		r.textures[source] = t
	}
	if fresh := source.Written[t.uploaded:]; len(fresh) > 0 {
		mainthread.Call(func() { t.upload(fresh) })
	}
	t.uploaded = len(source.Written)
	t.lastUsed = r.lastShow
	return t
}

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
