package cli

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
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
		scores = append(scores, scoreOf(p))
	}
	damage := store.Close()
	if damage != nil && len(scores) == 0 {
		return damage
	}
	if err := c.print(scores); err != nil {
		return err
	}
	return damage
}

func scoreOf(p profile.Play) scoreJSON {
	return scoreJSON{
		Title:    p.Title,
		Part:     p.Part,
		Level:    string(p.Level),
		Speed:    p.Speed,
		Accuracy: p.Accuracy,
		Score:    p.Score,
		Played:   p.Played.Local().Truncate(time.Second),
		Artist:   p.Artist,
		Lanes:    p.Lanes,
		Grade:    judge.Grade(p.Accuracy),
		MaxCombo: p.MaxCombo,
		Ranked:   p.Ranked,
		Song:     p.Song,
	}
}

// linkSongs tells the store today's ids of the songs that the first release's plays were of.
// A song that the library's index lacks is opened where it was last played.
func linkSongs(store *profile.Store, player stored) {
	encoding := player.settings.Encoding
	indexed := songindex.LoadIndex(player.folders.Index(), encoding).Entries(player.folders.Library(player.settings))
	store.LinkSongs(indexed)
	known := map[string]bool{"": true}
	for _, e := range indexed {
		known[e.Path] = true
	}
	for _, p := range store.AllPlays() {
		path := store.Preferences(p.Song).Path
		if p.Reading > 0 || known[path] {
			continue
		}
		known[path] = true
		if song, err := library.Read(path, encoding); err == nil {
			store.Identify(song)
		}
	}
}

func (c *scoresCommand) print(scores []scoreJSON) error {
	if c.CSV {
		return printScoresCSV(scores)
	}
	return printEither(c.JSON, scoresJSON{scores}, func(out *bufio.Writer) {
		table := newTable(out)
		fmt.Fprintln(table, "PLAYED\tGRADE\tSCORE\tSPEED\tLANES\tLEVEL\tPART\tTITLE")
		for _, s := range scores {
			fmt.Fprintf(table, "%s\t%s\t%d\t%g\t%s\t%s\t%s\t%s\n",
				s.Played.Format("2006-01-02 15:04"), s.Grade, s.Score, s.Speed,
				chart.LanesName(s.Lanes), cell(s.Level), cell(s.Part), text.Line(s.Title))
		}
		table.Flush()
	})
}

func printScoresCSV(scores []scoreJSON) error {
	number := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	rows := [][]string{{
		"title", "part", "level",
		"speed", "accuracy", "score", "played",
		"artist", "lanes", "grade", "max_combo", "ranked",
	}}
	for _, s := range scores {
		rows = append(rows, []string{
			spreadsheetText(s.Title), spreadsheetText(s.Part), spreadsheetText(s.Level),
			number(s.Speed), number(s.Accuracy), strconv.Itoa(s.Score), s.Played.Format(time.RFC3339),
			spreadsheetText(s.Artist), strconv.Itoa(s.Lanes), s.Grade, strconv.Itoa(s.MaxCombo), strconv.FormatBool(s.Ranked),
		})
	}
	return csv.NewWriter(os.Stdout).WriteAll(rows)
}

// spreadsheetText adds an apostrophe wherever a spreadsheet could take a name for a formula. That is at its
// start, and also after a semicolon, where spreadsheets in many countries start a new cell.
func spreadsheetText(name string) string {
	const formulaStarts = "=+-@＝＋－＠"
	cells := strings.Split(text.Line(name), ";")
	for i, content := range cells {
		if strings.IndexAny(strings.TrimLeft(content, ` "`), formulaStarts) == 0 {
			cells[i] = "'" + content
		}
	}
	return strings.Join(cells, ";")
}
