// Package perform plays a session in real time.
//
// A Conductor owns song time: it drives the transport, and knows the count-in, the loop and where the
// song waits. A Performer owns one player's judging, and Controls turn that player's keys into lanes.
// Two players are two Performers under one Conductor.
//
// The package knows no game, screen or skin. All of it belongs to one goroutine.
package perform

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/session"
)

// The count-in after a pause, in real time.
const (
	countInBeats = 3
	countInBeat  = 600 * time.Millisecond
)

// Conductor owns song time, and is the only driver of the transport.
//
// Song time is the moment of the song that the player hears. In a loop it runs on past the loop's end,
// so that the last notes can still be hit, until NextLap takes it back.
type Conductor struct {
	// SoundOffset is how much later the player hears the sound than the clock knows, in real time.
	SoundOffset time.Duration

	transport  *audio.Transport
	clock      audio.Clock
	performers []*Performer

	speed    float64
	now      time.Duration  // the real time of the latest Update
	heard    audio.Position // what the transport was playing then
	time     time.Duration
	lapStart time.Duration // heard.Looped when this lap began
	waitAt   time.Duration // where the transport was last told to stand still

	paused     bool
	countingIn bool          // the song is paused, or on its way back to resumeAt; nothing is judged
	resumeAt   time.Duration // where it was paused
}

// NewConductor returns a conductor at the start of a song, at full speed.
// The clock belongs to the output that plays the transport.
func NewConductor(transport *audio.Transport, clock audio.Clock) *Conductor {
	return &Conductor{transport: transport, clock: clock, speed: 1, waitAt: audio.Never}
}

// Load stops the transport and gives it a song's sound, with no loop and no clicks. With a nil source
// time passes in silence. The sound plays ahead of the notes by lag, to make up for a recording that is late.
func (c *Conductor) Load(source audio.Source, lag time.Duration) {
	if _, offline := c.clock.(*audio.Offline); offline {
		source = audio.Blocking(source) // there is no deadline, so wait for a recording to be decoded
	}
	c.transport.Load(audio.Ahead(source, lag))
	c.transport.SetSpeed(c.speed)
	c.waitAt = audio.Never
}

// SendMIDI lets the song that was last loaded, and its clicks, play on the player's MIDI instrument if they have chosen that.
func (c *Conductor) SendMIDI() { c.transport.SendMIDI() }

// Stop silences the song and takes its sound out of the transport.
func (c *Conductor) Stop() { c.transport.Load(nil) }

// Play plays the song from Time. After a Pause it starts a little earlier, and counts in.
func (c *Conductor) Play() {
	if c.countingIn {
		c.time = c.resumeAt - c.SongTime(countInBeats*countInBeat)
	}
	c.paused = false
	c.lapStart = 0
	c.updateWait()
	c.transport.Play(c.time)
}

// Pause stops the song at what was heard at a time. The keys that come up afterwards are not judged,
// and a hold carries on if its key is down again by the end of the count-in.
func (c *Conductor) Pause(at time.Duration) {
	c.Update(at)
	c.paused = true
	if !c.countingIn {
		c.countingIn = true
		c.resumeAt = min(c.time, c.awaited())
	}
	for _, p := range c.performers {
		p.liftAll()
	}
	c.transport.Pause()
}

// Seek sets the song time from which Play starts, and cancels any count-in.
// Autoplay and replays jump there too, with all the notes before it played.
func (c *Conductor) Seek(to time.Duration) {
	c.time = to
	c.countingIn = false
	for _, p := range c.performers {
		p.jump(to)
	}
}

// Update brings song time, and every performer, to what was heard at a time on the clock.
// While the song is paused, both stand still.
func (c *Conductor) Update(now time.Duration) {
	c.now = now
	c.heard = c.transport.Position(c.clock.Heard(now - c.SoundOffset))
	if c.paused {
		return
	}
	c.time = c.heard.Time + c.heard.Looped - c.lapStart
	if c.countingIn {
		if c.time < c.resumeAt {
			return
		}
		c.countingIn = false
		for _, p := range c.performers {
			p.resume(c.resumeAt)
		}
	}
	for _, p := range c.performers {
		p.advance()
	}
}

