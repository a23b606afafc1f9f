package bitmapfont_test

import (
	"fmt"
	"image"
	"image/draw"
	"os"
	"strings"
	"testing"

	"github.com/gopxl/pixel/v2"
	peertext "github.com/gopxl/pixel/v2/ext/text"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// blocks returns a font with lines 10 high, in which each of the characters is a block that advances by 10.
func blocks(characters string) *bitmapfont.Font {
	f := &bitmapfont.Font{
		Measures: bitmapfont.Metrics{LineHeight: 10, Base: 8},
		Glyphs:   map[rune]bitmapfont.Glyph{' ': {Advance: 10}},
	}
	for _, r := range characters {
		img := image.NewNRGBA(image.Rect(0, 0, 8, 8))
		draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
		f.Glyphs[r] = bitmapfont.Glyph{Image: img, Y: -8, Advance: 10}
	}
	return f
}

func lay(face *bitmapfont.Face, text string, style bitmapfont.Style) *bitmapfont.Layout {
	var l bitmapfont.Layout
	face.Lay(&l, []byte(text), style)
	return &l
}

// ink returns how many pixels an image covers in all, and whether any is partly covered.
func ink(img *image.NRGBA) (total float32, partial bool) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			a := img.NRGBAAt(x, y).A
			total += float32(a) / 255
			partial = partial || (a != 0 && a != 255)
		}
	}
	return total, partial
}

const alphabet = "abcdefé-…{}<>「」。日本語っ한글"

func TestLinesBreakAndEnd(t *testing.T) {
	face := bitmapfont.NewFace(blocks(alphabet))
	for _, c := range []struct {
		text          string
		width, height float32
		wrap          bool
		want          string
	}{
		{"abcde", 50, 0, false, "abcde"},
		{"abcdef", 50, 0, false, "abcd…"},
		{"abc def", 50, 0, false, "abc…"},
		{"abcdef\nab", 50, 0, false, "abcd…\nab"},
		{"ab cd  ef", 50, 0, true, "ab cd\nef"},
		{"abcde   ", 50, 0, true, "abcde"},
		{"a abcdef", 40, 0, true, "a\nabcd\nef"},
		{"ab-cde", 50, 0, true, "ab-\ncde"},
		{"ab", 1, 0, true, "a\nb"},
		{"a\n\nb", 0, 0, false, "a\n\nb"},
		{"日本語日本", 30, 0, true, "日本語\n日本"},
		{"日本語。日", 30, 0, true, "日本\n語。日"},
		{"日本「語」", 30, 0, true, "日本\n「語」"},
		{"한글 한글한", 50, 0, true, "한글\n한글한"},
		{"ab cd ef ab cd", 50, 20, true, "ab cd\nef a…"},
		{"a\nb\nc", 0, 25, false, "a\nb…"},
		{"a\nb", 0, 1, false, "a…"},
		{"e\u0301 \u1112\u1161\u11ab", 0, 0, false, "é 한"},
		{"{a} <b>", 0, 0, false, "{a} <b>"},
	} {
		got := lay(face, c.text, bitmapfont.Style{Size: 10, Width: c.width, Height: c.height, Wrap: c.wrap})
		if string(got.Text) != c.want {
			t.Errorf("%+v gave %q", c, got.Text)
		}
	}
}

func TestWrappingLosesNothingAndStaysInside(t *testing.T) {
	face := bitmapfont.NewFace(blocks(alphabet))
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune(alphabet+"   \n"))).Draw(t, "text")
		width := float32(rapid.IntRange(10, 120).Draw(t, "width"))
		l := lay(face, text, bitmapfont.Style{Size: 10, Width: width, Wrap: true})
		letters := strings.Join(strings.Fields(text), "")
		shown := strings.Join(strings.Fields(string(l.Text)), "")
		if shown != letters || len(l.Glyphs) != len([]rune(letters)) || l.Width > width+0.1 {
			t.Fatalf("%q, %v wide, in %d glyphs", l.Text, l.Width, len(l.Glyphs))
		}
	})
}

