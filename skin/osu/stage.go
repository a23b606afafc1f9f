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

// stage is the layout for one lane count, in canvas units. Lists are separated by spaces.
type stage struct {
	Keys                                int
	Widths, Gaps, Lines, Fills, Lights  string
	Line, ComboY, JudgementY            float32
	LineColor, BarColor, JudgementColor string
	BarHeight                           float32
	JudgementLine, KeysUnder            bool
	OwnNotes, OwnKeys, Tiled            bool
	Beam, BeamFrom                      float32 // as shares of the lane; Beam is 0 without an image
	Burst, HoldLight                    float32 // widths in lanes; 0 without an image
	Left, Right, Bottom, Hint           *draw.Vec
	Judgements                          []judgement
}

type judgement struct {
	Name string
	Own  bool
}

// The game has five judgements to osu!'s six, and leaves out the 50.
var judgements = [...][2]string{{"perfect", "300g"}, {"great", "300"}, {"good", "200"}, {"ok", "100"}, {"miss", "0"}}

// stage adds the sprites for a lane count, and returns their layout.
func (c *converter) stage(keys int) stage {
	section, suffix := c.ini.For(keys), fmt.Sprintf("_%dk", keys)
	widths := scaled(section.Numbers("ColumnWidth", keys, 30), iniUnit, 5*iniUnit)
	hit := min(max(section.Number("HitPosition", 402), 240), 480) * iniUnit
	s := stage{
		Keys: keys, Line: scene.CanvasHeight - hit, Widths: list(widths),
		Gaps:   list(scaled(section.Numbers("ColumnSpacing", max(1, keys-1), 0), iniUnit, 0)),
		Lines:  list(scaled(section.Numbers("ColumnLineWidth", keys+1, 2), 0.74*imageUnit, 0)),
		ComboY: section.Number("ComboPosition", 111) * iniUnit, JudgementY: section.Number("ScorePosition", 300) * iniUnit,
		LineColor: section.color("ColourColumnLine", "#fff"), BarColor: section.color("ColourBarline", "#fff"),
		JudgementColor: section.color("ColourJudgementLine", "#fff"), BarHeight: section.Number("BarlineHeight", 1.2) * imageUnit,
		JudgementLine: section.Number("JudgementLine", 1) == 1, KeysUnder: section.Number("KeysUnderNotes", 0) == 1,
	}
	version := c.ini.General.Number("Version", 1)
	s.Tiled = section.Number("NoteBodyStyle", 1) != 0 && (version >= 2.5 || version == 0) // "latest" reads as 0
	noteWidth := cmp.Or(max(0, section.Number("WidthForNoteHeightScale", 0))*iniUnit, slices.Min(widths))
	for lane, width := range widths {
		number := strconv.Itoa(lane + 1)
		s.Fills += section.color("Colour"+number, "#000") + " "
		s.Lights += section.color("ColourLight"+number, "#fff") + " "
		c.column(&s, section, lane, width, noteWidth)
	}
	if beam := c.image(section, "StageLight", "mania-stage-light"); c.keep("beam"+suffix, beam) {
		s.Beam, s.BeamFrom = beam.Size().Y/hit, (hit-section.Number("LightPosition", 413)*iniUnit)/hit
	}
	// Lighting is drawn for a column 30 wide, unless the skin says for what width to scale it.
	light := func(name, key, standard string) float32 {
		sprite := c.image(section, key, standard)
		if !c.keep(name+suffix, sprite) {
			return 0
		}
		return sprite.Size().X / (30 * iniUnit) * cmp.Or(max(0, section.Number(key+"Width", 0))*iniUnit/widths[0], 1)
	}
	s.Burst, s.HoldLight = light("burst", "LightingN", "lightingN"), light("hold-light", "LightingL", "lightingL")
	part := func(name string) *draw.Vec {
		if sprite := c.image(section, "Stage"+name, "mania-stage-"+name); c.keep("osu-"+strings.ToLower(name)+suffix, sprite) {
			return new(sprite.Size())
		}
		return nil
	}
	s.Left, s.Right, s.Hint = part("Left"), part("Right"), part("Hint")
	if s.Bottom = part("Bottom"); s.Bottom != nil { // this one image is measured as skin.ini is
		s.Bottom = &draw.Vec{X: s.Bottom.X * iniUnit / imageUnit, Y: s.Bottom.Y * iniUnit / imageUnit}
	}
	for _, j := range judgements {
		s.Judgements = append(s.Judgements, judgement{j[0], c.keep("osu-"+j[0]+suffix, c.image(section, "Hit"+j[1], "mania-hit"+j[1]))})
	}
	return s
}

// column adds one lane's notes and keys, shaped so that the playfield draws them as osu! does.
func (c *converter) column(s *stage, section Section, lane int, width, noteWidth float32) {
	suffix := fmt.Sprintf("_%dk_lane%d", s.Keys, lane+1)
	image := func(kind, part string) *scene.Sprite {
		return c.image(section, kind+"Image"+strconv.Itoa(lane)+part, "mania-"+strings.ToLower(kind)+Column(lane, s.Keys)+part)
	}
	// A note stands on its moment, and is as tall as it would be in the narrowest column.
	note, head := image("Note", ""), image("Note", "H")
	for name, sprite := range map[string]*scene.Sprite{"note": note, "hold-head": head, "hold-tail": flipped(cmp.Or(image("Note", "T"), head, note))} {
		if c.keep(name+suffix, sprite) {
			sprite.Pivot.Y, sprite.Stretch, s.OwnNotes = 1, noteWidth/width, true
		}
	}
	// A body's tiles and a key keep their own height, and the key stands on the foot of the screen.
	if body := image("Note", "L"); c.keep("hold-body"+suffix, body) {
		body.Stretch = body.Size().X / width
	}
	for name, key := range map[string]*scene.Sprite{"key": image("Key", ""), "key-down": image("Key", "D")} {
		if c.keep(name+suffix, key) {
			own := key.Size()
			key.Pivot.Y, key.Stretch, s.OwnKeys = 1-s.Line/own.Y, own.X/width, true
		}
	}
}

func scaled(numbers []float32, factor, least float32) []float32 {
	for i, n := range numbers {
		numbers[i] = max(n*factor, least)
	}
	return numbers
}

func list(numbers []float32) string { return strings.Trim(fmt.Sprint(numbers), "[]") }
