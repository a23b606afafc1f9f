package skin

import (
	"image"
	"image/color"
	"regexp"
	"slices"

	"github.com/stavefall/stavefall/internal/files"
	images "github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/skin/scene"
)

// sharperEnding ends the name of a larger copy of a picture. Such a copy is decoded only for a screen that needs it,
// because a backdrop for 4K takes longer to decode than all the rest of starting the game.
var sharperEnding = regexp.MustCompile(`@(1\.5|3|4)x$`)

// IsSharperCopy reports whether a file of a pack is named as a larger copy of another picture.
func IsSharperCopy(file string) bool {
	return isPicture(file) && sharperEnding.MatchString(files.Fold(looseName(file)))
}

// readSharperCopies takes those of some loose files that are larger copies of a still picture, and returns the others.
// It checks only their headers.
func (ps *pictures) readSharperCopies(names []string, key color.NRGBA) (others []string, err error) {
	stills := map[string]bool{}
	for _, file := range names {
		stills[files.Fold(looseName(file))] = true
	}
	for _, file := range names {
		of := sharperEnding.ReplaceAllString(files.Fold(looseName(file)), "")
		packed, _ := ps.densest(of)
		hasOriginal := packed != nil || stills[of] || stills[of+sheet.Double]
		if !IsSharperCopy(file) || !hasOriginal {
			others = append(others, file)
			continue
		}
		if err := ps.addSharperCopy(of, file, key); err != nil {
			return nil, err
		}
	}
	return others, nil
}

func (ps *pictures) addSharperCopy(of, file string, key color.NRGBA) error {
	data, err := ps.read(file)
	if err != nil {
		return err
	}
	size, err := images.Size(data)
	if err != nil {
		return problem.From(file, err)
	}
	ps.pixels += int64(size.X * size.Y)
	if err := sheet.Memory.Check(4 * ps.pixels); err != nil {
		return problem.In(file, "%v", err)
	}
	decode := func() (img *image.NRGBA) {
		var damage error // a smaller copy is then shown
		defer problem.Recover(file, &damage)
		img, damage = sheet.Decode(data, key)
		return img
	}
	ps.sharper[of] = append(ps.sharper[of], scene.NewSharperCopy(size.X, decode))
	slices.SortFunc(ps.sharper[of], func(a, b *scene.SharperCopy) int { return a.Width - b.Width })
	return nil
}
