package midi

import "github.com/stavefall/stavefall/internal/gm"

// The status bytes that only a file has. Package gm names the others.
const (
	sysExEscape = 0xF7
	meta        = 0xFF
)

// scan finds the events of one track and hands each to the reader. Every byte of a file goes
// through this loop, so it decodes channel messages itself and allocates nothing.
func (r *reader) scan(data []byte) {
	keyboards := &r.buffers.keyboard
	var running byte   // the status that a message without one of its own repeats
	cancelled := false // by the standard, a meta or SysEx event ends running status
	for i := 0; i < len(data) && r.err == nil; {
		delta := int64(data[i])
		if delta < 0x80 {
			i++
		} else {
			delta, i = readVarint(data, i)
		}
		if i >= len(data) {
			break
		}
		r.tick += delta
		status := data[i]
		switch {
		case status >= gm.SystemExclusive:
			i = r.scanSystem(data, i)
			cancelled = true
			continue
		case status >= 0x80:
			running = status
			i++
		case running == 0:
			r.repair("a data byte comes before any status byte", "skipped it")
			i++
			continue
		case cancelled:
			r.repair("running status carries on after a SysEx or meta event", "kept it running")
		}
		cancelled = false
		kind := running & 0xF0
		size := 2
		if kind == gm.ProgramChange || kind == gm.ChannelPressure {
			size = 1
		}
		if i+size > len(data) {
			r.reportCutEvent()
			break
		}
		first, second := data[i], data[i+size-1]
		i += size
		if first|second >= 0x80 {
			r.repair("a data byte is above 127", "took it as 127")
			first, second = min(first, 127), min(second, 127)
		}
		switch {
		case kind != gm.NoteOn && kind != gm.NoteOff:
			r.control(running, first, second)
		case kind == gm.NoteOn && second > 0:
			r.countNote()
			if r.countOnly {
				keyboards[running&15].part.count++
			} else {
				r.noteOn(&keyboards[running&15], first, second)
			}
		case !r.countOnly:
			if r.track.laneName != nil && r.keepNotes {
				keyboards[running&15].keepReleaseVelocity(first, second)
			}
			r.noteOff(&keyboards[running&15], first)
		}
	}
}

// scanSystem reads the event at data[i], whose status is F0 or above. It returns where the next
// event starts, which is len(data) if the track has ended.
func (r *reader) scanSystem(data []byte, i int) (next int) {
	switch status := data[i]; status {
	case meta:
		if i+1 >= len(data) {
			r.reportCutEvent()
			return len(data)
		}
		kind := data[i+1]
		body, next := r.sizedBody(data, i+2)
		if kind != metaEndOfTrack {
			r.meta(kind, body)
			return next
		}
		if next < len(data) {
			r.repair("events follow End of Track", "ignored them")
		}
		return len(data)
	case gm.SystemExclusive, sysExEscape:
		body, next := r.sizedBody(data, i+1)
		if status == gm.SystemExclusive {
			r.sysEx(body)
		}
		return next
	default:
		r.repair("a status byte from F1 to FE does not belong in a file", "skipped the message")
		return i + 1 + systemDataBytes[status&15]
	}
}

// systemDataBytes is how many bytes follow each status from F0 to FF on a MIDI cable.
var systemDataBytes = [16]int{1: 1, 2: 2, 3: 1}

// sizedBody returns the bytes that the length at data[i] announces, and where they end.
func (r *reader) sizedBody(data []byte, i int) (body []byte, next int) {
	length, start := readVarint(data, i)
	if length > int64(len(data)-start) {
		r.reportCutEvent()
		return nil, len(data)
	}
	end := start + int(length)
	return data[start:end], end
}

func (r *reader) reportCutEvent() {
	if len(r.tracks) != r.file.cutTrack { // else the cut in the file is reported
		r.repair("the track is cut short in the middle of an event", "kept what comes before")
	}
}

// readVarint reads a variable-length quantity, which has at most four bytes.
func readVarint(data []byte, i int) (value int64, next int) {
	end := min(i+4, len(data))
	for i < end {
		b := data[i]
		i++
		value = value<<7 | int64(b&0x7F)
		if b < 0x80 {
			break
		}
	}
	return value, i
}
