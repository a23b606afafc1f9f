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

	"github.com/stavefall/stavefall/internal/hangul"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Open reads a font of any kind. An image is a sheet, which the words between the dots of its name describe:
//
//	NAME.png               a grid of U+0020 to U+007E, eight to a row
//	NAME.16x6.png          one of 16 columns and 6 rows
//	NAME.proportional.png  one whose glyphs are as wide as their ink
//	NAME.hangul.png        jamo, with two forms of each initial and one of each medial and final
//	NAME.8x4x4.png         jamo, with eight forms of each initial and four of each medial and final
//
// A text file beside a grid, with its name but ending in .txt, lists its characters, a line to a row.
// A file of 11,520 bytes that is no BMFont is 8x4x4 jamo in raw 16 x 16 cells. Anything else is a
// BMFont in text, XML or binary form.
//
// A BMFont with a missing page, or a glyph outside its page, gives both a font and an error, which
// Problems can list. The font lacks the glyphs concerned, so a Face takes those from another.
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
	if isRawJamo(data) {
		return newHangul(rawSheet(data), hangul.Scheme8x4x4, gridSpec{columns: 1})
	}
	return openBMFont(name, data, read)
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
	}
	if err != nil {
		cause := cmp.Or(errors.Unwrap(err), err) // without the file's name, which an error from reading adds
		return []Problem{problem.In(name, "%v", cause)}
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
	var spec gridSpec
	var scheme *hangul.Scheme
	words := strings.Split(strings.ToLower(path.Base(name)), ".")
	for _, word := range words[1 : len(words)-1] {
		switch word {
		case "proportional":
			spec.proportional = true
		case "hangul":
			scheme = hangul.SimpleScheme
		case "8x4x4":
			scheme = hangul.Scheme8x4x4
		default:
			if _, err := fmt.Sscanf(word+"\n", "%dx%d\n", &spec.columns, &spec.rows); err != nil {
				return nil, fmt.Errorf("%q in the name must be proportional, hangul, 8x4x4, or columns and rows such as 16x6", word)
			}
		}
	}
	if scheme != nil {
		return newHangul(sheet, scheme, spec)
	}
	if listed, err := read(strings.TrimSuffix(name, path.Ext(name)) + ".txt"); err == nil {
		spec.setCharacters(text.Decode(listed, ""))
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return newGrid(sheet, spec)
}

// A raw 8x4x4 font is 360 cells of 16 x 16 bits, of which the first is blank.
const (
	rawSide = 16
	rawCell = rawSide * rawSide / 8
	rawSize = 360 * rawCell
)

func isRawJamo(data []byte) bool {
	return len(data) == rawSize && bytes.Equal(data[:rawCell], make([]byte, rawCell))
}

// rawSheet unpacks bits, the highest of each byte first, into one column of cells.
func rawSheet(data []byte) page {
	sheet := image.NewGray(image.Rect(0, 0, rawSide, 8*len(data)/rawSide))
	for i := range sheet.Pix {
		if data[i/8]&(0x80>>(i%8)) != 0 {
			sheet.Pix[i] = 255
		}
	}
	return page{grey: sheet}
}
