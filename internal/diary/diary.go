// Package diary summarises the practice history: the time spent on each day, how each chart's bars have come along,
// and what is due today. Mastery and due bars are the coach's. It knows no game or screen.
//
// Years of practice are millions of attempts, and judging them needs each song to be opened. So a Diary is
// kept in a cache, and Book.Update works out only the charts that have changed.
package diary

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
)

// Diary is a summary of the practice history up to a bookmark. Nobody changes one once it is made.
type Diary struct {
	Charts   []*Chart // the one that was practised last comes first
	Bookmark profile.Bookmark
}

// Chart is the summary of the practice of one chart.
type Chart struct {
	profile.Key
	StoredAs []profile.Key // the keys in the database, which for the first release's attempts may be others

	Title, PartName string
	Source          Source
	Missing         bool // the song cannot be found, or no longer has this chart

	Bars     int
	Printed  []string // the number that the song's score gives each bar, if it has one
	Attempts int
	Latest   time.Time
	Coach    *coach.Coach // its conclusions from every attempt
	Days     []ChartDay   // oldest first; there is at least one
}

// ChartDay is one day's practice of a chart.
type ChartDay struct {
	Date    Date
	Spent   time.Duration
	Learnt  int     // how many bars were mastered for the first time
	Mastery float64 // when it ended
	Map     Map     // likewise
}

// TitleInKey returns the song's title, with the semitones by which the chart is transposed, as in "Minuet (+2)".
func (c *Chart) TitleInKey() string {
	if c.Transposition == 0 {
		return c.Title
	}
	return fmt.Sprintf("%s (%+d)", c.Title, c.Transposition)
}

// BarNumber returns the number by which the player knows a bar.
func (c *Chart) BarNumber(bar int) string {
	if bar >= 1 && bar <= len(c.Printed) {
		return c.Printed[bar-1]
	}
	return strconv.Itoa(bar)
}

// Spent returns all the time that has been spent on the chart.
func (c *Chart) Spent() (spent time.Duration) {
	for _, day := range c.Days {
		spent += day.Spent
	}
	return spent
}

// Day is all the practice of one day.
type Day struct {
	Date   Date
	Spent  time.Duration
	Learnt int      // how many bars were mastered for the first time
	Titles []string // of the songs
}

// Days returns each day that had any practice, oldest first.
func (d *Diary) Days() Days {
	byDate := map[Date]*Day{}
	for _, c := range d.Charts {
		for _, practised := range c.Days {
			day := byDate[practised.Date]
			if day == nil {
				day = &Day{Date: practised.Date}
				byDate[day.Date] = day
			}
			day.Spent += practised.Spent
			day.Learnt += practised.Learnt
			if !slices.Contains(day.Titles, c.Title) {
				day.Titles = append(day.Titles, c.Title)
			}
		}
	}
	days := make(Days, 0, len(byDate))
	for _, date := range slices.Sorted(maps.Keys(byDate)) {
		days = append(days, *byDate[date])
	}
	return days
}
