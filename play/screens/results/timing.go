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
	return timings{list: scene.List{Count: len(rows), Selected: -1}, rows: rows}
}

// laneTimings returns the rows of ordinary lanes. A middle lane is a thumb's, and belongs to neither hand.
func laneTimings(j *judge.Judge, mirror bool) (rows []timingRow) {
	lanes := j.Chart().Lanes
	inColumns := func(first, end int) judge.Timing {
		if mirror {
			first, end = lanes-end, lanes-first
		}
		return timingWhere(j, func(n chart.LaneNote) bool { return n.Lane >= first && n.Lane < end })
	}
	columnRow := func(column int) timingRow {
		return timingRow{label: "results.lane", text: strconv.Itoa(column + 1), Timing: inColumns(column, column+1)}
	}
	half := lanes / 2
	if half > 0 {
		rows = handRows(inColumns(0, half), inColumns(lanes-half, lanes))
	}
	for i := range half {
		rows = append(rows, columnRow(i), columnRow(lanes-half+i))
	}
	if lanes%2 == 1 {
		rows = append(rows, columnRow(half))
	}
	return rows
}

// pianoTimings returns a row for each hand, and for each octave that was hit, because a piano has too many lanes to list.
func pianoTimings(j *judge.Judge) []timingRow {
	left := timingWhere(j, func(n chart.LaneNote) bool { return n.Hand == chart.LeftHand })
	right := timingWhere(j, func(n chart.LaneNote) bool { return n.Hand != chart.LeftHand })
	rows := handRows(left, right)
	for i := range chart.PianoLanes/octave + 1 {
		if timing := timingWhere(j, func(n chart.LaneNote) bool { return n.Lane/octave == i }); timing.Hits > 0 {
			rows = append(rows, timingRow{label: "results.octave", text: strconv.Itoa(i - 1), Timing: timing}) // middle C is C4
		}
	}
	return rows
}

func handRows(left, right judge.Timing) []timingRow {
	return []timingRow{{label: "results.left-hand", Timing: left}, {label: "results.right-hand", Timing: right}}
}

// timingWhere returns the timing of the notes that pass a test.
func timingWhere(j *judge.Judge, test func(chart.LaneNote) bool) judge.Timing {
	notes := j.Chart().Notes
	return judge.TimingOf(func(yield func(judge.Hit) bool) {
		for i, hit := range j.Hits() {
			if test(notes[i]) && !yield(hit) {
				return
			}
		}
	})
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
