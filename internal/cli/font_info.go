package cli

import (
	"bufio"
	"fmt"

	"github.com/stavefall/stavefall/bitmapfont"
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
	found := bitmapfont.InfoOf(font)
	info := fontJSON{
		Form:       found.Form,
		Glyphs:     found.Glyphs,
		Kerning:    found.Pairs,
		LineHeight: font.Metrics().LineHeight,
		Problems:   listed(problems),
	}
	return printEither(c.JSON, info, func(out *bufio.Writer) {
		fmt.Fprintf(out, "%s form, %d glyphs, %d kerning pairs, lines %g pixels high\n",
			info.Form, info.Glyphs, info.Kerning, info.LineHeight)
	})
}
