package main

import (
	"image"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/picture"
)

// alphabets are the first and last characters of what the text fonts cover:
// Latin, Greek, Cyrillic, punctuation, arrows and notes.
var alphabets = [][2]rune{
	{0x20, 0x7E}, {0xA0, 0x17F}, {0x384, 0x3CE}, {0x400, 0x45F}, {0x2010, 0x2026}, {0x2190, 0x2193}, {0x266A, 0x266B},
}

// The thickness of a jamo's upright strokes, in line heights. It is a little under that of the
// Latin letters, because a syllable has more strokes.
const (
	bodyJamoWeight    = 0.068
	headingJamoWeight = 0.102
)

func defaultFonts() (fileSet, error) {
	var runes []rune
	for _, span := range alphabets {
		for r := span[0]; r <= span[1]; r++ {
			runes = append(runes, r)
		}
	}
	body, err := bitmapfont.Bake(goregular.TTF, 44, runes)
	if err != nil {
		return nil, err
	}
	heading, err := bitmapfont.Bake(gobold.TTF, 60, runes)
	if err != nil {
		return nil, err
	}
	return fontFiles(
		map[string]*bitmapfont.Font{"body": body, "heading": heading, "digits": displayFont()},
		map[string]image.Image{
			"body":    smoothJamo(body.Measures, bodyJamoWeight),
			"heading": smoothJamo(heading.Measures, headingJamoWeight),
		},
	)
}

// fontFiles returns fonts, and the jamo sheets that go with them, as a skin's files.
func fontFiles(fonts map[string]*bitmapfont.Font, jamo map[string]image.Image) (fileSet, error) {
	made := fileSet{}
	for name, font := range fonts {
		written, err := font.Files(name)
		if err != nil {
			return nil, err
		}
		for file, data := range written {
			made["fonts/"+file] = data
		}
	}
	for name, sheet := range jamo {
		data, err := picture.PNG(sheet)
		if err != nil {
			return nil, err
		}
		made["fonts/"+name+".8x4x4.png"] = data
	}
	return made, nil
}
