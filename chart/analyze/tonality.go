package analyze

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

// degreeCosts says how rare each semitone above the tonic is, in major and in minor, as tenths of a natural
// logarithm. The tonic triad is commonest, then the rest of the scale, and then the chromatic notes.
var degreeCosts = [2][12]int16{
	{16, 46, 22, 46, 19, 23, 41, 15, 45, 23, 43, 25},
	{16, 44, 23, 19, 44, 23, 42, 15, 25, 40, 31, 29},
}

// keyChanges is the price of a change of key, in the unit of degreeCosts times that of a sonority's weight.
type keyChanges struct {
	base     int32
	perFifth int32 // for each step between the two signatures around the circle of fifths
}

// cost returns the price of going from one key to another. The major and minor of one tonic count as neighbours.
func (c keyChanges) cost(from, to tonality) int32 {
	steps := (from.sharps() - to.sharps() + 12) % 12
	steps = min(steps, 12-steps)
	if from.tonic() == to.tonic() {
		steps = 1
	}
	return c.base + c.perFifth*int32(steps)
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
					table[half][subset][key] += degreeCosts[key.mode()][(class-key.tonic()+12)%12]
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
	first, end int // indices of sonorities
	key        tonality
	sharps     int // of its signature as it is written, once that has been chosen
}

// trackKeys returns the cheapest sequence of keys for some sonorities, by the Viterbi algorithm. Bias is a further
// cost of each key, for each note and unit of weight. A change is tried only from the key that leads so far.
func trackKeys(all []sonority, changes keyChanges, bias *keyCosts) []keyRun {
	var changeCosts [tonalityCount]keyCosts
	for from := range tonality(tonalityCount) {
		for to := range tonality(tonalityCount) {
			changeCosts[from][to] = changes.cost(from, to)
		}
	}
	// A step has a bit for each key that is best reached by a change, and above those the key that led.
	steps := make([]uint32, len(all))
	var costs keyCosts
	for i := range all {
		leader := costs.cheapest()
		least := costs[leader]
		amount := all[i].amount()
		step := uint32(leader) << tonalityCount
		for key, change := range &changeCosts[leader] {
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
	run := keyRun{end: len(all), key: costs.cheapest()}
	for i, step := range slices.Backward(steps) {
		if i == 0 || step>>run.key&1 != 0 {
			run.first = i
			runs = append(runs, run)
			run = keyRun{end: i, key: tonality(step >> tonalityCount)}
		}
	}
	slices.Reverse(runs)
	return runs
}
