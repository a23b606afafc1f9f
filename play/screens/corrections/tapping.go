package corrections

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
)

const (
	tapLeadIn   = 2 * time.Second        // of music before the playhead, in which to pick up the pulse
	shortestBar = 250 * time.Millisecond // a press sooner than this after a tap is part of it, as in a chord
	fewestTaps  = 2                      // it takes two bar lines to make a bar
)

// startTapping plays from a little before the playhead. The metronome is silent, since it is what is being put right.
func (s *screen) startTapping() {
	s.tapping = true
	s.taps = nil
	s.sendClicks()
	s.playback.RewindIfOver(s.song())
	s.playback.Position -= tapLeadIn
	s.playback.Play()
}

// handleTapping takes any key, pad or click on the roll for a downbeat, at the moment of the song that was heard then.
func (s *screen) handleTapping(e input.Event) {
	switch {
	case e.Kind != input.Press, e.Key.IsModifier(), e.Key == timelineKey, menu.DismissesNotice(s.game, e):
	case e.Is(input.Escape):
		s.finishTapping()
	case e.Is(input.Backspace):
		s.taps = s.taps[:max(0, len(s.taps)-1)]
	case s.playback.Playing:
		s.playback.Update(e.At)
		s.addTap(s.playback.Position)
	}
}

func (s *screen) addTap(at time.Duration) {
	if at < -shortestBar { // the player is counting themselves in
		return
	}
	at = max(at, 0)
	if len(s.taps) == 0 || at-s.taps[len(s.taps)-1] >= shortestBar {
		s.taps = append(s.taps, at)
	}
}

// finishTapping makes bars of the taps, and goes back to the first so that the player hears them.
func (s *screen) finishTapping() {
	taps := s.taps
	s.tapping = false
	s.taps = nil
	s.playback.Pause(s.game.Now())
	s.sendClicks()
	if len(taps) < fewestTaps {
		s.seek(s.playback.Position)
		s.game.Notify("correct.few-taps", "")
		return
	}
	s.seek(taps[0] - shortestBar)
	s.correct(func(c *chart.Corrections) {
		isRetapped := func(old []time.Duration) bool {
			return len(old) == 0 || old[0] > taps[0]-shortestBar && old[len(old)-1] < taps[len(taps)-1]+shortestBar
		}
		c.Tapped = append(without(c.Tapped, isRetapped), taps)
	})
}
