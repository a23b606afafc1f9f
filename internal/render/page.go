package render

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/stavefall/stavefall/chart/notation"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// The layout of a page of sheet music, in pixels. Printed as wide as A4, its staves have the usual size of 7 mm.
const (
	pageWidth      = 1440
	pageStaffSpace = 12
	pageHeading    = 180
	pageFoot       = 60
)

// MaxPageLines is the most lines of music on a page. Few programs open a picture that is much higher.
const MaxPageLines = 150

// ErrPageTooLong is wrapped when music takes more than MaxPageLines.
var ErrPageTooLong = fmt.Errorf("the limit for a page is %d", MaxPageLines)

// Page is some bars of sheet music under a heading.
type Page struct {
	Title, Subtitle string
	Music           *notation.Sheet
	Bars            notation.Bars
}

// Picture draws the page in shades of grey, with a skin's fonts and its scenes page-heading and page-line.
// It draws a line at a time, so that only the picture grows with the music.
func (p Page) Picture(pack *skin.Pack) (image.Image, error) {
	headingView := &scene.View{Scene: "page-heading"}
	headingView.Text("title", "the song's title", func() string { return p.Title })
	headingView.Text("subtitle", "its artist, and the part", func() string { return p.Subtitle })
	music := view.NewPage(p.Music, p.Bars)
	lineView := &scene.View{Scene: "page-line"}
	lineView.Sheet("sheet", "one line of the music", &music.Sheet)
	lineScene := pack.Scene(lineView)

	var frame draw.Frame
	lineHeight := func() int { return int(math.Ceil(float64(music.RowHeight * pageStaffSpace))) }
	drawLine := func() {
		frame.Reset(pageWidth, lineHeight())
		lineScene.Draw(&scene.Canvas{Frame: &frame})
	}
	drawLine()
	lines := music.LineCount()
	if lines == 0 {
		return nil, errors.New("the skin's scene page-line draws no sheet music")
	}
	if lines > MaxPageLines {
		return nil, fmt.Errorf("the music takes %d lines, and %w", lines, ErrPageTooLong)
	}

	tops := []int{pageHeading} // of each line, and of the foot
	for line := range lines {
		music.Show(line)
		tops = append(tops, tops[line]+lineHeight())
	}
	paper := newPaper(tops[lines] + pageFoot)
	for line := range lines {
		music.Show(line)
		drawLine()
		paper.print(&frame, tops[line])
	}
	frame.Reset(pageWidth, pageHeading)
	fourByThree := draw.Rect{W: pageWidth, H: pageWidth * 3 / 4} // so that the heading's units do not depend on its height
	pack.Scene(headingView).Draw(&scene.Canvas{Frame: &frame, Area: fourByThree})
	paper.print(&frame, 0)
	return paper.page, nil
}

// paper is a white page, on which frames are printed as strips of its whole width.
type paper struct {
	page     *image.Gray
	strip    []uint8 // the pixels of the latest frame, kept for their memory
	renderer raster.Renderer
}

func newPaper(height int) *paper {
	white := bytes.Repeat([]byte{255}, pageWidth*height)
	return &paper{page: &image.Gray{Pix: white, Stride: pageWidth, Rect: image.Rect(0, 0, pageWidth, height)}}
}

// print draws a frame over white from row top down. It keeps the green, which is near enough the brightness.
func (p *paper) print(frame *draw.Frame, top int) {
	rows := p.page.Pix[top*pageWidth:][:frame.Height*pageWidth]
	p.strip = p.strip[:0]
	whiteRow := bytes.Repeat([]byte{255}, 4*pageWidth)
	for range frame.Height {
		p.strip = append(p.strip, whiteRow...)
	}
	p.renderer.DrawOver(&image.RGBA{Pix: p.strip, Stride: len(whiteRow), Rect: image.Rect(0, 0, pageWidth, frame.Height)}, frame.Quads)
	for i := range rows {
		rows[i] = p.strip[4*i+1]
	}
}
