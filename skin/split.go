package skin

import (
	"path"
	"regexp"
	"slices"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/skin/markup"
)

// Parts is a pack taken apart, for the tools that convert it.
type Parts struct {
	Sprites []sheet.Sprite    // the pack's own
	Files   map[string][]byte // those that hold anything else which the game reads, and licences
	Unread  []string          // the names of the remaining files, in order
}

// Split takes a pack apart. It refuses one that has errors, and lists them.
// If withUnread is set, the files that the game does not read are among the Files too.
func Split(name string, options Options, withUnread bool) (_ Parts, err error) {
	defer problem.Recover(name, &err)
	tree, _, err := openTree(name, options.Installed)
	if err != nil {
		return Parts{}, err
	}
	defer tree.Close()
	p, err := loadWithoutErrors(tree, options)
	if err != nil {
		return Parts{}, err
	}
	top := p.pictures.layer
	if len(p.Header().Sprites) > 0 {
		if err := checkOnlyDeclarations(top); err != nil {
			return Parts{}, err
		}
	}
	var parts Parts
	for _, picture := range p.pictures.all {
		parts.Sprites = append(parts.Sprites, picture.Sprite)
	}
	var kept []string
	for _, file := range tree.Names() {
		switch {
		case p.pictures.usedFiles[files.Fold(file)]: // its sprites stand for it
		case top.isUsed(file) || isLicence(file) || withUnread:
			kept = append(kept, file)
		default:
			parts.Unread = append(parts.Unread, file)
		}
	}
	parts.Files, err = readFiles(tree, kept)
	return parts, err
}

// isLicence reports whether a file's name is one that licences have. Fonts and art may be shared only with theirs.
func isLicence(file string) bool {
	return licenceName.MatchString(path.Base(files.Fold(file)))
}

var licenceName = regexp.MustCompile(`^(licen[cs]e|copying|ofl)\b`)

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
