package bitmapfont

import (
	"cmp"
	"fmt"
	"image"
)

// Grid says how a sheet is cut into equal cells, and what they hold.
// The zero Grid is U+0020 to U+007E, eight to a row.
type Grid struct {
	Columns, Rows int    // with no Rows, as many as the characters need
	Characters    []rune // in the cells' order
	Proportional  bool   // each glyph is as wide as its ink, not as its cell
}

const gridColumns = 8

// NewGrid returns the font on a sheet. A sheet without transparency lies on the colour of its first pixel.
func NewGrid(sheet image.Image, grid Grid) (*Font, error) { return newGrid(newPage(sheet), grid) }

func newGrid(sheet page, grid Grid) (*Font, error) {
	characters := grid.Characters
	if characters == nil {
		for r := ' '; r <= '~'; r++ {
			characters = append(characters, r)
		}
	}
	c, err := cutCells(sheet, cmp.Or(grid.Columns, gridColumns), grid.Rows, len(characters))
	if err != nil {
		return nil, err
	}
	f := &Font{Measures: Metrics{LineHeight: float32(c.size.Y), Base: float32(whole(usualBase * float32(c.size.Y)))}, Glyphs: map[rune]Glyph{}}
	gap := float32(max(1, c.size.Y/12))
	for i, r := range characters {
		g := Glyph{Image: c.cell(i), Advance: float32(c.size.X)}.Trimmed()
		switch {
		case g.Image == nil && r != ' ': // an empty cell is left to the next font
			continue
		case grid.Proportional && g.Image == nil:
			g.Advance = float32(whole(0.4 * g.Advance))
		case grid.Proportional:
			g.X, g.Advance = 0, float32(g.Image.Rect.Dx())+gap
		}
		f.Glyphs[r] = g
	}
	for _, r := range "01EH" { // these stand on the baseline, the last most surely
		if g := f.Glyphs[r]; g.Image != nil {
			f.Measures.Base = g.Y + float32(g.Image.Rect.Dy())
		}
	}
	for r, g := range f.Glyphs {
		g.Y -= f.Measures.Base
		f.Glyphs[r] = g
	}
	return f, nil
}

// cells is a sheet cut into equal cells, numbered along its rows.
type cells struct {
	sheet   page
	columns int
	size    image.Point
}

func cutCells(sheet page, columns, rows, count int) (cells, error) {
	if rows == 0 && columns > 0 {
		rows = (count + columns - 1) / columns
	}
	size := sheet.bounds().Size()
	switch {
	case columns <= 0 || rows <= 0 || columns > size.X || rows > size.Y || size.X%columns != 0 || size.Y%rows != 0:
		return cells{}, fmt.Errorf("%d x %d pixels do not divide into %d columns and %d rows", size.X, size.Y, columns, rows)
	case columns*rows < count:
		return cells{}, fmt.Errorf("%d columns and %d rows are too few for %d cells", columns, rows, count)
	}
	return cells{sheet.keyed(), columns, image.Pt(size.X/columns, size.Y/rows)}, nil
}

func (c cells) cell(i int) *image.NRGBA {
	return c.sheet.cut(area(i%c.columns*c.size.X, i/c.columns*c.size.Y, c.size.X, c.size.Y).Add(c.sheet.bounds().Min), allChannels)
}
