package tonal

import "slices"

// tonality is a key as it sounds, so that F sharp major and G flat major are one. The major keys are 0 to 11,
// by the pitch class of their tonic, and the minor keys follow.
type tonality uint8

const tonalityCount = 24

func (t tonality) minor() bool { return t >= 12 }
func (t tonality) tonic() int  { return int(t % 12) }

// mode indexes the tables that have a row for major and a row for minor.
func (t tonality) mode() int { return int(t / 12) }

// sharps returns the key signature, written with sharps alone: 0 to 11.
func (t tonality) sharps() int { return (7*t.tonic() + 9*t.mode()) % 12 }

// degree returns the semitones from the tonic up to a pitch class.
func (t tonality) degree(class int) int { return (class - t.tonic() + 12) % 12 }

// steps returns how far apart two keys are around the circle of fifths. The major and the minor of one tonic
// count as neighbours.
func (t tonality) steps(other tonality) int {
	steps := distance(t.sharps(), other.sharps())
	if t.tonic() == other.tonic() {
		return min(steps, 1)
	}
	return min(steps, 12-steps)
}

// keyChanges has the cost of each change of key, by the key that is left and then by the new one.
type keyChanges [tonalityCount]keyCosts

// changesCosting returns changes that cost a base, and more for each step between the keys.
func changesCosting(base, perStep int32) *keyChanges {
	var changes keyChanges
	for from := range tonality(tonalityCount) {
		for to := range tonality(tonalityCount) {
			changes[from][to] = base + perStep*int32(from.steps(to))
		}
	}
	return &changes
}

// keyCosts has a cost for each tonality.
type keyCosts [tonalityCount]int32

// cheapest returns the first tonality of the lowest cost.
func (c *keyCosts) cheapest() tonality {
	best := 0
	for key, cost := range c {
		if cost < c[best] {
			best = key
		}
	}
	return tonality(best)
}

// classCosts has, for the lower and the upper six pitch classes, the summed degreeCosts of each subset in each key.
var classCosts = func() (table [2][64][tonalityCount]int16) {
	for half := range table {
		for subset := range table[half] {
			for key := range tonality(tonalityCount) {
				for class := range pitchClasses(subset << (6 * half)).all {
					table[half][subset][key] += degreeCosts[key.mode()][key.degree(class)]
				}
			}
		}
	}
	return table
}()

// hear adds how badly a sonority fits each key.
func (c *keyCosts) hear(s *sonority) {
	lower := &classCosts[0][s.sounding&63]
	upper := &classCosts[1][s.sounding>>6&63]
	for key := range c {
		c[key] += int32(s.weight) * int32(lower[key]+upper[key])
	}
}

// keyRun is a stretch of sonorities in one key.
type keyRun struct {
	stretch
	amount int64 // of music: see sonority.amount
	key    tonality
	sharps int // of its signature as it is written, once that has been chosen
}

// trackKeys returns the cheapest sequence of keys for a stretch, by the Viterbi algorithm. Bias is a further
// cost of each key, for each unit of amount. A change is tried only from the key that leads so far.
func trackKeys(all []sonority, within stretch, changes *keyChanges, bias *keyCosts) []keyRun {
	all = all[within.first:within.end]
	// A step has a bit for each key that is best reached by a change, and above those the key that led.
	steps := make([]uint32, len(all))
	var costs keyCosts
	for i := range all {
		leader := costs.cheapest()
		least := costs[leader]
		amount := all[i].amount()
		step := uint32(leader) << tonalityCount
		for key, change := range &changes[leader] {
			stay := costs[key] - least // counted from the leader, so that costs never overflow
			if change < stay {
				step |= 1 << key
			}
			costs[key] = min(stay, change) + amount*bias[key]
		}
		steps[i] = step
		costs.hear(&all[i])
	}

	var runs []keyRun
	run := keyRun{stretch: within, key: costs.cheapest()}
	for i, step := range slices.Backward(steps) {
		run.amount += int64(all[i].amount())
		if i == 0 || step>>run.key&1 != 0 {
			run.first = within.first + i
			runs = append(runs, run)
			run = keyRun{stretch: stretch{end: run.first}, key: tonality(step >> tonalityCount)}
		}
	}
	slices.Reverse(runs)
	return runs
}
