// Generate makes the embedded songs and the pictures, fonts and sounds of the embedded skins.
// It runs in the assets folder: "go generate ./assets" runs every step, and
// "go run ./generate STEP..." only those named.
package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/stavefall/stavefall/internal/files"
)

// fileSet is the contents of files, by their paths.
type fileSet map[string][]byte

// step makes some of the files of one folder.
type step struct {
	folder string
	make   func() (fileSet, error)
}

// steps are the steps by their names.
var steps = map[string]step{
	"songs":          {"songs", songFiles},
	"icon":           {".", iconFile},
	"default-art":    {"skins/default", defaultArt},
	"default-sky":    {"skins/default", func() (fileSet, error) { return sharperSkies(nightScene) }},
	"default-fonts":  {"skins/default", defaultFonts},
	"music-font":     {"skins/default", musicFont},
	"default-sounds": {"skins/default", defaultSounds},
	"retro-art":      {"skins/retro", retroArt},
	"retro-fonts":    {"skins/retro", retroFonts},
	"contrast-art":   {"skins/contrast", contrastArt},
	"highway-art":    {"skins/highway", highwayArt},
	"highway-sky":    {"skins/highway", func() (fileSet, error) { return sharperSkies(concertScene) }},
	"arrows-art":     {"skins/arrows", arrowsArt},
	"arrows-sky":     {"skins/arrows", func() (fileSet, error) { return sharperSkies(neonScene) }},
}

func main() {
	names := os.Args[1:]
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(steps))
	}
	for _, name := range names {
		if err := run(name); err != nil {
			fmt.Fprintf(os.Stderr, "generate %s: %v\n", name, err)
			os.Exit(1)
		}
	}
}

func run(name string) error {
	s, known := steps[name]
	if !known {
		return fmt.Errorf("the steps are %v", slices.Sorted(maps.Keys(steps)))
	}
	made, err := s.make()
	if err != nil {
		return err
	}
	for file, data := range made {
		path := filepath.Join(s.folder, file)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := files.WriteBytes(path, data); err != nil {
			return err
		}
	}
	return nil
}