func TestLinesAlignAndSpread(t *testing.T) {
	l := lay(bitmapfont.NewFace(blocks("ab")), "aaa\nb", bitmapfont.Style{Size: 20, Align: 0.5, Spacing: 1.5})
	if b := l.Glyphs[3]; b.X != 20 || b.Y != 30 || l.Width != 60 || l.Height != 50 {
		t.Errorf("b is at %v,%v in %v x %v", b.X, b.Y, l.Width, l.Height)
	}
}

func TestKerningAndTabularDigits(t *testing.T) {
	font := blocks("0123456789AVa")
	font.Glyphs['1'] = bitmapfont.Glyph{Image: font.Glyphs['1'].Image, Advance: 4}
	font.Pairs = map[[2]rune]float32{{'A', 'V'}: -3, {'1', '1'}: -1}
	face := bitmapfont.NewFace(font)
	for text, want := range map[string][2]float32{"AV": {17, 17}, "11": {7, 20}, "88": {20, 20}} {
		free, _ := face.Measure(text, bitmapfont.Style{Size: 10})
		fixed, _ := face.Measure(text, bitmapfont.Style{Size: 10, Tabular: true})
		if got := [2]float32{free, fixed}; got != want {
			t.Errorf("%s is %v wide, want %v", text, got, want)
		}
	}
}

func TestShadowLiesBehindOutlineBehindFill(t *testing.T) {
	l := lay(bitmapfont.NewFace(blocks("a")), "a", bitmapfont.Style{Size: 20, Outline: 2, ShadowY: 5})
	var got []string
	for _, g := range l.Glyphs {
		covered, _ := ink(g.Image)
		got = append(got, fmt.Sprint(g.Layer, g.X, g.Y, g.W, covered))
	}
	if want := "[2 -2 3 20 100 1 -2 -2 20 100 0 0 0 16 64]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAChainSharesABaselineAndASize(t *testing.T) {
	large := blocks("b")
	large.Measures = bitmapfont.Metrics{LineHeight: 20, Base: 12}
	l := lay(bitmapfont.NewFace(blocks("a"), large), "ab", bitmapfont.Style{Size: 10})
	if a, b := l.Glyphs[0], l.Glyphs[1]; a.Y+a.H != b.Y+b.H || b.H != a.H/2 {
		t.Errorf("a is %+v and b is %+v", a, b)
	}
}

func TestOnlyWhatNoFontHasIsABox(t *testing.T) {
	face := bitmapfont.NewFace(blocks("a"))
	for _, r := range "aé한あ龍Ж\u200d\ufe0f\u3000" {
		if !face.Has(r) {
			t.Errorf("%#U is missing", r)
		}
	}
	for _, r := range "😀\u0e81\ue000\ufffd" {
		if face.Has(r) || len(lay(face, string(r), bitmapfont.Style{Size: 10}).Glyphs) != 1 {
			t.Errorf("%#U is not a box", r)
		}
	}
}

// shipped returns a face of the embedded skins' fonts, each named as SKIN/FILE.
func shipped(t testing.TB, names ...string) *bitmapfont.Face {
	var fonts []bitmapfont.Source
	for _, name := range names {
		skin, file, _ := strings.Cut(name, "/")
		fonts = append(fonts, must.Get(bitmapfont.Open("../assets/skins/"+skin+"/fonts/"+file, os.ReadFile))(t))
	}
	return bitmapfont.NewFace(fonts...)
}

