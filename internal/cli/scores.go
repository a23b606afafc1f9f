package cli

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"slices"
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
	Skill  []skillJSON `json:"skill"`
}

type skillJSON struct {
	Lanes  int     `json:"lanes"`
	Rating float64 `json:"rating"`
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
	Shuffle  uint32     `json:"shuffle"` // the seed, or 0
	NoHolds  bool       `json:"no_holds"`
	Rating   float64    `json:"rating"`
}

// Run prints what can be read even of a damaged database, and then fails.
func (c *scoresCommand) Run() error {
	player := loadProfile()
	store := player.openStore()
	if !c.CSV { // which has neither song ids nor the skill, in which a song counts once
		linkSongs(store, player)
	}
	store.Analyse()
	listed := scoresOf(store)
	damage := store.Close()
	if damage != nil && len(listed.Scores) == 0 {
		return damage
	}
	if err := c.print(listed); err != nil {
		return err
	}
	return damage
}

func scoresOf(store *profile.Store) scoresJSON {
	listed := scoresJSON{Scores: []scoreJSON{}, Skill: []skillJSON{}}
	for _, p := range store.AllPlays() {
		listed.Scores = append(listed.Scores, scoreOf(p))
	}
	progress, _ := store.Progress()
	for _, lanes := range slices.Sorted(maps.Keys(progress)) {
		listed.Skill = append(listed.Skill, skillJSON{Lanes: lanes, Rating: progress[lanes].Recent.Skill})
	}
	return listed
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
		Shuffle:  p.Shuffle,
		NoHolds:  p.NoHolds,
		Rating:   p.Rating(),
	}
}

// modifiers names those that were on, as their flags do. It returns a dash for none.
func (s scoreJSON) modifiers() string {
	var flags []string
	if s.Shuffle != 0 {
		flags = append(flags, fmt.Sprint("shuffle=", s.Shuffle))
	}
	if s.NoHolds {
		flags = append(flags, "no-holds")
	}
	return cmp.Or(strings.Join(flags, ","), "-")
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

func (c *scoresCommand) print(listed scoresJSON) error {
	if c.CSV {
		return printScoresCSV(listed.Scores)
	}
	return printEither(c.JSON, listed, func(out *bufio.Writer) {
		table := newTable(out)
		fmt.Fprintln(table, "PLAYED\tGRADE\tSCORE\tSPEED\tLANES\tLEVEL\tRATING\tMODIFIERS\tPART\tTITLE")
		for _, s := range listed.Scores {
			fmt.Fprintf(table, "%s\t%s\t%d\t%g\t%s\t%s\t%.1f\t%s\t%s\t%s\n",
				s.Played.Format("2006-01-02 15:04"), s.Grade, s.Score, s.Speed,
				chart.LanesName(s.Lanes), cell(s.Level), s.Rating, s.modifiers(), cell(s.Part), text.Line(s.Title))
		}
		if len(listed.Skill) > 0 {
			fmt.Fprintln(table, "\nLANES\tSKILL")
		}
		for _, s := range listed.Skill {
			fmt.Fprintf(table, "%s\t%.2f\n", chart.LanesName(s.Lanes), s.Rating)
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
		"shuffle", "no_holds", "rating",
	}}
	for _, s := range scores {
		rows = append(rows, []string{
			spreadsheetText(s.Title), spreadsheetText(s.Part), spreadsheetText(s.Level),
			number(s.Speed), number(s.Accuracy), strconv.Itoa(s.Score), s.Played.Format(time.RFC3339),
			spreadsheetText(s.Artist), strconv.Itoa(s.Lanes), s.Grade, strconv.Itoa(s.MaxCombo), strconv.FormatBool(s.Ranked),
			fmt.Sprint(s.Shuffle), strconv.FormatBool(s.NoHolds), number(s.Rating),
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
