package transcribe

import "github.com/stavefall/stavefall/chart"

// groupReach is how many chords on each side of one are searched for its group of plain eighth notes, with their
// grace notes. It keeps the work on a very long bar in proportion.
const groupReach = 32

// Beam joins the short notes of a measure whose score has no beams. Its offsets count in resolution, and lie
// some ticks after those of a full bar if it is a pickup.
func Beam(chords []chart.Chord, printed chart.TimeSignature, resolution, pickup int64) {
	voices := map[int][]int{}
	for i, c := range chords {
		voices[c.Voice] = append(voices[c.Voice], i)
	}
	for _, indices := range voices {
		voice := make([]chart.Chord, len(indices))
		for i, index := range indices {
			c := chords[index]
			start := (c.Offset + pickup) * Resolution / resolution
			c.Ticks = (c.Offset+pickup+c.Ticks)*Resolution/resolution - start
			c.Offset = start
			voice[i] = c
		}
		beamVoice(voice, signatureOf(printed), whole*int64(printed.Beats)/int64(max(1, printed.Unit)))
		for i, index := range indices {
			chords[index].Beam = voice[i].Beam
		}
	}
}

// beamVoice joins the short notes of one voice of a bar with beams, so that each beat can be seen.
func beamVoice(chords []chart.Chord, sig signature, length int64) {
	var run []*chart.Chord
	endRun := func() {
		for i, c := range run {
			c.Beam = linksAt(i, len(run))
		}
		run = run[:0]
	}
	for i := range chords {
		c := &chords[i]
		if c.Grace {
			continue
		}
		if len(run) > 0 {
			last := run[len(run)-1]
			nearby := chords[max(0, i-groupReach):min(len(chords), i+groupReach)]
			if last.Offset+last.Ticks != c.Offset || !sig.beamsTogether(nearby, last.Offset, c.Offset, length) {
				endRun()
			}
		}
		if len(c.Heads) > 0 && c.Value >= chart.Eighth {
			run = append(run, c)
		} else {
			endRun()
		}
	}
	endRun()
}

// beamsTogether reports whether two offsets of a voice lie in one group. In a bar such as 5/8 or 7/8,
// the note that pairs leave over joins the last pair.
func (sig signature) beamsTogether(chords []chart.Chord, earlier, later, length int64) bool {
	group := sig.beamGroup(chords, later, length)
	if sig.unit < quarter && length > group && length%group == sig.unit {
		later = min(later, length-sig.unit-1)
		earlier = min(earlier, later)
	}
	return earlier/group == later/group
}

// beamGroup returns the length of the groups that notes are beamed in around an offset. That is the beat, except
// that plain eighth notes are beamed four at a time, or six in 3/4.
func (sig signature) beamGroup(chords []chart.Chord, offset, length int64) int64 {
	const eighth = quarter / 2
	switch {
	case sig.compound:
		return sig.beat
	case sig.unit < quarter && length == 3*sig.unit:
		return length
	case sig.unit < quarter:
		return 2 * sig.unit
	case offset%quarter != 0:
		return quarter
	}
	group := int64(2 * quarter)
	if length == 3*quarter {
		group = length
	}
	var eighths int64
	for _, c := range chords {
		if c.Offset/group == offset/group && len(c.Heads) > 0 && c.Ticks == eighth {
			eighths++
		}
	}
	if eighths*eighth == group {
		return group
	}
	return quarter
}
