// Package bars finds a song's beats and bar lines.
//
// A network turns each onset into a cue, which says how much it sounds like a beat. If the cues bear the file's
// grid out, that is kept. If they keep its tempo but not its lines, its beats are shifted and barred anew.
// Otherwise the beats are tracked through the cues. Beats that an author has placed take the place of all that.
// The player's corrections come last.
package bars

import (
	"math"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/network"
)

type odds = network.Odds

const nat = network.Nat

const (
	// fewestCues are too few to speak against a file's grid, or to find another from.
	fewestCues = 32
	// witnessCues, from the start of a song, are enough to judge its file's grid by.
	witnessCues = 3000
)

// Find returns the grid that a song's notes imply, as the player has corrected it. The song must be on its
// file's grid. Find reports false if that one is right.
func Find(song *chart.Song, c chart.Corrections) (chart.Grid, bool) {
	var p pulse
	isPrinted := song.Score != nil && c.Grid == "" // a score's bars are right, whatever its notes sound like
	if c.Grid == "" {
		p = placedPulse(song)
	}
	if p == nil && c.Grid != chart.FileGrid && !isPrinted {
		p = findPulse(song, c.Grid == chart.FoundGrid)
	}
	if p == nil && !c.ChangeBars() {
		return chart.Grid{}, false
	}
	if p == nil {
		p = pulseOfGrid(song.Grid, song.Length, 0)
	}
	return p.corrected(song, c).grid(), true
}

// findPulse returns the beats and bars that a song's notes imply, or nil if those are its file's.
// With distrust, the file's are not considered.
func findPulse(song *chart.Song, distrust bool) pulse {
	if distrust {
		return freePulse(song, cuesOf(song, math.MaxInt))
	}
	cues := cuesOf(song, witnessCues)
	if len(cues) < fewestCues {
		return nil
	}
	allCues := func() []cue {
		if len(cues) < witnessCues {
			return cues
		}
		return cuesOf(song, math.MaxInt)
	}
	phase, keepsTime := beatPhase(song.Grid, cues)
	if !keepsTime {
		return freePulse(song, allCues())
	}
	if phase == 0 && barsBorneOut(song, cues) {
		return nil
	}
	p := pulseOfGrid(song.Grid, song.Length, phase)
	cues = allCues()
	p.markDownbeats(p.downbeatOdds(song, cues), mainBeatsInBar(song.Grid, cues))
	p.meetEarlyNotes(cues)
	return p
}

// freePulse finds beats and bars from the notes alone. It returns nil if there are too few to keep time.
func freePulse(song *chart.Song, cues []cue) pulse {
	times := trackBeats(cues)
	if len(times) < 2 {
		return nil
	}
	p := make(pulse, len(times))
	for i, t := range times {
		p[i] = beat{time: t, value: quarterNote}
	}
	if p.dividesInThree(cues) {
		for i := range p {
			p[i].value = dottedQuarter
		}
	}
	p.markDownbeats(p.downbeatOdds(song, cues), 0)
	return p
}

// meetEarlyNotes moves each bar line back to notes that start just before it, so that a loop from there has them.
func (p pulse) meetEarlyNotes(cues []cue) {
	finder := cueFinder{cues}
	for i, b := range p {
		if c, found := finder.at(b.time); found && b.downbeat && c.time < b.time && b.time-c.time <= chart.ChordSpread {
			p[i].time = c.time
		}
	}
}

// mainBeatsInBar returns how many beats a grid's bars have in the middle of the music.
func mainBeatsInBar(grid chart.Grid, cues []cue) int {
	metre := grid.MetreAt(cues[len(cues)/2].tick)
	return int(grid.BarTicks(metre) / grid.BeatTicks(metre))
}
