package midi

import (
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
	name, instrument []byte
	port             uint8
	notes            []chart.Note
	controls         []chart.Control
	perChannel       [16]int // notes
}

// sounding is the queue of one key's notes that have not ended, as indices into the track's notes
// plus one. While a note waits there, its Length links to the next. The oldest note ends first.
type sounding struct{ first, last int32 }

func (r *reader) begin(channel, pitch, velocity byte) {
	t := &r.track
	if t.notes == nil {
		t.notes = make([]chart.Note, 0, r.trackSize/bytesPerNote+1)
	}
	t.notes = append(t.notes, chart.Note{Tick: r.tick, Part: int32(channel), Pitch: pitch, Velocity: velocity})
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

// bytesPerNote is about the least that a note and its ending take in a file.
const bytesPerNote = 7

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

func (r *reader) control(message [3]byte) {
	r.track.controls = append(r.track.controls, chart.Control{Time: time.Duration(r.tick), Port: r.track.port, Message: message})
	if message[0]&0xF0 == controlChange && (message[1] == allSoundOff || message[1] == allNotesOff) {
		r.endAll(message[0] & 15)
	}
}

func (r *reader) sysEx(body []byte) {
	r.control([3]byte{sysEx})
	r.track.controls[len(r.track.controls)-1].SysEx = int32(len(r.sysExBodies))
	r.sysExBodies = append(r.sysExBodies, append([]byte(nil), body...)) // a copy lets the file's bytes go
}

// readTrack reads the next track and ends the notes that it leaves sounding.
func (r *reader) readTrack(data []byte) {
	r.track, r.tick, r.trackSize = track{}, 0, len(data)
	r.scan(data)
	if r.open > 0 {
		r.repair("notes are never released", "ended them with the track")
		for channel := range byte(16) {
			r.endAll(channel)
		}
	}
	r.tracks = append(r.tracks, r.track)
}

// channelNotes returns the track's notes channel by channel.
func (t *track) channelNotes() (channels [16][]chart.Note) {
	for channel, count := range t.perChannel {
		if count == len(t.notes) {
			channels[channel] = t.notes
			return channels
		}
		channels[channel] = make([]chart.Note, 0, count)
	}
	for _, note := range t.notes {
		channels[note.Part] = append(channels[note.Part], note)
	}
	return channels
}
