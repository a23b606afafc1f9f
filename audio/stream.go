package audio

import (
	"sync/atomic"
	"time"
)

// stream is a device that has been opened with one size of buffer. Its callback measures it, and the
// supervisor reads those measurements.
type stream struct {
	port     port
	device   device
	buffer   int // frames, as asked for
	openedAt time.Duration
	watch    paceWatch // belongs to the supervisor

	calledAt  atomic.Int64 // the time of the latest callback
	runningAt atomic.Int64 // when it had filled its buffer and begun to play; 0 until then
	queued    atomic.Int64 // the time from a prompt callback until its last frame is heard
	dry       atomic.Int64 // for how long in all the device has had nothing to play

	// Both clocks follow the frames that it has taken.
	pace  deviceClock // only a lasting loss sets this one back
	clock deviceClock // this one goes back as soon as the device has run dry

	// The rest belongs to the callback.
	taken       int64 // frames
	firstCallAt time.Duration
	upsetAt     time.Duration // when it last had a gap or a change of latency
	meter       cycleMeter
}

// observe notes a callback that asks for some frames, and returns when the first of them will be heard.
func (s *stream) observe(now time.Duration, frames int) (audibleAt time.Duration) {
	s.calledAt.Store(int64(now))
	start := Duration(s.taken)
	if s.taken == 0 {
		s.firstCallAt = now
	}
	s.taken += int64(frames)
	s.meter.note(now, frames)
	if now-s.firstCallAt < fillTime {
		return 0
	}
	q := s.port.queue(s.meter.cycle)
	if queued := int64(q.reserve + q.beyond); s.queued.Swap(queued) != queued {
		s.upsetAt = now
	}

	if dry := s.clock.taken(now) - start - q.reserve; dry > 0 && s.runningAt.Load() != 0 {
		s.dry.Add(int64(dry))
		s.upsetAt = now
		s.clock.reset() // earlier callbacks say nothing of the time after a gap
	}
	s.clock.observe(now, Duration(s.taken))
	s.pace.observe(now, Duration(s.taken))
	s.runningAt.CompareAndSwap(0, int64(now))
	return now + start - s.clock.taken(now) + q.reserve + q.beyond - q.uncounted
}

// warm reports whether the stream has played for long enough that its clock is known.
func (s *stream) warm() bool {
	runningAt := s.runningAt.Load()
	return runningAt != 0 && time.Duration(s.calledAt.Load()-runningAt) >= warmUpTime
}

func (s *stream) latency() time.Duration { return time.Duration(s.queued.Load()) }

// idleFor returns the time since the stream last asked for sound.
func (s *stream) idleFor(now time.Duration) time.Duration {
	return now - max(s.openedAt, time.Duration(s.calledAt.Load()))
}

// unpaced reports whether the device takes sound faster than it could play it, as ALSA's null device does.
func (s *stream) unpaced(now time.Duration) bool {
	open := now - s.openedAt
	return s.runningAt.Load() != 0 && s.pace.taken(now) > open+driftIn(open)+maxGain
}

// longestCallback is the most frames that miniaudio asks for at a time when it converts them, or writes
// them to a ring. It serves a longer request by several callbacks in a row.
const longestCallback = 512

// cycleMeter finds how many frames a driver takes at a time, which may not be what it was asked to.
type cycleMeter struct {
	cycle int // the commonest request, so that a few late callbacks do not move the clock
	votes int

	request    int           // frames so far in the latest request
	continueBy time.Duration // a callback before this time is part of it
}

func (m *cycleMeter) note(now time.Duration, frames int) {
	if now >= m.continueBy && m.request > 0 {
		m.vote()
		m.request = 0
	}
	m.request += frames
	m.continueBy = now
	if frames == longestCallback {
		m.continueBy += Duration(longestCallback / 2)
	}
}

func (m *cycleMeter) vote() {
	const mostVotes = 16
	switch {
	case m.request == m.cycle:
		m.votes = min(m.votes+1, mostVotes)
	case m.votes > 0:
		m.votes--
	default:
		m.cycle = m.request
	}
}

// paceWatch compares the frames that a stream has taken with the monotonic clock.
//
// That alone misses one fault. A server whose cycle is longer than the buffer may take every frame on
// time, in bursts, and throw away those that do not fit. So the time spent dry is watched as well.
type paceWatch struct {
	since, checkedAt time.Duration
	latency          time.Duration // the stream's, when the watch began
	behind, dry      shortfall
}

// shortfall follows an amount of lost time, which should grow no faster than a working device drifts.
type shortfall struct {
	first   time.Duration // when the watch began
	excused time.Duration // the amount that drift would explain by now
}

// check returns how much of an amount is not explained by drift, and how much it has grown in all.
func (s *shortfall) check(amount, drift time.Duration) (unexcused, grown time.Duration) {
	s.excused = min(amount, s.excused+drift)
	return amount - s.excused, amount - s.first
}

// loss returns how much time the stream has lost lately, and for what share of the time it has played since the watch began.
func (s *stream) loss(now time.Duration) (lost time.Duration, speed float64) {
	w := &s.watch
	behind := -s.pace.taken(0)
	dry := time.Duration(s.dry.Load())
	// A stall is too long for any buffer to cover. And a server that changes its latency takes more or less for a moment.
	stalled := s.idleFor(now) > stallLimit || now-w.checkedAt > stallLimit
	if w.since == 0 || stalled || (s.latency()-w.latency).Abs() > automaticLoss/2 {
		*w = paceWatch{since: now, latency: s.latency(), behind: shortfall{first: behind}, dry: shortfall{first: dry}}
	}
	drift := driftIn(now - w.checkedAt)
	w.checkedAt = now
	if now-w.since <= settleTime {
		w.behind.excused = behind
		w.dry.excused = dry
		return 0, 1
	}
	lostBehind, allBehind := w.behind.check(behind, drift)
	lostDry, allDry := w.dry.check(dry, drift)
	return max(lostBehind, lostDry), 1 - float64(max(allBehind, allDry))/float64(now-w.since)
}
