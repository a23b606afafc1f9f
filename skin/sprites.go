package skin

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
	"github.com/stavefall/stavefall/skin/sheet"
)

const defaultFrameTime = time.Second / 15

// Sprite implements scene.Resources. A pack's general name beats the default skin's more specific one.
func (p *Pack) Sprite(names ...string) *scene.Sprite {
	for _, layer := range slices.Backward(p.sprites) {
		for _, name := range names {
			if sprite := layer[strings.ToLower(name)]; sprite != nil {
				return sprite
			}
		}
	}
	return nil
}

func (p *Pack) loadSprites(l layer) error {
	var pictures []sheet.Sprite
	var textures []string
	if _, packed := l.Find(sheet.RecordsFile); packed {
		var err error
		if pictures, textures, err = sheet.ReadPacked(l.read); err != nil {
			return l.locate(err)
		}
	}
	for _, name := range l.matching("*.png") {
		if slices.ContainsFunc(textures, func(texture string) bool { return files.Fold(texture) == files.Fold(name) }) {
			continue
		}
		data, err := l.read(name)
		if err != nil {
			return err
		}
		img, err := picture.Decode(data)
		if err != nil {
			return problem.In(l.Path(name), "%v", err)
		}
		pictures = append(pictures, sheet.Whole(strings.TrimSuffix(name, path.Ext(name)), img))
	}
	p.sprites = append(p.sprites, assemble(pictures, l.depth))
	return nil
}

// assemble gathers pictures into sprites by their names. Frames beat a still picture, and double
// density beats single.
func assemble(pictures []sheet.Sprite, depth int) map[string]*scene.Sprite {
	byName := map[string]sheet.Sprite{}
	for _, s := range pictures {
		byName[files.Fold(s.Name)] = s
	}
	sprites := map[string]*scene.Sprite{}
	for name := range byName {
		name = strings.TrimSuffix(name, "@2x")
		for _, name := range []string{name, strings.TrimSuffix(name, "-0")} {
			sprites[name] = cmp.Or(sprites[name], newSprite(byName, name, depth))
		}
	}
	return sprites
}

func newSprite(byName map[string]sheet.Sprite, name string, depth int) *scene.Sprite {
	find := func(name string) (picture sheet.Sprite, density float32) {
		if picture, ok := byName[name+"@2x"]; ok {
			return picture, 2
		}
		return byName[name], 1
	}
	first, density := find(name + "-0")
	sprite := &scene.Sprite{Layer: depth}
	for frame, until := first, time.Duration(0); frame.Image != nil; frame, _ = find(name + "-" + strconv.Itoa(len(sprite.Frames))) {
		until += cmp.Or(max(0, frame.Duration), defaultFrameTime)
		sprite.Frames = append(sprite.Frames, scene.SpriteFrame{Image: frame.Image, Until: until})
	}
	if first.Image == nil {
		first, density = find(name)
		sprite.Frames = []scene.SpriteFrame{{Image: first.Image}}
	}
	size, b := first.Image.Rect.Size(), first.Border
	sprite.Density = density
	sprite.Pivot = draw.Vec{X: pivotShare(first.Pivot.X, size.X), Y: pivotShare(first.Pivot.Y, size.Y)}
	sprite.Border = [4]float32{float32(b.Left) / density, float32(b.Top) / density, float32(b.Right) / density, float32(b.Bottom) / density}
	return sprite
}

// pivotShare takes the middle pixel of an odd size to mean the very middle.
func pivotShare(pivot, size int) float32 {
	if pivot == size/2 {
		return 0.5
	}
	return float32(pivot) / float32(size)
}
