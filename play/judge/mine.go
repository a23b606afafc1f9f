package judge

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// mineWindow is the real time around a mine in which a press sets it off. It is StepMania's.
const mineWindow = 90 * time.Millisecond

// minefield is the mines of a pass that can go off. They are given by their indexes in the chart's hazards.
type minefield struct {
	coming     []int   // those that have yet to pass the line, earliest first
	byLane     [][]int // all of them, earliest first
	exploded   []bool  // by hazard
	explosions []Input
}

// newMinefield leaves out a mine that lies on a note or inside a hold, since nobody could play the one and avoid the other.
func newMinefield(c chart.Chart, rules Rules) minefield {
	m := minefield{byLane: make([][]int, c.Lanes), exploded: make([]bool, len(c.Hazards))}
	if !rules.Mines || c.Piano() {
		return m
	}
	notes := c.Notes
	latestEnd := map[int]time.Duration{} // by lane, of the notes that have started
	for i, h := range c.Hazards {
		for ; len(notes) > 0 && notes[0].Time <= h.Time; notes = notes[1:] {
			latestEnd[notes[0].Lane] = notes[0].End()
		}
		if end, started := latestEnd[h.Lane]; h.Kind == chart.Mine && (!started || end < h.Time) {
			m.coming = append(m.coming, i)
			m.byLane[h.Lane] = append(m.byLane[h.Lane], i)
		}
	}
	return m
}

// Exploded reports whether one of the chart's hazards is a mine that has gone off.
func (j *Judge) Exploded(hazard int) bool { return j.mines.exploded[hazard] }

// Explosions returns the time and lane of each mine that has gone off, as a press. Later calls only add to the end.
func (j *Judge) Explosions() []Input { return j.mines.explosions }

// passMines takes the mines before a song time past the line, and sets off those whose key is down.
func (j *Judge) passMines(t time.Duration) {
	for m := &j.mines; len(m.coming) > 0 && j.chart.Hazards[m.coming[0]].Time < t; m.coming = m.coming[1:] {
		mine := m.coming[0]
		j.tally.minesPassed++
		if j.Down(j.chart.Hazards[mine].Lane) && !j.rules.AutoHolds && !m.exploded[mine] {
			j.explode(mine)
		}
	}
}

// nearestMine returns the mine that a key in a lane is aimed at, or none. That is one within some real time
// which is nearer than the lane's open notes.
func (j *Judge) nearestMine(lane int, reach time.Duration) int {
	mines := j.mines.byLane[lane]
	if len(mines) == 0 {
		return none
	}
	nearest := none
	least := reach + 1
	open := j.lanes[lane].open
	for _, note := range open[:min(len(open), j.current(&j.lanes[lane])+2)] {
		least = min(least, j.since(j.chart.Notes[note].Time).Abs())
	}
	next := firstMineAt(j.chart.Hazards, mines, j.now)
	for _, mine := range mines[max(0, next-1):min(len(mines), next+1)] {
		if off := j.since(j.chart.Hazards[mine].Time).Abs(); off < least && !j.mines.exploded[mine] {
			nearest = mine
			least = off
		}
	}
	return nearest
}

// firstMineAt returns the position of the first mine at or after t, in a list of indexes into hazards.
func firstMineAt(hazards []chart.Hazard, mines []int, t time.Duration) int {
	return sort.Search(len(mines), func(i int) bool { return hazards[mines[i]].Time >= t })
}

func (j *Judge) explode(mine int) {
	hazard := j.chart.Hazards[mine]
	j.mines.exploded[mine] = true
	j.mines.explosions = append(j.mines.explosions, Input{Time: hazard.Time, Kind: Press, Lane: hazard.Lane})
	j.tally.addExplosion()
}
