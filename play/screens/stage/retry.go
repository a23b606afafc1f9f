package stage

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

// retryTime is how long the retry key must be held.
const retryTime = 400 * time.Millisecond

// In a terminal that reports no releases, a key that is held shows only by repeating. No finger taps as fast as that.
const (
	longestRepeatDelay = time.Second // from a press to its first repeat
	longestRepeatGap   = 120 * time.Millisecond
	fewestRepeats      = 3
)

// retryHold follows the key that is held to start a song again.
type retryHold struct {
	down     bool
	releases bool // the key will report coming up
	since    time.Duration
	latest   time.Duration // when it was last pressed, or repeated
	repeats  int
	spent    bool // it has restarted the song, and must come up before it can again
	pressed  scene.Event
}

// handleRetry reports whether an event is of the retry key, and follows it if so. A lane that has the key keeps it.
func (p *playing) handleRetry(e input.Event) bool {
	if e.Key != retryKey && e.Key != retryButton || !p.session.Auto && p.layout.needs(e) {
		return false
	}
	p.retry.follow(e, p.game.HasReleases())
	return true
}

func (h *retryHold) follow(e input.Event, releases bool) {
	switch {
	case e.Kind == input.Release:
		h.down = false
	case e.Kind == input.Drag: // the mouse holds the hint, and its button reports coming up in any terminal
		h.releases = true
	case e.Kind != input.Press:
	case !releases && h.isDown(e.At):
		h.latest = e.At
		h.repeats++
	default:
		*h = retryHold{down: true, releases: releases, since: e.At, latest: e.At}
		h.pressed.Fire(e.At)
	}
}

func (h *retryHold) isDown(now time.Duration) bool {
	switch {
	case h.releases:
		return h.down
	case h.repeats == 0:
		return h.down && now-h.latest <= longestRepeatDelay
	}
	return h.down && now-h.latest <= longestRepeatGap
}

// progress returns how much of retryTime the key is known to have been held for, from 0 to 1.
func (h *retryHold) progress(now time.Duration) float64 {
	if h.spent || !h.isDown(now) || !h.releases && h.repeats < fewestRepeats {
		return 0
	}
	return min(1, float64(now-h.since)/float64(retryTime))
}

// completes reports, once for each hold, that the key has been held for long enough.
func (h *retryHold) completes(now time.Duration) bool {
	if h.progress(now) < 1 {
		return false
	}
	h.spent = true
	h.pressed = scene.Event{}
	return true
}

func (s *stage) describeRetry(v *scene.View) {
	v.Number("retry", "how near the key that is held has come to restarting the song, from 0 to 1",
		func() float64 { return s.retry.progress(s.game.Now()) })
	v.Event("retry.pressed", "the key that restarts the song when it is held has been pressed", &s.retry.pressed)
}

// restart starts the song again, from the play screen or from its pause menu. It keeps the sound and the chart
// that it has, and so takes no time, unless the song or the rules have changed.
func (p *playing) restart() {
	fresh, changed := p.changedSession()
	switch {
	case changed || PlayerOf(p.game).Rules(p.session) != p.session.Rules:
		playInPlaceOf(p.game, p, fresh, p.ending)
	case p.playedOut():
		p.saveAndRewind()
	default:
		p.rewind()
	}
}

// saveAndRewind is rewind for a play that counts, and so may be the best that the next one races.
func (p *playing) saveAndRewind() {
	p.saved = true
	result := p.datedResult()
	player := PlayerOf(p.game)
	save := func() ([]judge.Hit, error) {
		result.Save(player.Store)
		return p.findRival(player)
	}
	play.PrepareUncancellable(p.game, save, func(rival []judge.Hit, err error) {
		p.rival, p.rivalErr = rival, err
		p.rewind()
	})
}

// rewind begins a new pass from the start.
func (p *playing) rewind() {
	p.storePass()
	p.saved = false
	p.conductor.Seek(p.opening())
	p.performer.Begin(p.session)
	p.performer.Race(p.rival)
	p.performance.ForgetHits()
	if p.game.Top() == p {
		p.Shown()
	} else {
		p.game.Pop()
	}
}
