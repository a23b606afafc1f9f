// Package sheet reads sprites from the files that describe them, and packs sprites into an atlas.
// It knows nothing of how they are drawn.
package sheet

import (
	"image"
	"time"
)

// Sprite is one named picture. A name that ends in -0, -1 and so on is a frame of an animation,
// and one that ends in @2x has two pixels to the unit.
type Sprite struct {
	Name     string
	Image    *image.NRGBA
	Pivot    image.Point   // from the image's top left
	Duration time.Duration // on screen in an animation; 0 for the default
	Border   Border
}

// Border is the margins of a nine-slice sprite, in pixels: they keep their size while the middle stretches.
type Border struct{ Left, Top, Right, Bottom int32 }

// Whole returns a sprite of all of img, pivoted at its centre.
func Whole(name string, img *image.NRGBA) Sprite {
	return Sprite{Name: name, Image: img, Pivot: img.Rect.Size().Div(2)}
}

// ReadFile returns a file of a pack, or an error that wraps fs.ErrNotExist.
type ReadFile func(name string) ([]byte, error)
