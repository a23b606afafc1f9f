package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/diary"
	"github.com/stavefall/stavefall/internal/text"
)

type practiceCommand struct {
	JSON bool `xor:"format" help:"Print JSON."`
	CSV  bool `xor:"format" help:"Print CSV for a spreadsheet, with a row for each chart on each day."`
}

type practiceJSON struct {
	Days   []practiceDayJSON  `json:"days"`
	Songs  []practiceSongJSON `json:"songs"`
	Today  []planItemJSON     `json:"today"`
	Streak int                `json:"streak"`
}

type practiceDayJSON struct {
	Date    string  `json:"date"`
	Minutes float64 `json:"minutes"`
}

type chartNameJSON struct {
	Title string      `json:"title"`
	Song  chart.Hash  `json:"song"`
	Part  string      `json:"part"`
	Lanes int         `json:"lanes"`
	Level chart.Level `json:"level"`

	Transposition int `json:"transposition"`
}

type practiceSongJSON struct {
	chartNameJSON
	Attempts int     `json:"attempts"`
	Mastery  float64 `json:"mastery"`
	BarsDue  int     `json:"bars_due"`
	Minutes  float64 `json:"minutes"`
	Latest   string  `json:"latest"`
	Missing  bool    `json:"missing"`
}

type planItemJSON struct {
	chartNameJSON
	FirstBar int  `json:"first_bar"`
	LastBar  int  `json:"last_bar"`
	Review   bool `json:"review"`
	Done     bool `json:"done"`
}

// Run prints what can be read even of a damaged database, and then fails.
func (c *practiceCommand) Run() error {
	player := loadProfile()
	store := player.openStore()
	book := diary.Book{
		Store: store, Folders: player.folders, SongFolders: player.settings.SongFolders,
		Encoding: player.settings.Encoding, Zone: time.Local,
	}
	now := time.Now()
	d, unread := book.Update(context.Background(), book.Cached())
	if slices.ContainsFunc(d.Charts, func(c *diary.Chart) bool { return c.Missing }) && indexLibraryIfNew(player) {
		d, unread = book.Update(context.Background(), d)
	}
	plan := d.Plan(store, now)
	damage := cmp.Or(store.Close(), unread)
	if damage != nil && len(d.Charts) == 0 {
		return damage
	}
	if c.CSV {
		return cmp.Or(printPracticeCSV(d), damage)
	}
	err := printEither(c.JSON, practiceOf(d, plan, now), func(out *bufio.Writer) { printPractice(out, d, plan, now) })
	return cmp.Or(err, damage)
}

// indexLibraryIfNew scans the player's folders if this release has never done so, and reports whether it has now.
// Earlier releases did not note where a song was unless it was played to its end.
func indexLibraryIfNew(player stored) bool {
	folders := player.settings.SongFolders
	index := songindex.LoadIndex(player.folders.Index(), player.settings.Encoding)
	if len(folders) == 0 || len(index.Entries(folders)) > 0 {
		return false
	}
	index.Scan(songindex.Scan{Folders: folders, Workers: runtime.GOMAXPROCS(0)})
	return index.Save() == nil
}

func practiceOf(d *diary.Diary, plan diary.Plan, now time.Time) practiceJSON {
	days := d.Days()
	p := practiceJSON{Days: []practiceDayJSON{}, Songs: []practiceSongJSON{}, Today: []planItemJSON{}}
	p.Streak = days.Streak(diary.DateOf(now))
	for _, day := range days {
		p.Days = append(p.Days, practiceDayJSON{Date: day.Date.String(), Minutes: day.Spent.Minutes()})
	}
	for _, c := range d.Charts {
		p.Songs = append(p.Songs, practiceSongJSON{
			chartNameJSON: chartNameOf(c),
			Attempts:      c.Attempts,
			Mastery:       c.Coach.Overall(now),
			BarsDue:       len(c.Coach.BarsDue(now)),
			Minutes:       c.Spent().Minutes(),
			Latest:        c.Days[len(c.Days)-1].Date.String(),
			Missing:       c.Missing,
		})
	}
	for _, item := range plan {
		p.Today = append(p.Today, planItemJSON{chartNameOf(item.Chart), item.First, item.Last, item.Review, item.Done})
	}
	return p
}

func chartNameOf(c *diary.Chart) chartNameJSON {
	return chartNameJSON{Title: c.Title, Song: c.Song, Part: c.Part, Lanes: c.Lanes, Level: c.Level, Transposition: c.Transposition}
}

func printPracticeCSV(d *diary.Diary) error {
	number := func(n float64) string { return strconv.FormatFloat(math.Round(n*10000)/10000, 'f', -1, 64) }
	byDate := map[diary.Date][][]string{}
	for _, c := range d.Charts {
		for _, day := range c.Days {
			byDate[day.Date] = append(byDate[day.Date], []string{
				day.Date.String(), number(day.Spent.Minutes()), spreadsheetText(c.TitleInKey()),
				spreadsheetText(c.Part), strconv.Itoa(c.Lanes), spreadsheetText(string(c.Level)), number(day.Mastery),
			})
		}
	}
	rows := [][]string{{"date", "minutes", "title", "part", "lanes", "level", "mastery"}}
	for _, day := range d.Days() {
		rows = append(rows, byDate[day.Date]...)
	}
	return csv.NewWriter(os.Stdout).WriteAll(rows)
}

// printPractice puts what is nearest to now last, where a terminal leaves it in view.
func printPractice(out *bufio.Writer, d *diary.Diary, plan diary.Plan, now time.Time) {
	days := d.Days()
	if len(days) == 0 {
		fmt.Fprintln(out, "The diary is empty. Each song that you play or practise is noted in it.")
		return
	}
	table := newTable(out)
	fmt.Fprintln(table, "DATE\tMINUTES")
	for _, day := range days {
		fmt.Fprintf(table, "%s\t%.1f\n", day.Date, day.Spent.Minutes())
	}

	fmt.Fprintln(table, "\nLATEST\tMINUTES\tMASTERY\tBARS DUE\tLANES\tLEVEL\tPART\tTITLE")
	for _, c := range slices.Backward(d.Charts) {
		fmt.Fprintf(table, "%s\t%.1f\t%d%%\t%d\t%s\n",
			c.Days[len(c.Days)-1].Date, c.Spent().Minutes(), int(100*c.Coach.Overall(now)), len(c.Coach.BarsDue(now)), chartCells(c))
	}

	if len(plan) > 0 {
		fmt.Fprintln(table, "\nTODAY\tBARS\tLANES\tLEVEL\tPART\tTITLE")
	} else {
		fmt.Fprintln(table, "\nNothing is due today.")
	}
	for _, item := range plan {
		task := "learn"
		if item.Done {
			task = "done"
		} else if item.Review {
			task = "review"
		}
		bars := item.Chart.BarNumber(item.First) + "-" + item.Chart.BarNumber(item.Last)
		fmt.Fprintf(table, "%s\t%s\t%s\n", task, cell(bars), chartCells(item.Chart))
	}
	table.Flush()
	fmt.Fprintf(out, "\nDays in a row: %d. Hours in all: %.1f.\n", days.Streak(diary.DateOf(now)), days.Spent().Hours())
}

// chartCells returns the last four cells of a row about a chart.
func chartCells(c *diary.Chart) string {
	title := text.Line(c.TitleInKey())
	if c.Missing {
		title += " (not found)"
	}
	return fmt.Sprintf("%s\t%s\t%s\t%s", chart.LanesName(c.Lanes), cell(string(c.Level)), cell(c.Part), title)
}
