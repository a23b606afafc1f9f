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

// keyboard is the keys of one channel, and what has been played on them.
type keyboard struct {
	keys      [pitchCount]key
	openRuns  int
	hasStrays bool
	part      part         // what has been played in the track that is being read
	notes     []chart.Note // of that part, if notes are kept
}

// key is the state of one pitch of one channel.
type key struct {
	struck     int64 // the tick of the latest note-on
	held       int32 // note-ons minus note-offs, in the open run
	justStruck bool  // no note-off has come since the latest note-on

	// A stray is a note-off that finds nothing to end. Some sequencers write a note of no length as a stray and
	// then a note-on, on one tick. Others write a stray before a note that has a note-off of its own.
	hasStray   bool
	strayTick  int64
	afterStray bool // the open run is one note-on that came on the tick of a stray

	// Notes are named by their index in the keyboard's notes, and only if they are kept.
	first    int32 // of the open run
	isListed bool  // the open run is in run; most runs are one note, and need no lists
	run      *run
}

// run lists the events of one run.
type run struct {
	notes      []int32
	releases   []int64 // ticks
	unanswered []int32 // a stack: each note-off takes off the newest
}

func (r *reader) countNote() {
	r.noteCount++
	if r.noteCount > limit.Notes {
		r.err = limit.ErrNotes
	}
}

func (r *reader) noteOn(board *keyboard, pitch, velocity byte) {
	k := &board.keys[pitch]
	if k.afterStray {
		r.endWithNoLength(board, k)
	}
	if k.held == 0 {
		board.openRuns++
		k.afterStray = k.hasStray && k.strayTick == r.tick && !r.literal
	}
	k.held++
	k.struck = r.tick
	k.justStruck = true

	p := &board.part
	if p.count == 0 {
		p.firstStart = r.tick
	}
	p.lastStart = r.tick
	p.drumHits.add(pitch)
	if r.keepNotes {
		if k.held == 1 {
			k.first = int32(p.count)
		} else {
			run := k.listRun()
			run.notes = append(run.notes, int32(p.count))
			run.unanswered = append(run.unanswered, int32(p.count))
		}
		board.notes = append(board.notes, chart.Note{})
		note := &board.notes[len(board.notes)-1] // filled in place, which is much faster than copying it in
		note.Tick = r.tick
		note.Pitch = pitch
		note.Velocity = velocity
	} else if r.onNote != nil {
		r.onNote(p.channel, pitch, r.tick)
	}
	p.count++
}

func (r *reader) noteOff(board *keyboard, pitch byte) { r.release(board, &board.keys[pitch], r.tick) }

// keepReleaseVelocity notes the velocity of a note-off that is about to end a note, unless several overlap on its key.
func (board *keyboard) keepReleaseVelocity(pitch, velocity byte) {
	k := &board.keys[pitch]
	if k.held == 0 || k.isListed {
		return
	}
	p := &board.part
	p.releaseVelocities = append(p.releaseVelocities, make([]uint8, p.count-len(p.releaseVelocities))...)
	p.releaseVelocities[k.first] = velocity
}

// release counts a note-off in a key's open run, and ends the run's notes if it is the last.
// With no open run, the note-off is a stray.
func (r *reader) release(board *keyboard, k *key, tick int64) {
	if k.held == 0 {
		k.hasStray = true
		k.strayTick = tick
		board.hasStrays = true
		return
	}
	k.held--
	k.justStruck = false
	k.afterStray = false
	if k.held == 0 {
		board.openRuns--
	}
	if !r.keepNotes {
		board.part.lastEnd = max(board.part.lastEnd, tick)
		return
	}
	notes := board.notes
	if !k.isListed {
		setEndTick(&notes[k.first], tick)
		return
	}
	run := k.run
	run.releases = append(run.releases, tick)
	run.unanswered = run.unanswered[:k.held]
	if k.held == 0 {
		run.endNotes(notes, tick)
		k.isListed = false
	}
}

// listRun returns the lists of the key's open run, which it starts if the run has been one note until now.
func (k *key) listRun() *run {
	if k.run == nil {
		k.run = new(run)
	}
	if !k.isListed {
		k.isListed = true
		k.run.notes = append(k.run.notes[:0], k.first)
		k.run.unanswered = append(k.run.unanswered[:0], k.first)
		k.run.releases = k.run.releases[:0]
	}
	return k.run
}

// endWithNoLength takes the stray before a key's only note as that note's own release.
func (r *reader) endWithNoLength(board *keyboard, k *key) {
	r.hasUnpairedNotes = true
	r.repairs.add(len(r.tracks), k.struck, "a note-off comes just before its note-on", "gave the note no length")
	r.release(board, k, k.struck)
}

// allNotesOff ends the open runs of a channel now.
func (r *reader) allNotesOff(board *keyboard) {
	for pitch := 0; pitch < pitchCount && board.openRuns > 0; pitch++ {
		if k := &board.keys[pitch]; k.held > 0 {
			r.endOpenRun(board, k)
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
				r.endWithNoLength(board, k)
			} else if k.held > 0 {
				r.reportUnreleased(board, k)
				r.endOpenRun(board, k)
			}
		}
		board.hasStrays = false
	}
}

func (r *reader) reportUnreleased(board *keyboard, k *key) {
	if !r.keepNotes || len(r.tracks) == r.file.cutTrack { // a cut is reported itself, and is the cause
		return
	}
	const message, done = "a note is never released", "ended it at the next note-on or note-off of its pitch, or with the track"
	for _, index := range k.listRun().unanswered {
		r.repairs.add(len(r.tracks), board.notes[index].Tick, message, done)
	}
}

// endOpenRun ends the notes of a run that lacks note-offs. None lasts past the current tick.
func (r *reader) endOpenRun(board *keyboard, k *key) {
	if r.literal {
		for k.held > 0 {
			r.release(board, k, r.tick)
		}
		return
	}
	r.hasUnpairedNotes = true
	k.afterStray = false
	if k.justStruck {
		board.part.lastEnd = r.tick
	}
	if r.keepNotes {
		k.listRun().endNotes(board.notes, r.tick)
	}
	k.isListed = false
	k.held = 0
	board.openRuns--
}

// endNotes gives the run's releases to its answered notes in order. A note that was never answered
// ends at the next note-on or note-off of its pitch, or else at the tick now.
func (run *run) endNotes(notes []chart.Note, now int64) {
	releases := run.releases
	unanswered := run.unanswered
	later := run.notes // those that start after the unanswered note in hand
	for _, index := range run.notes {
		note := &notes[index]
		if len(unanswered) == 0 || unanswered[0] != index {
			setEndTick(note, releases[0])
			releases = releases[1:]
			continue
		}
		unanswered = unanswered[1:]
		for len(later) > 0 && notes[later[0]].Tick <= note.Tick {
			later = later[1:]
		}
		end := now
		if len(later) > 0 {
			end = notes[later[0]].Tick
		}
		if len(releases) > 0 { // the earlier notes have taken every release that came before this one
			end = min(end, releases[0])
		}
		setEndTick(note, end)
	}
}
