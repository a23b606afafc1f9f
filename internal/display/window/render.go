//go:build cgo

package window

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/gopxl/glhf/v2"
	"github.com/gopxl/mainthread/v2"
	"github.com/gopxl/pixel/v2"
	"github.com/gopxl/pixel/v2/backends/opengl"

	"github.com/stavefall/stavefall/internal/display/repaint"
	"github.com/stavefall/stavefall/skin/draw"
)

// shader replaces Pixel's own, whose clipping and branches a software renderer pays for at every pixel.
// It takes the two parts of a draw.Sample, with the texture's coordinates running from 0 to 1.
const shader = `#version 330 core
in vec4 vColor;
in vec2 vTexCoords;
in float vIntensity;
out vec4 fragColor;
uniform sampler2D uTexture;
void main() { fragColor = vColor * texture(uTexture, vTexCoords / vIntensity); }
`

// renderer draws frames on Pixel's canvases. They keep their pictures, so only what has changed is drawn.
type renderer struct {
	picture, underlay surface
	size              image.Point // of both; zero before the first frame
	planner           repaint.Planner
	textures          textures
}

// surface is a canvas that holds its rows from the top down, in the screen's byte order. A software renderer
// can then move it to the screen as plain memory, which is ten times as fast as drawing it there.
type surface struct {
	*opengl.Canvas
	batches []*batch // one for each draw call of a frame, so that none is resized back and forth
	calls   int      // how many of them this frame has used
}

type batch struct {
	data   pixel.TrianglesData
	target pixel.TargetTriangles
}

func newRenderer(canvas *opengl.Canvas) renderer {
	// Pixel copies a canvas that grows, which takes a software renderer tens of milliseconds. So this one starts at full size.
	underlay := opengl.NewCanvas(canvas.Bounds())
	r := renderer{picture: surface{Canvas: canvas}, underlay: surface{Canvas: underlay}, textures: textures{}}
	r.picture.SetFragmentShader(shader)
	r.underlay.SetFragmentShader(shader)
	return r
}

// draw brings the picture up to date with a frame, and returns the areas that have changed.
func (r *renderer) draw(frame *draw.Frame) []image.Rectangle {
	r.resize(image.Pt(frame.Width, frame.Height))
	plan := r.planner.Plan(frame)
	r.picture.calls = 0
	r.underlay.calls = 0
	mainthread.CallNonBlock(func() { gl.Disable(gl.BLEND) })
	r.underlay.drawQuads(plan.Opaque, r.textures)
	mainthread.CallNonBlock(func() { gl.Enable(gl.BLEND) })
	r.underlay.drawQuads(plan.Still, r.textures)
	mainthread.CallNonBlock(func() {
		for _, a := range plan.Areas {
			r.underlay.Frame().Blit(r.picture.Frame(), a.Min.X, a.Min.Y, a.Max.X, a.Max.Y, a.Min.X, a.Min.Y, a.Max.X, a.Max.Y)
		}
	})
	r.picture.drawQuads(plan.Moving, r.textures)
	r.textures.dropUnused(frame)
	return plan.Areas
}

// resize gives both surfaces a size, unless they have it.
func (r *renderer) resize(size image.Point) {
	if size == r.size {
		return
	}
	r.size = size
	r.picture.resize(size)
	r.underlay.resize(size)
}

// resize leaves the surface's pixels unset.
func (s *surface) resize(size image.Point) {
	s.SetBounds(pixel.R(0, 0, float64(size.X), float64(size.Y)))
	mainthread.Call(func() {
		s.Texture().Begin()
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, int32(size.X), int32(size.Y), 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
		s.Texture().End()
		glhf.Bounds(0, 0, size.X, size.Y) // copies are cut off at these too
	})
}

func (s *surface) drawQuads(rest []draw.Quad, from textures) {
	for len(rest) > 0 {
		quads := draw.Batch(rest)
		if s.calls == len(s.batches) {
			s.batches = append(s.batches, &batch{target: s.MakeTriangles(&pixel.TrianglesData{})})
		}
		b := s.batches[s.calls]
		s.calls++
		b.fill(quads)
		s.SetSmooth(!quads[0].Sharp)
		s.MakePicture(from.get(quads[0].Texture)).Draw(b.target)
		rest = rest[len(quads):]
	}
}

// fill takes quads that share a texture.
func (b *batch) fill(quads []draw.Quad) {
	b.data = b.data[:0]
	for i := range quads {
		b.add(&quads[i])
	}
	b.target.SetLen(len(b.data))
	b.target.Update(&b.data)
}

// add adds a quad's shape as a fan of triangles.
func (b *batch) add(q *draw.Quad) {
	size := q.Texture.Image.Rect.Size()
	perTexel := pixel.V(1/float64(size.X), 1/float64(size.Y))
	shape := q.Polygon()
	var room [len(shape.Corners)]vertex
	corners := room[:shape.Count]
	for i := range corners {
		sample := q.SampleAt(shape.Corners[i])
		color := q.Color.Faded(q.Perspective.Opacity(sample.Scale))
		corners[i] = vertex{
			Position:  toPixel(shape.Corners[i]),
			Picture:   toPixel(sample.Scaled).ScaledXY(perTexel),
			Intensity: float64(sample.Scale),
			Color:     pixel.RGBA{R: float64(color.R), G: float64(color.G), B: float64(color.B), A: float64(color.A)},
		}
	}
	for i := 2; i < len(corners); i++ {
		b.data = append(b.data, corners[0], corners[i-1], corners[i])
	}
}

// vertex is an item of pixel.TrianglesData, which has no name in Pixel.
type vertex = struct {
	Position  pixel.Vec
	Color     pixel.RGBA
	Picture   pixel.Vec
	Intensity float64
	ClipRect  pixel.Rect
	IsClipped bool
}

func toPixel(v draw.Vec) pixel.Vec { return pixel.V(float64(v.X), float64(v.Y)) }
