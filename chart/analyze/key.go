package analyze

import (
	"slices"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// The tuning of keys. Costs are in the unit of degreeCosts, times an amount of music (see sonority.amount).
// A second of music is an amount of about 40.
var (
	passingChange = keyChanges{base: 200, perFifth: 50} // the local key, which follows every tonicisation
	lastingChange = keyChanges{base: 2000, perFifth: 0} // the key that a signature would show
)

var (
	homeKeyBias int32 = 1 // against every key but the home key, for each unit of amount

	// A piece tends to end and to begin on its tonic. These are thousandths of its amount.
	finalBassBonus int64 = 800
	firstBassBonus int64 = 300

	// A stated signature is borne out if its key costs at most this much more than the best key does,
	// in thousandths for each unit of amount. Files say C major by default, so that gets less benefit of the doubt.
	statedKeySlack  int64 = 1500
	defaultKeySlack int64 = 0
)

// Keys returns the song's key and its lasting changes, in time order and from time zero. A signature that the
// file states comes first where the notes bear it out. A song without pitched notes has no key.
func Keys(song *chart.Song) []chart.KeySignature {
	all := sonorities(song)
	spans := keySpans(all, song.KeySignatures)
	local := localKeys(all, spans)
	var keys []chart.KeySignature
	for _, span := range spans {
		for _, run := range lastingKeys(all, span) {
			key := chart.KeySignature{Sharps: signatureOf(run, span, local), Minor: run.key.minor()}
			if len(keys) > 0 {
				before := keys[len(keys)-1]
				if key.SameKey(before) {
					continue
				}
				key.Time = max(changeTime(song.Grid, all, run, span), before.Time+1)
			}
			keys = append(keys, key)
		}
	}
	return keys
}

// keySpan is a stretch of sonorities under one stated signature, or under none.
type keySpan struct {
	first, end int
	home       tonality           // the key that fits it best as a whole
	stated     chart.KeySignature // counts only if it is borne out
	borneOut   bool
}

// keySpans divides the sonorities at the stated signatures, and checks each signature against its notes.
// Neighbours whose signatures are wrong become one span, as if the file stated nothing there.
func keySpans(all []sonority, stated []chart.KeySignature) []keySpan {
	var spans []keySpan
	add := func(first, end int, signature *chart.KeySignature) {
		if first == end {
			return
		}
		span := keySpan{first: first, end: end}
		if signature != nil {
			span.stated = *signature
			span.home, span.borneOut = checkSignature(all[first:end], *signature, len(stated) == 1)
		}
		if last := len(spans) - 1; last >= 0 && !span.borneOut && !spans[last].borneOut {
			spans[last].end = end
			return
		}
		spans = append(spans, span)
	}
	var inForce *chart.KeySignature
	first := 0
	for i := range stated {
		end := sort.Search(len(all), func(j int) bool { return all[j].time+chart.ChordSpread > stated[i].Time })
		add(first, max(first, end), inForce)
		first = max(first, end)
		inForce = &stated[i]
	}
	add(first, len(all), inForce)

	for i, span := range spans {
		if !span.borneOut {
			misfits := keyMisfits(all[span.first:span.end])
			spans[i].home = misfits.cheapest()
		}
	}
	return spans
}

// checkSignature returns the key, major or minor, that a signature stands for, and whether the notes bear it out.
// The notes choose the mode unless the file says minor, because many programs write major for every signature.
func checkSignature(all []sonority, stated chart.KeySignature, only bool) (tonality, bool) {
	misfits := keyMisfits(all)
	major := tonality((7*stated.Sharps%12 + 12) % 12)
	minor := 12 + (major+9)%12
	slack := statedKeySlack
	if only && stated.Sharps == 0 && !stated.Minor {
		slack = defaultKeySlack
	}
	fits := func(key tonality) bool { return int64(misfits[key]-misfits[misfits.cheapest()]) <= slack }
	if misfits[minor] < misfits[major] || stated.Minor && fits(minor) {
		return minor, fits(minor)
	}
	return major, fits(major)
}

// keyMisfits returns how badly each key fits some sonorities as a whole, in thousandths for each unit of amount.
func keyMisfits(all []sonority) keyCosts {
	var byClass [12]int64
	var amount int64
	for i := range all {
		for class := range all[i].sounding.all {
			byClass[class] += int64(all[i].weight)
			amount += int64(all[i].weight)
		}
	}
	var misfits keyCosts
	for key := range tonality(tonalityCount) {
		var cost int64
		for class, weight := range byClass {
			cost += weight * int64(degreeCosts[key.mode()][(class-key.tonic()+12)%12])
		}
		cost = 1000 * cost / amount
		if bassClass(all[max(0, len(all)-edgeSonorities):], true) == key.tonic() {
			cost -= finalBassBonus
		}
		if bassClass(all[:min(len(all), edgeSonorities)], false) == key.tonic() {
			cost -= firstBassBonus
		}
		misfits[key] = int32(cost)
	}
	return misfits
}

const edgeSonorities = 4

// bassClass returns the pitch class of the lowest note of some sonorities.
func bassClass(all []sonority, _ bool) int {
	lowest := 127
	for i := range all {
		lowest = min(lowest, all[i].struck.lowest())
	}
	return lowest % 12
}

// lastingKeys returns the keys that hold for long within a span. They lean towards its home key.
func lastingKeys(all []sonority, span keySpan) []keyRun {
	var bias keyCosts
	for key := range tonality(tonalityCount) {
		if key != span.home {
			bias[key] = homeKeyBias
		}
		if key != span.home && (span.borneOut || key.sharps() == span.home.sharps()) {
			bias[key] = 2 * homeKeyBias
		}
	}
	runs := trackKeys(all[span.first:span.end], lastingChange, &bias)
	for i := range runs {
		runs[i].first += span.first
		runs[i].end += span.first
	}
	return runs
}

// signatureOf returns how a lasting key is written: as the file states, or else nearest to its local keys.
func signatureOf(run keyRun, span keySpan, local []keyRun) int {
	sharps := run.key.sharps()
	flats := sharps - 12
	switch {
	case span.borneOut && sharps == span.home.sharps():
		return span.stated.Sharps
	case sharps > 7:
		return flats
	case flats < -7:
		return sharps
	}
	lead := 0 // of sharps over flats, in sonorities
	from := sort.Search(len(local), func(i int) bool { return local[i].end > run.first })
	for _, passing := range local[from:] {
		if passing.first >= run.end {
			break
		}
		shared := min(passing.end, run.end) - max(passing.first, run.first)
		if passing.sharps < sharps-6 {
			shared = -shared
		}
		lead += shared
	}
	if lead > 0 {
		return sharps
	}
	return flats
}

// changeTime returns when a run's key starts: where the file says, or else at the nearest bar line.
func changeTime(grid chart.Grid, all []sonority, run keyRun, span keySpan) time.Duration {
	if span.borneOut && run.first == span.first {
		return span.stated.Time
	}
	at := all[run.first].time
	bar := grid.BarAt(at)
	if before := grid.BarTime(bar); at-before <= grid.BarTime(bar+1)-at {
		return before
	}
	return grid.BarTime(bar + 1)
}

// The tuning of the choice between sharps and flats for a passage.
var (
	// signatureCosts is the cost of each unit of amount under a signature, from 11 flats to 11 sharps.
	signatureCosts = [2][23]int64{
		{90, 70, 50, 30, 14, 6, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 7, 14, 30, 50, 70, 90},
		{80, 60, 40, 24, 10, 3, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 5, 10, 22, 40, 60, 80, 100},
	}
	statedDistanceCost int64 = 6
	fifthStepCost      int64 = 1200 // for each step between the signatures of neighbouring keys
)

// localKeys returns the key of every passage, however short, and chooses how each is written. As composers do, it
// stays near the keys around a short passage, and gives a long one the signature that is easier to read.
func localKeys(all []sonority, spans []keySpan) []keyRun {
	runs := trackKeys(all, passingChange, &keyCosts{})
	// Each run is written with flats (choice 0) or with sharps (choice 1). This is the Viterbi algorithm again.
	written := func(run keyRun, choice int) int { return run.key.sharps() - 12 + 12*choice }
	cameFrom := make([][2]uint8, len(runs))
	var costs [2]int64
	for i, run := range runs {
		var next [2]int64
		for choice := range next {
			if i > 0 {
				step := func(from int) int64 {
					steps := written(run, choice) - written(runs[i-1], from)
					return costs[from] + fifthStepCost*int64(max(steps, -steps))
				}
				next[choice] = min(step(0), step(1))
				if step(1) < step(0) {
					cameFrom[i][choice] = 1
				}
			}
			next[choice] += writingCost(all, run, written(run, choice), spans)
		}
		costs = next
	}
	choice := 0
	if costs[1] < costs[0] {
		choice = 1
	}
	for i := range slices.Backward(runs) {
		runs[i].sharps = written(runs[i], choice)
		choice = int(cameFrom[i][choice])
	}
	return runs
}

// writingCost returns the cost of writing a run under a signature. Where the file's signature is borne out,
// nearness to that counts in place of ease of reading.
func writingCost(all []sonority, run keyRun, sharps int, spans []keySpan) (cost int64) {
	if sharps < -11 {
		return 1 << 40
	}
	at := sort.Search(len(spans), func(i int) bool { return spans[i].end > run.first })
	for i := run.first; i < run.end; i++ {
		if i == spans[at].end {
			at++
		}
		each := signatureCosts[run.key.mode()][sharps+11]
		if span := &spans[at]; span.borneOut {
			each += statedDistanceCost * int64(max(sharps-span.stated.Sharps, span.stated.Sharps-sharps))
		}
		cost += each * int64(all[i].amount())
	}
	return cost
}
