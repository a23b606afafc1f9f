package charteditor

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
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
		for rank, level := range chart.Levels {
			if f.Level == level || f.Level == "" {
				r.findings[rank] = append(r.findings[rank], f)
			}
		}
	}
	return r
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
	list := &dialog{editor: s, heading: "editor.findings-heading", findings: s.findings()}
	var rows []menu.Item
	for _, f := range list.findings {
		label := "editor.warning-row"
		if f.IsError {
			label = "editor.error-row"
		}
		if f.Timed {
			rows = append(rows, list.choice(label, func() { s.jumpTo(f.Time) }))
		} else {
			rows = append(rows, menu.Item{Label: label})
		}
	}
	list.open(rows...)
}

// describeFinding offers a finding as a message, with the values that it inserts.
func describeFinding(v *scene.View, doc string, finding func() edit.Finding, barAt func(time.Duration) int) {
	v.Word("finding", doc, func() string { return "editor.fault." + cmp.Or(string(finding().Fault.Rule), "file") })
	v.Flag("finding.error", "whether that is an error, and not a warning", func() bool { return finding().IsError })
	v.Int("finding.bar", "the bar that it is in, or 0 if it is in none", func() int {
		if f := finding(); f.Timed {
			return barAt(f.Time)
		}
		return 0
	})
	v.Int("finding.lane", "its lane, counted from 1 as the keys are", func() int { return finding().Fault.Lane + 1 })
	v.Int("finding.count", "the keys, notes, seconds or milliseconds that it counts", func() int { return finding().Fault.Count })
	v.Int("finding.limit", "the most keys that there should be", func() int { return finding().Fault.Limit })
	v.Text("finding.part", "the id of the part that it concerns", func() string { return finding().Fault.Part })
	v.Text("finding.text", "what `chart check` says of it, in English", func() string { return finding().Message })
}

func (s *editor) barAt(at time.Duration) int { return s.document().Bars().BarAt(at) }
