package bitmapfont

import (
	"cmp"
	"fmt"
	"image"
	"strings"
	"unicode"

	"github.com/stavefall/stavefall/internal/limit"
)

// gridSpec says how a sheet is cut into equal cells, and what they hold.
// Its zero value is U+0020 to U+007E, eight to a row.
type gridSpec struct {
	columns, rows int    // with no rows, as many as the characters need
	characters    []rune // in the cells' order
	proportional  bool   // each glyph is as wide as its ink, not as its cell
}

const usualColumns = 8

// setCharacters takes the characters from text with a line for each row. A short line leaves cells unused.
func (g *gridSpec) setCharacters(listed string) {
	var rows [][]rune
	longest := 0
	for line := range strings.FieldsFuncSeq(listed, func(r rune) bool { return r == '\n' || r == '\r' }) {
		row := []rune(strings.TrimRight(line, " \t"))
		rows = append(rows, row)
		longest = max(longest, len(row))
	}
	g.columns = cmp.Or(g.columns, longest)
	for _, row := range rows {
		if len(g.characters) > unicode.MaxRune || g.columns > limit.TextureSide {
			return // no sheet has so many cells, and cutCells reports that
		}
		unused := make([]rune, max(0, g.columns-len(row)))
		g.characters = append(g.characters, row...)
		g.characters = append(g.characters, unused...)
	}
}

// newGrid returns the font on a sheet.
func newGrid(sheet page, spec gridSpec) (Source, error) {
	characters := spec.characters
	if characters == nil {
		for r := ' '; r <= '~'; r++ {
			characters = append(characters, r)
		}
	}
	c, err := cutCells(sheet, cmp.Or(spec.columns, usualColumns), spec.rows, len(characters))
	if err != nil {
		return nil, err
	}
	const spaceWidth = 0.4 // in a proportional font, as a share of a cell
	letterGap := float32(max(1, c.size.Y/12))
	glyphs := map[rune]Glyph{}
	for i, r := range characters {
		g := Glyph{Image: c.cell(i), Advance: float32(c.size.X)}.Trimmed()
		switch {
		case g.Image == nil && r != ' ': // an empty cell is left to the next font
			continue
		case spec.proportional && g.Image == nil:
			g.Advance = float32(round(spaceWidth * g.Advance))
		case spec.proportional:
			g.X = 0
			g.Advance = float32(g.Image.Rect.Dx()) + letterGap
		}
		glyphs[r] = g
	}
	base := findBaseline(glyphs, c.size.Y)
	for r, g := range glyphs {
		g.Y -= base
		glyphs[r] = g
	}
	return &Font{Measures: Metrics{LineHeight: float32(c.size.Y), Base: base}, Glyphs: glyphs}, nil
}

// findBaseline returns how far down its cell a glyph that stands on the baseline ends.
func findBaseline(glyphs map[rune]Glyph, cellHeight int) float32 {
	for _, r := range "HE10" { // the most reliable first
		if g := glyphs[r]; g.Image != nil {
			return g.Y + float32(g.Image.Rect.Dy())
		}
	}
	return float32(round(usualBase * float32(cellHeight)))
}

// cells is a sheet cut into equal cells, numbered along its rows.
type cells struct {
	sheet   page
	columns int
	size    image.Point // of each
}

// cutCells divides a sheet that must hold count cells. If rows is 0, there are just enough for them.
func cutCells(sheet page, columns, rows, count int) (cells, error) {
	if rows == 0 && columns > 0 {
		rows = (count + columns - 1) / columns
	}
	size := sheet.bounds().Size()
	divides := func(length, parts int) bool { return parts > 0 && parts <= length && length%parts == 0 }
	if !divides(size.X, columns) || !divides(size.Y, rows) {
		return cells{}, fmt.Errorf("%d x %d pixels do not divide into %d columns and %d rows", size.X, size.Y, columns, rows)
	}
	if columns*rows < count {
		return cells{}, fmt.Errorf("%d columns and %d rows are too few for %d cells", columns, rows, count)
	}
	return cells{sheet: sheet.withoutBackground(), columns: columns, size: image.Pt(size.X/columns, size.Y/rows)}, nil
}

func (c cells) cell(i int) *image.NRGBA {
	column, row := i%c.columns, i/c.columns
	area := rectAt(column*c.size.X, row*c.size.Y, c.size.X, c.size.Y)
	return c.sheet.cut(area.Add(c.sheet.bounds().Min), allChannels)
}
