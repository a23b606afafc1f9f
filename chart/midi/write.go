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
	c := container{division: binary.BigEndian.AppendUint16(nil, uint16(grid.Resolution)), tracks: [][]byte{encode(conductor)}}
	return c.join(tracks)
}

// Append returns the file in data with more tracks. Its own keep their places and their bytes.
func Append(data []byte, tracks ...Track) ([]byte, error) {
	c, err := split(data, new(repairs))
	if err != nil {
		return nil, err
	}
	return c.join(tracks), nil
}

// Delay returns the file in data, whose grid is given, with everything some ticks later.
// The opening tempo and metre fill the gap.
func Delay(data []byte, grid chart.Grid, ticks int64) ([]byte, error) {
	c, err := split(data, new(repairs))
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
		delta, next := varint(events, heading)
		c.tracks[i] = slices.Concat(events[:heading], appendDelta(opening, delta+ticks), events[next:])
	}
	return c.join(nil), nil
}

// headingLength returns how many bytes open a track with meta events that belong at tick zero:
// all but its texts, lyrics and markers.
func headingLength(events []byte) int {
	i := 0
	for i+3 < len(events) && events[i] == 0 && events[i+1] == meta {
		length, start := varint(events, i+3)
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
		tracks = append(tracks, encode(t.events()))
	}
	header := append(binary.BigEndian.AppendUint16([]byte{0, 1}, uint16(len(tracks))), c.division...)
	data := appendChunk(nil, "MThd", header)
	for _, events := range tracks {
		data = appendChunk(data, "MTrk", events)
	}
	return append(data, slices.Concat(c.others...)...)
}

func appendChunk(data []byte, tag string, body []byte) []byte {
	return append(binary.BigEndian.AppendUint32(append(data, tag...), uint32(len(body))), body...)
}

// events returns the track as whole messages. At one tick, notes end before others begin.
func (t Track) events() []Event {
	events := []Event{metaEvent(0, metaTrackName, []byte(t.Name))}
	for _, e := range t.Texts {
		events = append(events, metaEvent(e.Tick, metaText, e.Body))
	}
	for _, e := range t.SysEx {
		events = append(events, Event{e.Tick, appendSized([]byte{sysEx}, e.Body)})
	}
	for _, k := range t.Keys {
		events = append(events, Event{max(k.End, k.Tick+1), []byte{noteOff | t.Channel, k.Pitch, 0}})
	}
	for _, k := range t.Keys {
		events = append(events, Event{k.Tick, []byte{noteOn | t.Channel, k.Pitch, keyVelocity}})
	}
	return events
}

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

// encode returns the bytes of a track of whole messages, which it puts in time order.
func encode(events []Event) []byte {
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Compare(a.Tick, b.Tick) })
	var data []byte
	var tick int64
	for _, e := range events {
		data, tick = append(appendDelta(data, e.Tick-tick), e.Body...), e.Tick
	}
	return append(data, 0, meta, metaEndOfTrack, 0)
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
