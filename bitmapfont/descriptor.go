package bitmapfont

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
)

// descriptor is what a BMFont's .fnt file says.
type descriptor struct {
	Form             string // "text", "xml" or "binary"
	LineHeight, Base int
	Packed           bool // each channel of a page holds glyphs of its own
	Pages            map[int]pageFile
	Chars            map[rune]charRecord
	Pairs            map[[2]rune]float32 // kerning
}

// pageFile is an image that a descriptor names.
type pageFile struct {
	File string
	Line int // of the descriptor; 0 in binary form
}

// charRecord is where a character's glyph lies.
type charRecord struct {
	ID            rune
	Area          image.Rectangle
	Offset        image.Point // from the pen, at the top of the line
	Advance       int
	Page, Channel int
	Line          int // of the descriptor; 0 in binary form
}

// parseDescriptor reads a .fnt file in any of its three forms. Problems call it name.
// The counts that it declares are often wrong, and are ignored.
func parseDescriptor(name string, data []byte) (*descriptor, error) {
	d := &descriptor{Pages: map[int]pageFile{}, Chars: map[rune]charRecord{}, Pairs: map[[2]rune]float32{}}
	var line int
	var err error
	if blocks, isBinary := bytes.CutPrefix(data, []byte(binaryMagic)); isBinary {
		d.Form = "binary"
		err = d.parseBinary(blocks)
	} else if content := text.Decode(data, ""); strings.HasPrefix(strings.TrimSpace(content), "<") {
		d.Form = "xml"
		line, err = d.parseXML(content)
	} else {
		d.Form = "text"
		line, err = d.parseText(content)
	}
	switch {
	case err != nil:
		return nil, faultAt(name, line, "%v", err)
	case d.LineHeight <= 0 || d.LineHeight > limit.TextureSide:
		return nil, faultAt(name, 0, "not a BMFont: it needs a common lineHeight from 1 to %d", limit.TextureSide)
	case len(d.Chars) == 0:
		return nil, faultAt(name, 0, "the font has no characters")
	}
	return d, nil
}

// parseText reads the text form. With an error it returns the line.
func (d *descriptor) parseText(content string) (int, error) {
	if !strings.Contains(content, "\n") {
		content = strings.ReplaceAll(content, "\r", "\n")
	}
	var r record
	for line := range strings.Lines(content) {
		r.line++
		r.split(line)
		if err := d.add(&r); err != nil {
			return r.line, err
		}
	}
	return 0, nil
}

// parseXML reads the XML form. With an error it returns the line.
func (d *descriptor) parseXML(content string) (int, error) {
	decoder := xml.NewDecoder(strings.NewReader(content))
	decoder.Strict = false // tools write letter="&" unescaped
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var r record
	for {
		r.line, _ = decoder.InputPos()
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return 0, nil
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return syntax.Line, errors.New(syntax.Msg)
		}
		if err != nil {
			return r.line, err
		}
		if element, ok := token.(xml.StartElement); ok {
			r.tag = element.Name.Local
			r.fields = r.fields[:0]
			for _, attr := range element.Attr {
				r.fields = append(r.fields, field{attr.Name.Local, attr.Value})
			}
			if err := d.add(&r); err != nil {
				return r.line, err
			}
		}
	}
}

func (d *descriptor) add(r *record) error {
	switch strings.ToLower(r.tag) {
	case "common":
		d.LineHeight = r.number("lineHeight")
		d.Base = r.number("base")
		d.Packed = r.number("packed") != 0
	case "page":
		d.Pages[r.number("id")] = pageFile{File: strings.Clone(r.text("file")), Line: r.line} // so as not to keep the whole file alive
	case "char":
		for _, key := range [...]string{"id", "xadvance"} {
			if r.text(key) == "" {
				return fmt.Errorf("the char has no %s", key)
			}
		}
		c := charRecord{
			ID:      rune(r.number("id")),
			Area:    rectAt(r.number("x"), r.number("y"), r.number("width"), r.number("height")),
			Offset:  image.Pt(r.number("xoffset"), r.number("yoffset")),
			Advance: r.number("xadvance"),
			Page:    r.number("page"),
			Channel: r.number("chnl"),
			Line:    r.line,
		}
		d.Chars[c.ID] = c
	case "kerning":
		pair := [2]rune{rune(r.number("first")), rune(r.number("second"))}
		d.Pairs[pair] = float32(r.number("amount"))
	}
	return r.err
}

// record is one line or element of a descriptor.
type record struct {
	tag    string
	fields []field
	line   int
	err    error // from the first value that is not a number
}

type field struct{ key, value string }

// split fills r from a line such as: page id=0 file="my font.png"
func (r *record) split(line string) {
	const maxFields = 32 // no record has half as many
	r.tag, line = cutWord(line)
	r.fields = r.fields[:0]
	for len(r.fields) < maxFields {
		key, rest, found := strings.Cut(line, "=")
		if !found {
			return
		}
		key = strings.TrimSpace(key)
		// Only the last word is the key: tools write letter=""" for a quote, which leaves a stray one before it.
		f := field{key: key[strings.LastIndexAny(key, " \t")+1:]}
		f.value, line = cutValue(rest)
		r.fields = append(r.fields, f)
	}
}

// cutValue cuts a word or a quoted string from the start of s.
func cutValue(s string) (value, rest string) {
	if quoted, ok := strings.CutPrefix(strings.TrimLeft(s, " "), `"`); ok {
		value, rest, _ = strings.Cut(quoted, `"`)
		return value, rest
	}
	value, rest = cutWord(s)
	if strings.Contains(value, "=") { // the value is empty, and that is the next field
		return "", s
	}
	return value, rest
}

func cutWord(s string) (word, rest string) {
	s = strings.TrimLeftFunc(s, unicode.IsSpace)
	if end := strings.IndexFunc(s, unicode.IsSpace); end >= 0 {
		return s[:end], s[end:]
	}
	return s, ""
}

func (r *record) text(key string) string {
	for _, f := range r.fields {
		if len(f.key) == len(key) && strings.EqualFold(f.key, key) {
			return f.value
		}
	}
	return ""
}

// number returns a value, rounded if the tool wrote fractions, or 0 if the key is absent.
func (r *record) number(key string) int {
	written := r.text(key)
	if written == "" {
		return 0
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(written), 64)
	if err != nil || math.IsNaN(n) || math.Abs(n) > math.MaxUint32 {
		if r.err == nil {
			r.err = fmt.Errorf("%s=%.20q must be a number", key, written)
		}
		return 0
	}
	return int(int32(int64(math.Round(n)))) // some tools write -1 as 4294967295
}
