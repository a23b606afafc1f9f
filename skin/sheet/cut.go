package sheet

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
)

// Sheet returns the sprites of the sheet whose JSON is the named file, and the images that it used.
// TexturePacker names its frames; in an Aseprite sheet the tags and slices do, or else the file.
func (s *Source) Sheet(name string) (sprites []Sprite, used []string, err error) {
	data, err := s.Read(name)
	if err != nil {
		return nil, nil, err
	}
	d, err := ParseDescriptor(name, data)
	if err != nil {
		return nil, nil, err
	}
	frames, used, err := s.Frames(name, d)
	if err != nil {
		return nil, nil, err
	}
	own, density := cutDensity(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	if strings.Contains(d.Meta.App, "sprite.org") || len(d.Frames) > 0 && d.Frames[0].Duration > 0 {
		sprites, err = d.byTagsAndSlices(own, frames)
	} else {
		sprites, err = d.byFilenames(frames)
	}
	if err != nil {
		return nil, nil, problem.In(name, "%v", err)
	}
	if scale, _ := d.Meta.Scale.Float64(); scale == 2 || density != "" {
		for i := range sprites {
			base, _ := cutDensity(sprites[i].Name)
			sprites[i].Name = base + Double
		}
	}
	return sprites, used, nil
}

// Frames returns each frame of a sheet at its full size and the right way up, and the images that it used.
func (s *Source) Frames(name string, d *Descriptor) (frames []Sprite, used []string, err error) {
	pages := d.Textures
	if len(pages) == 0 {
		pages = []Page{{d.Meta.Image, d.Frames}}
	}
	for _, page := range pages {
		img, file, err := s.pageImage(name, page.Image, len(pages) == 1)
		if err != nil {
			return nil, nil, err
		}
		for _, f := range page.Frames {
			sprite, err := s.cut(img, f)
			if err != nil {
				return nil, nil, problem.In(name, "frame %q: %v", f.Filename, err)
			}
			frames = append(frames, sprite)
		}
		used = append(used, file)
	}
	return frames, used, nil
}

// pageImage prefers the PNG that is named like the JSON, since the name that a sheet declares is
// often a path on its author's machine.
func (s *Source) pageImage(name, declared string, alone bool) (*image.NRGBA, string, error) {
	declared = strings.ReplaceAll(declared, `\`, "/")
	var candidates []string
	if alone {
		candidates = append(candidates, strings.TrimSuffix(name, path.Ext(name))+".png")
	}
	candidates = append(candidates, path.Join(path.Dir(name), declared), path.Join(path.Dir(name), path.Base(declared)))
	for _, file := range candidates {
		if images, err := s.Images(file); err == nil {
			return images[0], file, nil
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, "", err
		}
	}
	return nil, "", problem.In(name, "its image is missing: put %s beside it", path.Base(candidates[0]))
}

func (s *Source) cut(page *image.NRGBA, f Frame) (Sprite, error) {
	stored := f.Frame
	if f.Rotated {
		stored.W, stored.H = stored.H, stored.W
	}
	if stored.rect().Empty() || !stored.rect().In(page.Rect) {
		return Sprite{}, fmt.Errorf("it is empty, or lies outside the image of %d x %d: export the sheet again", page.Rect.Dx(), page.Rect.Dy())
	}
	img := picture.Part(page, stored.rect())
	if f.Rotated {
		if err := s.spend(4 * int64(stored.W) * int64(stored.H)); err != nil {
			return Sprite{}, err
		}
		img = turnedBack(img)
	}
	if f.SourceSize != (Box{}) {
		var err error
		if img, err = s.untrimmed(img, f.SpriteSourceSize.corner(), f.SourceSize.size()); err != nil {
			return Sprite{}, err
		}
	}
	sprite, size := Whole(f.Filename, img), img.Rect.Size()
	sprite.Duration, sprite.Border = time.Duration(f.Duration)*time.Millisecond, f.Borders
	if f.Scale9Borders != nil {
		sprite.Border = f.Scale9Borders.around(size)
	}
	if f.Pivot == nil {
		f.Pivot = f.Anchor
	}
	if f.Pivot != nil {
		sprite.Pivot = image.Pt(int(math.Floor(float64(f.Pivot.X)*float64(size.X))), int(math.Floor(float64(f.Pivot.Y)*float64(size.Y))))
	}
	return sprite, nil
}

var imageEndings = []string{".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga", ".psd", ".svg", ".webp"}

// byFilenames names frames after their files, but for those that belong to an animation.
func (d *Descriptor) byFilenames(frames []Sprite) (sprites []Sprite, err error) {
	index, animated := map[string]int{}, make([]bool, len(frames))
	for i, f := range frames {
		index[f.Name] = i
	}
	for _, name := range slices.Sorted(maps.Keys(d.Animations)) {
		var run []Sprite
		for _, file := range d.Animations[name] {
			i, found := index[file]
			if !found {
				return nil, fmt.Errorf("animation %q names %q, which is not among the frames", name, file)
			}
			if run, animated[i] = append(run, frames[i]), true; len(sprites)+len(run) > MaxSprites {
				return nil, ErrTooMany
			}
		}
		sprites = append(sprites, animation(name, run)...)
	}
	for i, f := range frames {
		if ending := path.Ext(f.Name); slices.Contains(imageEndings, strings.ToLower(ending)) {
			f.Name = strings.TrimSuffix(f.Name, ending)
		}
		if !animated[i] {
			sprites = append(sprites, f)
		}
	}
	return sprites, nil
}
