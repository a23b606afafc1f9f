package fingering

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// run is single notes that move one way. Its keys are listed inner to outer, whichever way it is played.
type run []key

// The notes to the octave in each kind of run that has standard fingers.
const (
	triadNotes     = 3
	seventhNotes   = 4
	scaleNotes     = 7
	chromaticNotes = 12
)

// markStandardFingers finds the scales and arpeggios, and writes their fingers in p.fingers.
func (p *part) markStandardFingers() {
	notes := make([]int, 0, keyCount) // of the run so far; the first of each, where a key is doubled
	for first, end := 0, 0; first < len(p.notes); first = end {
		end = p.chordEnd(first)
		single := !slices.ContainsFunc(p.notes[first:end], func(n chart.Note) bool { return n.Pitch != p.notes[first].Pitch })
		if len(notes) > 0 && (!single || !p.joins(notes[len(notes)-1], first)) {
			p.markRun(notes)
			notes = notes[:0]
		}
		if len(notes) > 1 && !p.continues(notes, first) {
			p.markRun(notes)
			notes = append(notes[:0], notes[len(notes)-1]) // the note at a turn is in both runs
		}
		if single {
			notes = append(notes, first)
		}
	}
	p.markRun(notes)
}

// joins reports whether two notes can be neighbours in a run.
func (p *part) joins(a, b int) bool {
	interval := abs(p.key(b) - p.key(a))
	return interval > 0 && interval <= widestRunStep
}

// continues reports whether a note keeps to the direction of a run.
func (p *part) continues(notes []int, next int) bool {
	last := p.key(notes[len(notes)-1])
	step := last - p.key(notes[len(notes)-2])
	nextStep := p.key(next) - last
	return (step > 0) == (nextStep > 0)
}

// markRun writes the standard fingers of some notes, if they have any and no correction says otherwise.
func (p *part) markRun(notes []int) {
	if len(notes) <= triadNotes {
		return
	}
	outwards := make([]int, 0, keyCount)
	outwards = append(outwards, notes...)
	if p.key(notes[0]) > p.key(notes[1]) {
		slices.Reverse(outwards)
	}
	keys := make(run, 0, keyCount)
	for _, note := range outwards {
		keys = append(keys, p.key(note))
	}
	fingers := make([]chart.Finger, keyCount)[:len(keys)]
	if !keys.standardFingers(fingers, p.left) {
		return
	}
	for i, note := range outwards {
		if fixed := p.corrected(note); fixed != 0 && fixed != fingers[i] {
			return
		}
	}
	for i, note := range outwards {
		p.fingers[note] = fingers[i]
	}
}

// standardFingers fills in a finger for each key, and reports whether the run has standard ones.
func (r run) standardFingers(fingers []chart.Finger, left bool) bool {
	period := r.period()
	twoOctaves := len(r) > 2*period
	switch {
	case period == chromaticNotes:
		r.fingerChromatic(fingers)
	case period == scaleNotes:
		return r.fingerScale(fingers, left)
	case period == seventhNotes && twoOctaves:
		r.fingerCycle(fingers, period, r.firstWhite(period))
	case period == triadNotes && twoOctaves:
		r.fingerTriad(fingers)
	case period == triadNotes && len(r) == period+1:
		copy(fingers, []chart.Finger{thumb, index, r.thirdOfTriad(0), little})
	default:
		return false
	}
	return true
}

// period returns how many notes the run has to the octave, or zero unless each octave is like the first.
func (r run) period() int {
	period := slices.Index(r, r[0]+octave)
	if period < 0 {
		return 0
	}
	for i := period; i < len(r); i++ {
		if r[i] != r[i-period]+octave {
			return 0
		}
	}
	return period
}

// firstWhite returns the index of the first white key, which an arpeggio gives to the thumb. If all are black, it is zero.
func (r run) firstWhite(period int) int {
	return max(0, slices.IndexFunc(r[:period], func(k key) bool { return !k.black() }))
}

// fingerCycle puts the thumb at the given indices of each octave, and the other fingers in order after it.
func (r run) fingerCycle(fingers []chart.Finger, period int, thumbs ...int) {
	for i := range r {
		sinceThumb := period
		for _, t := range thumbs {
			sinceThumb = min(sinceThumb, (i-t+period)%period)
		}
		fingers[i] = thumb + chart.Finger(sinceThumb)
	}
	// On black keys before the first thumb, the hand has no need to cross far.
	if r[0].black() {
		for i := range slices.Index(fingers, thumb) {
			fingers[i] = index + chart.Finger(i)
		}
	}
	// At the outer end, spare fingers save the last crossing. The little finger stays off a black key.
	last := len(r) - 1
	switch {
	case fingers[last] == thumb:
		fingers[last] = fingers[last-1] + 1
	case fingers[last] == index && fingers[last-2] == middle && !r[last].black():
		fingers[last-1] = ring
		fingers[last] = little
	}
}

