package skin

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

const defaultFrameTime = time.Second / 15

// spriteSet is one layer's sprites, by their folded names.
type spriteSet map[string]packSprite

// packSprite is a sprite and the pictures that it is made of. One from an osu! skin has none.
type packSprite struct {
	*scene.Sprite
	pictures []*picture
}

// Sprite implements scene.Resources. A pack's general name beats the default skin's more specific one.
func (p *Pack) Sprite(names ...string) *scene.Sprite {
	_, found := p.findSprite(names)
	return found.Sprite
}

// findSprite is Sprite, but also returns which of the names was found.
func (p *Pack) findSprite(names []string) (string, packSprite) {
	for _, layer := range slices.Backward(p.sprites) {
		for _, name := range names {
			if found, ok := layer[strings.ToLower(name)]; ok {
				return name, found
			}
		}
	}
	return "", packSprite{}
}

// SpriteNames implements scene.Resources.
func (p *Pack) SpriteNames() []string { return p.spriteNames }

func (p *Pack) loadSprites(l layer, source *sheet.Source) error {
	type art struct {
		pictures *pictures
		sprites  spriteSet
	}
	header := p.layout.Header(l.depth)
	loaded, err := cached(l, "sprites", func() (art, error) {
		ps, err := readPictures(l, source, header)
		if err != nil {
			return art{}, err
		}
		return art{pictures: ps, sprites: p.assembleSprites(ps, header)}, nil
	})
	if err != nil {
		return err
	}
	p.pictures = loaded.pictures
	p.Problems = append(p.Problems, loaded.pictures.problems...)
	maps.Copy(p.sprites[l.depth], loaded.sprites)
	p.spriteNames = slices.AppendSeq(p.spriteNames, maps.Keys(p.sprites[l.depth]))
	slices.Sort(p.spriteNames)
	p.spriteNames = slices.Compact(p.spriteNames)
	return nil
}

// assembleSprites makes a sprite of each picture, and another of each run of frames that starts at NAME-0.
func (p *Pack) assembleSprites(ps *pictures, header *markup.Header) spriteSet {
	sprites := spriteSet{}
	for pictureName := range ps.index {
		still := strings.TrimSuffix(pictureName, sheet.Double)
		animation := strings.TrimSuffix(still, "-0")
		for _, name := range []string{still, animation} {
			if _, done := sprites[name]; done {
				continue
			}
			sprite := newSprite(ps, name)
			sprite.Layer = ps.depth
			sprite.Units = header.Units
			sprite.PixelArt = header.PixelArt
			if replaced, ok := p.sprites[0][name]; ok {
				inheritShape(sprite.Sprite, replaced.Sprite)
			}
			sprites[name] = sprite
		}
	}
	return sprites
}

// inheritShape gives a sprite the border and pivot of the default one that it replaces, if it is the
// same size and has none of its own. So a picture can be repainted with no XML.
func inheritShape(s, replaced *scene.Sprite) {
	if s.Units != replaced.Units || s.Size() != replaced.Size() {
		return
	}
	s.Border = cmp.Or(s.Border, replaced.Border)
	if s.Pivot == draw.Center {
		s.Pivot = replaced.Pivot
	}
}

// newSprite gathers the pictures of a name. Frames beat a still picture.
func newSprite(ps *pictures, name string) packSprite {
	first, density := ps.densest(frameName(name, 0))
	var frames []*picture
	for frame := first; frame != nil; {
		frames = append(frames, frame)
		frame, _ = ps.densest(frameName(name, len(frames)))
	}
	var sharper []*scene.SharperCopy
	if first == nil {
		first, density = ps.densest(name)
		frames = []*picture{first}
		sharper = ps.sharper[name]
	}

	size := first.Image.Rect.Size()
	inUnits := func(pixels int32) float32 { return float32(pixels) / density }
	border := first.Border
	sprite := &scene.Sprite{
		Sharper: sharper,
		Density: density,
		Pivot:   draw.Vec{X: pivotShare(first.Pivot.X, size.X), Y: pivotShare(first.Pivot.Y, size.Y)},
		Border:  [4]float32{inUnits(border.Left), inUnits(border.Top), inUnits(border.Right), inUnits(border.Bottom)},
	}
	var until time.Duration
	for _, frame := range frames {
		until += cmp.Or(max(0, frame.Duration), defaultFrameTime)
		sprite.Frames = append(sprite.Frames, scene.SpriteFrame{Image: frame.Image, Until: until})
	}
	return packSprite{Sprite: sprite, pictures: frames}
}

// densest returns the @2x picture of a name or else the plain one, and its pixels to the unit.
// It returns nil if there is neither.
func (ps *pictures) densest(name string) (*picture, float32) {
	if i, ok := ps.index[name+sheet.Double]; ok {
		return &ps.all[i], 2
	}
	if i, ok := ps.index[name]; ok {
		return &ps.all[i], 1
	}
	return nil, 0
}

// pivotShare returns a pivot as a share of a size. The middle pixel of an odd size means the exact middle.
func pivotShare(pivot, size int) float32 {
	if pivot == size/2 {
		return 0.5
	}
	return float32(pivot) / float32(size)
}
