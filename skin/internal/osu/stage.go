package osu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// stage is the layout for one lane count, in canvas units, as the template needs it.
type stage struct {
	Keys int

	// Lists by lane, separated by spaces.
	Widths, Gaps, Lines, Fills, Lights string

	Line                float32 // from the hit line to the foot of the screen
	ComboY, JudgementY  float32
	LineColor, BarColor string
	JudgementColor      string
	BarHeight           float32
	JudgementLine       bool // whether the hit line is drawn
	KeysUnder           bool // the keys lie under the notes
	OwnNotes, OwnKeys   bool // the skin has images for them
	Tiled               bool // a hold's body repeats, and does not stretch

	Beam, BeamFrom            float32   // as shares of the lane; Beam is 0 without an image
	Burst, HoldLight          float32   // widths in lanes; 0 without an image
	Left, Right, Bottom, Hint *draw.Vec // the sizes of the stage's images; nil without one
	Judgements                []judgement
}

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
	widths := scaled(section.Numbers("ColumnWidth", keys, usualColumnWidth), iniUnit, 5*iniUnit)
	hitY := min(max(section.Number("HitPosition", 402), 240), 480) * iniUnit
	version := c.ini.General.Number("Version", 1) // "latest" reads as 0
	s := stage{
		Keys:           keys,
		Widths:         joinNumbers(widths),
		Gaps:           joinNumbers(scaled(section.Numbers("ColumnSpacing", max(1, keys-1), 0), iniUnit, 0)),
		Lines:          joinNumbers(scaled(section.Numbers("ColumnLineWidth", keys+1, 2), 0.74*imageUnit, 0)),
		Line:           draw.CanvasHeight - hitY,
		ComboY:         section.Number("ComboPosition", 111) * iniUnit,
		JudgementY:     section.Number("ScorePosition", 300) * iniUnit,
		LineColor:      section.color("ColourColumnLine", "#fff"),
		BarColor:       section.color("ColourBarline", "#fff"),
		JudgementColor: section.color("ColourJudgementLine", "#fff"),
		BarHeight:      section.Number("BarlineHeight", 1.2) * imageUnit,
		JudgementLine:  section.Number("JudgementLine", 1) == 1,
		KeysUnder:      section.Number("KeysUnderNotes", 0) == 1,
		Tiled:          section.Number("NoteBodyStyle", 1) != 0 && (version >= 2.5 || version == 0),
	}
	noteWidth := cmp.Or(max(0, section.Number("WidthForNoteHeightScale", 0))*iniUnit, slices.Min(widths))
	for lane, width := range widths {
		number := strconv.Itoa(lane + 1)
		s.Fills += section.color("Colour"+number, "#000") + " "
		s.Lights += section.color("ColourLight"+number, "#fff") + " "
		c.addColumn(&s, section, lane, width, noteWidth)
	}
	c.addLighting(&s, section, hitY, widths[0])
	c.addSurround(&s, section)
	for _, j := range judgements {
		sprite := c.image(section, "Hit"+j.theirs, "mania-hit"+j.theirs)
		c.add(s.spriteName("osu-"+j.ours), sprite)
		s.Judgements = append(s.Judgements, judgement{Name: j.ours, Own: sprite != nil})
	}
	return s
}

// spriteName returns the name that a sprite has for the stage's lane count.
func (s *stage) spriteName(name string) string { return fmt.Sprintf("%s_%dk", name, s.Keys) }

// addColumn adds one lane's notes and keys, shaped so that the playfield draws them as osu! does.
func (c *converter) addColumn(s *stage, section Section, lane int, width, noteWidth float32) {
	image := func(kind, part string) *scene.Sprite {
		key := kind + "Image" + strconv.Itoa(lane) + part
		return c.image(section, key, "mania-"+strings.ToLower(kind)+Column(lane, s.Keys)+part)
	}
	add := func(name string, sprite *scene.Sprite) {
		c.add(s.spriteName(name)+"_lane"+strconv.Itoa(lane+1), sprite)
	}

	// A note's lower edge marks its time, and it is as tall as it would be in a column of noteWidth.
	note := image("Note", "")
	head := image("Note", "H")
	tail := flipped(cmp.Or(image("Note", "T"), head, note))
	for name, sprite := range map[string]*scene.Sprite{"note": note, "hold-head": head, "hold-tail": tail} {
		if sprite != nil {
			sprite.Pivot.Y = 1
			sprite.Stretch = noteWidth / width
			add(name, sprite)
			s.OwnNotes = true
		}
	}
	// A body's tiles keep their own height, however wide the column is.
	if body := image("Note", "L"); body != nil {
		body.Stretch = body.Size().X / width
		add("hold-body", body)
	}
	// So does a key, and it stands on the foot of the screen.
	for name, key := range map[string]*scene.Sprite{"key": image("Key", ""), "key-down": image("Key", "D")} {
		if key != nil {
			size := key.Size()
			key.Pivot.Y = 1 - s.Line/size.Y
			key.Stretch = size.X / width
			add(name, key)
			s.OwnKeys = true
		}
	}
}

// addLighting adds the beam over a key that is down, and the lights of a hit and of a held note.
func (c *converter) addLighting(s *stage, section Section, hitY, columnWidth float32) {
	if beam := c.image(section, "StageLight", "mania-stage-light"); beam != nil {
		c.add(s.spriteName("beam"), beam)
		s.Beam = beam.Size().Y / hitY
		s.BeamFrom = (hitY - section.Number("LightPosition", 413)*iniUnit) / hitY
	}
	// A light is drawn for a column of the usual width, unless the skin says what width to scale it for.
	addLight := func(name, key, standard string) (widthInLanes float32) {
		sprite := c.image(section, key, standard)
		if sprite == nil {
			return 0
		}
		c.add(s.spriteName(name), sprite)
		scale := cmp.Or(max(0, section.Number(key+"Width", 0))*iniUnit/columnWidth, 1)
		return sprite.Size().X / (usualColumnWidth * iniUnit) * scale
	}
	s.Burst = addLight("burst", "LightingN", "lightingN")
	s.HoldLight = addLight("hold-light", "LightingL", "lightingL")
}

// addSurround adds the images around the lanes and on the hit line.
func (c *converter) addSurround(s *stage, section Section) {
	addPart := func(part string) (size *draw.Vec) {
		sprite := c.image(section, "Stage"+part, "mania-stage-"+part)
		if sprite == nil {
			return nil
		}
		c.add(s.spriteName("osu-"+strings.ToLower(part)), sprite)
		return new(sprite.Size())
	}
	s.Left = addPart("Left")
	s.Right = addPart("Right")
	s.Hint = addPart("Hint")
	if size := addPart("Bottom"); size != nil { // this one image is measured in the units of skin.ini
		s.Bottom = &draw.Vec{X: size.X * iniUnit / imageUnit, Y: size.Y * iniUnit / imageUnit}
	}
}

// scaled multiplies numbers by a factor in place, keeps each at or above least, and returns them.
func scaled(numbers []float32, factor, least float32) []float32 {
	for i, n := range numbers {
		numbers[i] = max(n*factor, least)
	}
	return numbers
}

func joinNumbers(numbers []float32) string { return strings.Trim(fmt.Sprint(numbers), "[]") }