func (r run) fingerTriad(fingers []chart.Finger) {
	first := r.firstWhite(triadNotes)
	r.fingerCycle(fingers, triadNotes, first)
	third := r.thirdOfTriad(first)
	for i := first + 2; i < len(r); i += triadNotes {
		fingers[i] = third
	}
	if first == 2 {
		fingers[1] = third
	}
	if last := len(r) - 1; (last-first)%triadNotes == 0 {
		fingers[last] = little
	} else if (last-first)%triadNotes == 1 {
		fingers[last-1] = thumb
		fingers[last] = index
	}
}

// thirdOfTriad returns the finger for the second key after the thumb's. It is the middle finger where
// the gap to the octave is wide: a fourth, or a major third from a black key that is near the index finger.
func (r run) thirdOfTriad(thumbAt int) chart.Finger {
	const majorThird = 4
	k := r[thumbAt+2]
	gap := r[thumbAt] + octave - k
	if gap > majorThird || gap == majorThird && k.black() && k-r[thumbAt+1] <= majorThird {
		return middle
	}
	return ring
}

// fingerChromatic gives black keys the middle finger and white keys the thumb, with the index on the second of two.
func (r run) fingerChromatic(fingers []chart.Finger) {
	for i, k := range r {
		switch {
		case k.black():
			fingers[i] = middle
		case i > 0 && !r[i-1].black():
			fingers[i] = index
		default:
			fingers[i] = thumb
		}
	}
}

// fingerScale divides each octave into a group of three keys and one of four, each led by the thumb.
func (r run) fingerScale(fingers []chart.Finger, left bool) bool {
	tonic, found := r.tonic(left)
	wholeOctave := tonic == 0 && len(r) == scaleNotes+1
	if !found || len(r) <= 2*scaleNotes && !wholeOctave {
		return false // a short run in a piece is fingered to suit its ends
	}
	black := func(degree int) bool { return r[(tonic+degree)%scaleNotes].black() }
	best := -1
	var thumbs [2]int
	// The group of three starts at degree, counted outwards from the tonic.
	for degree := range scaleNotes {
		second := degree + 3
		if black(degree) || black(second) {
			continue
		}
		merit := 0
		switch {
		case black(0): // the thumb passes most easily after a black key
			for _, t := range [...]int{degree, second} {
				if black(t + scaleNotes - 1) {
					merit++
				}
			}
		case degree == 0:
			merit = 2
		case second == scaleNotes:
			merit = 1
		}
		if merit > best {
			best = merit
			thumbs = [2]int{(tonic + degree) % scaleNotes, (tonic + second) % scaleNotes}
		}
	}
	if best < 0 {
		return false
	}
	r.fingerCycle(fingers, scaleNotes, thumbs[:]...)
	return true
}

// modes lists the scales that have standard fingers, as semitones above the tonic.
var modes = [...][scaleNotes]key{
	{0, 2, 4, 5, 7, 9, 11}, // major
	{0, 2, 3, 5, 7, 8, 10}, // natural minor
	{0, 2, 3, 5, 7, 8, 11}, // harmonic minor
	{0, 2, 3, 5, 7, 9, 11}, // melodic minor
}

// tonic returns the index of a scale's tonic in the first octave. The ends of the run decide between
// a major key and its relative minor.
func (r run) tonic(left bool) (int, bool) {
	isTonic := func(i int, mode [scaleNotes]key) bool {
		for _, k := range r[:scaleNotes] {
			above := k - r[i]
			if left {
				above = -above
			}
			if !slices.Contains(mode[:], (above+octave)%octave) {
				return false
			}
		}
		return true
	}
	for _, end := range [...]int{0, (len(r) - 1) % scaleNotes} {
		for _, mode := range modes {
			if isTonic(end, mode) {
				return end, true
			}
		}
	}
	for _, mode := range modes {
		for i := range scaleNotes {
			if isTonic(i, mode) {
				return i, true
			}
		}
	}
	return 0, false
}
