package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/picture"
)

// byTagsAndSlices makes an animation of each tag and a sprite of each slice. The frames that no tag
// covers are an animation with the file's own name.
func (d *Descriptor) byTagsAndSlices(own string, frames []Sprite) (sprites []Sprite, err error) {
	tags, parts := d.Meta.FrameTags, d.Meta.Slices
	// A lone slice is how Aseprite gives a whole drawing a pivot or a nine-slice.
	shaping := len(parts) == 1 && len(parts[0].Keys) > 0 && (parts[0].Keys[0].Center != nil || parts[0].Keys[0].Pivot != nil)
	for i := 0; shaping && i < len(frames); i++ {
		key := parts[0].Keys[0]
		key.shape(&frames[i], key.Bounds)
	}
	tagged := make([]bool, len(frames))
	for _, tag := range tags {
		if tag.From < 0 || tag.To < tag.From || tag.To >= len(frames) {
			return nil, fmt.Errorf("tag %q runs from frame %d to %d, and there are %d: export every frame", tag.Name, tag.From, tag.To, len(frames))
		}
		for i := tag.From; i <= tag.To; i++ {
			tagged[i] = true
		}
		if sprites = append(sprites, animation(tag.Name, tag.played(frames))...); len(sprites) > MaxSprites {
			return nil, ErrTooMany
		}
	}
	for _, part := range parts {
		run, err := part.of(frames, len(tags) == 0)
		if err != nil {
			return nil, err
		}
		for i := range run {
			run[i].Spare = shaping
		}
		if sprites = append(sprites, animation(part.Name, run)...); len(sprites) > MaxSprites {
			return nil, ErrTooMany
		}
	}
	var rest []Sprite
	for i, f := range frames {
		if f.Spare = len(tags) > 0 || len(parts) > 0 && !shaping; !tagged[i] {
			rest = append(rest, f)
		}
	}
	if slices.ContainsFunc(tags, func(t Tag) bool { return strings.EqualFold(t.Name, own) }) ||
		slices.ContainsFunc(parts, func(s Slice) bool { return strings.EqualFold(s.Name, own) }) {
		own += ".rest"
	}
	return append(sprites, animation(own, rest)...), nil
}

// played returns the tag's frames in the order that one cycle shows them.
func (t Tag) played(frames []Sprite) []Sprite {
	run := slices.Clone(frames[t.From : t.To+1])
	if strings.HasSuffix(t.Direction, "reverse") {
		slices.Reverse(run)
	}
	for i := len(run) - 2; i > 0 && strings.HasPrefix(t.Direction, "pingpong"); i-- {
		run = append(run, run[i])
	}
	return run
}

// of returns the slice's part of the frame that it begins in and, if it is animated, of each later one.
func (s Slice) of(frames []Sprite, animated bool) (run []Sprite, err error) {
	keys := s.Keys
	for i := 0; i < len(frames) && len(keys) > 0 && (animated || run == nil); i++ {
		for len(keys) > 1 && keys[1].Frame <= i {
			keys = keys[1:]
		}
		key, whole := keys[0], frames[i].Image
		if key.Frame > i || key.Bounds.rect().Empty() {
			continue
		}
		area := key.Bounds.rect().Add(whole.Rect.Min)
		if !area.In(whole.Rect) {
			return nil, fmt.Errorf("slice %q reaches outside the drawing", s.Name)
		}
		sprite := Whole(s.Name, picture.Part(whole, area))
		sprite.Duration = frames[i].Duration
		key.shape(&sprite, Box{})
		run = append(run, sprite)
	}
	return run, nil
}

// shape gives the key's pivot and nine-slice to a sprite in which the slice's corner lies at origin.
func (k SliceKey) shape(s *Sprite, origin Box) {
	if k.Pivot != nil {
		s.Pivot = k.Pivot.corner().Add(origin.corner())
	}
	if c := k.Center; c != nil {
		s.Border = Box{c.X + origin.X, c.Y + origin.Y, c.W, c.H}.around(s.Image.Rect.Size())
	}
}
