package cli

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"os"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

type scoresCommand struct {
	JSON bool `xor:"format" help:"Print JSON."`
	CSV  bool `xor:"format" help:"Print CSV, for a spreadsheet."`
}

type scoresJSON struct {
	Scores []scoreJSON `json:"scores"`
}

type scoreJSON struct {
	Title    string     `json:"title"`
	Part     string     `json:"part"`
	Level    string     `json:"level"`
	Speed    float64    `json:"speed"`
	Accuracy float64    `json:"accuracy"`
	Score    int        `json:"score"`
	Played   time.Time  `json:"played"`
	Artist   string     `json:"artist"`
	Lanes    int        `json:"lanes"`
	Grade    string     `json:"grade"`
	MaxCombo int        `json:"max_combo"`
	Ranked   bool       `json:"ranked"`
	Song     chart.Hash `json:"song"`
}

// Run prints what can be read even of a damaged database, and then fails.
func (c *scoresCommand) Run() error {
	player := loadProfile()
	store := player.openStore()
	if c.JSON { // the other formats show no song ids
		linkSongs(store, player)
	}
	scores := []scoreJSON{}
	for _, p := range store.AllPlays() {
		scores = append(scores, scoreJSON{
			p.Title, p.Part, string(p.Level), p.Speed, p.Accuracy, p.Score, p.Played.Local().Truncate(time.Second),
			p.Artist, p.Lanes, judge.Grade(p.Accuracy), p.MaxCombo, p.Ranked, p.Song,
		})
	}
	fault := store.Close()
	if fault != nil && len(scores) == 0 {
		return fault
	}
	if err := c.print(scores); err != nil {
		return err
	}
	return fault
}

// linkSongs tells the store today's ids of the songs that the first release's plays were of.
// A song that the library's index lacks is opened where it was last played.
func linkSongs(store *profile.Store, player stored) {
	encoding := player.settings.Encoding
	known := map[string]bool{"": true}
	for _, e := range library.LoadIndex(player.folders.Index(), encoding).Entries(player.settings.SongFolders) {
		store.Link(e.ID, e.FormerID)
		known[e.Path] = true
	}
	for _, p := range store.AllPlays() {
		path := store.Preferences(p.Song).Path
		if p.Reading > 0 || known[path] {
			continue
		}
		known[path] = true
		if song, err := library.Open(path, encoding); err == nil {
			store.Identify(song)
		}
	}
}

func (c *scoresCommand) print(scores []scoreJSON) error {
	switch {
	case c.JSON:
		return printJSON(scoresJSON{scores})
	case c.CSV:
		return printCSV(scores)
	}
	return printing(func(out *bufio.Writer) {
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "PLAYED\tGRADE\tSCORE\tSPEED\tLANES\tLEVEL\tPART\tTITLE")
		for _, s := range scores {
			fmt.Fprintf(table, "%s\t%s\t%d\t%g\t%s\t%s\t%s\t%s\n",
				s.Played.Format("2006-01-02 15:04"), s.Grade, s.Score, s.Speed, chart.LanesName(s.Lanes), cell(s.Level), cell(s.Part), text.Line(s.Title))
		}
		table.Flush()
	})
}

func printCSV(scores []scoreJSON) error {
	number := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	rows := [][]string{strings.Fields("title part level speed accuracy score played artist lanes grade max_combo ranked")}
	for _, s := range scores {
		rows = append(rows, []string{
			inert(s.Title), inert(s.Part), inert(s.Level), number(s.Speed), number(s.Accuracy), strconv.Itoa(s.Score), s.Played.Format(time.RFC3339),
			inert(s.Artist), strconv.Itoa(s.Lanes), s.Grade, strconv.Itoa(s.MaxCombo), strconv.FormatBool(s.Ranked),
		})
	}
	return csv.NewWriter(os.Stdout).WriteAll(rows)
}

// inert puts an apostrophe wherever a spreadsheet could take a name for a formula: at its start,
// and after a semicolon, where one that is set for another country starts a new cell.
func inert(name string) string {
	pieces := strings.Split(text.Line(name), ";")
	for i, piece := range pieces {
		if strings.IndexAny(strings.TrimLeft(piece, ` "`), "=+-@＝＋－＠") == 0 {
			pieces[i] = "'" + piece
		}
	}
	return strings.Join(pieces, ";")
}
