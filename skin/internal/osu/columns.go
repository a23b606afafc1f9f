package osu

import (
	"bytes"
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/skin/scene"
)

// columns is how a stage's notes and keys are drawn.
type columns struct {
	OwnNotes, OwnKeys bool // the skin has images for them
	KeysUnder         bool // the keys lie under the notes
	Bodies            list[string]

	// Whether their pictures stay the right way up when notes rise.
	NotesKeepDirection, KeysKeepDirection bool
}

// addColumns adds each lane's notes and keys, shaped so that the playfield draws them as osu! does.
func (c *converter) addColumns(s *stage) {
	s.KeysUnder = s.section.Number("KeysUnderNotes", 0) == 1
	// A skin that is made for falling arrows would have its up and down swapped by a flip.
	fallingArrows := c.hasArrows(s) && s.section.Number("UpsideDown", 0) == 0
	s.NotesKeepDirection = s.keepsDirection("NoteFlipWhenUpsideDown", fallingArrows)
	s.KeysKeepDirection = s.keepsDirection("KeyFlipWhenUpsideDown", fallingArrows)
	for lane := range s.Keys {
		c.addNotes(s, lane)
		c.addBody(s, lane)
		c.addKeys(s, lane, fallingArrows)
	}
}

// laneImage returns a new sprite of a lane's Note or Key, or nil. The part is a letter such as H, or empty.
func (c *converter) laneImage(s *stage, lane int, kind, part string) *scene.Sprite {
	key := kind + "Image" + strconv.Itoa(lane) + part
	return c.image(s.section, key, "mania-"+strings.ToLower(kind)+Column(lane, s.Keys)+part)
}

// laneSpriteName returns the name that a sprite has in one of the stage's lanes.
func (s *stage) laneSpriteName(name string, lane int) string {
	return s.spriteName(name) + "_lane" + strconv.Itoa(lane+1)
}

// hasArrows reports whether the notes point in directions. The sign of that is four or more lanes, each with a picture of its own.
func (c *converter) hasArrows(s *stage) bool {
	const fewestArrows = 4
	pictures := map[*image.NRGBA]bool{}
	for lane := range s.Keys {
		if note := c.laneImage(s, lane, "Note", ""); note != nil {
			pictures[note.Frames[0].Image] = true
		}
	}
	return len(pictures) == s.Keys && s.Keys >= fewestArrows
}

// keepsDirection reports whether a key turns flipping off, for the stage or for any lane. If none says, it returns usually.
func (s *stage) keepsDirection(flipKey string, usually bool) bool {
	flips := s.section.Text(flipKey, "")
	for lane := range s.Keys {
		if s.section.Text(flipKey+strconv.Itoa(lane), flips) == "0" {
			return true
		}
	}
	return usually && flips == ""
}

// addNotes adds a lane's note, head and tail. The lower edge of each marks its time, and it is as tall
// as it would be in the narrowest column, unless the skin gives another width for that.
func (c *converter) addNotes(s *stage, lane int) {
	widthForHeight := cmp.Or(max(0, s.section.Number("WidthForNoteHeightScale", 0))*iniUnit, slices.Min(s.Widths))
	note := c.laneImage(s, lane, "Note", "")
	head := c.laneImage(s, lane, "Note", "H")
	tail := flipped(cmp.Or(c.laneImage(s, lane, "Note", "T"), head, note))
	for name, sprite := range map[string]*scene.Sprite{"note": note, "hold-head": head, "hold-tail": tail} {
		if sprite != nil {
			sprite.Pivot.Y = 1
			sprite.Stretch = widthForHeight / s.Widths[lane]
			c.add(s.laneSpriteName(name, lane), sprite)
			s.OwnNotes = true
		}
	}
}

// addBody adds a lane's hold body, and its style. A body keeps its own height, however wide the column is.
func (c *converter) addBody(s *stage, lane int) {
	const (
		frameTime   = 30 * time.Millisecond
		stripHeight = 32800 // what osu!lazer scales a body that does not stretch to, in the units of images
	)
	style := "stretch"
	if body := c.laneImage(s, lane, "Note", "L"); body != nil {
		body.Stretch = body.Size().X / s.Widths[lane]
		rows, isStrip := c.strips[body.Frames[0].Image]
		switch {
		case c.bodyStretches(s.section, lane):
		case isStrip:
			style = "strip"
			body.Stretch *= stripHeight * imageUnit * body.Density / float32(rows)
		default:
			style = "tile"
		}
		c.add(s.laneSpriteName("hold-body", lane), paced(body, frameTime))
	}
	s.Bodies = append(s.Bodies, style)
}

// bodyStretches reports whether a lane's NoteBodyStyle is the one that stretches. osu!lazer draws all the others alike.
func (c *converter) bodyStretches(section Section, lane int) bool {
	const repeatsSince = 2.5 // the version from which a body with no style repeats
	style := section.Text("NoteBodyStyle"+strconv.Itoa(lane), section.Text("NoteBodyStyle", ""))
	if style == "" {
		return c.version < repeatsSince
	}
	return style == "0" || strings.EqualFold(style, "Stretch")
}

// noteStrip remembers how many rows an image had, if it is the top of a strip that is too long for a texture.
func (c *converter) noteStrip(file string, top *image.NRGBA) {
	if top.Rect.Dy() != stripRows {
		return
	}
	data, _ := c.source.Read(file) // it has just been decoded
	if whole, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && whole.Height > stripRows {
		c.strips[top] = whole.Height
	}
}

// addKeys adds a lane's keys. Each keeps its own height, and stands on the foot of the screen.
func (c *converter) addKeys(s *stage, lane int, areArrows bool) {
	for name, part := range map[string]string{"key": "", "key-down": "D"} {
		key := still(c.laneImage(s, lane, "Key", part))
		if key == nil {
			continue
		}
		size := key.Size()
		key.Pivot.Y = 1 - s.Line/size.Y
		key.Stretch = size.X / s.Widths[lane]
		if areArrows {
			centreInk(key)
		}
		c.add(s.laneSpriteName(name, lane), key)
		s.OwnKeys = true
	}
}

// centreInk cuts the wider margin above or below a still sprite's ink down to the other, and keeps the ink
// in its place. So the ink stays on the hit line when the sprite's place is mirrored and its picture is not.
func centreInk(s *scene.Sprite) {
	ink := s.Ink()
	img := s.Frames[0].Image
	height := float32(img.Rect.Dy())
	excessAbove := int((ink.Y - (1 - ink.Y - ink.H)) * height)
	kept := img.Rect
	kept.Min.Y += max(0, excessAbove)
	kept.Max.Y += min(0, excessAbove)
	if cut, ok := img.SubImage(kept).(*image.NRGBA); ok && !ink.Empty() {
		s.Frames[0].Image = cut
		s.Pivot.Y = (s.Pivot.Y*height - float32(max(0, excessAbove))) / float32(kept.Dy())
	}
}
