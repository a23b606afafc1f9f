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
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/internal/osu"
)

// Entry is a skin that can be opened by its name.
type Entry struct {
	Name     string
	Location string // empty if it is embedded
}

// List returns the default skin, the other embedded ones, and then those in the folder of installed skins.
// An installed skin hides an embedded one of its name, since the player may have had it before that was embedded.
func List(installed string) []Entry {
	own := listInstalled(installed)
	entries := []Entry{{Name: Default}}
	for _, name := range slices.Sorted(maps.Keys(embedded())) {
		if name != Default && indexOfName(own, name) < 0 {
			entries = append(entries, Entry{Name: name})
		}
	}
	return append(entries, own...)
}

// listInstalled returns the installed skins. That includes the new version of one whose update was killed
// after the old version had been moved away.
func listInstalled(installed string) []Entry {
	if installed == "" {
		return nil
	}
	entries := listFolder(installed)
	for _, waiting := range listFolder(filepath.Join(installed, newFolder)) {
		if indexOfName(entries, waiting.Name) < 0 {
			entries = append(entries, waiting)
		}
	}
	return entries
}

func listFolder(folder string) (entries []Entry) {
	found, _ := os.ReadDir(folder) // with no folder, there are no skins
	for _, item := range found {
		name := item.Name()
		hidden := strings.HasPrefix(name, ".")
		mayBeSkin := !item.Type().IsRegular() || isArchive(name)
		if mayBeSkin && !hidden {
			entries = append(entries, Entry{Name: name, Location: filepath.Join(folder, name)})
		}
	}
	return entries
}

// indexOfName returns the index of the entry of a name or, failing that, of one in another letter case, or -1.
func indexOfName(entries []Entry, name string) int {
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Name == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(entries, func(e Entry) bool { return files.Fold(e.Name) == files.Fold(name) })
}

func namesOf(entries []Entry) (names []string) {
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	return names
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
	location = name
	switch {
	case errors.Is(err, fs.ErrNotExist):
		entry, err := findEntry(cmp.Or(name, Default), installed)
		if err != nil {
			return nil, "", err
		}
		if entry.Location == "" {
			return embedded()[entry.Name], "", nil
		}
		location = entry.Location
	case err == nil && !info.IsDir() && isMainFile(info.Name()):
		location = filepath.Dir(name)
	}
	tree, err = files.OpenTree(location)
	return tree, location, err
}

// isMainFile reports whether a file is one that stands for the pack in its folder.
func isMainFile(name string) bool {
	return strings.EqualFold(name, markup.MainFile) || strings.EqualFold(name, osu.INIFile)
}

// findEntry returns the embedded or installed skin of a name, in any letter case.
func findEntry(name, installed string) (Entry, error) {
	entries := List(installed)
	if i := indexOfName(entries, name); i >= 0 {
		return entries[i], nil
	}
	fix := text.Suggest(name, namesOf(entries))
	return Entry{}, problem.In(name, "no such folder, zip or embedded skin, and none is installed by that name%s", fix)
}
