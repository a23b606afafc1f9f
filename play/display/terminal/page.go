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
	ramp      = " .,:;ox%#@" // from dark to bright
)

// page is a frame as cells.
type page struct {
	columns, rows int
	cells         []cell
	picture       *image.RGBA
	renderer      raster.Renderer
	quads         []draw.Quad
}

type cell struct {
	text       string // empty for the second half of a wide character
	ink, paper rgb
	written    bool // it is text, not picture
}

type rgb [3]uint8

// resembles reports whether two cells are so alike that sending the change would only waste the network.
func (c cell) resembles(other cell) bool {
	const unnoticed = 6
	near := func(a, b rgb) bool {
		return max(a[0], b[0])-min(a[0], b[0]) <= unnoticed && max(a[1], b[1])-min(a[1], b[1]) <= unnoticed && max(a[2], b[2])-min(a[2], b[2]) <= unnoticed
	}
	return c.text == other.text && near(c.ink, other.ink) && near(c.paper, other.paper)
}

func (p *page) draw(frame *draw.Frame, ascii bool) {
	if p.columns != frame.Width || p.rows != frame.Height/2 {
		p.columns, p.rows = frame.Width, frame.Height/2
		p.cells, p.picture = make([]cell, p.columns*p.rows), image.NewRGBA(image.Rect(0, 0, p.columns, 2*p.rows))
	}
	p.quads = slices.DeleteFunc(append(p.quads[:0], frame.Quads...), func(q draw.Quad) bool { return q.Glyph })
	p.renderer.Draw(p.picture, p.quads)
	for row := range p.rows {
		upper, lower := p.picture.Pix[2*row*p.picture.Stride:], p.picture.Pix[(2*row+1)*p.picture.Stride:]
		for column := range p.columns {
			c := cell{text: upperHalf, ink: rgb(upper[4*column:]), paper: rgb(lower[4*column:])}
			if ascii {
				shade := max(brightness(c.ink), brightness(c.paper)) * len(ramp) / 256 // a thin note must not fade between rows
				c = cell{text: ramp[shade : shade+1]}
			}
			p.cells[row*p.columns+column] = c
		}
	}
	for _, run := range frame.Runs {
		if opacity := run.Color.A * showing(run, frame.Quads[run.Above:]); opacity > 0.3 {
			p.write(run, text.Line(frame.Text(run)), opacity)
		}
	}
}

// showing returns how much of a run is seen through what is drawn over it, at its clearest point.
func showing(run draw.Run, over []draw.Quad) (most float32) {
	for _, across := range [...]float32{0.5, 0.1, 0.9} {
		seen, at := float32(1), run.Box.At(draw.Vec{X: across, Y: 0.5})
		for i := range over {
			if q := &over[i]; !q.Glyph && q.Dst.Contains(at) {
				seen *= 1 - raster.Opacity(q, at)
			}
		}
		if most = max(most, seen); most == 1 {
			break
		}
	}
	return most
}

// write puts a line of text on the row nearest to it. Lines that lie closer than rows do
// would hide one another, so it takes the next row instead where that one is free.
func (p *page) write(run draw.Run, line string, opacity float32) {
	width, anchor := uniseg.StringWidth(line), run.Box.At(draw.Vec{X: run.Align, Y: 0.5})
	column := max(0, min(int(math.Round(float64(anchor.X-run.Align*float32(width)))), p.columns-width))
	row := int(anchor.Y / 2)
	if row < 0 || row >= p.rows {
		return
	}
	if p.taken(row, column, width) && row+1 < p.rows && !p.taken(row+1, column, width) {
		row++
	}
	ink := rgb{toByte(run.Color.R / run.Color.A), toByte(run.Color.G / run.Color.A), toByte(run.Color.B / run.Color.A)}
	cells := p.cells[row*p.columns:][:p.columns]
	if cells[column].text == "" { // half of a wide character cannot stay
		cells[column-1].text = " "
	}
	for state := -1; line != ""; {
		var character string
		character, line, width, state = uniseg.FirstGraphemeClusterInString(line, state)
		if column+width > p.columns {
			break
		}
		for end := column + width; column < end; column, character = column+1, "" {
			paper := cells[column].paper
			if !cells[column].written {
				paper = mixed(cells[column].ink, paper, 0.5)
			}
			cells[column] = cell{character, mixed(paper, ink, opacity), paper, true}
		}
	}
	if column < p.columns && cells[column].text == "" {
		cells[column].text = " "
	}
}

func (p *page) taken(row, column, width int) bool {
	cells := p.cells[row*p.columns:][column:min(column+width, p.columns)]
	return slices.ContainsFunc(cells, func(c cell) bool { return c.written })
}

func mixed(from, to rgb, share float32) (c rgb) {
	for i := range c {
		c[i] = uint8(float32(from[i]) + (float32(to[i])-float32(from[i]))*share)
	}
	return c
}

func brightness(c rgb) int { return (299*int(c[0]) + 587*int(c[1]) + 114*int(c[2])) / 1000 }

func toByte(part float32) uint8 { return uint8(255 * min(part, 1)) }
