package main

import (
	"math"
	"math/rand/v2"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
)

// No collection that may be fitted to has both a pianist's freedom and its beats. This file stands in for the pianist.

// perform plays a score. It returns the score, changed in place, with its pedalling.
func perform(random *rand.Rand, p labelled.Piece) labelled.Piece {
	articulate(random, p)
	shapeLoudness(random, p)
	bendTempo(random, p)
	p = ornament(random, p)
	loosen(random, p)
	p.Pedal = nil
	if chance(random, 0.7) {
		p.Pedal = pedal(random, p)
	}
	return p
}

// bendTempo adds rubato: a tempo that drifts, uneven beats, slowing into some bar lines, and the odd pause.
func bendTempo(random *rand.Rand, p labelled.Piece) {
	if len(p.Beats) < 2 {
		return
	}
	const stepsInBeat = 4
	freedom := ratioBetween(random, 0.2, 1.8)
	var from, to []time.Duration
	now := p.Beats[0].Time
	drift := 0.0
	for i, beat := range p.Beats[:len(p.Beats)-1] {
		next := p.Beats[i+1]
		drift = 0.85*drift + 0.06*freedom*random.NormFloat64()
		slowness := drift + 0.05*freedom*random.NormFloat64()
		slowing := 0.06 * freedom // how much slower the beat ends than it starts
		if next.Downbeat {
			slowing = pick(random, 0.1, 0.1, 0.1, 0.25, 0.6) * freedom
		}
		if chance(random, 0.01) {
			slowing += between(random, 0.3, 1)
		}
		step := (next.Time - beat.Time) / stepsInBeat
		for s := range stepsInBeat {
			from = append(from, beat.Time+time.Duration(s)*step)
			to = append(to, now)
			lingering := slowing * float64(s*s) / ((stepsInBeat - 1) * (stepsInBeat - 1))
			if s == 0 && beat.Downbeat {
				lingering = 0.1 * freedom
			}
			now += times(step, math.Exp(slowness+lingering+0.04*freedom*random.NormFloat64()))
		}
	}
	from = append(from, p.Beats[len(p.Beats)-1].Time)
	to = append(to, now)
	retime(p, func(t time.Duration) time.Duration {
		i := sort.Search(len(from), func(i int) bool { return from[i] > t }) - 1
		i = min(max(i, 0), len(from)-2)
		return to[i] + times(to[i+1]-to[i], float64(t-from[i])/float64(from[i+1]-from[i]))
	})
}

// articulate decides how long each key stays down. Each hand keeps one touch for a while.
func articulate(random *rand.Rand, p labelled.Piece) {
	type touch struct {
		share   float64       // of the written length
		longest time.Duration // beyond this, the note is staccato or left to the pedal
	}
	var touches [chart.LeftHand + 1]touch
	for i := range p.Notes {
		n := &p.Notes[i]
		t := &touches[n.Hand]
		if t.share == 0 || chance(random, 0.02) {
			t.share = between(random, 0.55, 1.15)
			t.longest = pick(random, 80*ms, 150*ms, 400*ms, time.Minute, time.Minute, time.Minute)
		}
		length := times(n.Length, t.share)
		if length > t.longest {
			length = t.longest + max(0, length-t.longest-400*ms)/2
		}
		n.Length = max(25*ms, min(times(length, math.Exp(0.22*random.NormFloat64())), n.Length+60*ms))
	}
}

// shapeLoudness plays high, long and sung notes louder, and those on the beat a little so.
func shapeLoudness(random *rand.Rand, p labelled.Piece) {
	var (
		tuneGain   = between(random, 4, 18)
		heightGain = between(random, 0.1, 0.5) // for each semitone
		lengthGain = between(random, 0, 4)     // for each doubling
		beatGain   = between(random, 0, 5)
		noise      = between(random, 3, 7)
		swell      = 0.0
	)
	for i := range p.Notes {
		n := &p.Notes[i]
		swell = 0.99*swell + 1.3*random.NormFloat64()
		velocity := 60 + swell + heightGain*(float64(n.Pitch)-64) + noise*random.NormFloat64()
		velocity += lengthGain * math.Log2(min(n.Length.Seconds()/0.2, 4))
		if n.Role != labelled.Accompaniment {
			velocity += tuneGain
		}
		if beat, isOn := beatAt(p.Beats, n.Time, 5*ms); isOn {
			velocity += beatGain
			if beat.Downbeat {
				velocity += beatGain / 2
			}
		}
		n.Velocity = uint8(min(max(velocity, 10), 127))
	}
}

