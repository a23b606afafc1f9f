package tonal

import (
	"sort"

	"github.com/stavefall/stavefall/chart"
)

// span is a stretch under one stated signature, or under none that the notes bear out.
type span struct {
	stretch
	home     tonality // the key that fits it best as a whole
	borneOut bool
	stated   chart.KeySignature // counts only if it is borne out
}

// spans divides the sonorities at the stated signatures, and checks each signature against its notes.
// Neighbours whose signatures are wrong become one span, as if the file stated nothing there.
func spans(all []sonority, stated []chart.KeySignature) []span {
	var found []span
	add := func(s span) {
		last := len(found) - 1
		if last >= 0 && !s.borneOut && !found[last].borneOut {
			found[last].end = s.end
		} else {
			found = append(found, s)
		}
	}
	// startOf returns the first sonority under a signature. A player may be a little early.
	startOf := func(signature int) int {
		if signature == len(stated) {
			return len(all)
		}
		return sort.Search(len(all), func(i int) bool { return all[i].time+chart.ChordSpread > stated[signature].Time })
	}
	first := startOf(0)
	if first > 0 {
		add(span{stretch: stretch{0, first}})
	}
	for i, signature := range stated {
		end := startOf(i + 1)
		if end <= first {
			continue
		}
		s := span{stretch: stretch{first, end}, stated: signature}
		isDefault := len(stated) == 1 && signature.SameKey(chart.KeySignature{}) // many programs write C major unasked
		s.home, s.borneOut = checkSignature(all[first:end], signature, isDefault)
		add(s)
		first = end
	}
	for i, s := range found {
		if !s.borneOut {
			misfits := keyMisfits(all[s.first:s.end])
			found[i].home = misfits.cheapest()
		}
	}
	return found
}

// checkSignature returns the key, major or minor, that a signature stands for, and whether the notes bear it out.
// The notes choose the mode unless the file says minor, because many programs write major for every signature.
func checkSignature(all []sonority, stated chart.KeySignature, isDefault bool) (tonality, bool) {
	misfits := keyMisfits(all)
	best := misfits.cheapest()
	fits := func(key tonality) bool {
		excess := misfits[key] - misfits[best]
		switch {
		case isDefault:
			return excess == 0
		case key.tonic() == best.tonic():
			return excess <= statedTonicSlack
		}
		return excess <= statedKeySlack
	}
	major := tonality((7*stated.Sharps%12 + 12) % 12)
	minor := 12 + (major+9)%12
	if fits(minor) && (stated.Minor || misfits[minor] < misfits[major]) {
		return minor, true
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
		}
		amount += int64(all[i].amount())
	}
	firstBass := bassClass(all[:min(len(all), edgeSonorities)])
	finalBass := bassClass(all[max(0, len(all)-edgeSonorities):])
	var misfits keyCosts
	for key := range tonality(tonalityCount) {
		var cost int64
		for class, weight := range byClass {
			cost += weight * int64(degreeCosts[key.mode()][key.degree(class)])
		}
		misfits[key] = int32(1000 * cost / max(amount, 1))
		if key.tonic() == firstBass {
			misfits[key] -= firstBassBonus
		}
		if key.tonic() == finalBass {
			misfits[key] -= finalBassBonus
		}
	}
	return misfits
}

// bassClass returns the pitch class of the lowest note of some sonorities.
func bassClass(all []sonority) int {
	lowest := 127
	for i := range all {
		lowest = min(lowest, all[i].struck.lowest())
	}
	return lowest % 12
}

// lastingBias returns what each key costs in the span, for each unit of amount, as a lasting key.
func (s span) lastingBias() *keyCosts {
	var bias keyCosts
	for key := range tonality(tonalityCount) {
		switch {
		case key == s.home:
		case s.borneOut:
			bias[key] = statedKeyBias
		case key.steps(s.home) <= 1:
			bias[key] = relatedKeyBias
		default:
			bias[key] = remoteKeyBias
		}
	}
	return &bias
}
