package diary

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/diary"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/scene"
)

// calendarWeeks is the most weeks that a year touches.
const calendarWeeks = 54

var months = []string{
	"january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december",
}

// daysPage is each day of practice, under a calendar of the selected one's year.
type daysPage struct {
	list    scene.List
	rows    []dayRow // the latest first
	days    diary.Days
	today   diary.Date
	hours   float64
	longest int // streak

	year      int
	yearHours float64
	yearDays  int
	firstCell diary.Date // the Monday with which the calendar starts
	calendar  scene.List
	cells     [daysInWeek][calendarWeeks]float64
	months    scene.List
}

type dayRow struct {
	diary.Day
	date, titles string
}

func (p *daysPage) fill(days diary.Days, today diary.Date) {
	p.days = days
	p.today = today
	p.hours = days.Spent().Hours()
	p.longest = days.LongestStreak()
	p.rows = make([]dayRow, 0, len(days))
	for _, day := range slices.Backward(days) {
		p.rows = append(p.rows, dayRow{Day: day, date: day.Date.String(), titles: text.Line(strings.Join(day.Titles, ", "))})
	}
	p.list.Count = len(days)
	p.list.Selected = max(0, min(p.list.Selected, len(days)-1))
	p.calendar = scene.List{Count: daysInWeek, Selected: -1}
	p.months = scene.List{Count: len(months), Selected: -1}
	p.year = 0
	p.followSelection()
}

func (p *daysPage) rowAt(index int) dayRow {
	if index >= len(p.rows) {
		return dayRow{Day: diary.Day{Date: p.today}}
	}
	return p.rows[index]
}

// followSelection makes the calendar that of the selected day's year.
func (p *daysPage) followSelection() {
	year := p.rowAt(p.list.Selected).Date.Time().Year()
	if year == p.year {
		return
	}
	p.year = year
	first := diary.DateOf(time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC))
	last := diary.DateOf(time.Date(year, time.December, 31, 0, 0, 0, 0, time.UTC))
	p.firstCell = first - diary.Date(first.Weekday())
	ofYear := p.days.Between(first, last)
	p.yearHours = ofYear.Spent().Hours()
	p.yearDays = len(ofYear)
	fullest := fullDay
	for _, day := range ofYear {
		fullest = max(fullest, min(day.Spent, 2*fullDay))
	}
	for cell := range daysInWeek * calendarWeeks {
		date := p.firstCell + diary.Date(cell)
		share := math.NaN()
		if date >= first && date <= last {
			share = min(1, float64(ofYear.Between(date, date).Spent())/float64(fullest))
		}
		p.cells[cell%daysInWeek][cell/daysInWeek] = share
	}
}

func (p *daysPage) describe(v *scene.View) {
	row := func() dayRow { return p.rowAt(p.list.Row()) }
	v.List("days", "each day that had practice, the latest first", &p.list)
	v.Text("days.date", "the day's date", func() string { return row().date })
	v.Choice("days.weekday", "its day of the week", weekdays, func() int { return row().Date.Weekday() })
	v.Int("days.minutes", "its minutes of practice", func() int { return minutesOf(row().Spent) })
	v.Int("days.bars", "how many bars were mastered for the first time on it", func() int { return row().Learnt })
	v.Text("days.titles", "the songs that were practised on it", func() string { return row().titles })
	v.Number("hours", "all the hours of practice", func() float64 { return p.hours })
	v.Int("streak.longest", "the most days in a row that have ever had practice", func() int { return p.longest })

	selected := func() diary.Date { return p.rowAt(p.list.Selected).Date }
	week := func() float64 { return float64((selected() - p.firstCell) / daysInWeek) }
	v.Int("year", "the selected day's year", func() int { return p.year })
	v.Number("year.hours", "that year's hours of practice", func() float64 { return p.yearHours })
	v.Int("year.days", "how many of its days had practice", func() int { return p.yearDays })
	v.List("calendar", "that year, in a row for each day of the week", &p.calendar)
	v.Choice("calendar.weekday", "the row's day of the week", weekdays, func() int { return max(0, p.calendar.Row()) })
	v.Series("calendar.weeks", "the practice on that day of each week, from 0 to 1", func() []float64 {
		return p.cells[max(0, p.calendar.Row())][:]
	})
	v.Flag("calendar.marked", "whether the selected day is in the row", func() bool { return p.calendar.Row() == selected().Weekday() })
	v.Number("calendar.from", "where the selected day's week starts in a row, from 0 to 1",
		func() float64 { return week() / calendarWeeks })
	v.Number("calendar.to", "where it ends", func() float64 { return (week() + 1) / calendarWeeks })
	v.List("months", "the twelve months, to label the calendar", &p.months)
	v.Choice("months.name", "which month it is", months, func() int { return max(0, p.months.Row()) })
}
