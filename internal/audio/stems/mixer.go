package stems

import (
	"math"
	"slices"
)

// mixer plays the stems from several places at once, so that one place can fade into another.
type mixer struct {
	tape   *tape
	voices [4]voice
	lead   int       // the voice that started last
	levels []ramp    // of each stem
	lifts  []float64 // of each stem: how much the latest crossfade is raised in its middle
	// energies is, for each stem, the sum of the mean squares of the frames that have been played of it.
	energies []float64
}

// newMixer returns a mixer of some stems at their full level.
func newMixer(t *tape, stems int) mixer {
	return mixer{
		tape:     t,
		levels:   slices.Repeat([]ramp{{value: 1, target: 1}}, stems),
		lifts:    make([]float64, stems),
		energies: make([]float64, stems),
	}
}

// voice is one place in the audio that is being played.
type voice struct {
	at    int64 // the frame to be heard next
	level ramp
}

// ramp is a level on its way, in a straight line, to a target.
type ramp struct {
	value, target float64
	left          int // frames
}

// aim starts a move to target that takes so many frames.
func (r *ramp) aim(target float64, frames int) {
	r.target = target
	r.left = frames
	if frames == 0 {
		r.value = target
	}
}

// switchTo fades a stem's level out, or back in to full, unless it is on its way there.
func (r *ramp) switchTo(heard bool, full float64) {
	switch {
	case !heard && r.target > 0:
		r.aim(0, dropFade)
	case heard && r.target == 0:
		r.aim(full, backFade)
	}
}

// slope returns the change in a frame.
func (r *ramp) slope() float64 { return (r.target - r.value) / float64(max(1, r.left)) }

func (r *ramp) silent() bool { return r.value == 0 && r.target == 0 }

func (r *ramp) advance(frames int) {
	r.value += r.slope() * float64(frames)
	r.aim(r.target, max(0, r.left-frames))
}

// within cuts a number of frames short where the ramp ends.
func (r *ramp) within(frames int) int {
	if r.left > 0 {
		return min(frames, r.left)
	}
	return frames
}

// next returns the frame that is to be heard next, and whether any is.
func (m *mixer) next() (at int64, sounding bool) {
	return m.voices[m.lead].at, m.voices[m.lead].level.target > 0
}

// silent reports whether all that was playing has faded out.
func (m *mixer) silent() bool {
	return !slices.ContainsFunc(m.voices[:], func(v voice) bool { return !v.level.silent() })
}

// release fades out all that is not fading out yet.
func (m *mixer) release(fade int) {
	if lead := &m.voices[m.lead].level; lead.target > 0 {
		lead.aim(0, fade)
	}
}

// start fades in the audio from a frame, on the quietest voice.
func (m *mixer) start(at int64, fade int) {
	for i := range m.voices {
		if m.voices[i].level.value < m.voices[m.lead].level.value {
			m.lead = i
		}
	}
	m.voices[m.lead] = voice{at: at}
	m.voices[m.lead].level.aim(1, fade)
}

// crossfade fades from what is playing into the audio from a frame. Two waveforms that are unlike
// partly cancel, and the end of that dip would be heard as an attack, so the fade is raised to make up for it.
func (m *mixer) crossfade(to int64, fade int) {
	from, _ := m.next()
	for stem := range m.lifts {
		m.lifts[stem] = math.Sqrt(2/(1+m.likeness(stem, from, to, fade))) - 1
	}
	m.release(fade)
	m.start(to, fade)
}

// likeness returns the correlation of two stretches of a stem, or 0 if that is negative.
// It is 1 if either is silent, since then nothing cancels.
func (m *mixer) likeness(stem int, a, b int64, frames int) float64 {
	var aa, ab, bb float64
	for i := range int64(frames) {
		frameA := m.tape.frame(stem, a+i)
		frameB := m.tape.frame(stem, b+i)
		for side := range 2 {
			x, y := float64(frameA[side]), float64(frameB[side])
			aa += x * x
			ab += x * y
			bb += y * y
		}
	}
	if aa == 0 || bb == 0 {
		return 1
	}
	return max(0, ab/math.Sqrt(aa*bb))
}

// mix adds to out, in pieces within which every level moves evenly and no voice leaves its block.
func (m *mixer) mix(out [][2]float64) {
	for len(out) > 0 {
		n := len(out)
		for i := range m.voices {
			v := &m.voices[i]
			leftInBlock := int(blockFrames - v.at&(blockFrames-1))
			n = v.level.within(min(n, leftInBlock))
		}
		for i := range m.levels {
			n = m.levels[i].within(n)
		}
		for i := range m.voices {
			v := &m.voices[i]
			if b := m.tape.at(v.at); b != nil && !v.level.silent() {
				m.addVoice(out[:n], v, b)
			}
			v.at += int64(n)
			v.level.advance(n)
		}
		for i := range m.levels {
			m.levels[i].advance(n)
		}
		out = out[n:]
	}
}

// addVoice adds to out what a voice plays of its block.
func (m *mixer) addVoice(out [][2]float64, v *voice, b *block) {
	for stem := range m.levels {
		if m.levels[stem].silent() {
			continue
		}
		level := m.levels[stem].value / fullScale
		slope := m.levels[stem].slope() / fullScale
		lift := 4 * m.lifts[stem] // as fade*(1-fade) is a quarter in the middle
		fade := v.level.value
		fadeSlope := v.level.slope()
		energy := 0.0
		frames := b.stems[stem][v.at&(blockFrames-1):]
		for i, f := range frames[:min(len(frames), len(out))] {
			gain := level * fade * (1 + lift*fade*(1-fade))
			left, right := float64(f[0])*gain, float64(f[1])*gain
			out[i][0] += left
			out[i][1] += right
			energy += left*left + right*right
			level += slope
			fade += fadeSlope
		}
		m.energies[stem] += energy / 2
	}
}
