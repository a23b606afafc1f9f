package stage

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/skin/scene"
)

// noteLoudness is the loudness of a synthesized song at one time. A scene may ask for it many times in a frame.
type noteLoudness struct {
	audio.Loudness
	at    time.Duration
	known bool
}

func (s *stage) describeLoudness(v *scene.View) {
	v.Number("loudness", "how loud the song is now, from 0 to 1; it rises at once and soon falls back",
		func() float64 { return s.loudness().Whole })
	family := func(name, doc string, family audio.Family) {
		v.Number(name, doc, func() float64 { return s.loudness().Families[family] })
	}
	family("loudness.drums", "how loud the drums are or, in a recording without their stem, the treble", audio.Drums)
	family("loudness.bass", "how loud the bass is", audio.Bass)
	family("loudness.melody", "how loud the vocals or the highest notes are or, in one mix, the upper middle", audio.Melody)
	family("loudness.harmony", "how loud the rest is or, in one mix, the lower middle", audio.Harmony)
}

// loudness returns how loud the song is now. A synthesized song goes by its notes, because
// it may be playing on a MIDI instrument, or be drawn with no sound at all.
func (s *stage) loudness() audio.Loudness {
	if !s.session.Song.Synthesized() {
		return s.conductor.Loudness(s.game.Now())
	}
	if s.conductor.Paused() {
		return audio.Loudness{}
	}
	if at := s.conductor.SoundTime(); !s.noteLoudness.known || at != s.noteLoudness.at {
		s.noteLoudness = noteLoudness{Loudness: song.LoudnessOfNotes(s.session.Song, at), at: at, known: true}
	}
	return s.noteLoudness.Loudness
}
