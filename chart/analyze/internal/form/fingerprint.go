package form

import (
	"math/bits"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
)

// slots is the most parts that a bar is divided into: its eighth notes, in 4/4.
const slots = 8

// fingerprint is sets of pitch classes, four to a word, each in the low twelve of sixteen bits.
type fingerprint [6]uint64

// The first set of each layer of a fingerprint.
const (
	struckLayer  = 0                      // for each slot, the notes that start in it
	topLayer     = struckLayer + slots    // for each slot, the highest note that sounds, which is often the tune
	harmonyLayer = topLayer + slots       // for each two slots, the notes that sound
	bassLayer    = harmonyLayer + slots/2 // for each two slots, the lowest of those
)

func (f *fingerprint) add(set int, classes uint16) { f[set/4] |= uint64(classes) << (set % 4 * 16) }

// common returns how many marks two fingerprints share.
func (f *fingerprint) common(g *fingerprint) int {
	return bits.OnesCount64(f[0]&g[0]) + bits.OnesCount64(f[1]&g[1]) + bits.OnesCount64(f[2]&g[2]) +
		bits.OnesCount64(f[3]&g[3]) + bits.OnesCount64(f[4]&g[4]) + bits.OnesCount64(f[5]&g[5])
}

// lowered returns the fingerprint of the same music, from 0 to 11 semitones lower.
func (f fingerprint) lowered(semitones int) fingerprint {
	const eachSet = 0x0001_0001_0001_0001
	wrapping := (uint64(1)<<semitones - 1) * eachSet
	for i, word := range f {
		f[i] = word&^wrapping>>semitones | word&wrapping<<(12-semitones)
	}
	return f
}

// bar is what is compared of one bar.
type bar struct {
	print  fingerprint
	inC    fingerprint // the same, moved from its key to C major
	key    int         // the pitch class of the major key that has its scale
	marks  int         // in its fingerprint
	notes  int
	parts  uint64 // a bit for each part that plays
	length time.Duration
}

// fingerprints returns the bars from the first note to the last, and the number of the first in the grid.
// Drums count only in a song that has nothing else. A song with too many bars gets none.
func fingerprints(song *chart.Song) (bars []bar, first int) {
	drumsOnly := !slices.ContainsFunc(song.Parts, func(p chart.Part) bool { return !p.Drums })
	from, to, hasNotes := noteRange(song)
	first = song.Grid.BarAt(from + chart.ChordSpread)
	count := song.Grid.BarAt(to+chart.ChordSpread) - first + 1
	if !hasNotes || count > mostBars {
		return nil, 0
	}
	sheet := newSheet(song.Grid, first, count)
	bars = make([]bar, count)
	for index, part := range song.Parts {
		at := 0
		for i := range part.Notes {
			note := &part.Notes[i]
			if note.Keyswitch {
				continue
			}
			at = sheet.find(note.Time, at)
			bars[at].notes++
			bars[at].parts |= 1 << (index % 64)
			if part.Drums == drumsOnly {
				sheet[at].add(note)
			}
		}
	}
	for i := range bars {
		b := &bars[i]
		b.length = sheet[i].slot * time.Duration(sheet[i].slots)
		b.print = sheet[i].fingerprint()
		b.marks = b.print.common(&b.print)
	}
	moveToC(bars)
	return bars, first
}

// noteRange returns when the first and the last note start. Keyswitches do not count.
func noteRange(song *chart.Song) (from, to time.Duration, hasNotes bool) {
	from = limit.SongLength
	for _, part := range song.Parts {
		first := slices.IndexFunc(part.Notes, func(n chart.Note) bool { return !n.Keyswitch })
		if first < 0 {
			continue
		}
		last := len(part.Notes) - 1
		for part.Notes[last].Keyswitch {
			last--
		}
		from = min(from, part.Notes[first].Time)
		to = max(to, part.Notes[last].Time)
		hasNotes = true
	}
	return from, to, hasNotes
}

// moveToC finds each bar's scale by the Viterbi algorithm, so that music which returns in another key can be
// compared. That needs only the same answer for the same music, and so is far rougher than package tonal.
func moveToC(bars []bar) {
	const notInCMajor = 0x054A_054A_054A_054A
	var outside [12]uint64 // by key
	for key := range outside {
		outside[key] = fingerprint{notInCMajor}.lowered((12 - key) % 12)[0]
	}
	changed := make([]uint16, len(bars))  // for each bar, the keys that are best reached by a change
	leaders := make([]uint8, len(bars)+1) // the key that leads before each bar
	var costs [12]int
	for i := range bars {
		least := costs[leaders[i]]
		for key, cost := range costs {
			if cost > least+keyChangeCost {
				cost = least + keyChangeCost
				changed[i] |= 1 << key
			}
			costs[key] = cost + bits.OnesCount64(bars[i].print[harmonyLayer/4]&outside[key])
			if costs[key] < costs[leaders[i+1]] {
				leaders[i+1] = uint8(key)
			}
		}
	}
	key := int(leaders[len(bars)])
	for i := range slices.Backward(bars) {
		bars[i].key = key
		bars[i].inC = bars[i].print.lowered(key)
		if changed[i]>>key&1 != 0 {
			key = int(leaders[i])
		}
	}
}
