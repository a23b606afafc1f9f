package osu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// stage is the layout for one lane count, in canvas units, as the template needs it.
type stage struct {
	Keys    int
	section Section

	Widths, Gaps, Lines list[float32]
	Fills, Lights       list[rgba]

	Line                 float32 // from the hit line to the foot of the screen
	ComboAt, JudgementAt float32 // percent of the way from the hit line to the far end
	BarHeight            float32
	JudgementLine        bool // whether the hit line is drawn

	LineColor, BarColor, JudgementColor, BreakColor rgba

	columns
	lighting
	Left, Right, Bottom, Hint *draw.Vec // the sizes of the stage's images; nil without one
	Judgements                []judgement
}

// list is values by lane, which an attribute has with spaces between them.
type list[T float32 | rgba | string] []T

func (l list[T]) String() string { return strings.Trim(fmt.Sprint([]T(l)), "[]") }

type judgement struct {
	Name string
	Own  bool // the skin has an image for it
}

// judgements pairs the game's five judgements with osu!'s. The sixth, the 50, is left out.
var judgements = []struct{ ours, theirs string }{
	{"perfect", "300g"}, {"great", "300"}, {"good", "200"}, {"ok", "100"}, {"miss", "0"},
}

// usualColumnWidth is osu!'s default, in the units of skin.ini.
const usualColumnWidth = 30

// stage adds the sprites for a lane count, and returns their layout. The fallbacks are osu!'s defaults.
func (c *converter) stage(keys int) stage {
	section := c.ini.For(keys)
	hitY := min(max(section.Number("HitPosition", 402), 240), 480) * iniUnit
	s := stage{
		Keys:           keys,
		section:        section,
		Widths:         scaled(section.Numbers("ColumnWidth", keys, usualColumnWidth), iniUnit, 5*iniUnit),
		Gaps:           scaled(section.Numbers("ColumnSpacing", max(1, keys-1), 0), iniUnit, 0),
		Lines:          c.columnLines(section, keys),
		Line:           draw.CanvasHeight - hitY,
		LineColor:      section.color("ColourColumnLine", white).fadedTwice(),
		BarColor:       section.color("ColourBarline", white),
		JudgementColor: section.color("ColourJudgementLine", white).neverClear(),
		BreakColor:     section.color("ColourBreak", red),
		BarHeight:      section.Number("BarlineHeight", 1.2) * imageUnit,
		JudgementLine:  section.Number("JudgementLine", 1) == 1,
	}
	s.ComboAt = 100 * s.place("ComboPosition", 111)
	s.JudgementAt = 100 * s.place("ScorePosition", 300)
	for lane := range keys {
		number := strconv.Itoa(lane + 1)
		s.Fills = append(s.Fills, section.color("Colour"+number, black).fadedTwice())
		s.Lights = append(s.Lights, section.color("ColourLight"+number, white).neverClear())
	}
	c.addColumns(&s)
	c.addLighting(&s)
	c.addSurround(&s)
	c.addJudgements(&s)
	return s
}

// laneLength returns the distance from the top of the screen to the hit line.
func (s *stage) laneLength() float32 { return draw.CanvasHeight - s.Line }

// place returns a setting that is a distance from the top of the screen as a share of the lanes' length, from the hit line.
func (s *stage) place(key string, fallback float32) float32 {
	return 1 - s.section.Number(key, fallback)*iniUnit/s.laneLength()
}

// spriteName returns the name that a sprite has for the stage's lane count.
func (s *stage) spriteName(name string) string { return fmt.Sprintf("%s_%dk", name, s.Keys) }

// columnLines returns the thickness of the line that a lane has inside each edge.
func (c *converter) columnLines(section Section, keys int) []float32 {
	const (
		thinning       = 0.74
		bothSidesSince = 2.4 // an older skin has a line on only one side of an edge between lanes
	)
	lines := scaled(section.Numbers("ColumnLineWidth", keys+1, 2), thinning*imageUnit, 0)
	if c.version < bothSidesSince {
		scaled(lines[1:keys], 0.5, 0)
	}
	return lines
}

// addSurround adds the images around the lanes and on the hit line.
func (c *converter) addSurround(s *stage) {
	const hintStretch = 0.9 * 1.6025
	image := func(part string) *scene.Sprite { return c.image(s.section, "Stage"+part, "mania-stage-"+part) }
	add := func(name string, sprite *scene.Sprite, scale float32) *draw.Vec {
		if sprite == nil {
			return nil
		}
		c.add(s.spriteName(name), sprite)
		return new(sprite.Size().Scaled(scale))
	}
	s.Left = add("osu-left", still(image("Left")), 1)
	s.Right = add("osu-right", still(image("Right")), 1)
	s.Hint = add("osu-hint", still(image("Hint")), hintStretch)
	s.Bottom = add("osu-bottom", image("Bottom"), iniUnit/imageUnit) // this one image is measured in the units of skin.ini
}

func (c *converter) addJudgements(s *stage) {
	const (
		frameTime   = 50 * time.Millisecond
		framesShown = 5 // in the time that the layout shows a judgement for
	)
	for _, j := range judgements {
		sprite := c.image(s.section, "Hit"+j.theirs, "mania-hit"+j.theirs)
		if sprite != nil { // the layout plays the frames once, where osu! loops them
			sprite.Frames = slices.Repeat(sprite.Frames, framesShown)[:framesShown]
		}
		c.add(s.spriteName("osu-"+j.ours), paced(sprite, frameTime))
		s.Judgements = append(s.Judgements, judgement{Name: j.ours, Own: sprite != nil})
	}
}

// scaled multiplies numbers by a factor in place, keeps each at or above least, and returns them.
func scaled(numbers []float32, factor, least float32) []float32 {
	for i, n := range numbers {
		numbers[i] = max(n*factor, least)
	}
	return numbers
}
