package diary

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/diary"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

var (
	weekdays = []string{"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}
	statuses = []string{"reading", "empty", "free", "ready", "next", "finished"}
)

func (s *screen) Describe(v *scene.View) {
	v.Scene = "diary"
	v.List("pages", "the diary's pages", &s.pages)
	v.Choice("pages.name", "which page the row is for", pageNames, s.pages.Row)
	v.Choice("page", "the page that is showing", pageNames, func() int { return s.pages.Selected })
	const statusDoc = "how today stands: the history is being read, there is none, nothing is due, " +
		"the plan can be started, its next item is about to start, or all of it is done"
	describe.Choice(v, "status", statusDoc, statuses, s.status)
	v.Int("countdown", "the seconds until the plan's next item starts", func() int { return s.countdown })
	s.today.describe(v)
	s.songs.describe(v)
	s.days.describe(v)

	page := menu.Hint("left right", "hint.page")
	starting := []scene.Hint{menu.Hint("enter", "hint.start"), menu.ChooseHint, page, menu.BackHint}
	practising := []scene.Hint{menu.Hint("enter", "hint.practise"), menu.ChooseHint, page, menu.BackHint}
	reading := []scene.Hint{menu.ChooseHint, page, menu.BackHint}
	leading := []scene.Hint{menu.Hint("enter", "hint.start"), menu.Hint("escape", "hint.take-break")}
	v.Hints(func() []scene.Hint {
		switch {
		case s.leading:
			return leading
		case s.list().Count == 0:
			return reading[1:]
		case s.pages.Selected == daysPageIndex:
			return reading
		case s.pages.Selected == todayPageIndex && s.today.left > 0:
			return starting
		}
		return practising
	})
}

// status returns one of statuses.
func (s *screen) status() string {
	switch {
	case s.leading && s.countdown > 0:
		return "next"
	case s.isReading() && (s.leading || len(s.diary.Charts) == 0):
		return "reading"
	case len(s.diary.Charts) == 0:
		return "empty"
	case len(s.today.plan) == 0:
		return "free"
	case s.today.left == 0:
		return "finished"
	}
	return "ready"
}

// chartRow is a chart as a list shows it.
type chartRow struct {
	chart *diary.Chart
	title string
	part  string // the key of a message, or else a name
	level string // likewise
	bars  []float64
}

// noChart stands for the chart of an empty list.
var noChart = chartRow{chart: &diary.Chart{}}

func chartRowOf(c *diary.Chart, now time.Time) chartRow {
	row := chartRow{
		chart: c,
		title: text.Line(c.TitleInKey()),
		part:  text.Line(c.PartName),
		level: describe.LevelWord(c.Level),
		bars:  c.MapAt(now).Series(),
	}
	if c.Part == arrange.Both || c.Part == arrange.Right || c.Part == arrange.Left {
		row.part = "piano.hand." + c.Part
	}
	return row
}

// describeChart offers the values that name a chart, under the name of their list.
func describeChart(v *scene.View, list string, row func() *chartRow) {
	v.Text(list+".title", "the song's title", func() string { return row().title })
	v.Word(list+".part", "the name of the chart's part", func() string { return row().part })
	v.Flag(list+".piano", "whether the chart is on piano lanes", func() bool { return row().chart.Lanes == chart.PianoLanes })
	v.Int(list+".lanes", "how many lanes the chart has", func() int { return row().chart.Lanes })
	v.Word(list+".level", "the name of the chart's level", func() string { return row().level })
	v.Series(list+".map", "the mastery of each of the chart's bars, from 0 to 1", func() []float64 { return row().bars })
}

// minutesOf rounds a time to minutes. Any practice at all is one.
func minutesOf(spent time.Duration) int {
	if spent <= 0 {
		return 0
	}
	return max(1, int(math.Round(spent.Minutes())))
}
