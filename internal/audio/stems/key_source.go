package stems

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/limiter"
)

// KeySource is an audio.Source and an audio.Loader for a chart's key sounds, over a recording if there is one.
// Each sound starts on its exact frame, and is then stretched as a recording is, so it keeps its pitch and its time.
//
// The sounds in lanes follow the player: they play on time, and are silent from a miss until the next hit.
// After audio.GoLive, those of the player's notes play only when they are hit.
// Its background work ends when it is closed, or else when it is collected as garbage.
type KeySource struct {
	score     keyScore
	byLane    map[int]keyScore // what stray presses may play
	notes     []chart.LaneNote // the player's
	loader    *sampleLoader
	recording *Source // nil if there is none
	stop      context.CancelFunc

	voices  keyVoices
	bus     [512][2]float64
	limiter limiter.Limiter
	speed   float64 // at which the song last moved

	next     int   // the sound that is due next
	sought   int   // the sounds before this one began before the latest seek, and may yet have to be resumed
	measured int64 // how many samples had a known length when those were last looked at, or -1

	part                int // the player's, as cues count them
	live, missed, muted bool
}

// OpenKeySounds returns as soon as the first moments of some key sounds can be heard. Played has the notes that cues count.
// The recording may be nil, and otherwise belongs to the result. Samples that were decoded for the last call are used again.
func OpenKeySounds(song *chart.Song, sounds *chart.KeySounds, played chart.Chart, player Player, recording *Source) *KeySource {
	store := storeOf(sounds.Samples)
	score := newKeyScore(sounds.Sounds, store.samples, played)
	k := &KeySource{
		score:     score,
		notes:     played.Notes,
		loader:    &sampleLoader{store: store, score: score},
		recording: recording,
		voices:    newKeyVoices(),
		limiter:   limiter.New(),
		speed:     1,
		part:      player.indexIn(slices.Concat(song.Parts, song.Imported)),
	}
	if sounds.OnStrays {
		k.byLane = score.byLane(sounds.Sounds)
	}
	k.loader.start(player.From)
	k.stop = inBackground(k, k.loader.fetchNext)
	return k
}

// Render implements audio.Source. A sample that is not decoded yet is silent, and fades in on time once it is.
func (k *KeySource) Render(out [][2]float64, from time.Duration, speed float64) {
	k.loader.head.Store(int64(from))
	if speed > 0 {
		k.speed = speed
		k.resume(from)
	}
	for done := 0; done < len(out); done += len(k.bus) {
		at := from + time.Duration(float64(audio.Duration(int64(done)))*speed)
		bus := k.bus[:min(len(k.bus), len(out)-done)]
		clear(bus)
		if k.recording != nil {
			k.recording.Render(bus, at, speed)
		}
		k.play(bus, at, speed)
		k.limiter.Add(out[done:], bus)
	}
}

// play adds the voices to out, and starts each sound that is due on the frame that is nearest to it.
func (k *KeySource) play(out [][2]float64, from time.Duration, speed float64) {
	done := 0
	for ; speed > 0 && k.next < len(k.score); k.next++ {
		s := &k.score[k.next]
		frame := math.Round((s.time - from).Seconds() * audio.Rate / speed)
		if frame >= float64(len(out)) {
			break
		}
		if s.invisible || k.live && s.note != noNote {
			continue
		}
		if start := int(frame); start > done {
			k.voices.render(out[done:start], speed, k.speed)
			done = start
		}
		k.voices.cut(s.voice)
		k.voices.start(s, s.from, k.heard(s))
	}
	k.voices.render(out[done:], speed, k.speed)
}

// resume starts, in their middle, the sounds from before the latest seek that still ring at a time.
// While the length of any of their samples is unknown, it looks again whenever another has been measured.
func (k *KeySource) resume(at time.Duration) {
	measured := k.loader.store.measured.Load()
	if measured == k.measured {
		return
	}
	k.measured = measured
	allKnown := true
	ringing := 0
	for i := k.sought - 1; i >= max(0, k.sought-mostResumed) && ringing < mostRinging; i-- {
		s := &k.score[i]
		t := s.sample.tape.Load()
		switch {
		case s.invisible:
		case t == nil:
			allKnown = false
		case at < min(s.end(t), s.cutAt):
			ringing++
			if !k.voices.plays(s) {
				k.voices.start(s, s.frameAt(at), k.heard(s))
			}
		}
	}
	if allKnown {
		k.sought = 0
	}
}

