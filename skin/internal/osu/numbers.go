package osu

import (
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/scene"
)

// digits is a font of sprites, measured in canvas units.
type digits struct {
	Name            string // what its sprites' names begin with
	Height, Overlap float32
}

// totals is where the score and the accuracy lie, in canvas units.
type totals struct {
	*digits
	ScoreSize, AccuracySize float32
	BoxY                    float32 // of the default skin's box for them, whose labels must stay below the accuracy
	ScoreY, AccuracyY       float32 // within that box
}

// totalsIn lays the score and the accuracy out in a font, in the corner of the screen as osu! does. It returns nil for nil.
func totalsIn(font *digits) *totals {
	const (
		scoreScale    = 0.96
		accuracyScale = 0.6 * scoreScale
		margin        = 9 * imageUnit
		top           = 4  // below the bar of progress
		usualBoxY     = 24 // in the default skin
		aboveLabels   = 84 // the room that the box has for the default skin's own numbers
	)
	if font == nil {
		return nil
	}
	t := &totals{digits: font, ScoreSize: font.Height * scoreScale, AccuracySize: font.Height * accuracyScale}
	bottom := top + t.ScoreSize + margin + t.AccuracySize
	t.BoxY = max(usualBoxY, bottom+margin-aboveLabels)
	t.ScoreY = top - t.BoxY
	t.AccuracyY = t.ScoreY + t.ScoreSize + margin
	return t
}

// digits adds the sprites of the Score or Combo font. It returns nil unless the skin has all ten digits.
func (c *converter) digits(font string) *digits {
	name := "osu-" + strings.ToLower(font)
	prefix := c.ini.General.Text(font+"Prefix", "score")
	var numerals [10]*scene.Sprite
	for digit := range numerals {
		file := prefix + "-" + strconv.Itoa(digit)
		numerals[digit] = c.imageNamed(file)
		if numerals[digit] == nil {
			if digit > 0 {
				c.warn(problem.In(c.tree.Path(file+".png"), "this digit is missing"), "the default font is used")
			}
			return nil
		}
	}
	for digit, sprite := range numerals {
		c.add(name+"_"+strconv.Itoa(digit), sprite)
	}
	for _, sign := range []string{"dot", "comma", "percent", "x"} {
		c.add(name+"_"+sign, c.imageNamed(prefix+"-"+sign))
	}
	return &digits{Name: name, Height: numerals[0].Size().Y, Overlap: c.overlap(font+"Overlap", numerals[0])}
}

// overlap returns the overlap that a key sets for a font. One that would hide most of each digit was set for
// another font, and gives way to the overlap at which the digits touch.
func (c *converter) overlap(key string, zero *scene.Sprite) float32 {
	overlap := c.ini.General.Number(key, 0) * imageUnit
	width := zero.Size().X
	inkWidth := zero.Ink().W * width
	if inkWidth == 0 || width-overlap >= inkWidth/2 {
		return overlap
	}
	fault := problem.AtLine(c.tree.Path(INIFile), c.ini.General.line(key), "%s would hide most of each digit", key)
	c.warn(fault, "the digits only touch")
	return width - inkWidth
}
