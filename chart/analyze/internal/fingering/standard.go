package fingering

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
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
	var end int
	for first := 0; first < len(p.notes); first = end {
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
	interval := numeric.Abs(p.key(b) - p.key(a))
	return interval > 0 && interval <= widestRunStep
}

// continues reports whether a note keeps to the direction of a run.
func (p *part) continues(notes []int, next int) bool {
	last := p.key(notes[len(notes)-1])
	step := last - p.key(notes[len(notes)-2])
	nextStep := p.key(next) - last
	return (step > 0) == (nextStep > 0)
}

// markRun writes the standard fingers of the scales and arpeggios among some notes that move one way.
func (p *part) markRun(notes []int) {
	if len(notes) <= triadNotes {
		return
	}
	outwards := append(make([]int, 0, keyCount), notes...)
	if p.key(notes[0]) > p.key(notes[1]) {
		slices.Reverse(outwards)
	}
	keys := make(run, 0, keyCount)
	for _, note := range outwards {
		keys = append(keys, p.key(note))
	}
	for first := 0; first < len(keys); first++ {
		period, length := keys[first:].cycle()
		end := first + length
		// One octave is fingered to suit the notes around it, unless it is the whole run.
		if period == 0 || length <= 2*period && length < len(keys) {
			continue
		}
		fingers := make([]chart.Finger, length, keyCount)
		if !keys[first:end].standardFingers(fingers, period, p.left) {
			continue
		}
		if end < len(keys) {
			fingers = fingers[:length-2] // the hand goes on, so it must not run out of fingers
		}
		p.mark(outwards[first:], fingers)
		first = end - 1
	}
}

// mark writes the fingers of the first of some notes, unless a correction shows that the player fingers them otherwise.
func (p *part) mark(notes []int, fingers []chart.Finger) {
	for i, finger := range fingers {
		if corrected := p.corrected(notes[i]); corrected != 0 && corrected != finger {
			return
		}
	}
	for i, finger := range fingers {
		p.fingers[notes[i]] = finger
	}
}

// cycle returns how many notes the run's first octave has, and for how many notes the run keeps to them.
// If the run does not come to that octave, both are zero.
func (r run) cycle() (period, length int) {
	period, found := slices.BinarySearch(r, r[0]+octave)
	if !found {
		return 0, 0
	}
	length = period
	for length < len(r) && r[length] == r[length-period]+octave {
		length++
	}
	return period, length
}

// standardFingers fills in a finger for each key, and reports whether the run has standard ones.
func (r run) standardFingers(fingers []chart.Finger, period int, left bool) bool {
	oneOctave := len(r) == period+1
	twoOctaves := len(r) > 2*period
	switch {
	case period == chromaticNotes:
		r.fingerChromatic(fingers)
	case period == scaleNotes:
		return r.fingerScale(fingers, left)
	case period == seventhNotes && (twoOctaves || oneOctave):
		r.fingerCycle(fingers, period, r.firstWhite(period))
	case period == triadNotes && twoOctaves:
		r.fingerTriad(fingers)
	case period == triadNotes && oneOctave:
		copy(fingers, []chart.Finger{thumb, index, r.thirdOfTriad(0), little})
	default:
		return false
	}
	return true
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
	// At the outer end, a spare finger saves the last crossing.
	if last := len(r) - 1; fingers[last] == thumb {
		fingers[last] = fingers[last-1] + 1
	}
}

// fingerTriad puts the thumb on one note of the triad, and the index finger on the next.
func (r run) fingerTriad(fingers []chart.Finger) {
	first := r.firstWhite(triadNotes)
	r.fingerCycle(fingers, triadNotes, first)
	third := r.thirdOfTriad(first)
	for i := 1; i < len(r); i++ {
		if (i-first+triadNotes)%triadNotes == 2 {
			fingers[i] = third
		}
	}
	if last := len(r) - 1; (last-first)%triadNotes == 0 {
		fingers[last] = little
	}
}

// thirdOfTriad returns the finger for the second key after the thumb's. It is the middle finger where
// the gap to the octave is wide: a fourth, or a major third with a black key in it, if the index finger is within a third.
func (r run) thirdOfTriad(thumbAt int) chart.Finger {
	const majorThird = 4
	k := r[thumbAt+2]
	gap := r[thumbAt] + octave - k
	hasBlack := k.black() || r[thumbAt].black()
	if gap > majorThird || gap == majorThird && hasBlack && k-r[thumbAt+1] <= majorThird {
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
	three := tonic + r.groupOfThree(tonic)
	r.fingerCycle(fingers, scaleNotes, three%scaleNotes, (three+3)%scaleNotes)
	// Two spare fingers save the last crossing too, if the little finger gets a white key.
	if last := len(r) - 1; fingers[last] == index && fingers[last-2] == middle && !r[last].black() {
		fingers[last-1] = ring
		fingers[last] = little
	}
	return true
}

// groupOfThree returns how many notes outwards from the tonic a scale's group of three starts. Both groups start
// on white keys. A white tonic takes the thumb. Otherwise the thumb comes after black keys, where it passes most easily.
func (r run) groupOfThree(tonic int) (start int) {
	black := func(degree int) bool { return r[(tonic+degree)%scaleNotes].black() }
	if !black(0) {
		if black(3) {
			return scaleNotes - 3
		}
		return 0
	}
	most := -1
	for three := 1; three < scaleNotes; three++ {
		four := three + 3
		afterBlack := bit(black(three-1)) + bit(black(four-1))
		if !black(three) && !black(four) && afterBlack > most {
			start = three
			most = afterBlack
		}
	}
	return start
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
