package charteditor

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/menu"
)

// review is the ratings and the findings of a recent state of the document. They are worked out in the background.
type review struct {
	ratings  [len(chart.Levels)]float64
	findings [len(chart.Levels)][]edit.Finding // each level's, with those of no one level; by time, after those that have none

	of      *edit.Document // that was last given to the background
	working bool
}

// follow reviews a document, unless it has done so already or is still busy with an earlier one.
func (r *review) follow(g *play.Game, d *edit.Document) {
	if r.working || r.of == d {
		return
	}
	r.of = d
	r.working = true
	work := func() (review, error) { return reviewOf(d), nil }
	play.Background(g, work, func(fresh review, err error) {
		r.working = false
		if err != nil {
			g.Fail("editor.failed", err)
			return
		}
		*r = fresh
	})
}

func reviewOf(d *edit.Document) review {
	found := d.Review()
	r := review{of: d, ratings: found.Ratings}
	slices.SortStableFunc(found.Findings, func(a, b edit.Finding) int { return cmp.Compare(timeOf(a), timeOf(b)) })
	for _, f := range found.Findings {
		f.Message = withLanesFromOne(f.Message)
		for rank, level := range chart.Levels {
			if f.Level == level || f.Level == "" {
				r.findings[rank] = append(r.findings[rank], f)
			}
		}
	}
	return r
}

var laneInMessage = regexp.MustCompile(`\blane \d+`)

// withLanesFromOne renumbers the lanes in a finding. The check counts them from 0, as a lane track does,
// and the editor by the digits that are their keys.
func withLanesFromOne(message string) string {
	return laneInMessage.ReplaceAllStringFunc(message, func(named string) string {
		lane, _ := strconv.Atoi(strings.TrimPrefix(named, "lane "))
		return "lane " + strconv.Itoa(lane+1)
	})
}

// timeOf returns where a finding is, or -1 if it is in no one place.
func timeOf(f edit.Finding) time.Duration {
	if !f.Timed {
		return -1
	}
	return f.Time
}

// findings returns those of the level that is being edited.
func (s *editor) findings() []edit.Finding { return s.review.findings[s.levels.Selected] }

// findingsFrom returns the level's findings at or after a time.
func (s *editor) findingsFrom(at time.Duration) []edit.Finding {
	first, _ := slices.BinarySearchFunc(s.findings(), max(at, 0), func(f edit.Finding, at time.Duration) int { return cmp.Compare(timeOf(f), at) })
	return s.findings()[first:]
}

// nextFinding returns the first finding from the playhead on, or else the level's first. It is zero if there are none.
func (s *editor) nextFinding() edit.Finding {
	if later := s.findingsFrom(s.playback.Position); len(later) > 0 {
		return later[0]
	}
	if len(s.findings()) > 0 {
		return s.findings()[0]
	}
	return edit.Finding{}
}

func (s *editor) stepFinding(step int) {
	var times []time.Duration
	for _, f := range s.findingsFrom(0) {
		times = append(times, f.Time)
	}
	if len(times) == 0 && len(s.findings()) > 0 {
		s.listFindings()
		return
	}
	s.stepAmong(times, step, "editor.no-findings")
}

func (s *editor) listFindings() {
	if len(s.findings()) == 0 {
		s.remark = "editor.no-findings"
		return
	}
	list := &dialog{editor: s, heading: "editor.findings-heading"}
	var rows []menu.Item
	for _, f := range s.findings() {
		row := menu.Item{Label: menu.TextLabel, Value: func() menu.Value { return menu.Value{Text: f.Message} }}
		if f.Timed {
			bar := float64(s.document().Bars().BarAt(f.Time))
			row = list.choice("editor.finding-row", func() { s.jumpTo(f.Time) })
			row.Value = func() menu.Value { return menu.Value{Text: f.Message, Number: bar} }
		}
		rows = append(rows, row)
	}
	list.open(rows...)
}
