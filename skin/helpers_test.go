package skin_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// memoryFS returns a file system of the given files, as names and contents in turn.
func memoryFS(files ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for pair := range slices.Chunk(files, 2) {
		fsys[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return fsys
}

// load returns a pack called "pack" of the given files, as names and contents in turn.
func load(view *scene.View, files ...string) (*skin.Pack, error) {
	return skin.Load("pack", memoryFS(files...), skin.Options{Views: []*scene.View{view}})
}

// testScene returns a skin.xml with one scene, called "test".
func testScene(entities string) string {
	return `<skin><scene name="test">` + entities + `</scene></skin>`
}

const justNotes = `<entity name="field"><playfield lane-width="100"/><notes/></entity>`

// fieldView returns a view for testScene with a combo of 12, and four lanes with the given notes.
func fieldView(notes ...scene.FieldNote) *scene.View {
	view := &scene.View{Scene: "test"}
	view.Field("field", "", &scene.Field{Lanes: make([]scene.Lane, 4), Notes: notes})
	view.Int("combo", "", func() int { return 12 })
	return view
}

// drawn returns a frame of 1280 x 720 with a view's scene in it.
func drawn(pack *skin.Pack, view *scene.View, now time.Duration) *draw.Frame {
	var frame draw.Frame
	frame.Reset(1280, 720)
	pack.Scene(view).Draw(&scene.Canvas{Frame: &frame, Now: now})
	return &frame
}

// linesShown draws a scene in frame, and returns its lines of text.
func linesShown(frame *draw.Frame, s *scene.Scene) string {
	frame.Reset(1280, 720)
	s.Draw(&scene.Canvas{Frame: frame})
	return lines(frame)
}

// lines returns the lines of text in a frame, with | between them.
func lines(frame *draw.Frame) string {
	var all []string
	for _, run := range frame.Runs {
		all = append(all, frame.Text(run))
	}
	return strings.Join(all, "|")
}

func redPNG(t testing.TB) string {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	img.SetNRGBA(0, 0, color.NRGBA{R: 255, A: 255})
	return string(must.Get(picture.PNG(img))(t))
}

// blankPNG returns a PNG that is clear but for its first pixel.
func blankPNG(t testing.TB, width, height int) string {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	img.SetNRGBA(0, 0, color.NRGBA{R: uint8(width), G: uint8(height), A: 255})
	return string(must.Get(picture.PNG(img))(t))
}
