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
	index map[fault]int
}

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
	r.list = append(r.list, repair{f, tick, 1})
}

func (r *repairs) problems(file string, grid chart.Grid) []chart.Problem {
	var problems []chart.Problem
	for _, found := range r.list {
		p := chart.Problem{File: file, Message: found.message, Repair: found.done}
		if found.count > 1 {
			p.Message += fmt.Sprintf(" (%d times)", found.count)
		}
		if found.track != wholeFile {
			bar, _ := grid.Bar(found.tick)
			p.Place = fmt.Sprintf("track %d, bar %d", found.track+1, bar)
		}
		problems = append(problems, p)
	}
	return problems
}
