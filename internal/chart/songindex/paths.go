package songindex

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// FullPath returns a folder as the library spells it: absolute and clean, with ~ for the home folder filled in.
func FullPath(folder string) string {
	if home, err := os.UserHomeDir(); err == nil && within(filepath.FromSlash(folder), "~") {
		folder = home + folder[1:]
	}
	if full, err := filepath.Abs(folder); err == nil {
		return full
	}
	return folder
}

// WithFolder returns a new list with one more folder, unless that already lies in one of them.
func WithFolder(folders []string, folder string) []string {
	folder = FullPath(folder)
	if withinAny(folder, fullPaths(folders)) {
		return folders
	}
	return append(slices.Clip(folders), folder)
}

// within reports whether path is folder, or lies anywhere in it. Both must be clean.
func within(path, folder string) bool {
	const separator = string(filepath.Separator)
	rest, ok := strings.CutPrefix(path, folder)
	return ok && (rest == "" || strings.HasPrefix(rest, separator) || strings.HasSuffix(folder, separator))
}

func withinAny(path string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return within(path, folder) })
}

// fullPaths returns the FullPath of each of folders, each before any that lies in it.
func fullPaths(folders []string) []string {
	full := make([]string, len(folders))
	for i, folder := range folders {
		full[i] = FullPath(folder)
	}
	slices.Sort(full)
	return full
}
