package stems

import (
	"math"

	"github.com/stavefall/stavefall/audio"
)

const (
	mostKeyVoices = 128
	// shortestStretched is the frames below which a sample is one attack, and is played as it is at any speed.
	shortestStretched = audio.Rate / 12
	// ringOn is how many frames of a sound that the player pressed are heard even while the song stands still.
	ringOn = audio.Rate / 2
)

// keyVoice is one playing of a key sound.
type keyVoice struct {
	playhead playhead // its tape is nil until the sample has been opened
	sound    *keySound
	due      float64 // the frame of the sample that is on time
	pressed  bool    // the player began it, so neither a miss nor a mute silences it
	ending   bool    // it is fading out for good
}

// keyVoices is a fixed number of voices, of which those in use come first.
type keyVoices struct {
	playing []*keyVoice // the spare ones lie beyond its length
}

func newKeyVoices() keyVoices {
	all := make([]*keyVoice, mostKeyVoices)
	for i := range all {
		all[i] = &keyVoice{playhead: newPlayhead(nil, 1)}
	}
	return keyVoices{playing: all[:0]}
}

// start plays a sound from a frame of its sample. With no voice to spare, it takes the one that is nearest to its end.
func (vs *keyVoices) start(s *keySound, at int64, heard bool) *keyVoice {
	var v *keyVoice
	if len(vs.playing) == cap(vs.playing) {
		v = vs.nearestToItsEnd()
	} else {
		vs.playing = vs.playing[:len(vs.playing)+1]
		v = vs.playing[len(vs.playing)-1]
	}
	v.sound = s
	v.due = float64(at)
	v.pressed = false
	v.ending = false
	level := 0.0
	if heard {
		level = s.volume
	}
	v.playhead.mixer.levels[0].aim(level, 0)
	t := s.sample.tape.Load()
	v.playhead.changeTape(t)
	if t != nil && at == s.from && t.ready(at) {
		v.playhead.strike(at)
	}
	return v
}

func (vs *keyVoices) nearestToItsEnd() *keyVoice {
	nearest := vs.playing[0]
	for _, v := range vs.playing {
		if v.framesLeft() < nearest.framesLeft() {
			nearest = v
		}
	}
	return nearest
}

// plays reports whether a voice has a sound, and is not fading out.
func (vs *keyVoices) plays(s *keySound) bool {
	for _, v := range vs.playing {
		if v.sound == s && !v.ending {
			return true
		}
	}
	return false
}

// cut ends the sounds that share a voice of the chart.
func (vs *keyVoices) cut(voice int) {
	for _, v := range vs.playing {
		if voice != 0 && v.sound.voice == voice {
			v.end(quickFade)
		}
	}
}

// render adds every voice to out, and frees those that have ended.
// While the song stands still, the sounds that ring on keep the speed at which it last moved.
func (vs *keyVoices) render(out [][2]float64, speed, lastSpeed float64) {
	for i := 0; i < len(vs.playing); {
		v := vs.playing[i]
		if v.pressed && v.due < float64(v.sound.from+ringOn) {
			v.render(out, lastSpeed)
		} else {
			v.render(out, speed)
		}
		if !v.ending || !v.playhead.mixer.silent() {
			i++
			continue
		}
		last := len(vs.playing) - 1
		vs.playing[i], vs.playing[last] = vs.playing[last], v
		vs.playing = vs.playing[:last]
	}
}

func (v *keyVoice) render(out [][2]float64, speed float64) {
	if v.playhead.tape == nil {
		v.playhead.changeTape(v.sound.sample.tape.Load())
	}
	t := v.playhead.tape
	if t == nil { // it keeps time in silence
		v.due += float64(len(out)) * speed
		return
	}
	if speed > 0 && t.length < shortestStretched {
		speed = 1
	}
	if speed > 0 && !v.ending {
		n := int(min(float64(len(out)), math.Ceil(v.framesLeft()/speed)))
		v.playhead.play(out[:n], v.due, speed)
		v.due += float64(n) * speed
		out = out[n:]
		if v.framesLeft() > 0 {
			return
		}
		v.end(quickFade) // as long as the fade into a slice that carries on from here, so that the two add up
	}
	v.playhead.play(out, v.due, 0) // what is left is a fade
}

// framesLeft returns how much of its sample the voice has yet to play.
func (v *keyVoice) framesLeft() float64 {
	if v.ending {
		return 0
	}
	to := v.sound.to
	if t := v.playhead.tape; t != nil {
		to = min(to, t.length)
	}
	return max(0, float64(to)-v.due)
}

func (v *keyVoice) end(fade int) {
	v.playhead.stop(fade)
	v.ending = true
}
