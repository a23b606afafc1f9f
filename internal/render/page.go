package render

import (
	"errors"
	"fmt"
	"image"
	imagedraw "image/draw"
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
	page := image.NewGray(image.Rect(0, 0, pageWidth, tops[lines]+pageFoot))
	imagedraw.Draw(page, page.Rect, image.White, image.Point{}, imagedraw.Src)
	for line := range lines {
		music.Show(line)
		drawLine()
		pasteGrey(page, tops[line], raster.Image(&frame))
	}
	frame.Reset(pageWidth, pageHeading)
	fourByThree := draw.Rect{W: pageWidth, H: pageWidth * 3 / 4} // so that the heading's units do not depend on its height
	pack.Scene(headingView).Draw(&scene.Canvas{Frame: &frame, Area: fourByThree})
	pasteGrey(page, 0, raster.Image(&frame))
	return page, nil
}

// pasteGrey copies the green of a strip, which is near enough its brightness, onto a page of its width from row top down.
func pasteGrey(page *image.Gray, top int, strip *image.RGBA) {
	rows := page.Pix[top*page.Stride:][:len(strip.Pix)/4]
	for i := range rows {
		rows[i] = strip.Pix[4*i+1]
	}
}
