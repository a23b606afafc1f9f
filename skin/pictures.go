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
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/internal/osu"
	"github.com/stavefall/stavefall/skin/scene"
)

// spritesFolder may hold a pack's pictures. It is not part of their names.
const spritesFolder = "sprites/"

// pictures is every still and animation frame of one layer.
type pictures struct {
	layer
	all       []picture
	index     map[string]int                  // into all, by folded name
	usedFiles map[string]bool                 // the folded names of the files that they came from
	sharper   map[string][]*scene.SharperCopy // by the folded name of their picture
	problems  []Problem
	pixels    int64
}

// picture is a still or a frame, and the file that describes it.
type picture struct {
	sheet.Sprite
	file string
}

// readPictures reads the packed form, then sheets, then loose images. Of two with one name, the later wins.
func readPictures(l layer, source *sheet.Source, header *markup.Header) (*pictures, error) {
	ps := &pictures{layer: l, index: map[string]int{}, usedFiles: map[string]bool{markup.DeclarationsFile: true}}
	ps.sharper = map[string][]*scene.SharperCopy{}
	if _, hasXML := l.Find(markup.MainFile); !hasXML && osu.Is(l.Names()) {
		return ps, nil // the images that converting it did not use are for osu!'s other modes
	}
	source.Key = header.ColorKey
	for _, read := range []func(*sheet.Source) error{ps.readPacked, ps.readSheets, ps.readLoose} {
		if err := read(source); err != nil {
			return nil, l.withFullPath(err)
		}
	}
	for _, declaration := range header.Sprites {
		ps.applyDeclaration(declaration)
	}
	for i, p := range ps.all {
		if !p.Border.Fits(p.Image.Rect.Size()) {
			ps.all[i].Border = sheet.Border{}
			ps.warn(p.file, "it stretches evenly", "the nine-slice border of %q is larger than the picture", p.Name)
		}
	}
	return ps, nil
}

func (ps *pictures) readPacked(source *sheet.Source) error {
	if _, packed := ps.Find(sheet.RecordsFile); !packed {
		return nil
	}
	sprites, textures, err := source.Packed()
	if err != nil {
		return err
	}
	return ps.add(sheet.RecordsFile, sprites, append(textures, sheet.NamesFile, sheet.TexturesFile))
}

func (ps *pictures) readSheets(source *sheet.Source) error {
	for _, file := range ps.unusedFiles(".json") {
		sprites, images, err := source.Sheet(file)
		if errors.Is(err, sheet.ErrNotASheet) {
			ps.warn(file, "it is not used", "%v, and messages go in messages/", err)
			ps.markUnused(file)
			continue
		}
		if err != nil {
			return err
		}
		if err := ps.add(file, sprites, images); err != nil {
			return err
		}
	}
	return nil
}

func (ps *pictures) readLoose(source *sheet.Source) error {
	names := ps.unusedFiles(files.PictureExts...)
	if len(names) > sheet.MaxSprites {
		return problem.In(names[sheet.MaxSprites], "%v", sheet.ErrTooMany)
	}
	names, err := ps.readSharperCopies(names, source.Key)
	if err != nil {
		return err
	}
	images, err := source.Images(names...)
	if err != nil {
		return err
	}
	for i, file := range names {
		sprites, err := sheet.Loose(looseName(file), images[i])
		if err != nil {
			return problem.In(file, "%v", err)
		}
		if err := ps.add(file, sprites, nil); err != nil {
			return err
		}
	}
	return nil
}

// looseName returns the name of the picture that a loose file holds.
func looseName(file string) string {
	name := strings.TrimSuffix(file, path.Ext(file))
	if strings.HasPrefix(strings.ToLower(name), spritesFolder) {
		return name[len(spritesFolder):]
	}
	return name
}

// unusedFiles returns the files with any of the extensions that may hold sprites and have not been read.
func (ps *pictures) unusedFiles(extensions ...string) []string {
	var names []string
	for _, name := range ps.Names() {
		folded := files.Fold(name)
		forText := strings.HasPrefix(folded, "fonts/") || strings.HasPrefix(folded, "messages/")
		if slices.Contains(extensions, path.Ext(folded)) && !ps.usedFiles[folded] && !forText {
			names = append(names, name)
		}
	}
	return names
}

