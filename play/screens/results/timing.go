package results

import (
	"strconv"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	// timingRange is how early the left end of a row's bar is, and how late the right end.
	timingRange = 60 * time.Millisecond
	// offCentre is the least that a row must be early or late to be called so.
	offCentre = 8 * time.Millisecond

	octave = 12
)

// timings is the list of how each hand and each lane kept time. It is laid out for two columns,
// in which each hand stands above its own lanes.
type timings struct {
	list scene.List
	rows []timingRow
}

type timingRow struct {
	label string // the key of a message
	text  string // for that message to insert
	hits  []judge.Hit
	judge.Timing
}

// newTimings sums up a play. With mirror, the lanes were under the other hands.
func newTimings(j *judge.Judge, mirror bool) timings {
	var rows []timingRow
	if j.Chart().Piano() {
		rows = pianoTimings(j)
	} else {
		rows = laneTimings(j, mirror)
	}
	for i := range rows {
		rows[i].Timing = judge.TimingOf(rows[i].hits)
		rows[i].hits = nil
	}
	return timings{list: scene.List{Count: len(rows), Selected: -1}, rows: rows}
}

// laneTimings returns the rows of ordinary lanes. A middle lane is a thumb's, and belongs to neither hand.
func laneTimings(j *judge.Judge, mirror bool) []timingRow {
	c := j.Chart()
	columns := make([]timingRow, c.Lanes)
	for column := range columns {
		columns[column] = timingRow{label: "results.lane", text: strconv.Itoa(column + 1)}
	}
	for i, hit := range j.Hits() {
		column := c.Notes[i].Lane
		if mirror {
			column = c.Lanes - 1 - column
		}
		columns[column].hits = append(columns[column].hits, hit)
	}
	half := c.Lanes / 2
	if half == 0 {
		return columns
	}
	rows := handRows()
	for i := range half {
		left, right := columns[i], columns[c.Lanes-half+i]
		rows[0].hits = append(rows[0].hits, left.hits...)
		rows[1].hits = append(rows[1].hits, right.hits...)
		rows = append(rows, left, right)
	}
	return append(rows, columns[half:c.Lanes-half]...)
}

// pianoTimings returns a row for each hand, and for each octave that has notes, because a piano has too many lanes to list.
func pianoTimings(j *judge.Judge) []timingRow {
	rows := handRows()
	var octaves [chart.PianoLanes/octave + 1][]judge.Hit
	for i, hit := range j.Hits() {
		n := j.Chart().Notes[i]
		hand := &rows[1]
		if n.Hand == chart.LeftHand {
			hand = &rows[0]
		}
		hand.hits = append(hand.hits, hit)
		octaves[n.Lane/octave] = append(octaves[n.Lane/octave], hit)
	}
	for i, hits := range octaves {
		if len(hits) > 0 {
			rows = append(rows, timingRow{label: "results.octave", text: strconv.Itoa(i - 1), hits: hits}) // middle C is C4
		}
	}
	return rows
}

func handRows() []timingRow {
	return []timingRow{{label: "results.left-hand"}, {label: "results.right-hand"}}
}

func (t *timings) describe(v *scene.View) {
	row := func() *timingRow { return &t.rows[max(0, t.list.Row())] }
	place := func(off time.Duration) float64 { return 0.5 + float64(off)/float64(2*timingRange) }
	v.List("timings", "how each hand kept time, and then each lane or each octave of a piano; in two columns, a hand's lanes are below it", &t.list)
	v.Word("timings.label", "the row's hand, lane or octave", func() string { return row().label })
	v.Text("timings.text", "the number of the lane or the octave", func() string { return row().text })
	v.Int("timings.hits", "how many of its notes were hit", func() int { return row().Hits })
	v.Number("timings.mean", "how late those were on average, in milliseconds", func() float64 { return describe.Milliseconds(row().Mean) })
	v.Number("timings.spread", "their standard deviation, in milliseconds", func() float64 { return describe.Milliseconds(row().Spread) })
	describe.Choice(v, "timings.side", "whether they were plainly early or late", []string{"none", "early", "late"}, func() string { return row().side() })
	v.Number("timings.at", "the mean, from 0 at 60 ms early to 1 at 60 ms late", func() float64 { return place(row().Mean) })
	v.Number("timings.from", "the mean less the spread, on that scale", func() float64 { return place(row().Mean - row().Spread) })
	v.Number("timings.to", "the mean plus the spread, on that scale", func() float64 { return place(row().Mean + row().Spread) })
}

func (r *timingRow) side() string {
	switch {
	case r.Mean <= -offCentre:
		return "early"
	case r.Mean >= offCentre:
		return "late"
	}
	return "none"
}
