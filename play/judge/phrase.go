package judge

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// As in YARG, a phrase fills a quarter of the star power meter. A full meter lasts eight bars there,
// which is this much song time at 120 beats a minute.
const (
	fullStarPower = 16 * time.Second
	phraseCharge  = fullStarPower / 4
)

// Phrase is how a solo, or a phrase of star power, has gone so far.
type Phrase struct {
	chart.Span
	Notes, Hits, Misses int

	first  int  // the index in the chart of its first note
	broken bool // by a miss, or by a wrong note between its notes
}

// Share returns the share of the phrase's notes that have been hit, from 0 to 1.
func (p Phrase) Share() float64 { return float64(p.Hits) / float64(max(1, p.Notes)) }

// Over reports whether every note of the phrase has been hit or missed.
func (p Phrase) Over() bool { return p.Hits+p.Misses == p.Notes }

// phrases are in time order, and each has notes of its own.
type phrases []Phrase

func newPhrases(c chart.Chart, spans []chart.Span) (all phrases) {
	for _, span := range spans {
		first := c.FirstAt(span.From)
		if count := c.FirstAt(span.To) - first; count > 0 {
			all = append(all, Phrase{Span: span, Notes: count, first: first})
		}
	}
	return all
}

// of returns the phrase that a note is in, or nil.
func (all phrases) of(note int) *Phrase {
	i := sort.Search(len(all), func(i int) bool { return all[i].first+all[i].Notes > note })
	if i == len(all) || all[i].first > note {
		return nil
	}
	return &all[i]
}

// count adds a note's head to its phrase, and returns that phrase or nil.
func (all phrases) count(note int, hit bool) *Phrase {
	p := all.of(note)
	switch {
	case p == nil:
	case hit:
		p.Hits++
	default:
		p.Misses++
		p.broken = true
	}
	return p
}

// latest returns the last phrase that has begun by a song time, or nil.
func (all phrases) latest(t time.Duration) *Phrase {
	next := sort.Search(len(all), func(i int) bool { return all[i].From > t })
	if next == 0 {
		return nil
	}
	return &all[next-1]
}

// starMeter fills with phrases. Once it is full it is active, and drains until it is empty.
type starMeter struct {
	charge   time.Duration // how long it would last from the time since
	since    time.Duration
	draining bool // from that time on, until it is empty
}

func (m starMeter) at(t time.Duration) (charge time.Duration, active bool) {
	if !m.draining {
		return m.charge, false
	}
	charge = max(0, m.charge-(t-m.since))
	return charge, charge > 0
}

func (m *starMeter) gain(t time.Duration) {
	charge, active := m.at(t)
	charge = min(charge+phraseCharge, fullStarPower)
	*m = starMeter{charge: charge, since: t, draining: active || charge == fullStarPower}
}

// StarPower returns how full the meter is, from 0 to 1, and whether it is active.
func (j *Judge) StarPower() (meter float64, active bool) {
	charge, active := j.meter.at(j.now)
	return float64(charge) / float64(fullStarPower), active
}

// Starred reports whether a note is in a phrase of star power that is still unbroken.
func (j *Judge) Starred(note int) bool {
	p := j.starPhrases.of(note)
	return p != nil && !p.broken
}

// Solos returns the chart's solos that have notes, in time order. The caller must not change it.
func (j *Judge) Solos() []Phrase { return j.solos }

// Solo returns the latest solo that has begun, which may be over.
func (j *Judge) Solo() (_ Phrase, begun bool) {
	if p := j.solos.latest(j.now); p != nil {
		return *p, true
	}
	return Phrase{}, false
}

// countInPhrases adds a note's head to its solo and to star power. Neither has a say in the score.
func (j *Judge) countInPhrases(note int, hit bool) {
	if _, active := j.meter.at(j.now); hit && active {
		j.tally.StarHits++
	}
	if p := j.starPhrases.count(note, hit); p != nil && p.Over() && !p.broken {
		j.tally.StarPhrasesWon++
		j.meter.gain(j.now)
	}
	solo := j.solos.count(note, hit)
	if solo != nil && hit {
		j.tally.SoloHits++
	}
	if solo != nil && solo.Over() {
		j.tally.SolosOver++
	}
}

// breakStarPhrase is called for a wrong note. It breaks a phrase that has been started and not finished.
func (j *Judge) breakStarPhrase() {
	if p := j.starPhrases.latest(j.now); p != nil && p.Hits > 0 && !p.Over() {
		p.broken = true
	}
}
