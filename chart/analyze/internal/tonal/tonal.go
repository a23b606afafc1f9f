// Package tonal finds the keys of a song and the names of its notes. It works from what sounds together, and needs
// no bars, so freely played music is no harder than sequenced music. It knows no file and no chart.
//
// It hears keys at two scales. A lasting key is one that a signature would show. A local key may hold for only
// a bar, and is what a chromatic note is named by.
package tonal

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Music is a song's pitched notes, with the keys that they are in.
type Music struct {
	sonorities []sonority
	// Each of these covers all the sonorities, and divides them further than the one before.
	spans    []span
	lasting  []keyRun
	passages []passage
}

// passage is a local key, with the lasting key that it lies in.
type passage struct{ local, lasting keyRun }

// Hear finds a song's keys.
func Hear(song *chart.Song) *Music {
	m := &Music{sonorities: sonorities(song)}
	m.spans = spans(m.sonorities, song.KeySignatures)
	for _, s := range m.spans {
		lasting := trackKeys(m.sonorities, s.stretch, lastingChange, s.lastingBias())
		local := make([][]keyRun, len(lasting))
		for i, run := range lasting {
			local[i] = trackKeys(m.sonorities, run.stretch, localChange, &keyCosts{})
		}
		writeKeys(s, lasting, local)
		for i, run := range lasting {
			m.lasting = append(m.lasting, run)
			for _, inside := range local[i] {
				m.passages = append(m.passages, passage{inside, run})
			}
		}
	}
	return m
}

// Keys returns the lasting keys, from time zero. A change falls where the file states it, or else on a bar line.
func (m *Music) Keys(grid chart.Grid) []chart.KeySignature {
	var keys []chart.KeySignature
	for _, run := range m.lasting {
		key := chart.KeySignature{Sharps: run.sharps, Minor: run.key.minor()}
		if len(keys) > 0 {
			key.Time = m.changeTime(run, grid)
		}
		for len(keys) > 0 && key.Time <= keys[len(keys)-1].Time { // it did not last until a bar line
			key.Time = keys[len(keys)-1].Time
			keys = keys[:len(keys)-1]
		}
		if len(keys) == 0 || !key.SameKey(keys[len(keys)-1]) {
			keys = append(keys, key)
		}
	}
	return keys
}

func (m *Music) changeTime(run keyRun, grid chart.Grid) time.Duration {
	s := m.spans[sort.Search(len(m.spans), func(i int) bool { return m.spans[i].end > run.first })]
	if s.borneOut && s.first == run.first {
		return s.stated.Time
	}
	at := m.sonorities[run.first].time
	bar := grid.BarAt(at)
	before := grid.BarTime(bar)
	after := grid.BarTime(bar + 1)
	if at-before <= after-at {
		return before
	}
	return after
}

// stretch is some sonorities, by the index of the first and of the one after the last.
type stretch struct{ first, end int }

func distance[T ~int | ~int8](a, b T) int { return int(max(a-b, b-a)) }
