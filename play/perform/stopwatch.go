package perform

import "time"

// idleAfter is the real time without a press after which the player is taken to have stopped practising.
const idleAfter = 10 * time.Second

// stopwatch adds up the real time that a player spends on a pass. It leaves out pauses, and time away from the keys.
type stopwatch struct {
	spent   time.Duration
	running bool
	latest  time.Duration // the time on the clock that has been counted up to
	idleAt  time.Duration // when it stops counting, unless there is a press first
}

// runTo counts the time up to now, or starts there if the stopwatch is not running.
func (s *stopwatch) runTo(now time.Duration) {
	if s.running {
		s.spent += max(0, min(now, s.idleAt)-s.latest)
	} else {
		s.running = true
		s.pressed(now)
	}
	s.latest = max(s.latest, now)
}

func (s *stopwatch) pressed(at time.Duration) { s.idleAt = at + idleAfter }

func (s *stopwatch) pause() { s.running = false }
