package midi

import (
	"encoding/binary"
	"iter"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// Retime returns the file in data with the tempos of grid in place of its own, and its metres too if they differ.
// The grid counts in the file's ticks, as the song's FileGrid does, and its quarter notes are rounded to microseconds.
// Every other event keeps its tick and its order, so notes keep their lengths in beats, in lane tracks too.
// The first track gains the changes, and tracks that had none keep their bytes.
func Retime(data []byte, grid chart.Grid) ([]byte, error) {
	file, err := splitInTurn(data)
	if err != nil {
		return nil, err
	}
	old, err := survey(file)
	if err != nil {
		return nil, err
	}
	if len(file.tracks) == 0 {
		return data, nil
	}
	var metres []chart.Metre
	if !slices.Equal(grid.Metres, old.grid.Metres) {
		metres = grid.Metres
	}
	isReplaced := func(kind byte, _ []byte) bool { return kind == metaTempo || kind == metaMetre && metres != nil }
	tempos := slices.Clone(grid.Tempos)
	for i := range tempos {
		tempos[i].Quarter = writableQuarter(tempos[i].Quarter)
	}
	added := gridMessages(tempos, metres)
	sortByTick(added)
	for i, track := range file.tracks {
		file.tracks[i] = replaceMeta(track, isReplaced, added)
		added = nil
	}
	file.division = binary.BigEndian.AppendUint16(nil, uint16(file.resolution)) // SMPTE timing would ignore the tempos
	return file.join(nil), nil
}

// splitInTurn returns the chunks of a file, as those of format 1.
func splitInTurn(data []byte) (container, error) {
	file, err := splitChunks(data, new(repairs))
	if err != nil {
		return file, err
	}
	return file.inTurn()
}

// replaceMeta is replaceEvents for a drop that looks only at meta events.
func replaceMeta(track []byte, drop func(kind byte, body []byte) bool, added []timedMessage) []byte {
	return replaceEvents(track, func(e rawEvent) bool { return e.status == meta && drop(e.kind, e.body) }, added)
}

// replaceEvents returns a track without the events that drop reports, and with messages that are in the order of
// their ticks. Each comes before the track's own events on its tick, except for the track's name.
// If that changes nothing, it returns the track itself.
func replaceEvents(track []byte, drop func(rawEvent) bool, added []timedMessage) []byte {
	changed := len(added) > 0
	rewritten := make([]byte, 0, len(track))
	var tick, end int64
	var running byte
	write := func(at int64, status byte, rest []byte) {
		rewritten = appendDelta(rewritten, at-tick)
		if status != running || status >= gm.SystemExclusive {
			rewritten = append(rewritten, status)
		}
		rewritten = append(rewritten, rest...)
		tick = at
		running = status
	}
	for e := range rawEvents(track) {
		end = e.tick
		isMeta := e.status == meta
		if isMeta && e.kind == metaEndOfTrack || drop(e) {
			changed = changed || e.kind != metaEndOfTrack
			continue
		}
		isName := isMeta && e.kind == metaTrackName
		for len(added) > 0 && (added[0].tick < e.tick || added[0].tick == e.tick && !isName) {
			write(added[0].tick, added[0].message[0], added[0].message[1:])
			added = added[1:]
		}
		write(e.tick, e.status, e.rest)
	}
	if !changed {
		return track
	}
	for _, m := range added {
		write(m.tick, m.message[0], m.message[1:])
	}
	write(max(tick, end), meta, []byte{metaEndOfTrack, 0})
	return rewritten
}

// appendDelta is encodeDelta without its cost for the usual short delta.
func appendDelta(data []byte, ticks int64) []byte {
	switch {
	case ticks < 1<<7:
		return append(data, byte(ticks))
	case ticks < 1<<14:
		return append(data, byte(ticks>>7)|0x80, byte(ticks)&0x7F)
	}
	return append(data, encodeDelta(ticks)...)
}

// rawEvent is one event of a track, as it is written there.
type rawEvent struct {
	tick   int64
	status byte   // even where the file leaves it to running status
	rest   []byte // all that follows the status
	kind   byte   // of a meta event
	body   []byte // of a meta or SysEx event
}

// rawEvents yields the whole events of a track, up to its End of Track. It skips what reader.scan skips.
func rawEvents(track []byte) iter.Seq[rawEvent] {
	return func(yield func(rawEvent) bool) {
		var tick int64
		var running byte
		for i := 0; i < len(track); {
			delta, start := readVarint(track, i)
			if start >= len(track) {
				return
			}
			tick += delta
			e := rawEvent{tick: tick, status: running}
			if track[start] >= 0x80 {
				e.status = track[start]
				start++
			}
			if e.status < gm.SystemExclusive {
				running = e.status
			}
			i = e.cut(track, start)
			isStray := e.status == 0 || e.status > gm.SystemExclusive && e.status != sysExEscape && e.status != meta
			if i > len(track) || !isStray && !yield(e) || e.kind == metaEndOfTrack {
				return
			}
		}
	}
}

// cut fills in an event whose status is known, and whose other bytes begin at start.
// It returns where the event ends, which is past the end of the track if it is cut short.
func (e *rawEvent) cut(track []byte, start int) (end int) {
	body := start
	sized := func(at int) {
		var length int64
		length, body = readVarint(track, at)
		end = max(body, at+1) + int(length)
	}
	switch kind := e.status & 0xF0; {
	case e.status == meta:
		sized(start + 1)
	case e.status == gm.SystemExclusive || e.status == sysExEscape:
		sized(start)
	case kind == gm.SystemExclusive:
		end = start + systemDataBytes[e.status&15]
	case kind == gm.ProgramChange || kind == gm.ChannelPressure || e.status == 0:
		end = start + 1
	default:
		end = start + 2
	}
	if end > len(track) {
		return end
	}
	e.rest = track[start:end]
	e.body = track[body:end]
	if e.status == meta {
		e.kind = track[start]
	}
	return end
}
