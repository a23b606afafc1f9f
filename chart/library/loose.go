package library

import (
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// lastListed is the folder that a loose chart was last opened in. A scan opens every chart of a
// folder in turn, and listing it anew for each would take time by the square of their number.
var lastListed struct {
	sync.Mutex
	path  string
	info  os.FileInfo
	media chart.Folder
}

const (
	// crowded is how many files make a folder worth remembering.
	crowded = 100
	// settled is how old a folder's time must be to show its next change, on the coarsest file systems.
	settled = 2 * time.Second
)

// mediaIn returns the files in a folder that a chart there could use. The result must not be changed.
// It is empty if the folder cannot be listed, and the chart's reader then says what is missing.
func mediaIn(dir string) chart.Folder {
	info, err := os.Stat(dir)
	if err != nil {
		return nil
	}
	last := &lastListed
	last.Lock()
	media, known := last.media, last.path == dir && os.SameFile(last.info, info) && last.info.ModTime().Equal(info.ModTime())
	last.Unlock()
	if known {
		return media
	}
	all, _, _ := shelf{path: dir}.list()
	media = slices.DeleteFunc(all, func(f chart.File) bool {
		return slices.Contains(chartExts, f.Ext()) || slices.Contains(midiExts, f.Ext())
	})
	if len(all) >= crowded && time.Since(info.ModTime()) > settled {
		last.Lock()
		last.path, last.info, last.media = dir, info, media
		last.Unlock()
	}
	return media
}

// usedBy returns those of the files beside a loose chart that belong to its song.
func usedBy(song *chart.Song) (used chart.Folder) {
	for _, f := range song.Origin.Files {
		if strings.EqualFold(f.Name, "song.ini") || f.Path == song.Cover.Path || song.Recording.Has(f) {
			used = append(used, f)
		}
	}
	return used
}
