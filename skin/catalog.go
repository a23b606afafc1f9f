package skin

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Entry is a skin that can be opened by its name.
type Entry struct {
	Name     string
	Location string // empty if it is embedded
}

// List returns the default skin, the other embedded ones, and then those in the folder of installed skins.
func List(installed string) []Entry {
	entries := []Entry{{Name: Default}}
	for _, name := range slices.Sorted(maps.Keys(embedded())) {
		if name != Default {
			entries = append(entries, Entry{Name: name})
		}
	}
	found, _ := os.ReadDir(installed) // with no folder, none is installed
	for _, item := range found {
		name := item.Name()
		if !strings.HasPrefix(name, ".") && (!item.Type().IsRegular() || isArchive(name)) {
			entries = append(entries, Entry{name, filepath.Join(installed, name)})
		}
	}
	return entries
}

func isArchive(name string) bool {
	return slices.Contains([]string{".zip", ".osk"}, strings.ToLower(filepath.Ext(name)))
}

// embedded returns the embedded skins by their names.
var embedded = sync.OnceValue(func() map[string]*files.Tree {
	trees := map[string]*files.Tree{}
	folders, _ := fs.ReadDir(assets.Skins, ".") // what is embedded can always be read
	for _, folder := range folders {
		inside, _ := fs.Sub(assets.Skins, folder.Name())
		trees[folder.Name()], _ = files.NewTree(folder.Name(), inside)
	}
	return trees
})

func isEmbedded(tree *files.Tree) bool {
	for _, own := range embedded() {
		if own == tree {
			return true
		}
	}
	return false
}

// Locate returns the folder or zip that Open would read for name. It is "" for an embedded skin, or if there is none.
func Locate(name, installed string) string {
	tree, location, err := openTree(name, installed)
	if err == nil {
		tree.Close()
	}
	return location
}

// openTree opens the pack at a path or, if nothing is there, the one of that name. The caller closes it.
func openTree(name, installed string) (tree *files.Tree, location string, err error) {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		entry, err := lookUp(cmp.Or(name, Default), installed)
		if err != nil || entry.Location == "" {
			return embedded()[entry.Name], "", err
		}
		name = entry.Location
	case err == nil && !info.IsDir() && slices.Contains([]string{mainFile, "skin.ini"}, strings.ToLower(info.Name())):
		name = filepath.Dir(name)
	}
	tree, err = files.OpenTree(name)
	return tree, name, err
}

func lookUp(name, installed string) (Entry, error) {
	var names []string
	for _, entry := range List(installed) {
		if files.Fold(entry.Name) == files.Fold(name) {
			return entry, nil
		}
		names = append(names, entry.Name)
	}
	return Entry{}, problem.In(name, "no such folder, zip or embedded skin, and none is installed by that name%s", text.Suggest(name, names))
}
