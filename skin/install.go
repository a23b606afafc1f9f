package skin

import (
	"bytes"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/skin/markup"
)

// IsPack reports whether the folder or zip at location looks like a pack, by the names at its top.
// It must have a file that only packs have, or else some pictures or pack folders and nothing foreign.
func IsPack(location string) bool {
	if strings.EqualFold(filepath.Ext(location), ".osk") {
		return true
	}
	names, _ := listFiles(location) // what cannot be listed is not a pack
	var hasContent, hasForeign bool
	for _, name := range names {
		top, _, _ := strings.Cut(files.Fold(name), "/")
		switch {
		case isMainFile(top) || top == sheet.RecordsFile:
			return true
		case isPackContent(top):
			hasContent = true
		case !mayAccompanyPack(top):
			hasForeign = true
		}
	}
	return hasContent && !hasForeign
}

func isPackContent(name string) bool {
	return slices.Contains([]string{".png", ".bmp"}, path.Ext(name)) ||
		slices.Contains([]string{"scenes", "sprites", "fonts", "messages", "sounds"}, name)
}

// mayAccompanyPack reports whether a file says nothing either way, as notes, licences and hidden files do.
func mayAccompanyPack(name string) bool {
	return strings.HasPrefix(name, ".") || isLicence(name) ||
		slices.Contains([]string{".json", ".txt", ".md", ".jpg", ".db", ".xml"}, path.Ext(name))
}

// listFiles returns the names at the top of a folder, or all the names in a zip.
func listFiles(location string) (names []string, err error) {
	defer problem.Recover(location, &err)
	if entries, err := os.ReadDir(location); err == nil {
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		return names, nil
	}
	tree, err := files.OpenTree(location)
	if err != nil {
		return nil, err
	}
	defer tree.Close()
	return tree.Names(), nil
}

// Install copies the pack at location into the folder of installed skins, if it has no errors, and returns
// its name there. It never replaces a skin: if a different one has the name, the new one gets a number.
func Install(location string, options Options) (string, error) {
	incoming, err := readIncoming(location, options)
	if err != nil {
		return "", err
	}
	return incoming.add(options.Installed)
}

// incomingPack is a pack that is fit to be installed.
type incomingPack struct {
	name     string // of its folder or zip, without a zip's extension
	header   markup.Header
	contents map[string][]byte
}

func readIncoming(location string, options Options) (_ *incomingPack, err error) {
	defer problem.Recover(location, &err)
	if options.Installed == "" {
		return nil, problem.In(location, "there is no folder to install skins in")
	}
	tree, err := files.OpenTree(location)
	if err != nil {
		return nil, err
	}
	defer tree.Close()
	if !IsPack(location) {
		return nil, problem.In(location, "this is not a skin: it has no skin.xml, skin.ini or sprites.dat, and is not just pictures")
	}
	pack, err := loadWithoutErrors(tree, options)
	if err != nil {
		return nil, err
	}
	contents, err := readFiles(tree, tree.Names())
	if err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(location)
	if err != nil {
		return nil, err
	}
	return &incomingPack{name: installName(filepath.Base(absolute)), header: pack.Header(), contents: contents}, nil
}

// add installs the pack beside the others, unless it is there already, and returns its name.
func (p *incomingPack) add(installed string) (string, error) {
	for number := 1; ; number++ {
		name := p.name
		if number > 1 {
			name += "-" + strconv.Itoa(number)
		}
		if name == "" {
			continue
		}
		existing, notFound := findEntry(name, installed)
		if notFound != nil {
			return name, writeFolder(filepath.Join(installed, name), p.contents)
		}
		if existing.Location != "" && holdsExactly(existing.Location, p.contents) {
			return existing.Name, nil
		}
	}
}

// installName returns the name of a folder or zip, without a zip's extension.
func installName(file string) string {
	if isArchive(file) {
		file = strings.TrimSuffix(file, filepath.Ext(file))
	}
	return strings.Trim(file, ". ")
}

// holdsExactly reports whether the folder or zip at location holds exactly these files.
func holdsExactly(location string, contents map[string][]byte) bool {
	tree, err := files.OpenTree(location)
	if err != nil {
		return false
	}
	defer tree.Close()
	other, err := readFiles(tree, tree.Names())
	return err == nil && maps.EqualFunc(contents, other, bytes.Equal)
}

// writeFolder writes files, whose names have forward slashes, as a new folder, whole or not at all.
// It refuses one that has anything in it.
func writeFolder(folder string, contents map[string][]byte) error {
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		return problem.In(folder, "the folder is not empty: choose another, or remove it first")
	}
	batch, err := files.NewBatch(folder)
	if err != nil {
		return err
	}
	defer batch.Discard()
	for name, data := range contents {
		if err := batch.Add(name, files.Bytes(data)); err != nil {
			return err
		}
	}
	return batch.Commit()
}