// add takes the sprites that a file describes. It marks that file as used, and the others that it needed.
func (ps *pictures) add(file string, sprites []sheet.Sprite, otherFiles []string) error {
	for _, name := range append(otherFiles, file) {
		ps.usedFiles[files.Fold(name)] = true
	}
	for _, s := range sprites {
		ps.pixels += s.Pixels()
		if err := sheet.Memory.Check(4 * ps.pixels); err != nil {
			return problem.In(file, "%v", err)
		}
		if len(ps.all) == sheet.MaxSprites {
			return problem.In(file, "%v", sheet.ErrTooMany)
		}
		name := files.Fold(s.Name)
		i, taken := ps.index[name]
		switch {
		case !taken:
			ps.index[name] = len(ps.all)
			ps.all = append(ps.all, picture{s, file})
		case !s.Spare:
			// Replacing a sprite of the packed form is the usual way to edit it, so that needs no warning.
			if old := ps.all[i]; old.file != sheet.RecordsFile && !old.Spare {
				ps.warn(old.file, "that one is used", "%s also has a sprite %q", file, s.Name)
			}
			ps.all[i] = picture{s, file}
		}
	}
	return nil
}

func (ps *pictures) warn(file, repair, format string, args ...any) {
	ps.problems = append(ps.problems, problem.In(ps.Path(file), format, args...).Repaired(repair))
}

// frameName returns the name of a frame of an animation.
func frameName(animation string, frame int) string { return animation + "-" + strconv.Itoa(frame) }

// stillAndFrames returns the still of a name, and then its frames. The ending is "" or sheet.Double.
func (ps *pictures) stillAndFrames(name, ending string) []*picture {
	var found []*picture
	if i, ok := ps.index[name+ending]; ok {
		found = append(found, &ps.all[i])
	}
	for frame := 0; ; frame++ {
		i, ok := ps.index[frameName(name, frame)+ending]
		if !ok {
			return found
		}
		found = append(found, &ps.all[i])
	}
}

// applyDeclaration applies a <sprite> element: the border, pivot and frame time that an image file cannot carry.
// Its numbers are in the pixels of the picture that it names, so they double for the @2x picture of a plain name.
func (ps *pictures) applyDeclaration(e *markup.Element) {
	ps.problems = append(ps.problems, e.CheckAttrs([]string{"name", "border", "pivot", "ms"})...)
	border := ps.wholeNumbers(e, "border", "1, 2 or 4 whole numbers of pixels", 1, 2, 4)
	pivot := ps.wholeNumbers(e, "pivot", "two whole numbers of pixels", 2)
	ms := ps.wholeNumbers(e, "ms", "a whole number", 1)
	applied := false
	applyTo := func(found []*picture, scale int) {
		for _, p := range found {
			applied = true
			if border != nil {
				side := func(i int) int32 { return int32(border[i%len(border)] * scale) }
				p.Border = sheet.Border{Left: side(0), Top: side(1), Right: side(2), Bottom: side(3)}
			}
			if pivot != nil {
				p.Pivot = image.Pt(pivot[0], pivot[1]).Mul(scale)
			}
			if ms != nil {
				p.Duration = time.Duration(ms[0]) * time.Millisecond
			}
		}
	}
	name, namesDouble := strings.CutSuffix(files.Fold(e.Get("name")), sheet.Double)
	if namesDouble {
		applyTo(ps.stillAndFrames(name, sheet.Double), 1)
	} else {
		applyTo(ps.stillAndFrames(name, ""), 1)
		applyTo(ps.stillAndFrames(name, sheet.Double), 2)
	}
	if !applied {
		missing := e.Problem("the pack has no picture %q for this <sprite>%s", e.Get("name"), ps.suggest(e.Get("name")))
		ps.problems = append(ps.problems, missing.Repaired("the line is not used"))
	}
}

// wholeNumbers reads an attribute that must have one of the given counts of numbers. It returns nil if the
// attribute is absent, or if it is faulty: then it reports that it must be as want says.
func (ps *pictures) wholeNumbers(e *markup.Element, attr, want string, counts ...int) []int {
	const bits = 24 // so that doubling them cannot overflow
	var numbers []int
	fields := strings.Fields(e.Get(attr))
	for _, field := range fields {
		if n, err := strconv.ParseInt(field, 10, bits); err == nil {
			numbers = append(numbers, int(n))
		}
	}
	if len(fields) > 0 && (len(numbers) < len(fields) || !slices.Contains(counts, len(numbers))) {
		ps.problems = append(ps.problems, e.Problem("%s=%q must be %s", attr, e.Get(attr), want))
		return nil
	}
	return numbers
}

// suggest returns advice about a picture whose name is nearly the given one, if there is one.
func (ps *pictures) suggest(name string) string {
	const maxSearched = 1000
	var names []string
	for _, p := range ps.all[:min(len(ps.all), maxSearched)] {
		names = append(names, p.Name)
	}
	return text.Suggest(name, names)
}
