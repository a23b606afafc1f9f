package sheet

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// sourceExtensions are those that an exporter leaves on the name of a frame.
var sourceExtensions = []string{".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga", ".psd", ".svg", ".webp"}

// texturePackerSprites names the frames of an animation after it, and the others after their files.
func (d *Descriptor) texturePackerSprites(frames []Sprite) ([]Sprite, error) {
	index := map[string]int{}
	for i, f := range frames {
		index[f.Name] = i
	}
	var sprites []Sprite
	animated := make([]bool, len(frames))
	for _, name := range slices.Sorted(maps.Keys(d.Animations)) {
		var animation []Sprite
		for _, file := range d.Animations[name] {
			i, found := index[file]
			if !found {
				return nil, fmt.Errorf("animation %q names %q, which is not among the frames", name, file)
			}
			animated[i] = true
			animation = append(animation, frames[i])
			if len(sprites)+len(animation) > MaxSprites {
				return nil, ErrTooMany
			}
		}
		sprites = append(sprites, nameFrames(name, animation)...)
	}
	for i, f := range frames {
		if animated[i] {
			continue
		}
		if extension := path.Ext(f.Name); slices.Contains(sourceExtensions, strings.ToLower(extension)) {
			f.Name = strings.TrimSuffix(f.Name, extension)
		}
		sprites = append(sprites, f)
	}
	return sprites, nil
}
