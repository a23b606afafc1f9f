// Package simulated gives tests a made-up player, whose timing grows worse as the notes come faster.
// It has its own idea of what is hard, and must not know how charts are rated or how patterns are found.
package simulated

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

const ms = time.Millisecond

const (
	memory       = 1500 * ms // a hand feels the keys that it has pressed in this time
	restedSpread = 14 * ms   // the standard deviation of its timing with no load
	loadedSpread = 14 * ms   // what a full load adds; twice the load adds four times as much
	weakFactor   = 1.5       // times the spread, on the notes of a weakness
)

// Player has a fixed ability, and a good or a bad day at each play.
type Player struct {
	// Pace is the keys a second that are a full load for one hand.
	Pace float64
	// Weakness is "streams", "chords", "jacks", "holds" or "".
	Weakness string
	Random   *rand.Rand
}

// New returns a player with no weakness.
func New(pace float64, seed uint64) Player {
	return Player{Pace: pace, Random: rand.New(rand.NewPCG(seed, 0))}
}

// Play returns the replay of a play of a whole chart, under the standard rules.
func (p Player) Play(song chart.Hash, c chart.Chart, speed float64) judge.Replay {
	pace := p.Pace * (1 + 0.05*p.Random.NormFloat64())
	songTime := func(spread float64) time.Duration { return time.Duration(spread * p.Random.NormFloat64() * speed) }

	var inputs []judge.Input
	latestRelease := map[int]int{} // for each lane, an index in inputs
	for i, n := range c.Notes {
		load := handLoad(c, i, speed) / pace
		if p.Random.Float64() < 0.003+0.1*max(0, load-1) {
			continue // the note was not seen
		}
		spread := float64(restedSpread) + float64(loadedSpread)*load*load
		releaseSpread := 1.5 * spread
		if p.isWeakAt(c, i, speed) {
			spread *= weakFactor
			releaseSpread *= weakFactor
		}
		press := n.Time + songTime(spread)
		release := press + 50*ms
		if n.Length > 0 {
			release = max(release, n.End()+songTime(releaseSpread))
		}
		if previous, ok := latestRelease[n.Lane]; ok { // a key must be up before it is pressed again
			inputs[previous].Time = min(inputs[previous].Time, press)
		}
		inputs = append(inputs,
			judge.Input{Time: press, Kind: judge.Press, Lane: n.Lane},
			judge.Input{Time: release, Kind: judge.Release, Lane: n.Lane})
		latestRelease[n.Lane] = len(inputs) - 1
	}
	return Replay(song, c, speed, inputs)
}

// handLoad returns the keys a second that a note's hand has just been pressing, that note included.
func handLoad(c chart.Chart, note int, speed float64) float64 {
	n := c.Notes[note]
	isLeft := func(n chart.LaneNote) bool { return 2*n.Lane < c.Lanes }
	keys := 0.0
	for _, other := range c.Notes[c.FirstAt(n.Time-time.Duration(float64(memory)*speed)) : note+1] {
		if isLeft(other) == isLeft(n) {
			keys++
		}
	}
	return keys / memory.Seconds()
}

func (p Player) isWeakAt(c chart.Chart, note int, speed float64) bool {
	n := c.Notes[note]
	before := func(realTime time.Duration) []chart.LaneNote {
		return c.Notes[c.FirstAt(n.Time-time.Duration(float64(realTime)*speed)):c.FirstAt(n.Time)]
	}
	switch p.Weakness {
	case "streams": // the third row within 0.4 s
		recent := before(400 * ms)
		return len(recent) > 0 && recent[0].Time != recent[len(recent)-1].Time
	case "chords":
		return c.FirstAt(n.Time+1)-c.FirstAt(n.Time) > 1
	case "jacks": // the same finger again within a quarter of a second, with no row between as in a trill
		recent := before(250 * ms)
		return slices.ContainsFunc(recent, func(other chart.LaneNote) bool {
			return other.Lane == n.Lane && other.Time == recent[len(recent)-1].Time
		})
	case "holds":
		return n.Length > 0
	}
	return false
}

// Mash returns the replay of someone who does not look, and strikes every key about so many times a second.
func Mash(song chart.Hash, c chart.Chart, perSecond float64, random *rand.Rand) judge.Replay {
	period := float64(time.Second) / perSecond
	var inputs []judge.Input
	for lane := range c.Lanes {
		for at := c.Notes[0].Time; at < c.End(); at += time.Duration(period * (0.9 + 0.2*random.Float64())) {
			inputs = append(inputs,
				judge.Input{Time: at, Kind: judge.Press, Lane: lane},
				judge.Input{Time: at + time.Duration(period/2), Kind: judge.Release, Lane: lane})
		}
	}
	return Replay(song, c, 1, inputs)
}

// Replay returns the replay of a whole chart that was played with some inputs, in any order, under the standard rules.
func Replay(song chart.Hash, c chart.Chart, speed float64, inputs []judge.Input) judge.Replay {
	inputs = append([]judge.Input{{Time: -time.Second, Kind: judge.Speed, Speed: speed}}, inputs...)
	slices.SortStableFunc(inputs, func(a, b judge.Input) int { return cmp.Compare(a.Time, b.Time) })
	r := judge.Replay{
		Record: judge.Record{
			Song: song, Part: c.Part, Lanes: c.Lanes, Level: c.Level, ChartHash: c.Hash(),
			Rules: judge.Standard, Speed: speed, Ranked: speed >= 1, Complete: true,
		},
		Span:   chart.Span{To: c.End() + time.Second},
		Chart:  c,
		Inputs: inputs,
	}
	r.Totals = r.Judge().Tally().Totals()
	return r
}
