package skin

import (
	"slices"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/skin/markup"
)

// Split is for tools that convert a pack. It returns the pack's own sprites, and the files that hold anything else.
func Split(name string, options Options) (sprites []sheet.Sprite, others map[string][]byte, err error) {
	defer problem.Recover(name, &err)
	tree, _, err := openTree(name, options.Installed)
	if err != nil {
		return nil, nil, err
	}
	defer tree.Close()
	p, err := loadPack(tree, Options{Language: options.Language}, nil)
	if err != nil {
		return nil, nil, err
	}
	if errs := p.Errors(); len(errs) > 0 {
		return nil, nil, errs[0]
	}
	for _, picture := range p.pictures.all {
		sprites = append(sprites, picture.Sprite)
	}
	holdsSprites := func(file string) bool { return p.pictures.usedFiles[files.Fold(file)] }
	others, err = readFiles(tree, slices.DeleteFunc(slices.Clone(tree.Names()), holdsSprites))
	if err == nil && len(p.Header().Sprites) > 0 {
		err = checkOnlyDeclarations(p.pictures.layer)
	}
	return sprites, others, err
}

// checkOnlyDeclarations refuses a sprites.xml that holds anything but <sprite> elements.
// Converting a pack writes that file afresh, so the rest would be lost.
func checkOnlyDeclarations(l layer) error {
	for _, name := range l.Matching(markup.DeclarationsFile) {
		root, err := l.parseXML(name)
		if err != nil {
			return err
		}
		if len(root.Attrs) > 0 || slices.ContainsFunc(root.Children, func(e *markup.Element) bool { return e.Tag != "sprite" }) {
			return root.Problem("this file is only for <sprite> elements: move the rest to %s", markup.MainFile)
		}
	}
	return nil
}

// readFiles reads the named files of a tree, within the limit for an unpacked zip.
func readFiles(tree *files.Tree, names []string) (map[string][]byte, error) {
	read := map[string][]byte{}
	var total int64
	for _, name := range names {
		data, err := tree.Read(name, limit.ImageFile)
		if err != nil {
			return nil, err
		}
		total += int64(len(data))
		if err := limit.Unpacked.Check(total); err != nil {
			return nil, files.Explain(tree.Path(name), err)
		}
		read[name] = data
	}
	return read, nil
}
