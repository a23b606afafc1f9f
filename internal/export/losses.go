package export

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/osufile"
)

// losses are what another game's chart may have and a chart that is written anew cannot, with what becomes of each.
var losses = []struct {
	fate  string
	count func(chart.Chart) int
}{
	{"rolls become holds", notesOfKind(chart.Roll)},
	{"lifts become taps", notesOfKind(chart.Lift)},
	{"open notes become the notes of an ordinary lane", notesOfKind(chart.Open)},
	{"mines and fakes are left out", func(c chart.Chart) int { return len(c.Hazards) }},
	{"star power phrases are left out", func(c chart.Chart) int { return len(c.StarPower) }},
	{"solo marks are left out", func(c chart.Chart) int { return len(c.Solos) }},
	{"scroll changes are left out", func(c chart.Chart) int { return countChanges(c.Scroll) }},
}

func countChanges(s chart.Scroll) int { return len(s.Changes) + len(s.Zooms) }

func notesOfKind(kind chart.NoteKind) func(chart.Chart) int {
	return func(c chart.Chart) (count int) {
		for _, n := range c.Notes {
			if n.PlayedKind() == kind {
				count++
			}
		}
		return count
	}
}

// noticeLosses gives notice of all that some charts lose by being written anew.
func (j Job) noticeLosses(charts []chart.Chart) {
	for _, loss := range losses {
		total := 0
		for _, c := range charts {
			total += loss.count(c)
		}
		if total > 0 {
			j.noticef("%s: there are %d", loss.fate, total)
		}
	}
}

// noticeOszLosses is noticeLosses for an osu!mania set, which holds most scroll changes.
func (j Job) noticeOszLosses(charts []chart.Chart) {
	steady := slices.Clone(charts)
	unwritable := 0
	for i, c := range charts {
		unwritable += countChanges(osufile.Unwritable(c.Scroll))
		steady[i].Scroll = chart.Scroll{}
	}
	j.noticeLosses(steady)
	if unwritable > 0 {
		j.noticef("scroll changes that jump, zoom, run backwards or pass %d times the speed are not kept as they were: there are %d",
			osufile.FastestScroll, unwritable)
	}
}
