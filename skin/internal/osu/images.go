package osu

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// usualFrameTime is that of an animation in osu!mania, whatever the skin's AnimationFramerate is.
const usualFrameTime = time.Second / 60

// Resolve returns the files that an image's name stands for: its frames, or else its still.
func Resolve(tree *files.Tree, name string) []string {
	name = strings.ReplaceAll(files.Fold(name), sheet.Double, "")
	if extension := path.Ext(name); extension == ".png" || extension == ".jpg" {
		name = strings.TrimSuffix(name, extension)
	}
	var frames []string
	for {
		frame, ok := findImage(tree, name+"-"+strconv.Itoa(len(frames)))
		if !ok {
			break
		}
		frames = append(frames, frame)
	}
	if still, ok := findImage(tree, name); ok && len(frames) == 0 {
		return []string{still}
	}
	return frames
}

// findImage returns the file of one picture. It prefers PNG, and double density.
func findImage(tree *files.Tree, name string) (string, bool) {
	for _, ending := range []string{"@2x.png", ".png", "@2x.jpg", ".jpg"} {
		if file, ok := tree.Find(name + ending); ok {
			return file, true
		}
	}
	return "", false
}

// Column returns which of the default images a lane has: 1 and 2 by turns from each edge, and S in an odd middle.
func Column(lane, keys int) string {
	if 2*lane+1 == keys {
		return "S"
	}
	return strconv.Itoa(1 + min(lane, keys-1-lane)%2)
}

// image returns a new sprite of the image that a section's key names, or else of the one with the
// standard name. It returns nil if the skin has neither.
func (c *converter) image(section Section, key, standard string) *scene.Sprite {
	name := section.Text(key, standard)
	if sprite := c.imageNamed(name); sprite != nil || name == standard {
		return sprite
	}
	fault := problem.AtLine(c.tree.Path(INIFile), section.line(key), "%s names %s, and there is no such image", key, name)
	c.warn(fault, "the default is used")
	return c.imageNamed(standard)
}

// imageNamed returns a new sprite of an image, which the caller may change, or nil if there is no such image.
func (c *converter) imageNamed(name string) *scene.Sprite {
	sprite, known := c.images[name]
	if !known {
		sprite = c.decode(Resolve(c.tree, name))
		c.images[name] = sprite
	}
	if sprite == nil {
		return nil
	}
	return new(*sprite)
}

// decode makes a sprite of image files. If one is damaged it sets c.err, which fails the skin.
func (c *converter) decode(names []string) *scene.Sprite {
	if len(names) == 0 || c.err != nil {
		return nil
	}
	images, err := c.source.Images(names...)
	if err != nil {
		c.err = err
		return nil
	}
	c.noteStrip(names[0], images[0])
	sprite := &scene.Sprite{Density: 1 / imageUnit, Pivot: draw.Center, Layer: c.layer}
	if strings.Contains(files.Fold(names[0]), sheet.Double+".") {
		sprite.Density *= 2
	}
	for _, img := range images {
		sprite.Frames = append(sprite.Frames, scene.SpriteFrame{Image: img})
	}
	return paced(sprite, usualFrameTime)
}

// paced gives each of a sprite's frames the same time, and returns the sprite. It may be nil.
func paced(s *scene.Sprite, frameTime time.Duration) *scene.Sprite {
	if s == nil {
		return nil
	}
	s.Frames = slices.Clone(s.Frames)
	for i := range s.Frames {
		s.Frames[i].Until = time.Duration(i+1) * frameTime
	}
	return s
}

// lasting makes a sprite's animation last exactly some time: it is cut short, or its last frame stays.
func lasting(s *scene.Sprite, length time.Duration) *scene.Sprite {
	if s == nil {
		return nil
	}
	last := slices.IndexFunc(s.Frames, func(frame scene.SpriteFrame) bool { return frame.Until >= length })
	if last < 0 {
		last = len(s.Frames) - 1
	}
	s.Frames = slices.Clone(s.Frames[:last+1])
	s.Frames[last].Until = length
	return s
}

// still keeps only a sprite's first frame, for the images that osu! does not animate. It may be nil.
func still(s *scene.Sprite) *scene.Sprite { return lasting(s, time.Nanosecond) }

// flipped returns a copy of a sprite that shows upside down, or nil for nil.
func flipped(s *scene.Sprite) *scene.Sprite {
	if s == nil {
		return nil
	}
	upsideDown := *s
	upsideDown.Flipped = true
	return &upsideDown
}
