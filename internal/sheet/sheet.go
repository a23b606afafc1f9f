// Package sheet reads sprites from loose images, from TexturePacker and Aseprite sheets and from the
// packed form, and writes the packed form. It knows nothing of how sprites are drawn.
package sheet

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/picture"
)

// Double ends the name of a sprite that has two pixels to the unit.
const Double = "@2x"

// Sprite is one named picture. A name that ends in -0, -1 and so on is a frame of an animation,
// and one that ends in @2x has two pixels to the unit.
type Sprite struct {
	Name     string
	Image    *image.NRGBA
	Pivot    image.Point   // from the image's top left
	Duration time.Duration // on screen in an animation; 0 for the default
	Border   Border
	Spare    bool // no tag or slice of its sheet asks for it, so it may go unused, and another sprite may take its name
}

// Pixels returns the area of the sprite's image.
func (s Sprite) Pixels() int64 { return int64(area(s.Image.Rect)) }

// Border is the margins of a nine-slice sprite, in pixels: they keep their size while the middle stretches.
type Border struct{ Left, Top, Right, Bottom int32 }

// Fits reports whether the margins lie within a picture of the given size.
func (b Border) Fits(size image.Point) bool {
	return min(b.Left, b.Top, b.Right, b.Bottom) >= 0 &&
		int(b.Left)+int(b.Right) <= size.X && int(b.Top)+int(b.Bottom) <= size.Y
}

// Whole returns a sprite of all of img, pivoted at its centre.
func Whole(name string, img *image.NRGBA) Sprite {
	return Sprite{Name: name, Image: img, Pivot: img.Rect.Size().Div(2)}
}

// tiledName matches NAME.COLUMNSxROWS, with or without @2x.
var tiledName = regexp.MustCompile(`^(.+)\.(\d{1,9})[xX](\d{1,9})(@2[xX])?$`)

// Loose returns the sprites of an image file, given its name without the extension: the whole
// image or, for NAME.8x4, the frames of NAME in 8 columns and 4 rows, less any empty ones at the end.
func Loose(name string, img *image.NRGBA) ([]Sprite, error) {
	parts := tiledName.FindStringSubmatch(name)
	if parts == nil {
		return []Sprite{Whole(name, img)}, nil
	}
	spriteName := parts[1] + parts[4]
	columns, _ := strconv.Atoi(parts[2]) // the pattern admits only numbers
	rows, _ := strconv.Atoi(parts[3])
	size := img.Rect.Size()
	if columns*rows == 0 || size.X%columns != 0 || size.Y%rows != 0 {
		const format = "%d x %d pixels do not divide into %d columns and %d rows: the name counts tiles, not their pixels"
		return nil, fmt.Errorf(format, size.X, size.Y, columns, rows)
	}
	if columns*rows > MaxSprites {
		return nil, ErrTooMany
	}
	first := image.Rect(0, 0, size.X/columns, size.Y/rows).Add(img.Rect.Min)
	frames := make([]Sprite, columns*rows)
	for i := range frames {
		offset := image.Pt(i%columns*first.Dx(), i/columns*first.Dy())
		frames[i] = Whole("", picture.Part(img, first.Add(offset)))
	}
	for len(frames) > 1 && picture.ContentBounds(frames[len(frames)-1].Image).Empty() {
		frames = frames[:len(frames)-1]
	}
	return nameFrames(spriteName, frames), nil
}

// nameFrames renames frames as NAME-0, NAME-1 and so on, and returns them. A single frame gets the name itself.
func nameFrames(name string, frames []Sprite) []Sprite {
	if len(frames) == 1 {
		frames[0].Name = name
		return frames
	}
	base, density := cutDensity(name)
	for i := range frames {
		frames[i].Name = base + "-" + strconv.Itoa(i) + density
	}
	return frames
}

// cutDensity returns a name without its @2x, and that ending if it had one.
func cutDensity(name string) (base, density string) {
	if cut := len(name) - len(Double); cut >= 0 && strings.EqualFold(name[cut:], Double) {
		return name[:cut], Double
	}
	return name, ""
}
