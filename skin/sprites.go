package skin

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
	"github.com/stavefall/stavefall/skin/sheet"
)

const defaultFrameTime = time.Second / 15

// spriteSet is one layer's sprites, by their folded names.
type spriteSet map[string]origin

// origin is a sprite and the pictures that it is made of.
type origin struct {
	*scene.Sprite
	pictures []*picture
}

// art is what comes of a layer's pictures.
type art struct {
	*pictures
	sprites spriteSet
}

// Sprite implements scene.Resources. A pack's general name beats the default skin's more specific one.
func (p *Pack) Sprite(names ...string) *scene.Sprite {
	_, found := p.findSprite(names)
	return found.Sprite
}

func (p *Pack) findSprite(names []string) (string, origin) {
	for _, layer := range slices.Backward(p.sprites) {
		for _, name := range names {
			if found, ok := layer[strings.ToLower(name)]; ok {
				return name, found
			}
		}
	}
	return "", origin{}
}

// SpriteNames implements scene.Resources.
func (p *Pack) SpriteNames() []string { return p.spriteNames }

func (p *Pack) loadSprites(l layer, source *sheet.Source) error {
	header := p.layout.Header(l.depth)
	made, err := cached(l, "sprites", func() (art, error) {
		ps, err := readPictures(l, source, header)
		if err != nil {
			return art{}, err
		}
		return art{ps, p.assemble(ps, header)}, nil
	})
	if err != nil {
		return err
	}
	p.Problems, p.pictures = append(p.Problems, made.problems...), made.pictures
	maps.Copy(p.sprites[l.depth], made.sprites)
	p.spriteNames = slices.AppendSeq(p.spriteNames, maps.Keys(p.sprites[l.depth]))
	slices.Sort(p.spriteNames)
	p.spriteNames = slices.Compact(p.spriteNames)
	return nil
}

// assemble gathers pictures into sprites by their names. Frames beat a still picture, and double
// density beats single.
func (p *Pack) assemble(ps *pictures, header *scene.Header) spriteSet {
	sprites := spriteSet{}
	for name := range ps.index {
		name = strings.TrimSuffix(name, sheet.Double)
		for _, name := range []string{name, strings.TrimSuffix(name, "-0")} {
			if _, done := sprites[name]; done {
				continue
			}
			made := newSprite(ps, name)
			made.Layer, made.Units, made.PixelArt = ps.depth, header.Units, header.PixelArt
			if below, replaces := p.sprites[0][name]; replaces && made.Units == below.Units && made.Size() == below.Size() {
				inherit(made.Sprite, below.Sprite)
			}
			sprites[name] = made
		}
	}
	return sprites
}

// inherit gives a repainted picture the border and pivot of the one that it replaces, unless it has its own.
func inherit(s, below *scene.Sprite) {
	if s.Border = cmp.Or(s.Border, below.Border); s.Pivot == (draw.Vec{X: 0.5, Y: 0.5}) {
		s.Pivot = below.Pivot
	}
}

func newSprite(ps *pictures, name string) origin {
	made := origin{Sprite: &scene.Sprite{}}
	take := func(name string) bool {
		density := float32(2)
		i, ok := ps.index[name+sheet.Double]
		if !ok {
			i, ok = ps.index[name]
			density = 1
		}
		if ok {
			made.pictures, made.Density = append(made.pictures, &ps.all[i]), cmp.Or(made.Density, density)
		}
		return ok
	}
	for more := true; more; {
		more = take(name + "-" + strconv.Itoa(len(made.pictures)))
	}
	if len(made.pictures) == 0 {
		take(name)
	}
	var until time.Duration
	for _, frame := range made.pictures {
		until += cmp.Or(max(0, frame.Duration), defaultFrameTime)
		made.Frames = append(made.Frames, scene.SpriteFrame{Image: frame.Image, Until: until})
	}
	first := made.pictures[0]
	size, b, density := first.Image.Rect.Size(), first.Border, made.Density
	made.Pivot = draw.Vec{X: pivotShare(first.Pivot.X, size.X), Y: pivotShare(first.Pivot.Y, size.Y)}
	made.Border = [4]float32{float32(b.Left) / density, float32(b.Top) / density, float32(b.Right) / density, float32(b.Bottom) / density}
	return made
}

// pivotShare takes the middle pixel of an odd size to mean the very middle.
func pivotShare(pivot, size int) float32 {
	if pivot == size/2 {
		return 0.5
	}
	return float32(pivot) / float32(size)
}
