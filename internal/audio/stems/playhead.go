package stems

// The lengths of fades, in frames.
const (
	stopFade = 240 // at a pause or a seek
	dropFade = 960 // of a stem that goes silent
	backFade = 192 // of one that returns: short, since the note that was hit is already sounding
)

// playhead plays a tape at any speed: its stretcher decides where to splice, and its mixer does it.
type playhead struct {
	tape      *tape
	mixer     mixer
	stretcher stretcher
	run       int // frames until the next splice
}

func newPlayhead(t *tape, stems int) playhead {
	return playhead{tape: t, mixer: newMixer(t, stems), stretcher: stretcher{tape: t}}
}

// changeTape cuts off what is playing, and leaves the stems' levels as they are.
func (p *playhead) changeTape(t *tape) {
	p.tape = t
	p.mixer.tape = t
	p.stretcher.tape = t
	clear(p.mixer.voices[:])
	p.run = 0
}

// strike starts to play from a frame that is taken to be an attack, so that no splice disturbs it at any speed.
func (p *playhead) strike(at int64) {
	fade := quickFade
	if at == 0 { // the audio's own start needs none
		fade = 0
	}
	p.mixer.start(at, fade)
	p.stretcher.played = at + attackKept
	p.run = attackKept
}

// play adds the tape to out from the frame that is due. What is not decoded yet is silent, and fades in on time once it is.
func (p *playhead) play(out [][2]float64, due, speed float64) {
	if speed <= 0 {
		p.stop(stopFade)
		p.mixer.mix(out)
		return
	}
	for len(out) > 0 {
		if p.run == 0 {
			p.splice(due, speed)
		}
		n := min(p.run, len(out))
		p.mixer.mix(out[:n])
		out = out[n:]
		p.run -= n
		due += float64(n) * speed
	}
}

// stop fades out what is playing.
func (p *playhead) stop(fade int) {
	p.mixer.release(fade)
	p.run = 0
}

// splice decides where in the audio the next run comes from, given the frame that is due by the clock.
func (p *playhead) splice(due, speed float64) {
	if !p.tape.ready(int64(due)) {
		p.mixer.release(stopFade)
		p.run = shortestRun
		return
	}
	at, sounding := p.mixer.next()
	plan := p.stretcher.plan(at, due, speed, !sounding)
	p.run = plan.run
	switch {
	case !sounding && plan.to <= 0: // the audio's own start needs no fade
		p.mixer.start(plan.to, 0)
	case !sounding:
		p.mixer.start(plan.to, quickFade)
	case plan.to != at:
		p.mixer.crossfade(plan.to, plan.fade)
	}
}
