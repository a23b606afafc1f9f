// Package draw holds a Frame: the quads and text runs of one picture, in pixels with y pointing
// down. Every display shows the same Frame. The package knows no display and no scene.
package draw

// CharacterHeight is how many pixels high a character is on a display that has characters of its own,
// such as a terminal. Most characters are one pixel wide.
const CharacterHeight = 2

// Frame is one picture. It is meant to be reused: once it has seen a scene's images, building
// that scene again allocates nothing. The zero Frame is ready for Reset.
type Frame struct {
	Width, Height int
	// Characters says that the display has characters of its own. Text is then measured in
	// characters, and appears in Runs but not in Quads. Reset does not change it.
	Characters bool
	// RealTime says that a player is waiting for the frame. A picture that is slow to make sharp is then
	// shown soft until it is ready. Reset does not change it.
	RealTime bool
	Quads    []Quad // back to front, over black
	Runs     []Run

	chars []byte // the text of all Runs
	atlas atlas
}

// Run is a line of text, for displays that have characters of their own.
type Run struct {
	Box      Rect    // what its glyphs cover
	Align    float32 // which point of Box is anchored: 0 its left, 1 its right
	Color    Color
	Above    int // how many of the frame's quads lie under it
	from, to int // its part of the frame's chars
}

// Reset empties the frame and sets its size.
func (f *Frame) Reset(width, height int) {
	f.Width, f.Height = width, height
	f.Quads = f.Quads[:0]
	f.Runs = f.Runs[:0]
	f.chars = f.chars[:0]
	if f.atlas.overBudget() {
		f.Forget()
	}
}

// Forget drops the frame's textures. Call it when the skin changes.
func (f *Frame) Forget() { f.atlas = atlas{} }

// Bounds returns the whole frame.
func (f *Frame) Bounds() Rect { return Rect{W: float32(f.Width), H: float32(f.Height)} }

// Add adds the part of q that lies within clip.
func (f *Frame) Add(q Quad, clip Rect) {
	if q.Color == (Color{}) || q.Dst.Empty() {
		return
	}
	whole := q.Bounds()
	visible := whole.Intersect(clip)
	if visible.Empty() {
		return
	}
	if visible != whole {
		q.Crop(visible)
	}
	f.Quads = append(f.Quads, q)
}

// AddRun records a line of text that is about to be drawn as glyphs.
func (f *Frame) AddRun(run Run, text []byte) {
	run.Above = len(f.Quads)
	run.from = len(f.chars)
	f.chars = append(f.chars, text...)
	run.to = len(f.chars)
	f.Runs = append(f.Runs, run)
}

// Text returns a run's characters.
func (f *Frame) Text(run Run) string { return string(f.chars[run.from:run.to]) }

// Batch returns the first quads that can go to a graphics card in one draw call.
func Batch(quads []Quad) []Quad {
	for i := range quads {
		if quads[i].Texture != quads[0].Texture || quads[i].Sharp != quads[0].Sharp {
			return quads[:i]
		}
	}
	return quads
}
