package osu

import (
	"cmp"
	"image"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
	"github.com/stavefall/stavefall/skin/sheet"
)

// Resolve returns the files that an image's name stands for: its frames, or else its still.
// Each is the one of double density where there is one.
func Resolve(tree *files.Tree, name string) (found []string) {
	name = strings.ReplaceAll(files.Fold(name), sheet.Double, "")
	if ending := path.Ext(name); ending == ".png" || ending == ".jpg" {
		name = strings.TrimSuffix(name, ending)
	}
	take := func(name string) bool {
		for _, ending := range []string{"@2x.png", ".png", "@2x.jpg", ".jpg"} {
			if stored, ok := tree.Find(name + ending); ok {
				found = append(found, stored)
				return true
			}
		}
		return false
	}
	for more := true; more; {
		more = take(name + "-" + strconv.Itoa(len(found)))
	}
	if len(found) == 0 {
		take(name)
	}
	return found
}

// Column returns which of the default images a lane has: 1 and 2 by turns from each edge, and S in an odd middle.
func Column(lane, keys int) string {
	if 2*lane+1 == keys {
		return "S"
	}
	return strconv.Itoa(1 + min(lane, keys-1-lane)%2)
}

// image returns a new sprite of the image that a section's key names, or else of the one called
// standard. It returns nil if the skin has neither.
func (c *converter) image(section Section, key, standard string) *scene.Sprite {
	name := section.Text(key, standard)
	own, known := c.images[name]
	if !known {
		own = c.decode(Resolve(c.tree, name))
		c.images[name] = own
	}
	if own != nil {
		twin := *own
		return &twin
	}
	if name != standard {
		missing := problem.AtLine(c.tree.Path(iniFile), section[strings.ToLower(key)].Line, "%s names %s, and there is no such image", key, name)
		c.Problems = append(c.Problems, missing.Repaired("the default is used"))
		return c.image(nil, key, standard)
	}
	return nil
}

// decode makes a sprite of image files. A damaged one fails the skin.
func (c *converter) decode(names []string) *scene.Sprite {
	if len(names) == 0 || c.err != nil {
		return nil
	}
	var images []*image.NRGBA
	if images, c.err = c.source.Images(names...); c.err != nil {
		return nil
	}
	sprite := &scene.Sprite{Density: 1 / imageUnit, Pivot: draw.Vec{X: 0.5, Y: 0.5}, Layer: c.layer}
	if strings.Contains(files.Fold(names[0]), sheet.Double+".") {
		sprite.Density *= 2
	}
	rate := cmp.Or(max(0, int(c.ini.General.Number("AnimationFramerate", 0))), 60)
	for i, img := range images {
		sprite.Frames = append(sprite.Frames, scene.SpriteFrame{Image: img, Until: time.Duration(i+1) * time.Second / time.Duration(rate)})
	}
	return sprite
}

// flipped returns a sprite that shows upside down, or nil for nil.
func flipped(s *scene.Sprite) *scene.Sprite {
	if s == nil {
		return nil
	}
	twin := *s
	twin.Flipped = true
	return &twin
}