func TestBorrowedGlyphsFollowTheFirstFont(t *testing.T) {
	glyph := func(face *bitmapfont.Face, text string) bitmapfont.Placed {
		return lay(face, text, bitmapfont.Style{Size: 32}).Glyphs[0]
	}
	body, heading := shipped(t, "default/body.fnt"), shipped(t, "default/heading.fnt")
	light, smooth := ink(glyph(body, "本").Image)
	if heavy, _ := ink(glyph(heading, "本").Image); !smooth || heavy < 1.25*light {
		t.Errorf("smooth is %v, and the weights are %v and %v", smooth, light, heavy)
	}
	retro := shipped(t, "retro/body.fnt", "default/body.fnt")
	for _, text := range []string{"本", "Ж"} {
		g := glyph(retro, text)
		if _, smooth := ink(g.Image); smooth || g.W != 2*float32(g.Image.Rect.Dx()) {
			t.Errorf("%s in pixel art is %v wide for %v, and smooth is %v", text, g.W, g.Image.Rect, smooth)
		}
	}
	digits := shipped(t, "default/digits.fnt", "default/heading.fnt")
	if glyph(digits, "é").W != glyph(digits, "É").W || glyph(digits, "ж").H != glyph(digits, "Ж").H {
		t.Error("a font of capitals shows small letters")
	}
	loose := must.Get(bitmapfont.Bake(goregular.TTF, 44, []rune("AIOa")))(t)
	loose.Measures.LineHeight *= 1.3
	if ratio := glyph(body, "本").H / glyph(bitmapfont.NewFace(loose), "本").H; ratio < 1.25 || ratio > 1.35 {
		t.Errorf("beside capitals 1.3 times smaller, a borrowed glyph is %v times smaller", ratio)
	}
	italic := bitmapfont.NewFace(must.Get(bitmapfont.Bake(goitalic.TTF, 44, []rune("AIOa")))(t))
	if upright, leaning := glyph(body, "丨").W, glyph(italic, "丨").W; leaning < upright+3 {
		t.Errorf("a stroke is %v wide upright and %v in italics", upright, leaning)
	}
}

func TestLayingOutAllocatesNothing(t *testing.T) {
	face := shipped(t, "default/body.fnt", "default/body.8x4x4.png")
	text := []byte(strings.Repeat("Fre\u0300re 1,234 한글 \u1112\u1161 日本語 😀\n", 20))
	var l bitmapfont.Layout
	style := bitmapfont.Style{Size: 20, Width: 90, Height: 900, Wrap: true, Align: 1, Tabular: true, Outline: 1, ShadowX: 1}
	if n := testing.AllocsPerRun(5, func() { face.Lay(&l, text, style) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// BenchmarkLay lays out 1,000 glyphs, beside Pixel's own text package with the same font.
func BenchmarkLay(b *testing.B) {
	for name, sentence := range map[string]string{
		"latin":    "Sphinx-of-black-quartz,judge-my-vow.0123",
		"cyrillic": "Съешь-ещё-этих-мягких-французских-булок!",
	} {
		text := []byte(strings.Repeat(sentence, 25))
		b.Run(name+"/bitmapfont", func(b *testing.B) {
			face := shipped(b, "default/body.fnt")
			var l bitmapfont.Layout
			b.ReportAllocs()
			face.Lay(&l, text, bitmapfont.Style{Size: 24})
			for b.Loop() {
				face.Lay(&l, text, bitmapfont.Style{Size: 24})
			}
		})
		b.Run(name+"/pixel", func(b *testing.B) {
			parsed := must.Get(opentype.Parse(goregular.TTF))(b)
			face := must.Get(opentype.NewFace(parsed, &opentype.FaceOptions{Size: 24, DPI: 72}))(b)
			peer := peertext.New(pixel.ZV, peertext.NewAtlas(face, []rune(sentence)))
			b.ReportAllocs()
			for b.Loop() {
				peer.Clear()
				must.Get(peer.Write(text))(b)
			}
		})
	}
}

// BenchmarkFirstUse lays out a glyph that the face has not met.
func BenchmarkFirstUse(b *testing.B) {
	for name, first := range map[string]rune{"hangul": '가', "han": '一'} {
		b.Run(name, func(b *testing.B) {
			const distinct = 10_000
			var face *bitmapfont.Face
			var l bitmapfont.Layout
			for i := 0; b.Loop(); i++ {
				if i%distinct == 0 {
					b.StopTimer()
					face = shipped(b, "default/heading.fnt", "default/heading.8x4x4.png")
					face.Has('あ')
					b.StartTimer()
				}
				face.Lay(&l, []byte(string(first+rune(i%distinct))), bitmapfont.Style{Size: 28})
			}
		})
	}
}

// BenchmarkOpen reads all the fonts of the default skin, on one core.
func BenchmarkOpen(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		shipped(b, "default/body.fnt", "default/body.8x4x4.png",
			"default/heading.fnt", "default/heading.8x4x4.png", "default/digits.fnt")
	}
}
