package midi

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
)

// This file pairs note-ons with note-offs.
//
// A run is what happens to one pitch from a note-on until there have been as many note-offs as note-ons.
// Within a run the oldest note ends first. If a run is still open at the end of its track, some note-offs are
// missing, and pairing in order would hand every later note the release of the note after it. So the note-ons
// that were never answered are ended on their own, and the rest are paired as if those were not there.

// keyboard is the keys of one channel.
type keyboard struct {
	keys      [pitchCount]key
	openRuns  int
	hasStrays bool
}

// key is the state of one pitch of one channel.
type key struct {
	held       int32 // note-ons minus note-offs, in the open run
	struck     int64 // the tick of the latest note-on
	justStruck bool  // no note-off has come since then

	// A stray is a note-off that finds nothing to end. Some sequencers write a note of no length as a stray and
	// then a note-on, on one tick. Others write a stray before a note that has a note-off of its own.
	hasStray   bool
	strayTick  int64
	afterStray bool // the open run is one note-on that came on the tick of a stray

	// The open run, if notes are kept. Notes are named by their index in the channel's buffer.
	notes      []int32
	releases   []int64 // ticks
	unanswered []int32 // a stack: each note-off takes off the newest
}

func (r *reader) noteOn(channel, pitch, velocity byte) {
	r.noteCount++
	if r.noteCount > limit.Notes {
		r.err = limit.ErrNotes
	}
	board := &r.buffers.keyboard[channel]
	k := &board.keys[pitch]
	if k.afterStray {
		r.endWithNoLength(channel, k)
	}
	if k.held == 0 {
		board.openRuns++
		k.afterStray = k.hasStray && k.strayTick == r.tick && !r.literal
	}
	k.held++
	k.struck = r.tick
	k.justStruck = true

	p := &r.channels[channel]
	if p.count == 0 {
		p.firstStart = r.tick
	}
	p.lastStart = r.tick
	p.drumHits.add(pitch)
	if r.keepNotes {
		k.notes = append(k.notes, int32(p.count))
		k.unanswered = append(k.unanswered, int32(p.count))
		r.buffers.notes[channel] = append(r.buffers.notes[channel], chart.Note{})
		note := &r.buffers.notes[channel][p.count] // filled in place, which is much faster than copying it in
		note.Tick = r.tick
		note.Pitch = pitch
		note.Velocity = velocity
	} else if r.onNote != nil {
		r.onNote(channel, pitch, r.tick)
	}
	p.count++
}

func (r *reader) noteOff(channel, pitch byte) {
	board := &r.buffers.keyboard[channel]
	k := &board.keys[pitch]
	if k.held > 0 {
		r.release(channel, k, r.tick)
		return
	}
	k.hasStray = true
	k.strayTick = r.tick
	board.hasStrays = true
}

// release counts a note-off in a key's open run, and ends the run's notes if it is the last.
func (r *reader) release(channel byte, k *key, tick int64) {
	k.held--
	k.justStruck = false
	k.afterStray = false
	r.channels[channel].lastEnd = max(r.channels[channel].lastEnd, tick)
	if r.keepNotes {
		k.releases = append(k.releases, tick)
		k.unanswered = k.unanswered[:k.held]
	}
	if k.held > 0 {
		return
	}
	for i, index := range k.notes {
		setEndTick(&r.buffers.notes[channel][index], k.releases[i])
	}
	r.closeRun(channel, k)
}

func (r *reader) closeRun(channel byte, k *key) {
	k.held = 0
	k.notes = k.notes[:0]
	k.releases = k.releases[:0]
	k.unanswered = k.unanswered[:0]
	r.buffers.keyboard[channel].openRuns--
}

// endWithNoLength takes the stray before a key's only note as that note's own release.
func (r *reader) endWithNoLength(channel byte, k *key) {
	r.hasUnpairedNotes = true
	r.repairs.add(len(r.tracks), k.struck, "a note-off comes just before its note-on", "gave the note no length")
	r.release(channel, k, k.struck)
}

// allNotesOff ends the open runs of a channel now.
func (r *reader) allNotesOff(channel byte) {
	board := &r.buffers.keyboard[channel]
	for pitch := 0; pitch < pitchCount && board.openRuns > 0; pitch++ {
		if k := &board.keys[pitch]; k.held > 0 {
			r.endOpenRun(channel, k)
		}
	}
}

// finishNotes ends the notes that a track leaves sounding, and clears the keys for the next track.
func (r *reader) finishNotes() {
	for channel := range byte(channelCount) {
		board := &r.buffers.keyboard[channel]
		if board.openRuns == 0 && !board.hasStrays {
			continue
		}
		for pitch := range board.keys {
			k := &board.keys[pitch]
			k.hasStray = false
			if k.afterStray {
				r.endWithNoLength(channel, k)
			} else if k.held > 0 {
				r.reportUnreleased(channel, k)
				r.endOpenRun(channel, k)
			}
		}
		board.hasStrays = false
	}
}

func (r *reader) reportUnreleased(channel byte, k *key) {
	if len(r.tracks) == r.file.cutTrack {
		return // the cut is reported, and is the cause
	}
	const message, done = "a note is never released", "ended it at the next note-on or note-off of its pitch, or with the track"
	for _, index := range k.unanswered {
		r.repairs.add(len(r.tracks), r.buffers.notes[channel][index].Tick, message, done)
	}
}

// endOpenRun ends the notes of a run that lacks note-offs. None lasts past the current tick.
func (r *reader) endOpenRun(channel byte, k *key) {
	if r.literal {
		for k.held > 0 {
			r.release(channel, k, r.tick)
		}
		return
	}
	r.hasUnpairedNotes = true
	k.afterStray = false
	if k.justStruck {
		r.channels[channel].lastEnd = r.tick
	}
	notes := r.buffers.notes[channel]
	releases := k.releases
	unanswered := k.unanswered
	nextStrike := 0 // the place in k.notes of the first note that starts later than this one
	for _, index := range k.notes {
		note := &notes[index]
		if len(unanswered) == 0 || unanswered[0] != index {
			setEndTick(note, releases[0])
			releases = releases[1:]
			continue
		}
		unanswered = unanswered[1:]
		end := r.tick
		for nextStrike < len(k.notes) && notes[k.notes[nextStrike]].Tick <= note.Tick {
			nextStrike++
		}
		if nextStrike < len(k.notes) {
			end = notes[k.notes[nextStrike]].Tick
		}
		if len(releases) > 0 { // the earlier notes have taken every release that came before this one
			end = min(end, releases[0])
		}
		setEndTick(note, end)
	}
	r.closeRun(channel, k)
}
