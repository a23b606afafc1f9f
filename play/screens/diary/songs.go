package diary

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/internal/diary"
	"github.com/stavefall/stavefall/skin/scene"
)

// historyDays is the most days whose maps are shown for a chart.
const historyDays = 11

// songsPage is each chart that has been practised, and how the selected one has come along.
type songsPage struct {
	list scene.List
	rows []songRow

	history     scene.List
	historyOf   *diary.Chart
	historyRows []historyRow // oldest first, and then now
}

type songRow struct {
	chartRow
	mastery  float64
	due      int
	spent    time.Duration
	firstBar string
	lastBar  string
}

type historyRow struct {
	date    string
	mastery float64
	bars    []float64
}

// fill keeps the selected chart.
func (p *songsPage) fill(charts []*diary.Chart, now time.Time) {
	selected := p.selected().chart.Key
	p.rows = make([]songRow, len(charts))
	for i, c := range charts {
		p.rows[i] = songRow{
			chartRow: chartRowOf(c, now),
			mastery:  c.Coach.Overall(now),
			due:      len(c.Coach.BarsDue(now)),
			spent:    c.Spent(),
			firstBar: c.BarNumber(1),
			lastBar:  c.BarNumber(c.Bars),
		}
	}
	p.list.Count = len(charts)
	if p.list.Selected > 0 {
		p.list.Selected = max(0, slices.IndexFunc(charts, func(c *diary.Chart) bool { return c.Key == selected }))
	}
	p.historyOf = nil
	p.followSelection()
}

var noSong = songRow{chartRow: noChart}

func (p *songsPage) selected() *songRow { return p.rowAt(p.list.Selected) }

func (p *songsPage) rowAt(index int) *songRow {
	if index >= len(p.rows) {
		return &noSong
	}
	return &p.rows[index]
}

// followSelection makes the history that of the selected chart. Of many days it takes the first, the last and some evenly between.
func (p *songsPage) followSelection() {
	c := p.selected().chart
	if c == p.historyOf {
		return
	}
	p.historyOf = c
	count := min(len(c.Days), historyDays)
	p.historyRows = make([]historyRow, count)
	for i := range count {
		day := c.Days[i*(len(c.Days)-1)/max(1, count-1)]
		p.historyRows[i] = historyRow{date: day.Date.String(), mastery: day.Mastery, bars: day.Map.Series()}
	}
	if count > 0 {
		p.historyRows = append(p.historyRows, historyRow{mastery: p.selected().mastery, bars: p.selected().bars})
	}
	p.history = scene.List{Count: len(p.historyRows), Selected: -1}
}

func (p *songsPage) describe(v *scene.View) {
	row := func() *songRow { return p.rowAt(p.list.Row()) }
	v.List("songs", "each chart that has been practised, the latest first", &p.list)
	describeChart(v, "songs", func() *chartRow { return &row().chartRow })
	v.Number("songs.mastery", "the chart's mastery, from 0 to 1", func() float64 { return row().mastery })
	v.Int("songs.due", "how many of the chart's bars are due", func() int { return row().due })
	v.Text("songs.first-bar", "the number of the song's first bar", func() string { return row().firstBar })
	v.Text("songs.last-bar", "the number of its last bar", func() string { return row().lastBar })
	v.Int("songs.days", "on how many days the chart has been practised", func() int { return len(row().chart.Days) })
	v.Int("songs.minutes", "for how many minutes", func() int { return minutesOf(row().spent) })
	v.Flag("songs.missing", "whether the song cannot be found", func() bool { return row().chart.Missing })

	day := func() historyRow {
		if len(p.historyRows) == 0 {
			return historyRow{}
		}
		return p.historyRows[max(0, p.history.Row())]
	}
	v.List("history", "up to eleven of the days on which the selected chart was practised, the oldest first, and then now", &p.history)
	v.Text("history.date", "the day's date; empty for now", func() string { return day().date })
	v.Number("history.mastery", "the chart's mastery when the day ended", func() float64 { return day().mastery })
	v.Series("history.map", "the mastery of each of its bars then", func() []float64 { return day().bars })
}
