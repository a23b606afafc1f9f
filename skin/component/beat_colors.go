package component

import (
	"image"
	"slices"
	"strconv"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// beatPalette gives any skin's notes the colours of the beat, for a player who asks for that.
// A tint could only darken a coloured sprite, so it makes recoloured copies.
type beatPalette struct {
	colors [len(divisions)]draw.Color
	copies map[recolored]*scene.Sprite
}

type recolored struct {
	sprite   *scene.Sprite
	division int
}

// newBeatPalette takes the named colours beat-1, beat-2 and so on, and beat-other.
func newBeatPalette(a *scene.Attrs) *beatPalette {
	b := &beatPalette{copies: map[recolored]*scene.Sprite{}}
	named := a.Resources().Layout().Palette
	b.colors[0] = named["beat-other"]
	for i, division := range divisions[1:] {
		b.colors[i+1] = named["beat-"+strconv.Itoa(division)]
	}
	return b
}

func (b *beatPalette) color(division int) draw.Color {
	return b.colors[max(0, slices.Index(divisions[:], division))]
}

// recolor returns a copy of a sprite in the colour of a division.
func (b *beatPalette) recolor(sprite *scene.Sprite, division int) *scene.Sprite {
	const mostPixels = 1 << 20 // of all its frames; seven copies of more would take too long
	size := sprite.Frames[0].Image.Rect.Size()
	if size.X*size.Y*len(sprite.Frames) > mostPixels {
		return sprite
	}
	key := recolored{sprite, division}
	if b.copies[key] == nil {
		changed := *sprite
		changed.Sharper = nil
		changed.Frames = slices.Clone(sprite.Frames)
		for i, frame := range changed.Frames {
			changed.Frames[i].Image = withHue(frame.Image, b.color(division))
		}
		b.copies[key] = &changed
	}
	return b.copies[key]
}

// withHue returns a picture in another colour. Each pixel keeps its brightness, and one that is paler
// than the picture's average stays paler, so shading and highlights survive.
func withHue(img *image.NRGBA, color draw.Color) *image.NRGBA {
	const allWhite = 0.8 // a picture that is this pale on average has no highlights to keep
	usual := meanPaleness(img)
	changed := image.NewNRGBA(img.Rect)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			c := img.NRGBAAt(x, y)
			brightness := float32(max(c.R, c.G, c.B))
			shade := color
			if usual < allWhite {
				shade = whitened(color, (paleness(c.R, c.G, c.B)-usual)/(1-usual))
			}
			c.R = uint8(brightness * shade.R)
			c.G = uint8(brightness * shade.G)
			c.B = uint8(brightness * shade.B)
			changed.SetNRGBA(x, y, c)
		}
	}
	return changed
}

// paleness is 0 for a pure colour, and 1 for white or grey.
func paleness(r, g, b uint8) float32 { return float32(min(r, g, b)) / float32(max(r, g, b, 1)) }

// meanPaleness counts each pixel by how bright and how solid it is.
func meanPaleness(img *image.NRGBA) float32 {
	var sum, weights float32
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			c := img.NRGBAAt(x, y)
			weight := float32(c.A) * float32(max(c.R, c.G, c.B))
			sum += weight * paleness(c.R, c.G, c.B)
			weights += weight
		}
	}
	return sum / max(weights, 1)
}