// beatAt returns the beat that is within some leeway of a time.
func beatAt(beats []labelled.Beat, t, leeway time.Duration) (labelled.Beat, bool) {
	i := sort.Search(len(beats), func(i int) bool { return beats[i].Time >= t-leeway })
	if i == len(beats) || beats[i].Time > t+leeway {
		return labelled.Beat{}, false
	}
	return beats[i], true
}

// ornament turns a few of the tune's notes into trills, and puts a grace note before others.
func ornament(random *rand.Rand, p labelled.Piece) labelled.Piece {
	often := pick(random, 0, 0.02, 0.08)
	for i, n := range p.Notes {
		if n.Role == labelled.Accompaniment || n.Length < 200*ms || n.Pitch > 120 || !chance(random, often) {
			continue
		}
		step := times(ms, between(random, 55, 95))
		added := n
		added.Length = step
		if chance(random, 0.5) {
			added.Time -= step
			added.Pitch += 2
			p.Notes = append(p.Notes, added)
			continue
		}
		p.Notes[i].Length = step
		for turn := range pick(random, 2, int(n.Length/step)-1) {
			added.Time += step
			added.Pitch = n.Pitch + uint8(2*(1-turn%2))
			p.Notes = append(p.Notes, added)
		}
	}
	p.Sort()
	return p
}

// loosen moves each note a little, as hands do, and rolls the odd chord.
func loosen(random *rand.Rand, p labelled.Piece) {
	onsetSpread, noteSpread := between(random, 2, 12), between(random, 2, 13) // milliseconds
	for from, to := 0, 0; from < len(p.Notes); from = to {
		start := p.Notes[from].Time
		for to < len(p.Notes) && p.Notes[to].Time-start < 5*ms {
			to++
		}
		shift := onsetSpread * random.NormFloat64()
		roll := 0.0 // milliseconds for each semitone
		if chance(random, 0.03) {
			roll = between(random, 1, 5)
		}
		for i := from; i < to; i++ {
			n := &p.Notes[i]
			n.Time += times(ms, shift+noteSpread*random.NormFloat64()+roll*float64(int(n.Pitch)-int(p.Notes[from].Pitch)))
		}
	}
	p.Sort()
}

// pedal changes the pedal on most bar lines, and on some other beats and notes.
func pedal(random *rand.Rand, p labelled.Piece) (controls []chart.Control) {
	onDownbeats := between(random, 0.3, 0.95)
	onBeats := onDownbeats * between(random, 0.1, 0.9)
	elsewhere := onBeats * between(random, 0, 0.25)
	free := time.Duration(math.MinInt64) // when the foot can move again
	for i, n := range p.Notes {
		if i > 0 && n.Time-p.Notes[i-1].Time < chart.ChordSpread {
			continue
		}
		often := elsewhere
		if beat, isOn := beatAt(p.Beats, n.Time, chart.ChordSpread); isOn && beat.Downbeat {
			often = onDownbeats
		} else if isOn {
			often = onBeats
		}
		lift := n.Time + times(ms, 45*random.NormFloat64())
		if lift > free && chance(random, often) {
			press := max(lift, n.Time) + times(ms, between(random, 40, 250))
			controls = append(controls,
				chart.Control{Time: lift, Message: [3]byte{0xB0, 64, 0}},
				chart.Control{Time: press, Message: [3]byte{0xB0, 64, 127}})
			free = press + 100*ms
		}
	}
	return controls
}