// heard reports whether a sound that plays by itself is let through.
func (k *KeySource) heard(s *keySound) bool { return !s.inLane || !k.missed && !k.muted }

// Seek implements audio.Source. The player's sounds return, even after a miss.
func (k *KeySource) Seek(at time.Duration) {
	k.Hush()
	if k.recording != nil {
		k.recording.Seek(at)
	}
	k.loader.head.Store(int64(at))
	k.loader.seekTarget.Store(int64(at))
	k.next = k.score.firstAt(at)
	k.sought = k.next
	k.measured = -1
	k.missed = false
}

// Hush implements audio.Source.
func (k *KeySource) Hush() {
	if k.recording != nil {
		k.recording.Hush()
	}
	for _, v := range k.voices.playing {
		v.end(stopFade)
	}
}

// Cue implements audio.Source. What the player presses is heard even if their part is muted.
func (k *KeySource) Cue(c audio.Cue) {
	if k.recording != nil {
		k.recording.Cue(c)
	}
	switch c.Kind {
	case audio.Hit:
		k.missed = false
		if k.live {
			k.press(c.Note)
		}
	case audio.Stray:
		if lane := k.byLane[c.Lane]; len(lane) > 0 {
			k.strike(lane.nearest(time.Duration(k.loader.head.Load())))
		}
	case audio.Miss:
		k.missed = !k.live
	case audio.Mute, audio.Unmute:
		if c.Part == k.part {
			k.muted = c.Kind == audio.Mute
		}
	case audio.GoLive, audio.GoFollow:
		k.live = c.Kind == audio.GoLive
		k.missed = false
	default:
		return
	}
	for _, v := range k.voices.playing {
		v.playhead.mixer.levels[0].switchTo(v.pressed || k.heard(v.sound), v.sound.volume)
	}
}

// press plays the sounds of one of the player's notes at once.
func (k *KeySource) press(note int) {
	if note < 0 || note >= len(k.notes) {
		return
	}
	at := k.notes[note].Time
	for i := k.score.firstAt(at); i < len(k.score) && k.score[i].time == at; i++ {
		if s := &k.score[i]; s.note == note {
			k.strike(s)
		}
	}
}

// strike plays a sound at once, for a key that the player pressed.
func (k *KeySource) strike(s *keySound) {
	k.voices.cut(s.voice)
	k.voices.start(s, s.from, true).pressed = true
}

// TakeEnergies implements audio.Separated. Only the recording's stems say which family they are of.
func (k *KeySource) TakeEnergies(energies *[audio.Families]float64) {
	if k.recording != nil {
		k.recording.TakeEnergies(energies)
	}
}

// Await implements audio.Loader.
func (k *KeySource) Await(span chart.Span) {
	if k.recording != nil {
		k.recording.Await(span)
	}
	k.loader.await(span)
}

// End implements audio.Loader. It opens every sample, so it is not for the sound callback.
func (k *KeySource) End() (end time.Duration) {
	if k.recording != nil {
		end = k.recording.End()
	}
	for i := range k.score {
		if s := &k.score[i]; !s.invisible {
			end = max(end, min(s.end(k.loader.store.measure(s.sample)), s.cutAt))
		}
	}
	return end
}

// SampleErr names the first sample met so far that has a fault, and says how many do. It is not for the sound callback.
func (k *KeySource) SampleErr() error { return k.loader.store.err() }

// Err is SampleErr along with any damage that has been met in the recording.
func (k *KeySource) Err() error {
	if k.recording != nil {
		return errors.Join(k.recording.Err(), k.SampleErr())
	}
	return k.SampleErr()
}

// Close ends the background work at once. It may be called from any goroutine, and never fails.
func (k *KeySource) Close() error {
	k.stop()
	if k.recording != nil {
		return k.recording.Close()
	}
	return nil
}
