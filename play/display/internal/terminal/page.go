package terminal

import (
	"image"
	"math"
	"slices"

	"github.com/rivo/uniseg"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/skin/draw"
)

const (
	upperHalf = "▀"
	shades    = " .,:;ox%#@" // from dark to bright
	// faintestText is the opacity below which text is left out, since its cells would blot out the picture.
	faintestText = 0.3
)

// page is a frame as cells.
type page struct {
	columns, rows int
	cells         []cell
	picture       *image.RGBA // two pixels for each cell
	renderer      raster.Renderer
}

// draw turns a frame's quads into the picture, and writes its runs of text over that.
func (p *page) draw(frame *draw.Frame, ascii bool) {
	p.resize(frame.Width, frame.Height/2)
	p.renderer.Draw(p.picture, frame.Quads)
	for row := range p.rows {
		upper := p.picture.Pix[2*row*p.picture.Stride:]
		lower := upper[p.picture.Stride:]
		for column := range p.columns {
			p.cells[row*p.columns+column] = pictureCell(rgb(upper[4*column:]), rgb(lower[4*column:]), ascii)
		}
	}
	for _, run := range frame.Runs {
		if opacity := run.Color.A * visibility(run, frame.Quads[run.Above:]); opacity > faintestText {
			p.write(run, text.Line(frame.Text(run)), opacity)
		}
	}
}

func (p *page) resize(columns, rows int) {
	if p.columns == columns && p.rows == rows {
		return
	}
	p.columns, p.rows = columns, rows
	p.cells = make([]cell, columns*rows)
	p.picture = image.NewRGBA(image.Rect(0, 0, columns, 2*rows))
}

func pictureCell(upper, lower rgb, ascii bool) cell {
	if !ascii {
		return cell{text: upperHalf, foreground: upper, background: lower}
	}
	// The brighter half counts, so that a thin note does not fade as it passes between rows.
	shade := max(upper.brightness(), lower.brightness()) * len(shades) / 256
	return cell{text: shades[shade : shade+1]}
}

// visibility returns how much of a run is seen through the quads over it, at the clearest of three points.
func visibility(run draw.Run, over []draw.Quad) float32 {
	var clearest float32
	for _, across := range [...]float32{0.5, 0.1, 0.9} {
		point := run.Box.At(draw.Vec{X: across, Y: 0.5})
		seen := float32(1)
		for i := range over {
			seen *= 1 - raster.Opacity(&over[i], point)
		}
		clearest = max(clearest, seen)
		if clearest == 1 {
			break
		}
	}
	return clearest
}

// write puts a line of text on the row nearest to it. Lines that lie closer than rows do
// would hide one another, so it takes the next row instead where that one is free.
func (p *page) write(run draw.Run, line string, opacity float32) {
	width := uniseg.StringWidth(line)
	anchor := run.Box.At(draw.Vec{X: run.Align, Y: 0.5})
	column := int(math.Round(float64(anchor.X - run.Align*float32(width))))
	column = max(0, min(column, p.columns-width))
	row := int(anchor.Y / 2)
	if row < 0 || row >= p.rows {
		return
	}
	if p.hasText(row, column, width) && row+1 < p.rows && !p.hasText(row+1, column, width) {
		row++
	}
	writeCells(p.row(row), column, line, opaqueColor(run.Color), opacity)
}

func (p *page) row(row int) []cell { return p.cells[row*p.columns:][:p.columns] }

func (p *page) hasText(row, column, width int) bool {
	cells := p.row(row)[column:min(column+width, p.columns)]
	return slices.ContainsFunc(cells, func(c cell) bool { return c.isText })
}

// writeCells writes as much of line as fits in a row. A wide character that it covers half of is blanked.
func writeCells(row []cell, column int, line string, ink rgb, opacity float32) {
	if row[column].text == "" {
		row[column-1].text = " "
	}
	state := -1
	for line != "" {
		var character string
		var width int
		character, line, width, state = uniseg.FirstGraphemeClusterInString(line, state)
		if column+width > len(row) {
			break
		}
		for range width {
			background := row[column].background
			if !row[column].isText { // the average of the cell's two pixels
				background = row[column].foreground.toward(background, 0.5)
			}
			row[column] = cell{text: character, foreground: background.toward(ink, opacity), background: background, isText: true}
			character = ""
			column++
		}
	}
	if column < len(row) && row[column].text == "" {
		row[column].text = " "
	}
}

// opaqueColor undoes the premultiplication of a colour.
func opaqueColor(c draw.Color) rgb {
	toByte := func(part float32) uint8 { return uint8(255 * min(part/c.A, 1)) }
	return rgb{toByte(c.R), toByte(c.G), toByte(c.B)}
}
