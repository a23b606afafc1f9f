package midi

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
)

// wholeFile stands in for a track number in a repair that concerns no one track.
const wholeFile = -1

// repairs lists what was wrong with a file. A fault that recurs in a track is listed once,
// where it was first met, with a count.
type repairs struct {
	list  []repair
	index map[fault]int // in list
}

// fault is what was wrong in a track, and what was done about it.
type fault struct {
	track         int
	message, done string
}

type repair struct {
	fault
	tick  int64
	count int
}

func (r *repairs) add(track int, tick int64, message, done string) {
	f := fault{track, message, done}
	if i, seen := r.index[f]; seen {
		r.list[i].count++
		return
	}
	if r.index == nil {
		r.index = map[fault]int{}
	}
	r.index[f] = len(r.list)
	r.list = append(r.list, repair{fault: f, tick: tick, count: 1})
}

// problems returns the repairs, each with its track and bar. A lane track is named too.
func (r *reader) problems(file string) []chart.Problem {
	var problems []chart.Problem
	for _, found := range r.repairs.list {
		p := chart.Problem{File: file, Message: found.message, Repair: found.done}
		if found.count > 1 {
			p.Message += fmt.Sprintf(" (%d times)", found.count)
		}
		if found.track != wholeFile {
			p.Place = fmt.Sprintf("track %d", found.track+1)
			if t := &r.tracks[found.track]; t.isLaneTrack {
				p.Place += fmt.Sprintf(" (%s)", r.decode(t.laneName))
			}
			bar, _ := r.grid.Bar(found.tick)
			p.Place += fmt.Sprintf(", bar %d", bar)
		}
		problems = append(problems, p)
	}
	return problems
}
