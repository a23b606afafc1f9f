package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"text/tabwriter"
	"time"

	"golang.org/x/term"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/collector"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

type songsCommand struct {
	Dirs   []string `arg:"" optional:"" name:"dir" help:"Folders of songs, which the game's song list shows from now on."`
	Search string   `placeholder:"WORDS" help:"Only songs with all these words in their title, artist or path."`
	NoAdd  bool     `help:"List the folders without adding them to the library."`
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
	player := loadProfile()
	folders, entries := c.Dirs, []library.Entry(nil)
	if len(folders) == 0 {
		folders, entries = player.settings.SongFolders, library.EmbeddedEntries()
	}
	if err := c.checkDirs(); err != nil {
		return err
	}
	notAdded := c.add(player) // the songs are listed all the same
	return errors.Join(c.list(player, folders, entries), notAdded)
}

func (c *songsCommand) list(player stored, folders []string, entries []library.Entry) error {
	collector.Pace()
	index := library.LoadIndex(player.folders.Index(), cmp.Or(string(c.Encoding), player.settings.Encoding))
	index.Scan(library.Scan{Folders: folders, Workers: runtime.GOMAXPROCS(0), Progress: showProgress()})
	if err := index.Save(); err != nil {
		warn(fmt.Errorf("%w; the songs will be read again next time", err))
	}
	catalog := library.NewCatalog(append(index.Entries(folders), entries...))
	list := songsJSON{[]songJSON{}, []problem.Problem{}}
	for i, found := range catalog.Search(c.Search) {
		if e := catalog.Entries[i]; e.Fault != "" {
			list.Problems = append(list.Problems, problem.In(e.Path, "%s", e.Fault))
		} else if found {
			list.Songs = append(list.Songs, songJSON{e.Path, e.Title, e.Artist, e.Length.Seconds(), e.ID})
		}
	}
	if warnAll(list.Problems); c.JSON {
		return printJSON(list)
	}
	return printing(func(out *bufio.Writer) {
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "LENGTH\tTITLE\tARTIST\tPATH")
		for _, s := range list.Songs {
			fmt.Fprintf(table, "%d:%02d\t%s\t%s\t%s\n", int(s.Seconds)/60, int(s.Seconds)%60, cell(s.Title), cell(s.Artist), text.Line(s.Path))
		}
		table.Flush()
	})
}

func (c *songsCommand) checkDirs() error {
	for _, dir := range c.Dirs {
		info, err := os.Stat(library.FullPath(dir))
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
		settings.SongFolders = library.WithFolder(settings.SongFolders, dir)
	}
	if err := player.saveSettings(settings); err != nil {
		return fmt.Errorf("%w; the folders were not added to the library", err)
	}
	return nil
}

// showProgress returns what counts the songs of a long scan on a terminal, or nil.
func showProgress() func(done, total int) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil
	}
	next := time.Now().Add(time.Second / 2)
	return func(done, total int) {
		if done == total {
			fmt.Fprintf(os.Stderr, "\r%40s\r", "")
		} else if now := time.Now(); now.After(next) {
			fmt.Fprintf(os.Stderr, "\rreading %d of %d songs", done, total)
			next = now.Add(time.Second / 10)
		}
	}
}
