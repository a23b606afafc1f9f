package midi

import (
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Controller numbers that the reader acts on.
const (
	bankSelect  = 0
	allSoundOff = 120
	allNotesOff = 123
)

// track is one track as read. Until the tempo map is known its times are ticks: a note's Length
// holds its last tick and its Part its channel, and a control's Time holds its tick.
type track struct {
	name, instrument         []byte
	laneName                 []byte // of its names, the first that could make it a lane track
	port                     uint8
	firstControl, endControl int          // in the reader's scratch
	notes                    []chart.Note // while it is being read
	perChannel               [16]int
	channels                 [16][]chart.Note // once it has been
	count                    int
	lanes                    bool    // it is a lane track, so its notes make no sound
	texts, sysEx             []Event // only if the reader keeps events
}

// sounding is the queue of one key's notes that have not ended, as indices into the track's notes
// plus one. While a note waits there, its Length links to the next. The oldest note ends first.
type sounding struct{ first, last int32 }

func (r *reader) begin(channel, pitch, velocity byte) {
	t := &r.track
	t.notes = append(t.notes, chart.Note{})
	note := &t.notes[len(t.notes)-1] // filled in place: copying bytes just written stalls the processor
	note.Tick, note.Part, note.Pitch, note.Velocity = r.tick, int32(channel), pitch, velocity
	t.perChannel[channel&15]++
	key, n := &r.keys[channel&15][pitch&127], int32(len(t.notes))
	if key.first == 0 {
		key.first = n
	} else {
		t.notes[key.last-1].Length = time.Duration(n)
	}
	key.last = n
	r.open++
}

func (r *reader) end(channel, pitch byte) {
	if key := &r.keys[channel&15][pitch&127]; key.first != 0 {
		note := &r.track.notes[key.first-1]
		key.first, note.Length = int32(note.Length), time.Duration(r.tick)
		r.open--
	}
}

func (r *reader) endAll(channel byte) {
	for pitch := byte(0); pitch < 128 && r.open > 0; pitch++ {
		for r.keys[channel][pitch].first != 0 {
			r.end(channel, pitch)
		}
	}
}

func (r *reader) control(status, first, second byte) {
	r.scratch.controls = append(r.scratch.controls, chart.Control{})
	c := &r.scratch.controls[len(r.scratch.controls)-1]
	c.Time, c.Port, c.Message[0], c.Message[1], c.Message[2] = time.Duration(r.tick), r.track.port, status, first, second
	if status&0xF0 == controlChange && (first == allSoundOff || first == allNotesOff) {
		r.endAll(status & 15)
	}
}

func (r *reader) sysEx(body []byte) {
	if r.keepEvents {
		r.track.sysEx = append(r.track.sysEx, Event{r.tick, body})
	}
	r.control(sysEx, 0, 0)
	r.scratch.controls[len(r.scratch.controls)-1].SysEx = int32(len(r.sysExBodies))
	r.sysExBodies = append(r.sysExBodies, body)
}

const (
	// longTrack is the bytes past which a track is read into room of its own, which is never grown or copied.
	longTrack = 1 << 20
	noteBytes = 6 // the least that a note and its release take
)

// readTrack reads the next track and ends the notes that it leaves sounding.
func (r *reader) readTrack(data []byte) {
	r.track, r.tick = track{notes: r.scratch.notes[:0], firstControl: len(r.scratch.controls)}, 0
	long := len(data) > longTrack
	if long {
		r.track.notes = make([]chart.Note, 0, len(data)/noteBytes)
	}
	r.scan(data)
	if r.open > 0 {
		r.repair("notes are never released", "ended them with the track")
		for channel := range byte(16) {
			r.endAll(channel)
		}
	}
	if !long {
		r.scratch.notes = r.track.notes
	}
	r.track.channels, r.track.endControl = r.track.channelNotes(long), len(r.scratch.controls)
	r.track.count, r.track.notes = len(r.track.notes), nil
	r.tracks = append(r.tracks, r.track)
}

// scratch is the room that tracks are read into. It is kept from file to file,
// because growing it anew costs more than reading does.
type scratch struct {
	notes    []chart.Note
	controls []chart.Control
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// channelNotes returns the track's notes channel by channel: a copy, unless their room is its own.
func (t *track) channelNotes(own bool) (channels [16][]chart.Note) {
	for channel, count := range t.perChannel {
		if count == len(t.notes) {
			if channels[channel] = slices.Clip(t.notes); !own {
				channels[channel] = slices.Clone(t.notes)
			}
			return channels
		}
		channels[channel] = make([]chart.Note, 0, count)
	}
	for _, note := range t.notes {
		channels[note.Part] = append(channels[note.Part], note)
	}
	return channels
}
