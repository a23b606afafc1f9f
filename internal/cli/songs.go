package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/collector"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

type songsCommand struct {
	Dirs   []string    `arg:"" optional:"" name:"dir" help:"Folders of songs, which the game's song list shows from now on."`
	Search string      `placeholder:"WORDS" help:"Only songs with all these words in their title, artist or path."`
	Rating ratingRange `placeholder:"LOW-HIGH" help:"Only songs with a named level in this range of ratings, such as 4-6.5."`
	Lanes  lanes       `placeholder:"1..10|piano" help:"Only songs that can be played on so many lanes, and rated on those (default: 4, or an authored chart's own)."`
	NoAdd  bool        `help:"List the folders without adding them to the library."`
	encodingFlag
	jsonFlag
}

type songsJSON struct {
	Songs    []songJSON        `json:"songs"`
	Problems []problem.Problem `json:"problems"`
}

type songJSON struct {
	Path    string     `json:"path"`
	Title   string     `json:"title"`
	Artist  string     `json:"artist"`
	Seconds float64    `json:"seconds"`
	ID      chart.Hash `json:"id"`
}

func (c *songsCommand) Run() error {
	if err := c.checkDirs(); err != nil {
		return err
	}
	player := loadProfile()
	notAdded := c.add(player) // the songs are listed all the same
	list := c.search(c.scan(player))
	warnAll(list.Problems)
	return errors.Join(printEither(c.JSON, list, list.print), notAdded)
}

func (c *songsCommand) checkDirs() error {
	for _, dir := range c.Dirs {
		info, err := os.Stat(songindex.FullPath(dir))
		if err != nil {
			return files.Explain(dir, err)
		}
		if !info.IsDir() {
			return problem.In(dir, "not a folder")
		}
	}
	return nil
}

// add stores the folders in the settings, unless --no-add is given.
func (c *songsCommand) add(player stored) error {
	if len(c.Dirs) == 0 || c.NoAdd {
		return nil
	}
	settings := player.settings
	for _, dir := range c.Dirs {
		settings.SongFolders = songindex.WithFolder(settings.SongFolders, dir)
	}
	if err := player.saveSettings(settings); err != nil {
		return fmt.Errorf("%w; the folders were not added to the library", err)
	}
	return nil
}

// scan returns the songs in the named folders or, if none is named, in the whole library.
func (c *songsCommand) scan(player stored) []library.Entry {
	folders := c.Dirs
	var embedded []library.Entry
	if len(folders) == 0 {
		folders = player.folders.Library(player.settings)
		embedded = library.EmbeddedEntries()
	}
	collector.Pace()
	index := songindex.LoadIndex(player.folders.Index(), c.charset())
	scan := songindex.Scan{Folders: folders, Workers: runtime.GOMAXPROCS(0), Progress: scanProgress("reading")}
	index.Scan(scan)
	if c.Rating != (ratingRange{}) {
		scan.Progress = scanProgress("rating")
		index.Rate(scan, cmp.Or(int(c.Lanes), library.DefaultLanes))
	}
	if err := index.Save(); err != nil {
		warn(fmt.Errorf("%w; the songs will be read again next time", err))
	}
	return append(index.Entries(folders), embedded...)
}

// search returns the songs that match --search, --rating and --lanes, and a problem for each entry that could not be read.
func (c *songsCommand) search(entries []library.Entry) songsJSON {
	list := songsJSON{Songs: []songJSON{}, Problems: []problem.Problem{}}
	catalog := songindex.NewCatalog(entries)
	found := catalog.Search(c.Search)
	catalog.Narrow(found, songindex.Filter{Rating: songindex.Bounds(c.Rating), Lanes: int(c.Lanes)}, library.DefaultLanes)
	for i, matches := range found {
		e := catalog.Entries[i]
		if e.Fault != "" {
			list.Problems = append(list.Problems, problem.In(e.Path, "%s", e.Fault))
		} else if matches {
			song := songJSON{Path: e.Path, Title: e.Title, Artist: e.Artist, Seconds: e.Length.Seconds(), ID: e.ID}
			list.Songs = append(list.Songs, song)
		}
	}
	return list
}

func (list songsJSON) print(out *bufio.Writer) {
	table := newTable(out)
	fmt.Fprintln(table, "LENGTH\tTITLE\tARTIST\tPATH")
	for _, s := range list.Songs {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", text.Clock(s.Seconds), cell(s.Title), cell(s.Artist), text.Line(s.Path))
	}
	table.Flush()
}
