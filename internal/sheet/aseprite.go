package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/picture"
)

// isAseprite reports whether Aseprite or LibreSprite wrote the sheet. Only their frames have durations.
func (d *Descriptor) isAseprite() bool {
	return strings.Contains(d.Meta.App, "sprite.org") || (len(d.Frames) > 0 && d.Frames[0].Duration > 0)
}

// asepriteSprites makes an animation of each tag and a sprite of each slice. The frames that no tag
// covers are an animation with the sheet's own name.
func (d *Descriptor) asepriteSprites(sheetName string, frames []Sprite) ([]Sprite, error) {
	shapingKey, shapesWhole := d.shapingSlice()
	if shapesWhole {
		for i := range frames {
			shapingKey.shape(&frames[i], shapingKey.Bounds)
		}
	}
	sprites, tagged, err := d.tagSprites(frames)
	if err != nil {
		return nil, err
	}
	hasTags := len(d.Meta.FrameTags) > 0
	for _, slice := range d.Meta.Slices {
		parts, err := slice.cut(frames, !hasTags)
		if err != nil {
			return nil, err
		}
		for i := range parts {
			parts[i].Spare = shapesWhole
		}
		sprites = append(sprites, nameFrames(slice.Name, parts)...)
		if len(sprites) > MaxSprites {
			return nil, ErrTooMany
		}
	}

	var untagged []Sprite
	for i, frame := range frames {
		if !tagged[i] {
			frame.Spare = hasTags || (len(d.Meta.Slices) > 0 && !shapesWhole)
			untagged = append(untagged, frame)
		}
	}
	if d.hasTagOrSlice(sheetName) {
		sheetName += ".rest"
	}
	return append(sprites, nameFrames(sheetName, untagged)...), nil
}

// shapingSlice returns the key of a sheet's only slice, if that has a pivot or a nine-slice.
// It is how Aseprite gives those to a whole drawing.
func (d *Descriptor) shapingSlice() (SliceKey, bool) {
	if len(d.Meta.Slices) != 1 || len(d.Meta.Slices[0].Keys) == 0 {
		return SliceKey{}, false
	}
	key := d.Meta.Slices[0].Keys[0]
	return key, key.Center != nil || key.Pivot != nil
}

// tagSprites returns the frames of each tag's animation, and which of the sheet's frames the tags cover.
func (d *Descriptor) tagSprites(frames []Sprite) (sprites []Sprite, tagged []bool, err error) {
	tagged = make([]bool, len(frames))
	for _, tag := range d.Meta.FrameTags {
		if tag.From < 0 || tag.To < tag.From || tag.To >= len(frames) {
			const format = "tag %q runs from frame %d to %d, and there are %d: export every frame"
			return nil, nil, fmt.Errorf(format, tag.Name, tag.From, tag.To, len(frames))
		}
		for i := tag.From; i <= tag.To; i++ {
			tagged[i] = true
		}
		sprites = append(sprites, nameFrames(tag.Name, tag.cycle(frames))...)
		if len(sprites) > MaxSprites {
			return nil, nil, ErrTooMany
		}
	}
	return sprites, tagged, nil
}

func (d *Descriptor) hasTagOrSlice(name string) bool {
	return slices.ContainsFunc(d.Meta.FrameTags, func(t Tag) bool { return strings.EqualFold(t.Name, name) }) ||
		slices.ContainsFunc(d.Meta.Slices, func(s Slice) bool { return strings.EqualFold(s.Name, name) })
}

// cycle returns the tag's frames in the order that one cycle shows them.
func (t Tag) cycle(frames []Sprite) []Sprite {
	shown := slices.Clone(frames[t.From : t.To+1])
	if strings.HasSuffix(t.Direction, "reverse") {
		slices.Reverse(shown)
	}
	if strings.HasPrefix(t.Direction, "pingpong") { // and back again, without either end
		for i := len(shown) - 2; i > 0; i-- {
			shown = append(shown, shown[i])
		}
	}
	return shown
}

// cut returns the slice's part of the frame that it begins in and, if it is animated, of each later one.
func (s Slice) cut(frames []Sprite, animated bool) ([]Sprite, error) {
	if len(s.Keys) == 0 {
		return nil, nil
	}
	var parts []Sprite
	keys := s.Keys // the first is the one in force
	for i, frame := range frames {
		for len(keys) > 1 && keys[1].Frame <= i {
			keys = keys[1:]
		}
		key := keys[0]
		if key.Frame > i || key.Bounds.rect().Empty() {
			continue
		}
		rect := key.Bounds.rect().Add(frame.Image.Rect.Min)
		if !rect.In(frame.Image.Rect) {
			return nil, fmt.Errorf("slice %q reaches outside the drawing", s.Name)
		}
		part := Whole(s.Name, picture.Part(frame.Image, rect))
		part.Duration = frame.Duration
		key.shape(&part, Box{})
		parts = append(parts, part)
		if !animated {
			break
		}
	}
	return parts, nil
}

// shape gives the key's pivot and nine-slice to a sprite in which the slice's corner lies at origin.
func (k SliceKey) shape(s *Sprite, origin Box) {
	if k.Pivot != nil {
		s.Pivot = k.Pivot.corner().Add(origin.corner())
	}
	if c := k.Center; c != nil {
		middle := Box{X: c.X + origin.X, Y: c.Y + origin.Y, W: c.W, H: c.H}
		s.Border = middle.marginsIn(s.Image.Rect.Size())
	}
}
