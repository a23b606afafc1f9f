package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"path"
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
	sheetName, density := cutDensity(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	if d.isAseprite() {
		sprites, err = d.asepriteSprites(sheetName, frames)
	} else {
		sprites, err = d.texturePackerSprites(frames)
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
		pages = []Page{{Image: d.Meta.Image, Frames: d.Frames}}
	}
	for _, page := range pages {
		img, file, err := s.pageImage(name, page.Image, len(pages) == 1)
		if err != nil {
			return nil, nil, err
		}
		for _, f := range page.Frames {
			sprite, err := s.cutFrame(img, f)
			if err != nil {
				return nil, nil, problem.In(name, "frame %q: %v", f.Filename, err)
			}
			frames = append(frames, sprite)
		}
		used = append(used, file)
	}
	return frames, used, nil
}

// pageImage returns the image of a page, and its file. For the only page of a sheet it prefers the PNG that is
// named like the JSON, because the name that a sheet declares is often a path on its author's machine.
func (s *Source) pageImage(name, declared string, onlyPage bool) (*image.NRGBA, string, error) {
	declared = strings.ReplaceAll(declared, `\`, "/")
	var candidates []string
	if onlyPage {
		candidates = append(candidates, strings.TrimSuffix(name, path.Ext(name))+".png")
	}
	candidates = append(candidates, path.Join(path.Dir(name), declared), path.Join(path.Dir(name), path.Base(declared)))
	for _, file := range candidates {
		images, err := s.Images(file)
		if err == nil {
			return images[0], file, nil
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return nil, "", err
		}
	}
	return nil, "", problem.In(name, "its image is missing: put %s beside it", path.Base(candidates[0]))
}

func (s *Source) cutFrame(page *image.NRGBA, f Frame) (Sprite, error) {
	stored := f.Frame
	if f.Rotated {
		stored.W, stored.H = stored.H, stored.W
	}
	if stored.rect().Empty() || !stored.rect().In(page.Rect) {
		const format = "it is empty, or lies outside the image of %d x %d: export the sheet again"
		return Sprite{}, fmt.Errorf(format, page.Rect.Dx(), page.Rect.Dy())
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
		img, err = s.untrimmed(img, f.SpriteSourceSize.corner(), f.SourceSize.size())
		if err != nil {
			return Sprite{}, err
		}
	}
	size := img.Rect.Size()
	sprite := Whole(f.Filename, img)
	sprite.Duration = time.Duration(f.Duration) * time.Millisecond
	sprite.Border = f.Borders
	if f.Scale9Borders != nil {
		sprite.Border = f.Scale9Borders.marginsIn(size)
	}
	if pivot := cmp.Or(f.Pivot, f.Anchor); pivot != nil {
		sprite.Pivot.X = int(math.Floor(float64(pivot.X) * float64(size.X)))
		sprite.Pivot.Y = int(math.Floor(float64(pivot.Y) * float64(size.Y)))
	}
	return sprite, nil
}
