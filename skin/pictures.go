package skin

import (
	"errors"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/osu"
	"github.com/stavefall/stavefall/skin/scene"
	"github.com/stavefall/stavefall/skin/sheet"
)

// spritesFolder may hold a pack's pictures, and is no part of their names.
const spritesFolder = "sprites/"

// pictures is every still and frame of one layer.
type pictures struct {
	layer
	all      []picture
	index    map[string]int  // by folded name
	consumed map[string]bool // the folded names of the files that they came from
	problems []Problem
	pixels   int64
}

type picture struct {
	sheet.Sprite
	file string
}

// readPictures reads the packed form, then sheets, then loose images: so a loose one wins.
func readPictures(l layer, source *sheet.Source, header *scene.Header) (*pictures, error) {
	ps := &pictures{layer: l, index: map[string]int{}, consumed: map[string]bool{declarationsFile: true}}
	if _, ours := l.Find(mainFile); !ours && osu.Is(l.Names()) {
		return ps, nil // its other images are for other games
	}
	source.Key = header.ColorKey
	if _, packed := l.Find(sheet.RecordsFile); packed {
		sprites, used, err := source.Packed()
		if err == nil {
			err = ps.add(sheet.RecordsFile, sprites, append(used, sheet.NamesFile, sheet.TexturesFile))
		}
		if err != nil {
			return nil, l.locate(err)
		}
	}
	if err := ps.readSheets(source); err != nil {
		return nil, l.locate(err)
	}
	if err := ps.readLoose(source); err != nil {
		return nil, l.locate(err)
	}
	for _, e := range header.Sprites {
		ps.declare(e)
	}
	for i, p := range ps.all {
		if !p.Border.Fits(p.Image.Rect.Size()) {
			ps.all[i].Border = sheet.Border{}
			ps.problems = append(ps.problems, problem.In(l.Path(p.file), "the nine-slice border of %q is larger than the picture", p.Name).Repaired("it stretches evenly"))
		}
	}
	return ps, nil
}

// unconsumed returns the files with any of the endings that may yet hold sprites.
func (ps *pictures) unconsumed(endings ...string) (names []string) {
	for _, name := range ps.Names() {
		folded := files.Fold(name)
		if slices.Contains(endings, path.Ext(folded)) && !ps.consumed[folded] && !strings.HasPrefix(folded, "fonts/") && !strings.HasPrefix(folded, "messages/") {
			names = append(names, name)
		}
	}
	return names
}

func (ps *pictures) readSheets(source *sheet.Source) error {
	for _, name := range ps.unconsumed(".json") {
		sprites, used, err := source.Sheet(name)
		if errors.Is(err, sheet.ErrNotASheet) {
			ps.problems = append(ps.problems, problem.In(ps.Path(name), "%v, and messages go in messages/", err).Repaired("it is not used"))
			continue
		}
		if err == nil {
			err = ps.add(name, sprites, used)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (ps *pictures) readLoose(source *sheet.Source) error {
	names := ps.unconsumed(imageEndings...)
	if len(names) > sheet.MaxSprites {
		return problem.In(names[sheet.MaxSprites], "%v", sheet.ErrTooMany)
	}
	images, err := source.Images(names...)
	for i, img := range images {
		name := strings.TrimSuffix(names[i], path.Ext(names[i]))
		if strings.HasPrefix(strings.ToLower(name), spritesFolder) {
			name = name[len(spritesFolder):]
		}
		sprites, err := sheet.Loose(name, img)
		if err != nil {
			return problem.In(names[i], "%v", err)
		}
		if err := ps.add(names[i], sprites, nil); err != nil {
			return err
		}
	}
	return err
}

// add takes the sprites that a file describes, and marks it and the files that it used as consumed.
func (ps *pictures) add(file string, sprites []sheet.Sprite, used []string) error {
	for _, name := range append(used, file) {
		ps.consumed[files.Fold(name)] = true
	}
	for _, s := range sprites {
		ps.pixels += int64(s.Image.Rect.Dx() * s.Image.Rect.Dy())
		if err := sheet.Memory.Check(4 * ps.pixels); err != nil {
			return problem.In(file, "%v", err)
		}
		switch i, taken := ps.index[files.Fold(s.Name)]; {
		case len(ps.all) == sheet.MaxSprites:
			return problem.In(file, "%v", sheet.ErrTooMany)
		case !taken:
			ps.index[files.Fold(s.Name)], ps.all = len(ps.all), append(ps.all, picture{s, file})
		case !s.Spare:
			if old := ps.all[i]; old.file != sheet.RecordsFile && !old.Spare {
				ps.problems = append(ps.problems, problem.In(ps.Path(old.file), "%s also has a sprite %q", file, s.Name).Repaired("that one is used"))
			}
			ps.all[i] = picture{s, file}
		}
	}
	return nil
}

// named returns the pictures that a name stands for, at either density: one, or an animation's frames.
// Each comes with how many of its pixels go to one of the name's.
func (ps *pictures) named(name string) (found []*picture, densities []int) {
	name = files.Fold(name)
	base, double := strings.CutSuffix(name, sheet.Double)
	for density, ending := range []string{1: "", 2: sheet.Double} {
		if density == 0 || double && density == 1 {
			continue
		}
		if double {
			density = 1
		}
		i, ok := ps.index[base+ending]
		for frame := 0; ok || frame == 0; frame++ {
			if ok {
				found, densities = append(found, &ps.all[i]), append(densities, density)
			}
			i, ok = ps.index[base+"-"+strconv.Itoa(frame)+ending]
		}
	}
	return found, densities
}

// declare applies a <sprite> element: the border, pivot and frame time that an image file cannot carry.
func (ps *pictures) declare(e *scene.Element) {
	ps.problems = append(ps.problems, e.CheckAttrs([]string{"name", "border", "pivot", "ms"})...)
	numbers := func(attr, want string, counts ...int) (read []int) {
		for field := range strings.FieldsSeq(e.Get(attr)) {
			n, err := strconv.ParseInt(field, 10, 24)
			if read = append(read, int(n)); err != nil {
				counts = nil
			}
		}
		if len(read) > 0 && !slices.Contains(counts, len(read)) {
			ps.problems = append(ps.problems, e.Problem("%s=%q must be %s", attr, e.Get(attr), want))
			return nil
		}
		return read
	}
	border, pivot := numbers("border", "1, 2 or 4 whole numbers of pixels", 1, 2, 4), numbers("pivot", "two whole numbers of pixels", 2)
	ms := numbers("ms", "a whole number", 1)
	found, densities := ps.named(e.Get("name"))
	if len(found) == 0 {
		var names []string
		for _, p := range ps.all[:min(len(ps.all), mostSuggestions*10)] {
			names = append(names, p.Name)
		}
		ps.problems = append(ps.problems, e.Problem("the pack has no picture %q to describe%s", e.Get("name"), text.Suggest(e.Get("name"), names)).Repaired("the line is not used"))
	}
	for i, p := range found {
		if side := func(k int) int32 { return int32(border[k%len(border)] * densities[i]) }; border != nil {
			p.Border = sheet.Border{Left: side(0), Top: side(1), Right: side(2), Bottom: side(3)}
		}
		if pivot != nil {
			p.Pivot = image.Pt(pivot[0], pivot[1]).Mul(densities[i])
		}
		if ms != nil {
			p.Duration = time.Duration(ms[0]) * time.Millisecond
		}
	}
}
