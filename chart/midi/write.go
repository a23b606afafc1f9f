package midi

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// What the numbers of a file can hold.
const (
	longestDelta   = 1<<28 - 1
	longestQuarter = (1<<24 - 1) * time.Microsecond
	finestDivision = 1<<15 - 1
)

// usualDivision is the ticks to a quarter note that most programs write.
const usualDivision = 480

// keyVelocity is how hard written notes are struck.
const keyVelocity = 100

// Writable returns the grid nearest to grid that a file can hold, with at least the usual resolution.
func Writable(grid chart.Grid) chart.Grid {
	scale := (usualDivision + grid.Resolution - 1) / grid.Resolution
	resolution := min(grid.Resolution*scale, finestDivision)
	tempos, metres := slices.Clone(grid.Tempos), slices.Clone(grid.Metres)
	for i := range tempos {
		t := &tempos[i]
		t.Tick = t.Tick * resolution / grid.Resolution
		t.Quarter = min(max(t.Quarter.Round(time.Microsecond), time.Microsecond), longestQuarter)
	}
	for i := range metres {
		metres[i].Tick = metres[i].Tick * resolution / grid.Resolution
	}
	return chart.NewGrid(resolution, tempos, metres)
}

// Write returns a format 1 file: a track of the title, the sections and the grid, which must be
// Writable, and then the given tracks.
func Write(title string, sections []chart.Section, grid chart.Grid, tracks ...Track) []byte {
	conductor := append([]Event{metaEvent(0, metaTrackName, []byte(title))}, gridEvents(grid.Tempos, grid.Metres)...)
	for _, s := range sections {
		conductor = append(conductor, metaEvent(grid.Tick(s.Time), metaMarker, []byte(s.Name)))
	}
	c := container{division: binary.BigEndian.AppendUint16(nil, uint16(grid.Resolution)), tracks: [][]byte{encode(conductor, nil, 0)}}
	return c.join(tracks)
}

// Append returns the file in data with more tracks. Its own keep their places and their bytes.
// The result is of format 1, so the tracks of a format 2 file each gain an opening that waits for their turn.
func Append(data []byte, tracks ...Track) ([]byte, error) {
	c, err := splitChunks(data, new(repairs))
	if err != nil {
		return nil, err
	}
	c, err = c.inTurn()
	if err != nil {
		return nil, err
	}
	if len(c.tracks)+len(tracks) > mostTracks {
		return nil, errTracks
	}
	return c.join(tracks), nil
}

// Delay returns the file in data, whose grid is given, with everything some ticks later.
// The opening tempo and metre fill the gap.
func Delay(data []byte, grid chart.Grid, ticks int64) ([]byte, error) {
	c, err := splitChunks(data, new(repairs))
	if err != nil {
		return nil, err
	}
	for i, events := range c.tracks {
		var opening []byte
		if i == 0 {
			for _, e := range gridEvents(grid.Tempos[:1], grid.Metres[:1]) {
				opening = append(append(opening, 0), e.Body...)
			}
		}
		heading := headingLength(events)
		delta, next := readVarint(events, heading)
		c.tracks[i] = slices.Concat(events[:heading], appendDelta(opening, delta+ticks), events[next:])
	}
	return c.join(nil), nil
}

// headingLength returns how many bytes open a track with meta events that belong at tick zero:
// all but its texts, lyrics and markers.
func headingLength(events []byte) int {
	i := 0
	for i+3 < len(events) && events[i] == 0 && events[i+1] == meta {
		length, start := readVarint(events, i+3)
		if kind := events[i+2]; start+int(length) >= len(events) || kind == metaText || kind == metaLyric || kind == metaMarker {
			break
		}
		i = start + int(length)
	}
	return i
}

func (c container) join(more []Track) []byte {
	tracks := slices.Clone(c.tracks)
	for _, t := range more {
		tracks = append(tracks, t.encode())
	}
	header := append(binary.BigEndian.AppendUint16([]byte{0, 1}, uint16(len(tracks))), c.division...)
	size := chunkHeading + len(header)
	for _, events := range tracks {
		size += chunkHeading + len(events)
	}
	data := appendChunk(make([]byte, 0, size), "MThd", header)
	for _, events := range tracks {
		data = appendChunk(data, "MTrk", events)
	}
	return append(data, slices.Concat(c.others...)...)
}

