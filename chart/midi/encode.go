package midi

import (
	"bytes"
	"cmp"
	"iter"
	"slices"
	"time"

	gomidi "gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/smf"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/internal/merge"
)

const (
	keyVelocity = 100 // of a note that is written with none of its own

	// batchSize is how many events gomidi is handed at a time. It needs several times their encoded
	// size in memory, and a lane track may have millions.
	batchSize = 4096
)

// endOfTrack is the event that closes a track, with its delta of zero.
var endOfTrack = append([]byte{0}, smf.EOT...)

// timedMessage is a message to be written at a tick.
type timedMessage struct {
	tick    int64
	message smf.Message
}

func sortByTick(messages []timedMessage) {
	slices.SortStableFunc(messages, func(a, b timedMessage) int { return cmp.Compare(a.tick, b.tick) })
}

// gridMessages returns the meta events that set the given metres and tempos.
func gridMessages(tempos []chart.Tempo, metres []chart.Metre) (messages []timedMessage) {
	const clocksPerClick, thirtySecondsPerQuarter = 24, 8
	for _, m := range metres {
		signature := smf.MetaTimeSig(uint8(m.Beats), uint8(m.Unit), clocksPerClick, thirtySecondsPerQuarter)
		messages = append(messages, timedMessage{m.Tick, signature})
	}
	for _, t := range tempos {
		messages = append(messages, timedMessage{t.Tick, smf.MetaTempo(t.BPM())})
	}
	return messages
}

// encodeMessages returns the bytes of messages, in the order of their ticks and without an End of Track.
func encodeMessages(messages []timedMessage) []byte {
	sortByTick(messages)
	var e encoder
	for _, m := range messages {
		e.add(m.tick, m.message)
	}
	return e.bytes()
}

// encode returns the bytes of the track. On one tick, texts, SysEx and controls come first, then note-offs, then note-ons.
func (t Track) encode() []byte {
	others := []timedMessage{{0, smf.MetaTrackSequenceName(t.Name)}}
	for _, text := range t.Texts {
		others = append(others, timedMessage{text.Tick, smf.MetaText(string(text.Body))})
	}
	for _, message := range t.SysEx {
		others = append(others, timedMessage{message.Tick, append(smf.Message{gm.SystemExclusive}, message.Body...)})
	}
	for _, message := range t.Controls {
		others = append(others, timedMessage{message.Tick, message.Body})
	}
	sortByTick(others)

	const usualKeyBytes = 10
	e := encoder{encoded: make([]byte, 0, usualKeyBytes*len(t.Keys))}
	for s := range strokesOf(t.Keys) {
		for len(others) > 0 && others[0].tick <= s.tick {
			e.add(others[0].tick, others[0].message)
			others = others[1:]
		}
		e.add(s.tick, noteMessage(t.Channel, s))
	}
	for _, m := range others {
		e.add(m.tick, m.message)
	}
	return append(e.bytes(), endOfTrack...)
}

// stroke is a key going down or up.
type stroke struct {
	tick            int64
	pitch, velocity uint8
	down            bool
}

// order is what strokes are sorted by: the tick, with a press half a tick after a release.
func (s *stroke) order() time.Duration {
	if s.down {
		return time.Duration(2*s.tick + 1)
	}
	return time.Duration(2 * s.tick)
}

// strokesOf yields the strokes of keys by tick, then releases first, then by pitch. Every key lasts at least a tick.
// The keys of one pitch are nearly always in order already, so merging the pitches is much faster than one sort.
func strokesOf(keys []Key) iter.Seq[stroke] {
	var counts [pitchCount]int
	for _, k := range keys {
		counts[k.Pitch]++
	}
	runs := make([][]stroke, pitchCount)
	for pitch, count := range counts {
		runs[pitch] = make([]stroke, 0, 2*count)
	}
	for _, k := range keys {
		down := stroke{tick: k.Tick, pitch: k.Pitch, velocity: cmp.Or(k.Velocity, keyVelocity), down: true}
		up := stroke{tick: max(k.End, k.Tick+1), pitch: k.Pitch, velocity: k.ReleaseVelocity}
		runs[k.Pitch] = append(runs[k.Pitch], down, up)
	}
	for _, run := range runs {
		slices.SortFunc(run, func(a, b stroke) int { return cmp.Compare(a.order(), b.order()) })
	}
	return merge.Seq(runs, (*stroke).order)
}

// encoder has gomidi encode the events of one track.
type encoder struct {
	encoded []byte
	batch   smf.Track // not yet encoded
	tick    int64     // of the last event
	file    bytes.Buffer
}

// noteMessage returns the note-on or the note-off of a stroke.
func noteMessage(channel uint8, s stroke) smf.Message {
	if s.down {
		return smf.Message(gomidi.NoteOn(channel, s.pitch, s.velocity))
	}
	return smf.Message(gomidi.NoteOffVelocity(channel, s.pitch, s.velocity))
}

// add appends a message, which must not be earlier than the last.
func (e *encoder) add(tick int64, message smf.Message) {
	for tick-e.tick > longestDelta { // a rest too long for one event is bridged with empty texts
		e.add(e.tick+longestDelta, smf.MetaText(""))
	}
	e.batch = append(e.batch, smf.Event{Delta: uint32(tick - e.tick), Message: message})
	e.tick = tick
	if len(e.batch) >= batchSize {
		e.flush()
	}
}

// bytes returns all the events so far, without an End of Track.
func (e *encoder) bytes() []byte {
	e.flush()
	return e.encoded
}

// flush encodes the batch. Gomidi writes only whole files, so the events are cut out of a file of one track.
func (e *encoder) flush() {
	e.batch.Close(0)
	file := smf.New()
	file.NoRunningStatus = true
	file.Tracks = []smf.Track{e.batch}
	e.file.Reset()
	_, _ = file.WriteTo(&e.file) // it fails only with no track, or if the buffer does
	const firstEvent = chunkHeaderSize + fileHeaderSize + chunkHeaderSize
	e.encoded = append(e.encoded, e.file.Bytes()[firstEvent:e.file.Len()-len(endOfTrack)]...)
	e.batch = e.batch[:0]
}
