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
	"github.com/stavefall/stavefall/skin/osu"
	"github.com/stavefall/stavefall/skin/sheet"
)

// Is reports whether the folder or zip at location looks like a pack, by the names at its top:
// it has a file that only packs have, or nothing but pictures, notes and a pack's folders.
func Is(location string) bool {
	names, _ := listFiles(location) // what cannot be listed is judged by its extension
	marked, parts, others := strings.EqualFold(filepath.Ext(location), ".osk"), false, false
	for _, name := range names {
		top, _, _ := strings.Cut(files.Fold(name), "/")
		switch ending := path.Ext(top); {
		case top == mainFile || top == sheet.RecordsFile || osu.Is([]string{top}) && ending == ".ini":
			marked = true
		case ending == ".png" || ending == ".bmp" || slices.Contains([]string{"scenes", "sprites", "fonts", "messages", "sounds"}, top):
			parts = true
		case !strings.HasPrefix(top, ".") && !slices.Contains([]string{".json", ".txt", ".md", ".jpg", ".db", ".xml"}, ending) && !strings.HasPrefix(top, "licen"):
			others = true
		}
	}
	return marked || parts && !others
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

// Install copies the pack at location into the folder of installed skins, if it loads, and returns
// its name there. It never replaces a skin: one of the same name that differs gets a number.
func Install(location string, options Options) (_ string, err error) {
	defer problem.Recover(location, &err)
	if options.Installed == "" {
		return "", problem.In(location, "there is no folder to install skins in")
	}
	tree, err := files.OpenTree(location)
	if err != nil {
		return "", err
	}
	defer tree.Close()
	if !Is(location) {
		return "", problem.In(location, "this is not a skin: it has no skin.xml, skin.ini or sprites.dat, and is not just pictures")
	}
	if err := (&Pack{Options: options}).load(tree, nil); err != nil {
		return "", err
	}
	contents, err := readFiles(tree, func(string) bool { return true })
	if err != nil {
		return "", err
	}
	whole, err := filepath.Abs(location)
	if err != nil {
		return "", err
	}
	base := filepath.Base(whole)
	if isArchive(base) {
		base = strings.TrimSuffix(base, filepath.Ext(base))
	}
	base = strings.Trim(base, ". ")
	for name, n := base, 2; ; name, n = base+"-"+strconv.Itoa(n), n+1 {
		switch other, err := lookUp(name, options.Installed); {
		case name == "":
		case err != nil:
			return name, contents.WriteFolder(filepath.Join(options.Installed, name))
		case other.Location != "" && contents.areAt(other.Location):
			return other.Name, nil
		}
	}
}

func (f Files) areAt(location string) bool {
	tree, err := files.OpenTree(location)
	if err != nil {
		return false
	}
	defer tree.Close()
	there, err := readFiles(tree, func(string) bool { return true })
	return err == nil && maps.EqualFunc(f, there, bytes.Equal)
}