// Time returns the song time as of the latest Update or Seek.
func (c *Conductor) Time() time.Duration { return c.time }

// TimeBefore returns the song time a short real time before the latest Update. It is Time while the song stands still.
func (c *Conductor) TimeBefore(lag time.Duration) time.Duration {
	if c.paused || !c.heard.Playing || c.heard.Held {
		return c.time
	}
	return c.time - c.SongTime(lag)
}

// SoundTime returns the moment of the song's sound that was heard at the latest Update. Unlike Time, it goes round a loop at once.
func (c *Conductor) SoundTime() time.Duration { return c.heard.Time }

// Loudness returns how loud the song's sound is, as it is heard at a time on the clock.
func (c *Conductor) Loudness(now time.Duration) audio.Loudness {
	return c.transport.Loudness(c.clock.Heard(now - c.SoundOffset))
}

// Reached returns how far the song has been played. That is Time, except during a count-in, which starts earlier.
func (c *Conductor) Reached() time.Duration {
	if c.countingIn {
		return c.resumeAt
	}
	return c.time
}

// Paused reports whether Pause has been called since the latest Play.
func (c *Conductor) Paused() bool { return c.paused }

// CountingIn reports whether the song is paused, or has yet to get back to where it was paused.
func (c *Conductor) CountingIn() bool { return c.countingIn }

// Countdown returns how many beats of the count-in are left, or 0.
func (c *Conductor) Countdown() int {
	if !c.countingIn || c.time >= c.resumeAt {
		return 0
	}
	return int(math.Ceil(float64(c.resumeAt-c.time) / float64(c.SongTime(countInBeat))))
}

// Speed returns the speed that was last set; 1 is as written.
func (c *Conductor) Speed() float64 { return c.speed }

// SetSpeed changes the speed at once, as far as session.MinSpeed and session.MaxSpeed allow.
// The judges are told when the change is heard.
func (c *Conductor) SetSpeed(speed float64) {
	c.speed = min(max(speed, session.MinSpeed), session.MaxSpeed)
	c.transport.SetSpeed(c.speed)
}

// Loop makes the sound jump from the end of span to its start, on the exact sample.
func (c *Conductor) Loop(span chart.Span) { c.transport.Loop(span) }

// Wrapped reports whether the sound has jumped back to the start of the loop since this lap began.
func (c *Conductor) Wrapped() bool { return c.heard.Looped != c.lapStart }

// NextLap takes song time back to where the sound is, once it has Wrapped.
func (c *Conductor) NextLap() {
	c.time = c.heard.Time
	c.lapStart = c.heard.Looped
}

// Click sounds a metronome on the beats of grid that lie in span.
func (c *Conductor) Click(grid chart.Grid, span chart.Span) { c.transport.Click(grid, span) }

// Cue passes a change, such as a muted part, to the song's sound.
func (c *Conductor) Cue(cue audio.Cue) { c.transport.Cue(cue) }

// awaited returns the time of the earliest row that a performer in wait mode has yet to press, or audio.Never.
func (c *Conductor) awaited() time.Duration {
	earliest := audio.Never
	for _, p := range c.performers {
		earliest = min(earliest, p.Awaited())
	}
	return earliest
}

// updateWait tells the transport where to stand still for wait mode, if that has changed.
func (c *Conductor) updateWait() {
	waitAt := audio.Never
	for _, p := range c.performers {
		waitAt = min(waitAt, p.waitPoint())
	}
	if waitAt != c.waitAt {
		c.waitAt = waitAt
		c.transport.Hold(waitAt)
	}
}

// SongTime returns how much of the song passes in a stretch of real time, at the speed that was last set.
func (c *Conductor) SongTime(realTime time.Duration) time.Duration {
	return time.Duration(float64(realTime) * c.speed)
}
