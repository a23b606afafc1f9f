package cli

import (
	"bufio"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// fontReader opens fonts, and remembers the files that it read for them.
type fontReader struct{ paths []string }

// open reads a font, and prints the faults that it can be used in spite of.
func (r *fontReader) open(location string) (bitmapfont.Source, []problem.Problem, error) {
	font, err := bitmapfont.Open(filepath.ToSlash(location), r.read)
	if font == nil {
		return nil, nil, err
	}
	problems := bitmapfont.Problems(location, err)
	for i := range problems {
		problems[i] = problems[i].Repaired("another font stands in")
	}
	warnAll(problems)
	return font, problems, nil
}

// read finds a font's file as a pack would, whatever the letter case of its name.
func (r *fontReader) read(name string) ([]byte, error) {
	if _, err := os.Stat(name); err != nil {
		entries, _ := os.ReadDir(filepath.Dir(name)) // reading the file says what is wrong
		for _, entry := range entries {
			if files.Fold(entry.Name()) == files.Fold(filepath.Base(name)) {
				name = filepath.Join(filepath.Dir(name), entry.Name())
			}
		}
	}
	r.paths = append(r.paths, name)
	if hasExt(name, ".png") {
		return files.Read(name, limit.ImageFile)
	}
	return files.Read(name, limit.Descriptor)
}

type fontInfo struct {
	File string `arg:"" help:"A BMFont in text, XML or binary form, a grid sheet or a Hangul jamo sheet."`
	jsonFlag
}

type fontJSON struct {
	Form       string            `json:"form"`
	Glyphs     int               `json:"glyphs"`
	Kerning    int               `json:"kerning"`
	LineHeight float32           `json:"line_height"`
	Problems   []problem.Problem `json:"problems"`
}

func (c *fontInfo) Run() error {
	font, problems, err := new(fontReader).open(c.File)
	if err != nil {
		return err
	}
	info := fontJSON{LineHeight: font.Metrics().LineHeight, Problems: listed(problems)}
	switch font := font.(type) {
	case *bitmapfont.BMFont:
		info.Form, info.Glyphs, info.Kerning = font.Form, len(font.Chars), len(font.Pairs)
	case *bitmapfont.Font:
		info.Form, info.Glyphs = "grid", len(font.Glyphs)
	case *bitmapfont.Hangul:
		info.Form, info.Glyphs = "jamo", bitmapfont.Syllables
	}
	if c.JSON {
		return printJSON(info)
	}
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "%s form, %d glyphs, %d kerning pairs, lines %g pixels high\n", info.Form, info.Glyphs, info.Kerning, info.LineHeight)
	})
}

type fontPreview struct {
	Files  []string `arg:"" name:"file" help:"A font, and any more for the glyphs that it lacks."`
	Text   string   `default:"Sphinx of black quartz, judge my vow. 0123456789 다람쥐 헌 쳇바퀴에 타고파" help:"What to write."`
	Size   float32  `placeholder:"N" help:"The height of a line in pixels, if not the font's own."`
	Width  float32  `default:"1200" help:"The pixels at which lines wrap."`
	Output string   `short:"o" required:"" placeholder:"FILE.png" help:"The picture to write."`
	forceFlag
}

const previewMargin = 16

var previewPaper = color.Gray{0x28} // dark enough for white glyphs, and light enough for black outlines

func (c *fontPreview) Run() error {
	const room = limit.TextureSide - 2*previewMargin
	if !(c.Size >= 0 && c.Size <= room && c.Width >= 1 && c.Width <= room) {
		return usagef("--size and --width must be from 1 to %d", room)
	}
	var reader fontReader
	var fonts []bitmapfont.Source
	for _, file := range c.Files {
		font, _, err := reader.open(file)
		if err != nil {
			return err
		}
		fonts = append(fonts, font)
	}
	if c.Size == 0 {
		c.Size = fonts[0].Metrics().LineHeight
	}
	var layout bitmapfont.Layout
	bitmapfont.NewFace(fonts...).Lay(&layout, []byte(c.Text), bitmapfont.Style{Size: c.Size, Width: c.Width, Height: room, Wrap: true})
	side := func(length float32) int { return min(int(math.Ceil(float64(length))), room) + 2*previewMargin }
	img := image.NewRGBA(image.Rect(0, 0, side(layout.Width), side(layout.Height)))
	draw.Draw(img, img.Rect, image.NewUniform(previewPaper), image.Point{}, draw.Src)
	layout.Draw(img, image.Pt(previewMargin, previewMargin), bitmapfont.Colors{})
	return writePNG(c.guard(reader.paths...), c.Output, img)
}

type fontBake struct {
	File       string  `arg:"" help:"A TTF or OTF font."`
	Size       float64 `required:"" placeholder:"N" help:"Pixels to the em."`
	Characters string  `placeholder:"FILE" help:"A text file with the characters to bake, if not all that the font has."`
	Output     string  `short:"o" required:"" placeholder:"FILE.fnt" help:"The descriptor to write. Its pages go beside it."`
	forceFlag
}

func (c *fontBake) Run() error {
	if !strings.EqualFold(filepath.Ext(c.Output), ".fnt") {
		return usagef("the output's name must end in .fnt")
	}
	if !(c.Size >= bitmapfont.SmallestBake && c.Size <= bitmapfont.LargestBake) {
		return usagef("--size must be from %d to %d", bitmapfont.SmallestBake, bitmapfont.LargestBake)
	}
	outlines, err := files.Read(c.File, limit.Descriptor)
	if err != nil {
		return err
	}
	runes, err := c.runes()
	if err != nil {
		return err
	}
	font, err := bitmapfont.Bake(outlines, c.Size, runes)
	if err != nil {
		return files.Explain(c.File, err)
	}
	// The descriptor names its pages in UTF-8, so their names must be that even if its own is not.
	descriptor := filepath.Base(c.Output)
	name := text.Decode([]byte(strings.TrimSuffix(descriptor, filepath.Ext(descriptor))), "")
	made, err := font.Files(name)
	if err != nil {
		return files.Explain(c.File, err)
	}
	var members []output.Member
	for _, page := range slices.Sorted(maps.Keys(made)) {
		if hasExt(page, ".png") {
			members = append(members, output.Member{Name: page, Kind: output.FontPage, Data: made[page]})
		}
	}
	members = append(members, output.Member{Name: descriptor, Kind: output.Font, Data: made[name+".fnt"]})
	return c.guard(c.File, c.Characters).WriteAll(filepath.Dir(c.Output), members)
}

func (c *fontBake) runes() ([]rune, error) {
	if c.Characters != "" {
		listed, err := files.Read(c.Characters, limit.Descriptor)
		return slices.DeleteFunc([]rune(" "+text.Decode(listed, "")), unicode.IsControl), err
	}
	const lastPlane = 0x3FFFF // of those with characters to draw
	var all []rune
	for r := ' '; r <= lastPlane; r++ {
		if !unicode.IsControl(r) {
			all = append(all, r)
		}
	}
	return all, nil
}
