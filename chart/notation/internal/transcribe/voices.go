package transcribe

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// The voices of a staff. The lower one is used only beside notes that are held while others move.
const (
	upper = iota
	lower
)

// event is a chord of one voice, before it is cut into note values.
type event struct {
	start, end int64
	notes      []Note // from the lowest
	graces     []Note
	signs      chart.Signs
}

// voicer shares the strikes of one staff between its two voices.
type voicer struct {
	strikes []strike
	metre   *metre
	style   style
	voices  [2][]event
}

// voicesOf gives each strike its written length. A note lasts until the next strike, or until a beat before that.
// Only the top or the bottom of a chord can last longer, in a voice of its own.
func voicesOf(strikes []strike, m *metre, s style) [2][]event {
	v := voicer{strikes: strikes, metre: m, style: s}
	for i := range strikes {
		v.add(i)
	}
	return v.voices
}

func (v *voicer) add(i int) {
	s := &v.strikes[i]
	all := event{start: s.position, end: v.plainEnd(i, s.notes), notes: s.notes, graces: s.graces, signs: s.signs}
	// A staccato quarter note is easier to read than an eighth and a rest.
	if b := v.metre.beats[v.metre.beatAt(all.start)]; b.length == quarter && all.start == b.start && all.end < b.end && v.positionOf(i+1) >= b.end {
		all.end = b.end
		all.signs |= chart.Staccato
	}
	if v.busy(upper, s.position) && v.busy(lower, s.position) {
		v.last(v.nearerVoice(s.notes)).end = s.position
	}
	for _, voice := range [...]int{upper, lower} {
		other := upper + lower - voice
		count, end := v.held(i, voice)
		if count == 0 || v.busy(voice, s.position) || count < len(s.notes) && v.busy(other, s.position) {
			continue
		}
		if count == len(s.notes) {
			all.end = end
			v.voices[voice] = append(v.voices[voice], all)
			return
		}
		held := event{start: s.position, end: end, notes: s.notes[:count]}
		all.notes = s.notes[count:]
		if voice == upper {
			held.notes = s.notes[len(s.notes)-count:]
			all.notes = s.notes[:len(s.notes)-count]
		}
		all.end = v.plainEnd(i, all.notes)
		v.voices[voice] = append(v.voices[voice], held)
		v.voices[other] = append(v.voices[other], all)
		return
	}
	voice := v.freeVoice(s)
	v.voices[voice] = append(v.voices[voice], all)
}

// freeVoice returns the voice for a strike that ends by the next one.
func (v *voicer) freeVoice(s *strike) int {
	switch {
	case v.busy(upper, s.position):
		return lower
	case v.busy(lower, s.position):
		return upper
	}
	// Within a beat the lower voice goes on, so that its beam is not broken.
	beat := v.metre.beats[v.metre.beatAt(s.position)]
	if last := v.last(lower); last != nil && last.end == s.position && s.position > beat.start {
		return v.nearerVoice(s.notes)
	}
	return upper
}

func (v *voicer) last(voice int) *event {
	if events := v.voices[voice]; len(events) > 0 {
		return &events[len(events)-1]
	}
	return nil
}

func (v *voicer) busy(voice int, position int64) bool {
	last := v.last(voice)
	return last != nil && last.end > position
}

// nearerVoice returns the voice whose latest chord is nearer in pitch to some notes.
func (v *voicer) nearerVoice(notes []Note) int {
	above, below := v.last(upper), v.last(lower)
	if above == nil || 2*int(notes[0].Head.Pitch) < int(above.notes[0].Head.Pitch)+int(top(below.notes).Head.Pitch) {
		return lower
	}
	return upper
}

func top(notes []Note) Note { return notes[len(notes)-1] }

// positionOf returns the position of a strike or, past the last, of the final bar line.
func (v *voicer) positionOf(i int) int64 {
	if i == len(v.strikes) {
		return v.metre.end()
	}
	return v.strikes[i].position
}

// release returns the position at which the last of some notes is let go.
func (v *voicer) release(notes []Note) int64 {
	last := slices.MaxFunc(notes, func(a, b Note) int { return int(a.End - b.End) })
	return v.metre.position(last.End)
}

// plainEnd returns where notes of a strike end if they are not held past the next strike.
func (v *voicer) plainEnd(i int, notes []Note) int64 {
	return v.roundEnd(v.strikes[i].position, v.release(notes), v.positionOf(i+1))
}

// roundEnd returns the first tidy position after from that is not much before a release, or else the next strike's.
func (v *voicer) roundEnd(from, release, next int64) int64 {
	for i := v.metre.beatAt(from); i < len(v.metre.beats); i++ {
		b := &v.metre.beats[i]
		if b.start >= next {
			break
		}
		overlap := b.length / 4
		if v.style.sequenced {
			overlap = b.length / 8
			// A long note is not worth a tie to half a beat.
			if end, ok := endWithinBeat(b, from, release-overlap, next); ok && b.start-from < 2*b.length {
				return end
			}
		}
		if b.end >= release-overlap {
			return min(b.end, next)
		}
	}
	return next
}

// endWithinBeat returns the first eighth note of a beat that a sequenced note can end on, before a rest.
func endWithinBeat(b *beat, from, release, next int64) (end int64, ok bool) {
	const eighth = quarter / 2
	inTuplet := func(position int64) bool {
		return position > b.start && position < b.end && (position-b.start)%sixtyFourth != 0
	}
	if inTuplet(from) || inTuplet(next) {
		return 0, false
	}
	for end = b.start + eighth; end < min(b.end, next); end += eighth {
		if end > from && end >= release {
			return end, true
		}
	}
	return 0, false
}

// held returns how many notes at a voice's side of a strike are held while the next strikes move beside them,
// and where they end.
func (v *voicer) held(i, voice int) (count int, end int64) {
	notes := v.strikes[i].notes
	for count < len(notes) {
		n := notes[count]
		if voice == upper {
			n = notes[len(notes)-1-count]
		}
		own, ok := v.heldEnd(i, n, voice)
		if !ok {
			break
		}
		if count == 0 {
			end = own
		}
		end = min(end, own)
		count++
	}
	return count, end
}

// heldEnd returns where a note ends if it is held over later strikes, all on one side of it.
func (v *voicer) heldEnd(i int, n Note, voice int) (end int64, ok bool) {
	const mostCovered = 64
	start := v.strikes[i].position
	release := v.metre.position(n.End)
	next := i + 1
	for ; next < len(v.strikes) && next <= i+mostCovered; next++ {
		later := &v.strikes[next]
		lasts := min(v.positionOf(next+1), max(v.release(later.notes), later.position+sixteenth)) - later.position
		crosses := voice == upper && top(later.notes).Head.Pitch >= n.Head.Pitch || voice == lower && later.notes[0].Head.Pitch <= n.Head.Pitch
		if crosses || release < later.position+lasts*2/3 {
			break
		}
	}
	if next == i+1 {
		return 0, false
	}
	end = v.roundEnd(v.strikes[next-1].position, release, v.positionOf(next))
	first, last := v.metre.beats[v.metre.beatAt(start)], v.metre.beats[v.metre.beatAt(end)]
	if end < last.end && (!v.style.sequenced || last.start-start >= 2*last.length) {
		end = last.start // a tie to a fraction of a beat is not worth reading
	}
	if end <= v.strikes[i+1].position {
		return 0, false
	}
	if v.style.sequenced {
		return end, end-start >= quarter/2
	}
	// Fingers linger in broken chords, and that is no second voice. So a played note must be held from a beat.
	return end, start == first.start
}
