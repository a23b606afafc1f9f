package cli

import (
	"os"
	"path/filepath"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// fontReader opens fonts, and remembers the files that it read for them.
type fontReader struct{ paths []string }

// open reads a font, and prints the faults that it can be used in spite of.
func (r *fontReader) open(location string) (bitmapfont.Source, []problem.Problem, error) {
	font, err := bitmapfont.Open(filepath.ToSlash(location), r.read)
	if font == nil {
		return nil, nil, err
	}
	problems := bitmapfont.Problems(location, err)
	for i := range problems {
		problems[i] = problems[i].Repaired("another font stands in")
	}
	warnAll(problems)
	return font, problems, nil
}

// read finds a font's file as a pack would, whatever the letter case of its name.
func (r *fontReader) read(name string) ([]byte, error) {
	if _, err := os.Stat(name); err != nil {
		entries, _ := os.ReadDir(filepath.Dir(name)) // reading the file says what is wrong
		for _, entry := range entries {
			if files.Fold(entry.Name()) == files.Fold(filepath.Base(name)) {
				name = filepath.Join(filepath.Dir(name), entry.Name())
			}
		}
	}
	r.paths = append(r.paths, name)
	if hasExt(name, ".png") {
		return files.Read(name, limit.ImageFile)
	}
	return files.Read(name, limit.Descriptor)
}
