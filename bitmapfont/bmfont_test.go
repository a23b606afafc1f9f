package bitmapfont_test

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

type folder map[string][]byte

func (f folder) read(name string) ([]byte, error) {
	if data, ok := f[name]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

const (
	textForm = `info face="a b" size=-8 charset= unicode=1
common lineHeight=10 base=8 packed=0
page id=0 file="p 1.png"
chars count=7
char id=65 x=1 y=0 width=2 height=2 xoffset=-1 yoffset=3 xadvance=4 page=0 chnl=4 letter="""
kerning first=65 second=65 amount=-2
`
	xmlForm = `<?xml version="1.0" encoding="windows-1252"?>
<font><common lineHeight="10" base="8"/><pages><page id="0" file="p 1.png"/></pages>
<chars><char id="65" x="1" y="0" width="2" height="2" xoffset="-1" yoffset="3" xadvance="4.0" page="0" chnl="4" letter="&"/></chars>
<kernings><kerning first="65" second="65" amount="-2"/></kernings></font>`
)

func binaryForm() string {
	data := []byte("BMF\x03")
	addBlock := func(kind byte, block string) {
		data = append(data, kind)
		data = binary.LittleEndian.AppendUint32(data, uint32(len(block)))
		data = append(data, block...)
	}
	const common, pages, chars, kerning = 2, 3, 4, 5
	addBlock(common, "\x0a\x00\x08\x00\x04\x00\x02\x00\x01\x00\x00\x00\x00\x00\x00")
	addBlock(pages, "p 1.png\x00")
	addBlock(chars, "A\x00\x00\x00\x01\x00\x00\x00\x02\x00\x02\x00\xff\xff\x03\x00\x04\x00\x00\x04")
	addBlock(kerning, "A\x00\x00\x00A\x00\x00\x00\xfe\xff")
	return string(data)
}

// fontWith returns the files of a font whose one page is all of one colour.
func fontWith(t testing.TB, descriptor string, pixel color.NRGBA) folder {
	page := image.NewNRGBA(image.Rect(0, 0, 4, 2))
	for i := range 8 {
		page.SetNRGBA(i%4, i/4, pixel)
	}
	return folder{"f/a.fnt": []byte(descriptor), "f/p 1.png": must.Get(picture.PNG(page))(t)}
}

func TestEveryFormAndPageReadsAlike(t *testing.T) {
	orange := color.NRGBA{200, 100, 50, 128}
	packed := strings.Replace(textForm, "packed=0", "packed=1", 1)
	for name, c := range map[string]struct {
		descriptor   string
		stored, want color.NRGBA
	}{
		"text":           {textForm, orange, orange},
		"xml":            {xmlForm, orange, orange},
		"binary":         {binaryForm(), orange, orange},
		"windows":        {"\ufeff" + strings.ReplaceAll(textForm, "\n", "\r\n"), orange, orange},
		"tabs":           {strings.ReplaceAll(textForm, " x", "\tx"), orange, orange},
		"author's path":  {strings.Replace(textForm, `"p 1`, `"C:\art\p 1`, 1), orange, orange},
		"grey page":      {textForm, color.NRGBA{90, 90, 90, 255}, color.NRGBA{255, 255, 255, 90}},
		"black page":     {textForm, color.NRGBA{A: 90}, color.NRGBA{255, 255, 255, 90}},
		"packed channel": {packed, color.NRGBA{200, 100, 50, 0}, color.NRGBA{255, 255, 255, 200}},
	} {
		font := must.Get(bitmapfont.Open("f/a.fnt", fontWith(t, c.descriptor, c.stored).read))(t)
		g, _ := font.Glyph('A')
		got := fmt.Sprint(font.Metrics(), font.Kerning('A', 'A'), g.X, g.Y, g.Advance, g.Image.Rect.Size(), g.Image.NRGBAAt(1, 1))
		if want := fmt.Sprint("{10 8} -2 -1 -5 4 (2,2) ", c.want); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for _, c := range []struct {
		descriptor, want string
		usable           bool
	}{
		{strings.Replace(textForm, "p 1", "gone", 1), `f/a.fnt:3: page "gone.png": there is no such file`, true},
		{strings.Replace(textForm, "x=1", "x=3", 1), "f/a.fnt:5: the glyph of U+0041 'A' lies outside its page", true},
		{strings.Replace(xmlForm, `page="0"`, `page="2"`, 1), "f/a.fnt:3: the glyph of U+0041 'A' lies outside its page", true},
		{strings.Replace(textForm, "width=2", "width=two", 1), `f/a.fnt:5: width="two" must be a number`, false},
		{strings.Split(textForm, "xoffset")[0], "f/a.fnt:5: the char has no xadvance", false},
		{xmlForm[:150], "f/a.fnt:3: unexpected EOF", false},
		{binaryForm()[:12], "f/a.fnt: the file is cut short", false},
		{"hello", "f/a.fnt: not a BMFont", false},
	} {
		font, err := bitmapfont.Open("f/a.fnt", fontWith(t, c.descriptor, color.NRGBA{}).read)
		problems := bitmapfont.Problems("f/a.fnt", err)
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), c.want) || (font != nil) != c.usable {
			t.Errorf("got %v and %v, want %s", font, problems, c.want)
		} else if c.usable && len(lay(bitmapfont.NewFace(font), "A", bitmapfont.Style{Size: 10}).Glyphs) != 1 {
			t.Errorf("%s: no font stood in", c.want)
		}
	}
}

func TestABakedFontReadsBackFromSeveralPages(t *testing.T) {
	var runes []rune
	for r := ' '; r < 'ÿ'; r++ {
		runes = append(runes, r)
	}
	baked := must.Get(bitmapfont.Bake(goregular.TTF, 270, runes))(t)
	baked.Pairs[[2]rune{'A', 'V'}] = -9
	written := folder(must.Get(baked.Files("go"))(t))
	read, _ := must.Get(bitmapfont.Open("go.fnt", written.read))(t).(*bitmapfont.BMFont)
	if len(read.Pages) < 2 || read.Kerning('A', 'V') != -9 || read.Metrics() != baked.Metrics() {
		t.Fatalf("%d pages, kerning %v, metrics %v", len(read.Pages), read.Kerning('A', 'V'), read.Metrics())
	}
	describe := func(g bitmapfont.Glyph, _ bool) string {
		covered, _ := ink(g.Image)
		return fmt.Sprint(g.X, g.Y, g.Advance, g.Image.Rect.Size(), covered)
	}
	for _, r := range "Ag.-É" {
		if got, want := describe(read.Glyph(r)), describe(baked.Glyph(r)); got != want {
			t.Errorf("%c: got %s, want %s", r, got, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	for _, descriptor := range []string{textForm, xmlForm, binaryForm()} {
		f.Add(descriptor, "AA é")
	}
	f.Fuzz(func(t *testing.T, descriptor, text string) {
		font, err := bitmapfont.Open("f/a.fnt", fontWith(t, descriptor, color.NRGBA{A: 9}).read)
		if font == nil && err == nil {
			t.Fatal("neither a font nor an error")
		}
		if font != nil {
			lay(bitmapfont.NewFace(font), text, bitmapfont.Style{Size: 10, Width: 30, Wrap: true, Tabular: true})
		}
	})
}
