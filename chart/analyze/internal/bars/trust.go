package bars

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// This file decides whether a song's notes bear its file's grid out. The network is wrong far more often
// than a sequencer is, so it takes strong evidence to overrule one.

// The evidence is the percentage of the beats, or of the downbeats, that the network hears in some place.
const (
	// Chance puts an eighth of the beats near any one phase of the file's beat.
	clickPercent = 36 // so many there show that a person played to the file's tempo

	// A sequenced song's beats or bar lines are overruled only if so many are heard in one other place,
	// and far fewer on its own. For bar lines, that is at most refutingPercent.
	rivalPercent    = 60
	refutingPercent = 10

	// Notes may lie on a grid's ticks by chance. Then next to no beats are heard on its beats.
	strangerPercent = 2

	// Its metre is overruled if hardly more than chance is heard on its lines, and so many on those of another.
	wrongMetrePercent = 85
)

const (
	beatPhases = 480             // places in a beat
	nearPhases = beatPhases / 16 // on either side of a place, that a player may be early or late
)

// beatPhase reports whether the music keeps time with a grid's beats and, if it does, how many phases after them.
func beatPhase(grid chart.Grid, cues []cue) (phase int64, keepsTime bool) {
	var heard [beatPhases]int
	total := 1
	for _, c := range cues {
		this, _, _ := grid.Beat(c.tick)
		heard[(c.tick-this)*beatPhases/grid.BeatTicks(grid.MetreAt(c.tick))] += c.beat.Percent()
		total += c.beat.Percent()
	}
	around := func(centre, reach int) (sum int) {
		for i := centre - reach; i <= centre+reach; i++ {
			sum += heard[(i+beatPhases)%beatPhases]
		}
		return sum
	}
	// The likeliest phase has the most around it, and is the peak of those.
	var likelihood [beatPhases]int
	for i := range likelihood {
		likelihood[i] = 4*around(i, nearPhases) + 2*around(i, nearPhases/4) + heard[i]
	}
	best := slices.Index(likelihood[:], slices.Max(likelihood[:]))
	own, rival := 100*around(0, nearPhases)/total, 100*around(best, nearPhases)/total

	isNear := best <= nearPhases || best >= beatPhases-nearPhases
	isOffBeat := numeric.Abs(best-beatPhases/2) <= nearPhases
	isRefuted := own <= strangerPercent || rival >= rivalPercent && 2*own < rival
	if isOffBeat { // which the network does now and then take for the beat
		isRefuted = rival >= rivalPercent && 5*own < rival
	}
	switch {
	case isSequenced(grid, cues) && !isRefuted:
		return 0, true
	case rival < clickPercent:
		return 0, false
	case isNear || own >= clickPercent:
		return 0, true
	}
	return int64(best), statesTempo(grid)
}

// isSequenced reports whether most cues lie exactly on a grid's thirty-second notes or triplets.
func isSequenced(grid chart.Grid, cues []cue) bool {
	const (
		divisions = 24  // of a quarter note
		exactPart = 240 // a cue within this fraction of a quarter note of a division is on it
	)
	exact := 0
	for _, c := range cues {
		_, offset := grid.Bar(c.tick)
		past := divisions * offset % grid.Resolution
		if min(past, grid.Resolution-past)*exactPart <= divisions*grid.Resolution {
			exact++
		}
	}
	return 2*exact > len(cues)
}

// statesTempo reports whether a grid's tempo is other than what a file has when nobody has set one.
func statesTempo(grid chart.Grid) bool {
	return len(grid.Tempos) > 1 || grid.Tempos[0].Quarter != chart.DefaultQuarter
}

// barsBorneOut reports whether the bar lines of a grid, whose beats are right, may stand.
func barsBorneOut(song *chart.Song, cues []cue) bool {
	grid := song.Grid
	stated := pulseOfGrid(grid, cues[len(cues)-1].time, 0)
	beatsInBar := mainBeatsInBar(grid, cues)
	found := slices.Clone(stated)
	downbeats := stated.downbeatOdds(song, cues)
	found.markDownbeats(downbeats, beatsInBar)
	own, rival := stated.downbeatPercent(downbeats), found.downbeatPercent(downbeats)
	byChance := 100 / beatsInBar
	heard := found.usualBeatsInBar()
	switch {
	case beatsInBar == 1: // which is how some programs write that they know no bars
		return rival < rivalPercent/2
	case heard == beatsInBar:
		return own > min(refutingPercent, byChance/2) || rival < rivalPercent
	case heard%beatsInBar == 0 || beatsInBar%heard == 0:
		return true // the network counts other bars in the same metre, and may well have taken a backbeat for a downbeat
	}
	return own > byChance+refutingPercent || rival < wrongMetrePercent
}

// downbeatPercent returns how many of the downbeats that are heard lie on a pulse's bar lines.
func (p pulse) downbeatPercent(downbeats []odds) int {
	onLines, total := 0, 1
	for i, b := range p {
		total += downbeats[i].Percent()
		if b.downbeat {
			onLines += downbeats[i].Percent()
		}
	}
	return 100 * onLines / total
}
