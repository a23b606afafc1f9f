package coach_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

const ms = time.Millisecond

// stage is a chart at a speed, with the dice of whoever plays it.
type stage struct {
	chart  chart.Chart
	speed  float64
	random *rand.Rand
	inputs []judge.Input
}

// player is a way of pressing keys. It adds its inputs to the stage, in any order.
type player func(*stage)

// play judges a player's pass by the standard rules.
func play(who player, c chart.Chart, speed float64, seed uint64) *judge.Judge {
	s := &stage{chart: c, speed: speed, random: rand.New(rand.NewPCG(seed, 14))}
	s.inputs = []judge.Input{{Time: -time.Minute, Kind: judge.Speed, Speed: speed}}
	who(s)
	slices.SortStableFunc(s.inputs, func(a, b judge.Input) int { return cmp.Compare(a.Time, b.Time) })
	rules := judge.Standard
	rules.TimedReleases = !c.UntimedReleases
	return judge.Run(c, rules, s.inputs)
}

func (s *stage) songTime(realTime time.Duration) time.Duration {
	return time.Duration(float64(realTime) * s.speed)
}

// wobble returns a song time from a bell curve whose standard deviation is given in real time.
func (s *stage) wobble(deviation time.Duration) time.Duration {
	return time.Duration(s.random.NormFloat64() * float64(s.songTime(deviation)))
}

func (s *stage) press(lane int, from, to time.Duration) {
	s.inputs = append(s.inputs,
		judge.Input{Time: from, Kind: judge.Press, Lane: lane},
		judge.Input{Time: max(from, to), Kind: judge.Release, Lane: lane})
}

func (s *stage) tap(lane int, at time.Duration) { s.press(lane, at, at+s.songTime(30*ms)) }

// lanes returns the lanes that the chart uses, which on a piano are the keys worth trying.
func (s *stage) lanes() []int {
	var lanes []int
	for _, n := range s.chart.Notes {
		lanes = append(lanes, n.Lane)
	}
	slices.Sort(lanes)
	return slices.Compact(lanes)
}

// ticks returns times through the chart at about a rate a second, as a hand keeps it without listening.
func (s *stage) ticks(rate float64) []time.Duration {
	period := time.Duration(float64(time.Second) / rate)
	var ticks []time.Duration
	for at := s.wobble(period) - time.Second; at < s.chart.End(); at += s.songTime(period) + s.wobble(period/20) {
		ticks = append(ticks, at)
	}
	return ticks
}

func mashing(rate float64) player {
	return func(s *stage) {
		lanes := s.lanes()
		for _, at := range s.ticks(rate) {
			for _, lane := range lanes {
				s.tap(lane, at)
			}
		}
	}
}

func rolling(rate float64) player {
	return func(s *stage) {
		lanes := s.lanes()
		for i, at := range s.ticks(rate) {
			s.tap(lanes[i%len(lanes)], at)
		}
	}
}

func atRandom(rate float64) player {
	return func(s *stage) {
		lanes := s.lanes()
		for range s.ticks(rate) {
			s.tap(lanes[s.random.IntN(len(lanes))], time.Duration(s.random.Int64N(int64(s.chart.End()))))
		}
	}
}

func holdingEverything(s *stage) {
	for _, lane := range s.lanes() {
		s.press(lane, s.chart.Notes[0].Time, s.chart.End())
	}
}

func everyLaneOnEachRow(s *stage) {
	lanes := s.lanes()
	for row := range s.chart.Rows() {
		for _, lane := range lanes {
			s.press(lane, row[0].Time+s.songTime(15*ms), row[0].End())
		}
	}
}

func ahead(by time.Duration) player {
	return func(s *stage) {
		for _, n := range s.chart.Notes {
			early := s.songTime(by) + s.wobble(5*ms)
			s.press(n.Lane, n.Time-early, n.End()-early)
		}
	}
}

// honest is a player who reads the chart.
type honest struct {
	late, deviation time.Duration
	misses          float64 // the share of notes that get no press
	strays          float64 // the share of notes that come with a press of some other lane
}

func (h honest) play(s *stage) {
	for _, n := range s.chart.Notes {
		late := s.songTime(h.late)
		from := n.Time + late + s.wobble(h.deviation)
		to := n.End() + late + s.wobble(h.deviation)
		if s.random.Float64() >= h.misses {
			s.press(n.Lane, from, to)
		}
		if s.random.Float64() < h.strays {
			s.tap((n.Lane+1)%s.chart.Lanes, from+s.songTime(10*ms))
		}
	}
}

// halfAndHalf plays the first half of the notes in one way, and the rest in another.
func halfAndHalf(first, second player) player {
	return func(s *stage) {
		notes := s.chart.Notes
		s.chart.Notes = notes[:len(notes)/2]
		first(s)
		s.chart.Notes = notes[len(notes)/2:]
		second(s)
	}
}

// inWaitMode judges a pass in which the music waits at each row for a player who presses a lane at each tick.
func inWaitMode(c chart.Chart, tick time.Duration, nextLane func() int) *judge.Judge {
	rules := judge.Standard
	rules.Early = rules.Widest()
	rules.TimedReleases = false
	rules.AutoHolds = true // the kindest case for someone who only taps
	j := judge.New(c, rules)
	now := c.Notes[0].Time - time.Second
	for {
		awaited := slices.IndexFunc(j.Hits(), func(h judge.Hit) bool { return h.Head.Judgement == judge.Pending })
		if awaited < 0 {
			j.Finish()
			return j
		}
		row := c.Notes[awaited].Time
		now = min(now+tick, row)
		in := judge.Input{Time: now, Lane: nextLane()}
		if note, ok := j.Next(in.Lane); ok && note.Time > row+chart.ChordSpread {
			in.Kind = judge.Touch
		}
		j.Apply(in)
	}
}
