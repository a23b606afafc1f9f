package cli

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/text"
)

type fontBake struct {
	File       string  `arg:"" help:"A TTF or OTF font."`
	Size       float64 `required:"" placeholder:"N" help:"Pixels to the em."`
	Characters string  `placeholder:"FILE" help:"A text file with the characters to bake, if not all that the font has."`
	Output     string  `short:"o" required:"" placeholder:"FILE.fnt" help:"The descriptor to write. Its pages go beside it."`
	forceFlag
}

func (c *fontBake) Run() error {
	if !hasExt(c.Output, ".fnt") {
		return usagef("the output's name must end in .fnt")
	}
	if !within(c.Size, bitmapfont.SmallestBake, bitmapfont.LargestBake) {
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
	return c.write(font)
}

// write writes the font's pages, and then its descriptor.
func (c *fontBake) write(font *bitmapfont.Font) error {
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

// runes returns the characters to bake: a space and those in --characters, or else every one that can be drawn.
func (c *fontBake) runes() ([]rune, error) {
	if c.Characters != "" {
		data, err := files.Read(c.Characters, limit.Descriptor)
		wanted := []rune(" " + text.Decode(data, ""))
		return slices.DeleteFunc(wanted, unicode.IsControl), err
	}
	const lastDrawable = 0x3FFFF // later planes of Unicode hold only tags and private characters
	var all []rune
	for r := ' '; r <= lastDrawable; r++ {
		if !unicode.IsControl(r) {
			all = append(all, r)
		}
	}
	return all, nil
}
