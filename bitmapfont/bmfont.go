package bitmapfont

import (
	"image"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Font is a Source whose glyphs are all in memory.
type Font struct {
	Measures Metrics
	Glyphs   map[rune]Glyph
	Pairs    map[[2]rune]float32
}

// Glyph implements Source.
func (f *Font) Glyph(r rune) (Glyph, bool) {
	g, ok := f.Glyphs[r]
	return g, ok
}

// Kerning implements Source.
func (f *Font) Kerning(left, right rune) float32 { return f.Pairs[[2]rune{left, right}] }

// Metrics implements Source.
func (f *Font) Metrics() Metrics { return f.Measures }

// ReadBMFont reads the BMFont text descriptor called name, and its pages, through read.
func ReadBMFont(name string, read func(name string) ([]byte, error)) (*Font, error) {
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	f := &Font{Glyphs: map[rune]Glyph{}, Pairs: map[[2]rune]float32{}}
	pages := map[int]*image.NRGBA{}
	for i, line := range strings.Split(text.DecodeUTF8(data), "\n") {
		switch tag, r := parseRecord(line); tag {
		case "common":
			f.Measures = Metrics{LineHeight: float32(r.number("lineHeight")), Base: float32(r.number("base"))}
		case "page":
			file, err := read(path.Join(path.Dir(name), r["file"]))
			if err == nil {
				pages[r.number("id")], err = picture.Decode(file)
			}
			if err != nil {
				return nil, problem.AtLine(name, i+1, "%v", err)
			}
		case "char":
			g := Glyph{X: float32(r.number("xoffset")), Y: float32(r.number("yoffset")) - f.Measures.Base, Advance: float32(r.number("xadvance"))}
			area := image.Rect(0, 0, r.number("width"), r.number("height")).Add(image.Pt(r.number("x"), r.number("y")))
			if page := pages[r.number("page")]; page == nil || !area.In(page.Rect) {
				return nil, problem.AtLine(name, i+1, "the glyph lies outside its page")
			} else if !area.Empty() {
				g.Image = picture.Part(page, area)
			}
			f.Glyphs[rune(r.number("id"))] = g
		case "kerning":
			f.Pairs[[2]rune{rune(r.number("first")), rune(r.number("second"))}] = float32(r.number("amount"))
		}
	}
	if f.Measures.LineHeight <= 0 {
		return nil, problem.In(name, "not a BMFont in text form: it gives no lineHeight")
	}
	return f, nil
}

// record is the key=value pairs of one line.
type record map[string]string

var pair = regexp.MustCompile(`(\w+)=("[^"]*"|\S*)`)

func parseRecord(line string) (tag string, r record) {
	tag, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	r = record{}
	for _, match := range pair.FindAllStringSubmatch(rest, -1) {
		r[match[1]] = strings.Trim(match[2], `"`)
	}
	return tag, r
}

func (r record) number(key string) int {
	n, _ := strconv.Atoi(r[key]) // a missing key is zero
	return n
}
