package midi

// Status bytes, and the high halves of those that carry a channel.
const (
	noteOff         = 0x80
	noteOn          = 0x90
	controlChange   = 0xB0
	programChange   = 0xC0
	channelPressure = 0xD0
	sysEx           = 0xF0
	sysExEscape     = 0xF7
	meta            = 0xFF
)

// scan frames the events of one track and hands each to the reader. This is the loop that
// every byte of a file goes through, so it decodes notes in place and allocates nothing.
func (r *reader) scan(data []byte) {
	var running byte
	cancelled := false // by the standard, a meta or SysEx event ends running status
	for i := 0; i < len(data); {
		delta := int64(data[i])
		if i++; delta >= 0x80 {
			delta, i = varint(data, i-1)
		}
		if i >= len(data) {
			return
		}
		r.tick += delta
		status := data[i]
		switch {
		case status >= sysEx:
			var ended bool
			if i, ended = r.scanSystem(data, i); ended {
				return
			}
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
		kind, size := running&0xF0, 2
		if kind == programChange || kind == channelPressure {
			size = 1
		}
		if i+size > len(data) {
			return
		}
		first, second := data[i], data[i+size-1]
		if i += size; first|second >= 0x80 {
			r.repair("a data byte is above 127", "took it as 127")
			first, second = min(first, 127), min(second, 127)
		}
		switch {
		case kind == noteOn && second > 0:
			r.begin(running&15, first, second)
		case kind == noteOn || kind == noteOff:
			r.end(running&15, first)
		default:
			r.control(running, first, second)
		}
	}
}

// scanSystem reads the event at data[i], whose status is F0 or above.
// It returns where the next one starts, and whether the track has ended.
func (r *reader) scanSystem(data []byte, i int) (next int, ended bool) {
	switch status := data[i]; status {
	case meta:
		if i+1 >= len(data) {
			return len(data), true
		}
		kind := data[i+1]
		body, next := r.sized(data, i+2)
		if kind == metaEndOfTrack {
			if next < len(data) {
				r.repair("events follow End of Track", "ignored them")
			}
			return next, true
		}
		r.meta(kind, body)
		return next, false
	case sysEx, sysExEscape:
		body, next := r.sized(data, i+1)
		if status == sysEx {
			r.sysEx(body)
		}
		return next, false
	default:
		r.repair("a status byte from F1 to FE does not belong in a file", "skipped the message")
		return i + 1 + systemDataBytes[status&15], false
	}
}

// systemDataBytes is how many bytes follow each status from F0 to FF on a MIDI cable.
var systemDataBytes = [16]int{1: 1, 2: 2, 3: 1}

// sized returns the bytes that a length at data[i] announces, and where they end.
func (r *reader) sized(data []byte, i int) (body []byte, next int) {
	length, i := varint(data, i)
	if length > int64(len(data)-i) {
		r.repair("an event is longer than the rest of its track", "ended the track there")
		return nil, len(data)
	}
	return data[i : i+int(length)], i + int(length)
}

// varint reads a variable-length quantity, which has at most four bytes.
func varint(data []byte, i int) (value int64, next int) {
	for end := min(i+4, len(data)); i < end; {
		b := data[i]
		value = value<<7 | int64(b&0x7F)
		if i++; b < 0x80 {
			break
		}
	}
	return value, i
}
