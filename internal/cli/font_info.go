package cli

import (
	"bufio"
	"fmt"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/hangul"
	"github.com/stavefall/stavefall/internal/problem"
)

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
		info.Form = font.Form
		info.Glyphs = len(font.Chars)
		info.Kerning = len(font.Pairs)
	case *bitmapfont.Font:
		info.Form = "grid"
		info.Glyphs = len(font.Glyphs)
	case *bitmapfont.Hangul:
		info.Form = "jamo"
		info.Glyphs = hangul.Syllables
	}
	return printEither(c.JSON, info, func(out *bufio.Writer) {
		fmt.Fprintf(out, "%s form, %d glyphs, %d kerning pairs, lines %g pixels high\n",
			info.Form, info.Glyphs, info.Kerning, info.LineHeight)
	})
}
