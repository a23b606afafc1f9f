package gm

// System exclusive messages, each as its maker's byte and the bytes after the device number.
const (
	gmOn      = "\x7E\x09\x01"
	gm2On     = "\x7E\x09\x03"
	gsReset   = "\x41\x42\x12\x40\x00\x7F"
	gsModeSet = "\x41\x42\x12\x00\x00\x7F"
	xgOn      = "\x43\x4C\x00\x00\x7E"
	xgReset   = "\x43\x4C\x00\x00\x7F"

	// These two go on with a part, the address of a parameter, and its value.
	gsPart = "\x41\x42\x12\x40"
	xgPart = "\x43\x4C\x08"
)

// Addresses of a part's parameters.
const (
	gsToneNumber = 0x00 // two values: the bank and the program
	gsRhythmPart = 0x15

	xgBankHigh = 0x01
	xgProgram  = 0x03
	xgPartMode = 0x07
)

var resets = [...]struct {
	pattern  string
	standard standard
}{
	{gmOn, generalMIDI}, {gm2On, generalMIDI},
	{gsReset, rolandGS}, {gsModeSet, rolandGS},
	{xgOn, yamahaXG}, {xgReset, yamahaXG},
}

// MatchSysEx reports whether a message's body, the bytes after its F0, starts with a pattern and has at least
// size bytes more, which it returns. The pattern leaves out the second byte, which is the device's number.
func MatchSysEx(body []byte, pattern string, size int) (data []byte, ok bool) {
	end := len(pattern) + 1
	if len(body) < end+size || body[0] != pattern[0] || string(body[2:end]) != pattern[1:] {
		return nil, false
	}
	return body[end:], true
}

// IsReset reports whether a system exclusive message returns every channel to its first state.
func IsReset(body []byte) bool { return resetTo(body) != unstated }

func resetTo(body []byte) standard {
	for _, reset := range resets {
		if _, ok := MatchSysEx(body, reset.pattern, 0); ok {
			return reset.standard
		}
	}
	return unstated
}

// ObeySysEx applies a system exclusive message that was sent to the channel's port.
func (c *Channel) ObeySysEx(body []byte) {
	if data, ok := MatchSysEx(body, gsPart, 3); ok && data[0] == gsPartAddress(c.number) {
		c.setGSParameter(data[1], data[2:])
	} else if data, ok := MatchSysEx(body, xgPart, 3); ok && data[0] == c.number {
		c.setXGParameter(data[1], data[2])
	} else if standard := resetTo(body); standard != unstated {
		*c = NewChannel(c.number)
		c.standard = standard
	}
}

func (c *Channel) setGSParameter(address byte, values []byte) {
	switch {
	case address == gsRhythmPart:
		c.standard = rolandGS
		c.Assigned = true
		c.setDrums(values[0] != 0)
	case address == gsToneNumber && len(values) >= 2:
		c.standard = rolandGS
		c.selectBank(values[0] & 127)
		c.selectProgram(values[1] & 127)
	}
}

func (c *Channel) setXGParameter(address, value byte) {
	switch address {
	case xgBankHigh:
		c.standard = yamahaXG
		c.selectBank(value & 127)
	case xgProgram:
		c.selectProgram(value & 127)
	case xgPartMode:
		c.standard = yamahaXG
		c.bankSelected = false // the mode overrules an earlier bank
		c.Assigned = true
		c.setDrums(value != 0)
	}
}

// DrumsSysEx returns the body of the GS message that makes a channel drums.
func DrumsSysEx(channel uint8) []byte {
	const device, firstDrumMap, end = 0x10, 1, 0xF7
	part := gsPartAddress(channel)
	checksum := -(0x40 + part + gsRhythmPart + firstDrumMap) & 127
	return []byte{0x41, device, 0x42, 0x12, 0x40, part, gsRhythmPart, firstDrumMap, checksum, end}
}

// gsPartAddress returns the byte by which GS names a channel's part. It counts the drum channel first.
func gsPartAddress(channel uint8) byte {
	const firstPart = 0x10
	switch {
	case channel == DrumChannel:
		return firstPart
	case channel < DrumChannel:
		return firstPart + channel + 1
	}
	return firstPart + channel
}