func appendChunk(data []byte, tag string, body []byte) []byte {
	return append(binary.BigEndian.AppendUint32(append(data, tag...), uint32(len(body))), body...)
}

// encode returns the bytes of the track. At one tick, notes end before others begin.
func (t Track) encode() []byte {
	events := []Event{metaEvent(0, metaTrackName, []byte(t.Name))}
	for _, e := range t.Texts {
		events = append(events, metaEvent(e.Tick, metaText, e.Body))
	}
	for _, e := range t.SysEx {
		events = append(events, Event{e.Tick, appendSized([]byte{sysEx}, e.Body)})
	}
	strokes := make([]stroke, 0, 2*len(t.Keys))
	for _, k := range t.Keys {
		strokes = append(strokes, stroke(k.Tick<<8)|down|stroke(k.Pitch), stroke(max(k.End, k.Tick+1)<<8)|stroke(k.Pitch))
	}
	return encode(events, strokes, t.Channel)
}

// stroke is a key going down or up. It is one number, as a track may have millions:
// the tick, then a byte of down and the pitch.
type stroke int64

const down stroke = 1 << 7

func gridEvents(tempos []chart.Tempo, metres []chart.Metre) (events []Event) {
	const clocksPerClick, thirtySecondsPerQuarter = 24, 8
	for _, m := range metres {
		unit := byte(bits.Len(uint(m.Unit)) - 1)
		events = append(events, metaEvent(m.Tick, metaMetre, []byte{byte(m.Beats), unit, clocksPerClick, thirtySecondsPerQuarter}))
	}
	for _, t := range tempos {
		micros := binary.BigEndian.AppendUint32(nil, uint32(t.Quarter.Microseconds()))
		events = append(events, metaEvent(t.Tick, metaTempo, micros[1:]))
	}
	return events
}

func metaEvent(tick int64, kind byte, body []byte) Event {
	return Event{tick, appendSized([]byte{meta, kind}, body)}
}

// encode returns the bytes of a track of whole messages and of strokes, which it puts in time order.
func encode(events []Event, strokes []stroke, channel uint8) []byte {
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Compare(a.Tick, b.Tick) })
	slices.Sort(strokes)
	const strokeBytes = 5 // nearly always enough
	data := make([]byte, 0, strokeBytes*len(strokes))
	var last int64
	add := func(tick int64, message ...byte) { data, last = append(appendDelta(data, tick-last), message...), tick }
	for len(events)+len(strokes) > 0 {
		if len(strokes) == 0 || len(events) > 0 && events[0].Tick <= int64(strokes[0]>>8) {
			add(events[0].Tick, events[0].Body...)
			events = events[1:]
			continue
		}
		s := strokes[0]
		if strokes = strokes[1:]; s&down != 0 {
			add(int64(s>>8), noteOn|channel, byte(s&^down), keyVelocity)
		} else {
			add(int64(s>>8), noteOff|channel, byte(s), 0)
		}
	}
	return append(data, 0, meta, metaEndOfTrack, 0)
}

// encodeEvents returns the bytes of events, without an End of Track.
func encodeEvents(events []Event) []byte {
	const endOfTrackBytes = 4
	data := encode(events, nil, 0)
	return data[:len(data)-endOfTrackBytes]
}

// appendDelta bridges a rest that is too long for one event with empty texts.
func appendDelta(data []byte, ticks int64) []byte {
	for ; ticks > longestDelta; ticks -= longestDelta {
		data = append(appendVarint(data, longestDelta), meta, metaText, 0)
	}
	return appendVarint(data, ticks)
}

func appendSized(data, body []byte) []byte {
	return append(appendVarint(data, int64(len(body))), body...)
}

func appendVarint(data []byte, value int64) []byte {
	for shift := (bits.Len64(uint64(value)) - 1) / 7 * 7; shift > 0; shift -= 7 {
		data = append(data, byte(value>>shift)|0x80)
	}
	return append(data, byte(value)&0x7F)
}
