package stems

import (
	"sync/atomic"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// How far from the play head, in song time, samples are kept decoded.
const (
	firstMoments = 250 * time.Millisecond // before a song is handed over
	lookAhead    = 10 * time.Second
	lookBehind   = time.Second // for a note that is hit late
	// loopStart is how much is kept from where the latest seek went, since a loop will go there again.
	loopStart = 2 * time.Second
	// surveyEvery is how far the play head moves before what it needs is worked out again.
	surveyEvery = time.Second
)

// sampleLoader decodes what one source is about to play, the soonest first. With time and memory to spare it goes on
// to the rest of the song, in the order of first use, so that a seek finds its samples ready.
type sampleLoader struct {
	store            *sampleStore
	score            keyScore
	head, seekTarget atomic.Int64 // in song time

	awaited settled // belongs to the goroutine that awaits

	// These belong to the background work.
	ahead settled
	spare int // the first sound whose sample it has yet to decode whole
}

// settled notes that nothing was missing for the play head to cross a span.
type settled struct {
	span    chart.Span
	dropped int64 // as the store counted then
}

// start decodes the first moments that are heard from a time on.
func (l *sampleLoader) start(from time.Duration) {
	from = max(from, l.score[0].time)
	l.head.Store(int64(from))
	l.seekTarget.Store(int64(from))
	for l.fetchNearest(from, firstMoments) {
	}
}

// fetchNext is one step of the background work. It reports whether there was a piece to fetch.
func (l *sampleLoader) fetchNext() bool {
	head := time.Duration(l.head.Load())
	if !l.covers(l.ahead, chart.Span{From: head, To: head}) {
		if l.fetchNearest(head, lookAhead) {
			return true
		}
		l.ahead = l.settle(chart.Span{From: head, To: head + surveyEvery})
	}
	return l.fetchSpare()
}

// await moves the play head to the start of a span, and decodes all that is heard in the span.
func (l *sampleLoader) await(span chart.Span) {
	l.head.Store(int64(span.From))
	if l.covers(l.awaited, span) {
		return
	}
	span.To += surveyEvery
	for l.fetchNearest(span.From, span.Length()+lookBehind) { // a note may be hit early, too
	}
	l.awaited = l.settle(span)
}

func (l *sampleLoader) settle(span chart.Span) settled {
	return settled{span: span, dropped: l.store.dropped.Load()}
}

func (l *sampleLoader) covers(s settled, span chart.Span) bool {
	return s.span.From <= span.From && span.To < s.span.To && s.dropped == l.store.dropped.Load()
}

// fetchNearest fetches the missing piece that is nearest to a time, and reports whether there was one within
// some distance that it had room for.
func (l *sampleLoader) fetchNearest(head, within time.Duration) bool {
	l.store.mutex.Lock()
	defer l.store.mutex.Unlock()
	l.store.surveys++
	s := survey{score: l.score, number: l.store.surveys, nearestDistance: within + 1}
	s.lookAround(head, within, 0)
	s.lookAround(time.Duration(l.seekTarget.Load()), loopStart, lookAhead/2)
	return s.nearest.sample != nil && l.store.fetch(s.nearest)
}

// fetchSpare fetches a piece that is not needed yet, and reports whether there was one and room for it.
func (l *sampleLoader) fetchSpare() bool {
	if l.spare == len(l.score) {
		return false
	}
	l.store.mutex.Lock()
	defer l.store.mutex.Unlock()
	for ; l.spare < len(l.score); l.spare++ {
		if p, missing := l.score[l.spare].sample.firstMissing(); missing && l.store.room >= blockBytes(1, blockFrames) {
			return l.store.fetch(p)
		}
	}
	return false
}

// survey is one look at what the sounds around the play head need.
type survey struct {
	score           keyScore
	number          int64
	nearest         piece // of those that are missing
	nearestDistance time.Duration
}

// lookAround notes the need of each block that is played from shortly before a time until ahead after it.
// All of them count as further away by handicap.
func (s *survey) lookAround(at, ahead, handicap time.Duration) {
	oldest := max(0, s.score.firstAt(at)-mostResumed)
	for i := s.score.firstAt(at+ahead) - 1; i >= oldest; i-- {
		sound := &s.score[i]
		t := sound.sample.tape.Load()
		if t == nil { // however long ago it began, it may still be ringing
			s.consider(piece{sample: sound.sample}, handicap+max(sound.time-at, min(at-sound.time, lookBehind)))
			continue
		}
		wanted := chart.Span{From: max(sound.time, at-lookBehind), To: min(sound.end(t), at+ahead)}
		if wanted.Length() <= 0 {
			continue
		}
		last := min(len(t.blocks)-1, int((sound.frameAt(wanted.To)+reach)>>blockShift))
		for block := blockNear(sound.frameAt(wanted.From)); block <= last; block++ {
			from := max(wanted.From, sound.timeOf(int64(block)<<blockShift-reach))
			to := min(wanted.To, sound.timeOf(int64(block+1)<<blockShift+reach))
			s.want(piece{sample: sound.sample, block: block}, t, handicap+max(0, from-at, at-to))
		}
	}
}

func (s *survey) want(p piece, t *tape, distance time.Duration) {
	if now := (need{survey: s.number, distance: distance}); p.need().weakerThan(now) {
		p.sample.needs[p.block] = now
	}
	if t.blocks[p.block].Load() == nil {
		s.consider(p, distance)
	}
}

func (s *survey) consider(missing piece, distance time.Duration) {
	if distance < s.nearestDistance {
		s.nearest = missing
		s.nearestDistance = distance
	}
}
