package diary

import (
	"bufio"
	"encoding/gob"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"github.com/stavefall/stavefall/internal/files"
)

// cacheVersion is raised whenever Diary changes, or the coach judges a history differently.
const cacheVersion = 2

// cacheSettings is all that a diary depends on besides the history and the songs.
type cacheSettings struct {
	Version  int
	Release  string // another release may read songs or judge attempts differently
	Encoding string
	Zone     [2]int // the time zone's offsets in a January and in a July
}

func (b Book) cacheSettings() cacheSettings {
	settings := cacheSettings{Version: cacheVersion, Encoding: b.Encoding}
	if info, ok := debug.ReadBuildInfo(); ok {
		settings.Release = info.Main.Version
	}
	for i, month := range [...]time.Month{time.January, time.July} {
		_, settings.Zone[i] = time.Date(2026, month, 1, 0, 0, 0, 0, b.Zone).Zone()
	}
	return settings
}

// Cached returns the diary as Update last left it. It is empty if the cache is missing or damaged,
// or was made with other settings.
func (b Book) Cached() *Diary {
	f, err := os.Open(b.Folders.Diary())
	if err != nil {
		return &Diary{}
	}
	defer f.Close()
	decoder := gob.NewDecoder(f)
	var settings cacheSettings
	if err := decoder.Decode(&settings); err != nil || settings != b.cacheSettings() {
		return &Diary{}
	}
	var d Diary
	isBroken := func(c *Chart) bool { return c.Coach == nil || len(c.Days) == 0 || c.Bars < 0 }
	if err := decoder.Decode(&d); err != nil || slices.ContainsFunc(d.Charts, isBroken) {
		return &Diary{}
	}
	return &d
}

func (b Book) save(d *Diary) error {
	path := b.Folders.Diary()
	if path == "" {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return files.Write(path, func(f *os.File) error {
		out := bufio.NewWriter(f)
		encoder := gob.NewEncoder(out)
		if err := encoder.Encode(b.cacheSettings()); err != nil {
			return err
		}
		if err := encoder.Encode(d); err != nil {
			return err
		}
		return out.Flush()
	})
}
