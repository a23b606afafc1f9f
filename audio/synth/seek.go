package synth

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Seek implements audio.Source. Controllers are as they would have been, and the notes that keys
// or pedals hold fade in as the old sound fades out.
func (s *Synth) Seek(at time.Duration) {
	s.Hush()
	s.now, s.player.silenced = at, false
	controls := s.song.Controls
	checkpoint := sort.Search(len(controls), func(i int) bool { return controls[i].Time >= at }) / s.stride
	copy(s.channels, s.checkpoints[checkpoint])
	s.nextControl = checkpoint * s.stride
	s.obeyControls(at - 1)
	s.nextNote = chart.FirstAt(s.notes, at)
	s.resumeHeldNotes(at)
}

// resumeHeldNotes starts the latest of the notes that are held at a time, as many as there are voices.
func (s *Synth) resumeHeldNotes(at time.Duration) {
	for i, found := s.nextNote-1, 0; i >= 0 && found < maxVoices && s.voices.uncut < maxVoices; i-- {
		if s.lastSounds[i/pageNotes] <= at {
			i -= i % pageNotes
		} else if s.sounds[i].until > at {
			if found++; !s.instruments[s.sounds[i].instrument].patch.Drums {
				s.play(i, at-s.notes[i].Time)
			}
		}
	}
}
