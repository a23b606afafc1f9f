package bitmapfont

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Open reads a font of any kind. An image is a sheet, which the words between the dots of its name describe:
//
//	NAME.png               a grid of U+0020 to U+007E, eight to a row
//	NAME.16x6.png          one of 16 columns and 6 rows
//	NAME.proportional.png  one whose glyphs are as wide as their ink
//	NAME.hangul.png        jamo in SimpleScheme
//	NAME.8x4x4.png         jamo in Scheme8x4x4
//
// A text file beside a grid, with its name but ending in .txt, lists its characters, a line to a row.
// A file of 11,520 bytes that is no BMFont is 8x4x4 jamo in raw 16 x 16 cells. Anything else is read
// by ReadBMFont, so a font may come together with an error.
func Open(name string, read ReadFile) (Source, error) {
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	if isSheet(name) {
		font, err := openSheet(name, data, read)
		if err != nil {
			return nil, problem.In(name, "%v", err)
		}
		return font, nil
	}
	if len(data) == rawSize && !bytes.HasPrefix(data, []byte("BMF")) && bytes.Count(data[:rawCell], []byte{0}) == rawCell {
		return newHangul(rawSheet(data), Scheme8x4x4, Grid{Columns: 1})
	}
	font, err := ReadBMFont(name, func(file string) ([]byte, error) {
		if file == name {
			return data, nil
		}
		return read(file)
	})
	if font == nil {
		return nil, err
	}
	return font, err
}

// Problems lists the faults in an error from reading the font called name.
func Problems(name string, err error) []Problem {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var all []Problem
		for _, err := range joined.Unwrap() {
			all = append(all, Problems(name, err)...)
		}
		return all
	}
	if p, ok := errors.AsType[Problem](err); ok {
		return []Problem{p}
	} else if err != nil {
		return []Problem{problem.In(name, "%v", cmp.Or(errors.Unwrap(err), err))}
	}
	return nil
}

func isSheet(name string) bool {
	return slices.Contains([]string{".png", ".bmp"}, strings.ToLower(path.Ext(name)))
}

func openSheet(name string, data []byte, read ReadFile) (Source, error) {
	sheet, err := decodePage(data, false)
	if err != nil {
		return nil, err
	}
	var grid Grid
	var scheme *Scheme
	words := strings.Split(strings.ToLower(path.Base(name)), ".")
	for _, word := range words[1 : len(words)-1] {
		switch word {
		case "proportional":
			grid.Proportional = true
		case "hangul":
			scheme = SimpleScheme
		case "8x4x4":
			scheme = Scheme8x4x4
		default:
			if _, err := fmt.Sscanf(word+"\n", "%dx%d\n", &grid.Columns, &grid.Rows); err != nil {
				return nil, fmt.Errorf("%q in the name must be proportional, hangul, 8x4x4, or columns and rows such as 16x6", word)
			}
		}
	}
	if scheme != nil {
		return newHangul(sheet, scheme, grid)
	}
	if listed, err := read(strings.TrimSuffix(name, path.Ext(name)) + ".txt"); err == nil {
		grid.list(text.Decode(listed, ""))
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return newGrid(sheet, grid)
}

// list takes the characters from text with a line for each row, whose last cells may be unused.
func (g *Grid) list(listed string) {
	var rows [][]rune
	longest := 0
	for line := range strings.FieldsFuncSeq(listed, func(r rune) bool { return r == '\n' || r == '\r' }) {
		row := []rune(strings.TrimRight(line, " \t"))
		rows, longest = append(rows, row), max(longest, len(row))
	}
	g.Columns = cmp.Or(g.Columns, longest)
	for _, row := range rows {
		if len(g.Characters) > unicode.MaxRune || g.Columns > limit.TextureSide {
			return // no sheet has so many cells, as cutting it will say
		}
		g.Characters = append(append(g.Characters, row...), make([]rune, max(0, g.Columns-len(row)))...)
	}
}

// A raw 8x4x4 font is 360 cells of 16 x 16 bits, of which the first is blank.
const (
	rawSide = 16
	rawCell = rawSide * rawSide / 8
	rawSize = 360 * rawCell
)

func rawSheet(data []byte) page {
	sheet := image.NewGray(image.Rect(0, 0, rawSide, 8*len(data)/rawSide))
	for i := range sheet.Pix {
		sheet.Pix[i] = 255 * (data[i/8] >> (7 - i%8) & 1)
	}
	return page{grey: sheet}
}
