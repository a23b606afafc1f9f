package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"strconv"

	"github.com/stavefall/stavefall/internal/sheet"
)

// scenery paints a backdrop of 1280 x 720 units, measured from its centre. Pixel is how many units wide a pixel is.
type scenery func(x, y, pixel float64) rgba

func (paint scenery) image(density float64) *image.NRGBA {
	return shade(1280, 720, density, func(x, y float64) rgba { return paint(x, y, 1/density) })
}

// skySprite has one pixel to the unit, because decoding it is the largest part of starting the game.
func skySprite(paint scenery) sheet.Sprite { return sheet.Whole("sky", paint.image(1)) }

// sharperSkies are the copies for 1080p and 4K, which only such screens decode.
func sharperSkies(paint scenery) (fileSet, error) {
	made := fileSet{}
	for _, density := range []float64{1.5, 3} {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, paint.image(density), &jpeg.Options{Quality: 95}); err != nil {
			return nil, err
		}
		made["sky@"+strconv.FormatFloat(density, 'g', -1, 64)+"x.jpg"] = file.Bytes()
	}
	return made, nil
}

// inside is the share of a pixel that lies within an edge, from the distance to it.
func inside(distance, pixel float64) float64 { return clamp(0.5 - distance/pixel) }
