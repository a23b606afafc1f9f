package diary

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/internal/diary"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	daysInWeek = 7
	// fullDay is the practice that fills a day's column or cell, unless a day beside it has more.
	fullDay = 30 * time.Minute
)

var itemKinds = []string{"learn", "review", "done"}

// todayPage is today's plan, and the last seven days.
type todayPage struct {
	list   scene.List
	plan   diary.Plan
	rows   []itemRow // of the plan's items
	left   int       // how many items are not done
	length time.Duration

	week      scene.List
	weekDays  [daysInWeek]diary.Day // today is the last
	weekTotal diary.Day
	tallest   time.Duration
	streak    int
}

type itemRow struct {
	chartRow
	diary.Item
	first, last string // its bars, as the song's score numbers them
}

var noItem = itemRow{chartRow: noChart}

func (p *todayPage) fill(plan diary.Plan, days diary.Days, now time.Time) {
	isNew := len(p.plan) == 0
	p.plan = plan
	p.rows = nil
	for _, item := range plan {
		c := item.Chart
		p.rows = append(p.rows, itemRow{chartRowOf(c, now), item, c.BarNumber(item.First), c.BarNumber(item.Last)})
	}
	p.left = len(plan.Left())
	p.length = plan.Left().Length()
	p.list.Count = len(plan)
	if isNew || p.list.Selected >= len(plan) {
		p.selectNext()
	}

	today := diary.DateOf(now)
	first := today - daysInWeek + 1
	week := days.Between(first, today)
	p.week = scene.List{Count: daysInWeek, Selected: -1}
	p.weekTotal = diary.Day{Spent: week.Spent(), Learnt: week.Learnt()}
	p.tallest = fullDay
	for i := range p.weekDays {
		date := first + diary.Date(i)
		p.weekDays[i] = diary.Day{Date: date, Spent: week.Between(date, date).Spent()}
		p.tallest = max(p.tallest, p.weekDays[i].Spent)
	}
	p.streak = days.Streak(today)
}

// selectNext selects the first item that is not done.
func (p *todayPage) selectNext() {
	p.list.Selected = max(0, slices.IndexFunc(p.plan, func(item diary.Item) bool { return !item.Done }))
}

func (p *todayPage) describe(v *scene.View) {
	item := func() *itemRow {
		if len(p.rows) == 0 {
			return &noItem
		}
		return &p.rows[p.list.Row()]
	}
	place := func(barLine int) float64 { return float64(barLine) / float64(max(1, item().chart.Bars)) }
	v.List("plan", "the items of today's plan", &p.list)
	describeChart(v, "plan", func() *chartRow { return &item().chartRow })
	describe.Choice(v, "plan.kind", "whether the item's bars are to be learnt or reviewed, or have been done", itemKinds, func() string {
		switch {
		case item().Done:
			return "done"
		case item().Review:
			return "review"
		}
		return "learn"
	})
	v.Text("plan.first", "the item's first bar, as the song's score numbers it", func() string { return item().first })
	v.Text("plan.last", "its last bar", func() string { return item().last })
	v.Flag("plan.one-bar", "whether the item is a single bar", func() bool { return item().First == item().Last })
	v.Number("plan.from", "where the item starts in `plan.map`, from 0 to 1", func() float64 { return place(item().First - 1) })
	v.Number("plan.to", "where it ends", func() float64 { return place(item().Last) })
	v.Int("left", "how many of the plan's items are still to do", func() int { return p.left })
	v.Int("left.minutes", "about how long those take", func() int { return minutesOf(p.length) })

	day := func() *diary.Day { return &p.weekDays[max(0, p.week.Row())] }
	v.List("week", "the last seven days, ending with today", &p.week)
	v.Choice("week.weekday", "the day of the week", weekdays, func() int { return day().Date.Weekday() })
	v.Flag("week.today", "whether the day is today", func() bool { return p.week.Row() == daysInWeek-1 })
	v.Int("week.minutes", "the day's minutes of practice", func() int { return minutesOf(day().Spent) })
	v.Number("week.share", "the same, from 0 to 1", func() float64 { return float64(day().Spent) / float64(max(1, p.tallest)) })
	v.Int("today.minutes", "today's minutes of practice", func() int { return minutesOf(p.weekDays[daysInWeek-1].Spent) })
	v.Int("recent.minutes", "the minutes of the last seven days", func() int { return minutesOf(p.weekTotal.Spent) })
	v.Int("recent.bars", "how many bars were mastered for the first time in those days", func() int { return p.weekTotal.Learnt })
	v.Int("streak", "how many days in a row have had practice", func() int { return p.streak })
}
