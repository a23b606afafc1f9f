// Package sheet reads sprites from the files that describe them, and packs sprites into an atlas.
// It knows nothing of how they are drawn.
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
	Spare    bool // a frame that its sheet's tags and slices leave over
}

// Border is the margins of a nine-slice sprite, in pixels: they keep their size while the middle stretches.
type Border struct{ Left, Top, Right, Bottom int32 }

// Fits reports whether the margins lie within a picture of the given size.
func (b Border) Fits(size image.Point) bool {
	return min(b.Left, b.Top, b.Right, b.Bottom) >= 0 && int(b.Left)+int(b.Right) <= size.X && int(b.Top)+int(b.Bottom) <= size.Y
}

// Whole returns a sprite of all of img, pivoted at its centre.
func Whole(name string, img *image.NRGBA) Sprite {
	return Sprite{Name: name, Image: img, Pivot: img.Rect.Size().Div(2)}
}

var tiled = regexp.MustCompile(`^(.+)\.(\d{1,9})[xX](\d{1,9})(@2[xX])?$`)

// Loose returns the sprites of an image file, given its name without the extension: the whole
// image or, for NAME.8x4, the frames of NAME in 8 columns and 4 rows, less any empty ones at the end.
func Loose(name string, img *image.NRGBA) ([]Sprite, error) {
	parts := tiled.FindStringSubmatch(name)
	if parts == nil {
		return []Sprite{Whole(name, img)}, nil
	}
	columns, _ := strconv.Atoi(parts[2]) // the pattern admits only numbers
	rows, _ := strconv.Atoi(parts[3])
	size := img.Rect.Size()
	if columns*rows == 0 || size.X%columns != 0 || size.Y%rows != 0 {
		return nil, fmt.Errorf("%d x %d pixels do not divide into %d columns and %d rows: the name counts tiles, not their pixels", size.X, size.Y, columns, rows)
	}
	if columns*rows > MaxSprites {
		return nil, ErrTooMany
	}
	tile := image.Rect(0, 0, size.X/columns, size.Y/rows)
	frames := make([]Sprite, columns*rows)
	for i := range frames {
		frames[i] = Whole("", picture.Part(img, tile.Add(img.Rect.Min).Add(image.Pt(i%columns*tile.Dx(), i/columns*tile.Dy()))))
	}
	for len(frames) > 1 && inked(frames[len(frames)-1].Image).Empty() {
		frames = frames[:len(frames)-1]
	}
	return animation(parts[1]+parts[4], frames), nil
}

// animation names frames in place as those of one sprite. A single frame is a still.
func animation(name string, frames []Sprite) []Sprite {
	base, density := cutDensity(name)
	for i := range frames {
		if frames[i].Name = name; len(frames) > 1 {
			frames[i].Name = base + "-" + strconv.Itoa(i) + density
		}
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
