package frets

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
)

// extraLane follows the frets: it holds open notes, or the fifth pad, in a part that has any.
const extraLane = fretsfile.Lanes

// gems is the notes of one part, for each of chart.Levels.
type gems [len(chart.Levels)][]chart.LaneNote

// addPart adds those levels of a part that have notes. Marked gives a level's phrases, and track is where the file has them.
func (r *reader) addPart(i fretsfile.Instrument, part gems, marked func(rank int) phrases, track string) {
	lanes := r.lanesOf(i, part)
	for rank, notes := range part {
		c := chart.Chart{Lanes: lanes, Level: chart.Levels[rank], Notes: notes, UntimedReleases: true}
		found := marked(rank)
		c.StarPower = spansOf(r.Grid, found.starPower)
		c.Solos = spansOf(r.Grid, found.solos)
		for j := range notes {
			if notes[j].Lane == extraLane && !i.IsDrums() {
				notes[j].Kind = chart.Open
			}
		}
		r.Add(chart.Part{ID: i.ID, Name: i.Name, Drums: i.IsDrums()}, chart.Authored{Chart: c, File: r.file.Path, Track: track})
	}
}

// lanesOf returns how many lanes a part has: as many as song.ini says, unless its notes need more.
func (r *reader) lanesOf(i fretsfile.Instrument, part gems) int {
	lanes := fretsfile.Lanes
	if stated, ok := r.ini.Count(fretsfile.LanesKey(i.ID)); ok && stated >= 1 && stated < fretsfile.Lanes {
		lanes = int(stated)
	}
	if i.IsDrums() && r.ini.Flag("five_lane_drums") {
		lanes = extraLane + 1
	}
	for _, notes := range part {
		for _, n := range notes {
			if n.Lane >= lanes {
				lanes = max(fretsfile.Lanes, n.Lane+1)
			}
		}
	}
	return lanes
}

// appendMerged adds a gem to notes, which are in time order, or merges it with one at the same time in
// the same lane. That happens to a chord that is marked open, and to both kick pedals at once.
func appendMerged(notes []chart.LaneNote, n chart.LaneNote) []chart.LaneNote {
	for i := len(notes) - 1; i >= 0 && notes[i].Time == n.Time; i-- {
		if notes[i].Lane == n.Lane {
			notes[i].Length = max(notes[i].Length, n.Length)
			return notes
		}
	}
	return append(notes, n)
}
