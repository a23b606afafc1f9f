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
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

func init() { register[fontCommands](60, "font", "Look into bitmap fonts, and make them.") }

type fontCommands struct {
	Info    fontInfo    `cmd:"" help:"Describe a font."`
	Preview fontPreview `cmd:"" help:"Draw text in a font."`
	Bake    fontBake    `cmd:"" help:"Make a BMFont from a TTF or OTF font."`
}

// openFont reads a font, and prints the faults that it can be used in spite of.
func openFont(location string) (bitmapfont.Source, []problem.Problem, error) {
	font, err := bitmapfont.Open(filepath.ToSlash(location), readInAnyCase)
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

// readInAnyCase finds a font's file as a pack would, whatever the letter case of its name.
func readInAnyCase(name string) ([]byte, error) {
	if _, err := os.Stat(name); err != nil {
		entries, _ := os.ReadDir(filepath.Dir(name)) // reading the file says what is wrong
		for _, entry := range entries {
			if files.Fold(entry.Name()) == files.Fold(filepath.Base(name)) {
				name = filepath.Join(filepath.Dir(name), entry.Name())
			}
		}
	}
	if strings.EqualFold(filepath.Ext(name), ".png") {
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
	font, problems, err := openFont(c.File)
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
}

const previewMargin = 16

var previewPaper = color.Gray{0x28} // dark enough for white glyphs, and light enough for black outlines

func (c *fontPreview) Run() error {
	const room = limit.TextureSide - 2*previewMargin
	if !(c.Size >= 0 && c.Size <= room && c.Width >= 1 && c.Width <= room) {
		return usagef("--size and --width must be from 1 to %d", room)
	}
	var fonts []bitmapfont.Source
	for _, file := range c.Files {
		font, _, err := openFont(file)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(imagesOf(file, font), func(image string) bool { return files.Same(image, c.Output) }) {
			return usagef("%s is part of the font: choose another name for the picture", c.Output)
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
	return writePNG(c.Output, img)
}

// imagesOf returns a font's file and its pages.
func imagesOf(file string, font bitmapfont.Source) []string {
	all := []string{file}
	if font, ok := font.(*bitmapfont.BMFont); ok {
		for _, page := range font.Pages {
			all = append(all, filepath.Join(filepath.Dir(file), page.File))
		}
	}
	return all
}

type fontBake struct {
	File       string  `arg:"" help:"A TTF or OTF font."`
	Size       float64 `required:"" placeholder:"N" help:"Pixels to the em."`
	Characters string  `placeholder:"FILE" help:"A text file with the characters to bake, if not all that the font has."`
	Output     string  `short:"o" required:"" placeholder:"FILE.fnt" help:"The descriptor to write. Its pages go beside it."`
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
	name := strings.TrimSuffix(filepath.Base(c.Output), filepath.Ext(c.Output))
	made, err := font.Files(name)
	if err != nil {
		return files.Explain(c.File, err)
	}
	if err := os.MkdirAll(filepath.Dir(c.Output), 0o755); err != nil { // a new skin has no fonts folder yet
		return files.Explain(c.Output, err)
	}
	descriptor := made[name+".fnt"]
	delete(made, name+".fnt")
	for _, page := range slices.Sorted(maps.Keys(made)) {
		if err := files.WriteBytes(filepath.Join(filepath.Dir(c.Output), page), made[page]); err != nil {
			return err
		}
	}
	return files.WriteBytes(c.Output, descriptor)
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
