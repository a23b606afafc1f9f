package cli

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/skin"
)

// forceFlag belongs to every command that writes a file.
type forceFlag struct {
	Force bool `help:"Replace a file that Stavefall did not write, or that has changed since. An input is never replaced."`
}

// guard returns what decides which files the command may replace, given the paths that it reads.
func (f forceFlag) guard(inputs ...string) output.Guard {
	return output.Guard{Force: f.Force, Inputs: inputs}
}

// songInputs returns the paths that a song was read from.
func songInputs(song *chart.Song) []string {
	paths := append([]string{song.Origin.Path}, song.Origin.Watch...)
	for _, file := range song.Origin.Files {
		paths = append(paths, file.Path)
	}
	return paths
}

// skinLocation returns the folder or zip of the skin that a command line names, or "" for an embedded skin.
func skinLocation(name string) string {
	return skin.Locate(name, installedSkins())
}

// skinInputs returns the location of the named skin, and the paths of its files.
func skinInputs(name string) []string {
	location := skinLocation(name)
	paths := []string{location}
	tree, err := files.OpenTree(location)
	if err != nil {
		return paths // opening the skin says what is wrong
	}
	defer tree.Close()
	for _, file := range tree.Names() {
		paths = append(paths, tree.Path(file))
	}
	return paths
}

// checkOutsideSkin refuses an output inside the folder of the named skin, even by way of a link.
func checkOutsideSkin(path, name string) error {
	location := skinLocation(name)
	folder, err := filepath.Abs(files.NearestExisting(filepath.Dir(filepath.Clean(path))))
	if err == nil {
		folder, err = filepath.EvalSymlinks(folder)
	}
	if err != nil {
		return files.Explain(path, err)
	}
	for !files.Same(folder, location) {
		if folder == filepath.Dir(folder) {
			return nil
		}
		folder = filepath.Dir(folder)
	}
	return usagef("%s would become part of the skin: choose a place outside %s", path, location)
}

// hasExt reports whether path ends in an extension, such as ".png", in any letter case.
func hasExt(path, ext string) bool {
	return strings.EqualFold(filepath.Ext(path), ext)
}

func isMIDIName(path string) bool { return hasExt(path, ".mid") || hasExt(path, ".midi") }

func writePNG(guard output.Guard, path string, img image.Image) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return guard.Write(path, output.Rendered, func(f *os.File) error { return encoder.Encode(f, img) })
}
