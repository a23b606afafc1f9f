package synth

import (
	"sort"
	"time"
)

// Seek implements audio.Source. Controllers are as they would have been, and the notes that keys
// or pedals hold fade in as the old sound fades out.
func (s *Synth) Seek(at time.Duration) {
	s.Hush()
	s.now = at
	clear(s.player.silenced)
	controls := s.song.Controls
	controlsBefore := sort.Search(len(controls), func(i int) bool { return controls[i].Time >= at })
	checkpoint := controlsBefore / s.stride
	copy(s.channels, s.checkpoints[checkpoint])
	s.nextControl = checkpoint * s.stride
	s.applyControls(at-1, false)
	s.relaySettings()
	s.nextNote = s.notes.firstAt(at)
	s.resumeHeldNotes(at)
}

// resumeHeldNotes starts the latest of the notes that are held at a time, as many as there are voices.
func (s *Synth) resumeHeldNotes(at time.Duration) {
	held := 0
	for i := s.nextNote - 1; i >= 0 && held < maxVoices && s.voices.uncut < maxVoices; i-- {
		if s.pageEnds[i/pageNotes] <= at {
			i -= i % pageNotes // skip the rest of the page
			continue
		}
		plan := s.plans[i]
		if plan.until <= at {
			continue
		}
		held++
		if !s.instruments[plan.instrument].patch.Drums {
			s.play(i, at-s.notes.at(i).Time)
		}
	}
}
