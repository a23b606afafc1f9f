package midi

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"gitlab.com/gomidi/midi/v2/smf"

	"github.com/stavefall/stavefall/chart"
)

// The largest values that a file can hold.
const (
	longestDelta     = 1<<28 - 1 // ticks between two events
	longestQuarter   = (1<<24 - 1) * time.Microsecond
	finestResolution = 1<<15 - 1
)

// usualResolution is the ticks to a quarter note that most programs write.
const usualResolution = 480

// Writable returns the grid nearest to grid that a file can hold, with at least the usual resolution.
func Writable(grid chart.Grid) chart.Grid {
	scale := (usualResolution + grid.Resolution - 1) / grid.Resolution
	resolution := min(grid.Resolution*scale, finestResolution)
	tempos := slices.Clone(grid.Tempos)
	for i := range tempos {
		t := &tempos[i]
		t.Tick = t.Tick * resolution / grid.Resolution
		t.Quarter = writableQuarter(t.Quarter)
	}
	metres := slices.Clone(grid.Metres)
	for i := range metres {
		metres[i].Tick = metres[i].Tick * resolution / grid.Resolution
	}
	if metres[0].Tick < 0 { // a file cannot start in the middle of a bar, so a pickup becomes a short bar
		second := metres[0]
		second.Tick = grid.BarTick(2) * resolution / grid.Resolution
		metres[0] = shortBar(metres[0], second.Tick, resolution)
		metres = slices.Insert(metres, 1, second)
	}
	return chart.NewGrid(resolution, tempos, metres)
}

// writableQuarter returns the nearest length of a quarter note that a file can hold.
func writableQuarter(quarter time.Duration) time.Duration {
	return min(max(quarter.Round(time.Microsecond), time.Microsecond), longestQuarter)
}

// shortBar returns the metre of an opening bar of some ticks. If no usual unit fills it exactly, that is
// the full metre, which the next one cuts short.
func shortBar(full chart.Metre, ticks, resolution int64) chart.Metre {
	const shortestUnit = 32
	for unit := int64(full.Unit); unit <= shortestUnit; unit *= 2 {
		if beats := ticks * unit / (4 * resolution); beats > 0 && beats <= math.MaxUint8 && ticks*unit%(4*resolution) == 0 {
			return chart.Metre{Beats: int(beats), Unit: int(unit)}
		}
	}
	return chart.Metre{Beats: full.Beats, Unit: full.Unit}
}

// Write returns a format 1 file. Its first track has the title, the sections and the grid,
// which must be Writable. The given tracks follow.
func Write(title string, sections []chart.Section, grid chart.Grid, tracks ...Track) []byte {
	return fileWith(conductorMessages(title, sections, grid), grid, tracks)
}

func conductorMessages(title string, sections []chart.Section, grid chart.Grid) []timedMessage {
	conductor := []timedMessage{{0, smf.MetaTrackSequenceName(title)}}
	conductor = append(conductor, gridMessages(grid.Tempos, grid.Metres)...)
	for _, s := range sections {
		conductor = append(conductor, timedMessage{grid.Tick(s.Time), smf.MetaMarker(s.Name)})
	}
	return conductor
}

// fileWith returns a format 1 file whose first track has the conductor's messages.
func fileWith(conductor []timedMessage, grid chart.Grid, tracks []Track) []byte {
	file := container{
		division: binary.BigEndian.AppendUint16(nil, uint16(grid.Resolution)),
		tracks:   [][]byte{append(encodeMessages(conductor), endOfTrack...)},
	}
	return file.join(tracks)
}

// Append returns the file in data with more tracks. Its own tracks keep their places and their bytes.
// The result is of format 1, so the tracks of a format 2 file each gain an opening that waits for their turn,
// and a lane track that was merged with the music is taken out of it.
func Append(data []byte, tracks ...Track) ([]byte, error) {
	file, err := splitToGrow(data, "")
	if err != nil {
		return nil, err
	}
	if len(file.tracks)+len(tracks) > maxTracks {
		return nil, errTooManyTracks
	}
	return file.join(tracks), nil
}

// Delay returns the file in data, whose grid is given, with everything some ticks later.
// The opening tempo and metre fill the gap.
func Delay(data []byte, grid chart.Grid, ticks int64) ([]byte, error) {
	file, err := splitInTurn(data)
	if err != nil {
		return nil, err
	}
	for i, events := range file.tracks {
		var opening []timedMessage
		if i == 0 {
			opening = gridMessages(grid.Tempos[:1], grid.Metres[:1])
		}
		heading := headingLength(events)
		delta, next := readVarint(events, heading)
		file.tracks[i] = slices.Concat(events[:heading], encodeMessages(opening), encodeDelta(delta+ticks), events[next:])
	}
	return file.join(nil), nil
}

// headingLength returns the size of the meta events that open a track and stay at tick zero when it is
// delayed, such as its name. Texts, lyrics and markers belong to the music, and move with it.
func headingLength(events []byte) int {
	i := 0
	for i+3 < len(events) && events[i] == 0 && events[i+1] == meta {
		kind := events[i+2]
		length, body := readVarint(events, i+3)
		end := body + int(length)
		if end >= len(events) || kind == metaText || kind == metaLyric || kind == metaMarker {
			break
		}
		i = end
	}
	return i
}

// encodeDelta returns the bytes that put an existing event some ticks after the one before it.
func encodeDelta(ticks int64) []byte {
	placeholder := smf.MetaText("")
	data := encodeMessages([]timedMessage{{ticks, placeholder}})
	return data[:len(data)-len(placeholder)]
}

// join returns a format 1 file of the container's chunks and more tracks.
func (c container) join(more []Track) []byte {
	tracks := slices.Clone(c.tracks)
	for _, t := range more {
		tracks = append(tracks, t.encode())
	}
	const format = 1
	header := binary.BigEndian.AppendUint16(nil, format)
	header = binary.BigEndian.AppendUint16(header, uint16(len(tracks)))
	header = append(header, c.division...)
	pieces := [][]byte{chunkHeader(headerTag, header), header}
	for _, events := range tracks {
		pieces = append(pieces, chunkHeader(trackTag, events), events)
	}
	return slices.Concat(append(pieces, c.others...)...)
}

func chunkHeader(tag string, body []byte) []byte {
	return binary.BigEndian.AppendUint32([]byte(tag), uint32(len(body)))
}
