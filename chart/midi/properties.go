package midi

import (
	"bytes"
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
)

// A property is a text event such as "stavefall:album=Blue". They are written to a track of their own, but read
// from any, because sequencers merge and reorder tracks. The text is ASCII, which no sequencer recodes.
const (
	propertyPrefix  = "stavefall:"
	propertiesTrack = "STAVEFALL"
	confidenceKey   = "confidence"
	beatKey         = "beat"
	downbeatKey     = "downbeat"
)

// textProperties lists the properties that are text, in the order that they are written.
func textProperties(p *chart.Properties) []property[string] {
	return []property[string]{
		{"title", &p.Title},
		{"artist", &p.Artist},
		{"romanised-title", &p.Credits.RomanisedTitle},
		{"romanised-artist", &p.Credits.RomanisedArtist},
		{"album", &p.Credits.Album},
		{"genre", &p.Credits.Genre},
		{"year", &p.Credits.Year},
		{"charter", &p.Credits.Charter},
		{"tags", &p.Credits.Tags},
	}
}

// linkProperties lists those that name files. Unlike other text, they are not tidied as they are read.
func linkProperties(p *chart.Properties) []property[string] {
	return []property[string]{
		{"cover", &p.Cover.Name},
		{"cover-digest", &p.Cover.Digest},
		{"audio", &p.Recording.Name},
		{"audio-digest", &p.Recording.Digest},
	}
}

// timeProperties lists those that are written in seconds.
func timeProperties(p *chart.Properties) []property[time.Duration] {
	return []property[time.Duration]{{"offset", &p.Offset}, {"preview", &p.Credits.Preview}}
}

// property is a key, and the field that holds its value.
type property[T string | time.Duration] struct {
	key   string
	field *T
}

func isProperty(kind byte, body []byte) bool {
	return kind == metaText && bytes.HasPrefix(body, []byte(propertyPrefix))
}

// describe gives a song its properties, and the title and credits that follow from them.
// The files that they name are left to the caller of Read.
func (r *reader) describe(song *chart.Song, file string) {
	p := r.properties()
	title, artist := r.titleAndArtist(file)
	song.Properties = p
	song.Title = cmp.Or(p.Title, title)
	song.Artist = cmp.Or(p.Artist, artist)
	song.Credits = p.Credits
	song.Romanised = strings.TrimSpace(p.Credits.RomanisedTitle + " " + p.Credits.RomanisedArtist)
}

// properties returns what the file stores. Of two values for one key the later counts, and unknown keys are ignored.
func (r *reader) properties() (p chart.Properties) {
	values := map[string]string{}
	for _, e := range r.propertyEvents {
		switch key, value := r.splitProperty(e.Body); key {
		case confidenceKey:
			if confidence, ok := r.number(key, value, 0, 1); ok {
				p.Confidence = append(p.Confidence, chart.Confidence{Tick: e.Tick, Value: confidence})
			}
		case beatKey, downbeatKey:
			if count, unit, ok := r.noteValue(key, value); ok {
				p.Beats = append(p.Beats, chart.PlacedBeat{Tick: e.Tick, Downbeat: key == downbeatKey, Count: count, Unit: unit})
			}
		default:
			values[key] = value
		}
	}
	slices.SortStableFunc(p.Beats, func(a, b chart.PlacedBeat) int { return cmp.Compare(a.Tick, b.Tick) })
	slices.SortStableFunc(p.Confidence, func(a, b chart.Confidence) int { return cmp.Compare(a.Tick, b.Tick) })
	for _, t := range textProperties(&p) {
		*t.field = text.Line(values[t.key])
	}
	for _, t := range linkProperties(&p) {
		*t.field = values[t.key]
	}
	longest := limit.SongLength.Seconds()
	for _, t := range timeProperties(&p) {
		if seconds, ok := r.number(t.key, cmp.Or(values[t.key], "0"), -longest, longest); ok {
			*t.field = time.Duration(seconds * float64(time.Second)).Round(time.Microsecond)
		}
	}
	return p
}

// splitProperty returns the key, in lower case, and the value of a property.
// A value that was typed with a bare % is taken as typed.
func (r *reader) splitProperty(body []byte) (key, value string) {
	key, value, _ = strings.Cut(text.Decode(body[len(propertyPrefix):], r.encoding), "=")
	value = strings.Trim(value, " \r\n\x00")
	if unescaped, err := url.PathUnescape(value); err == nil {
		value = strings.ToValidUTF8(unescaped, "\uFFFD")
	}
	return strings.ToLower(strings.TrimSpace(key)), value
}

// number returns the value of a property, or reports that it is no number in its range.
func (r *reader) number(key, value string, least, most float64) (_ float64, ok bool) {
	number, err := strconv.ParseFloat(value, 64)
	if err == nil && number >= least && number <= most {
		return number, true
	}
	r.repairs.add(wholeFile, 0, fmt.Sprintf("the stored %s is not a number from %g to %g", key, least, most), "ignored it")
	return 0, false
}

// noteValue returns the two numbers of a property such as 3/8, or reports that it is not the note of a beat.
func (r *reader) noteValue(key, value string) (count, unit int, ok bool) {
	_, err := fmt.Sscanf(value, "%d/%d", &count, &unit)
	if err == nil && (count == 1 || count == 3) && slices.Contains([]int{1, 2, 4, 8, 16, 32, 64}, unit) {
		return count, unit, true
	}
	r.repairs.add(wholeFile, 0, fmt.Sprintf("a stored %s is not a note value such as 1/4 or 3/8", key), "ignored it")
	return 0, 0, false
}

// WithProperties returns the file in data with the given properties in place of those that it has. Its other tracks
// keep their places and their bytes, except that one into which a sequencer has moved properties loses those.
func WithProperties(data []byte, p chart.Properties) ([]byte, error) {
	events := propertyEvents(p)
	if len(events) == 0 && !bytes.Contains(data, []byte(propertyPrefix)) {
		return data, nil
	}
	file, err := splitToGrow(data, "")
	if err != nil {
		return nil, err
	}
	own := slices.IndexFunc(file.tracks, isPropertiesTrack)
	for i, track := range file.tracks {
		file.tracks[i] = replaceMeta(track, isProperty, nil)
	}
	track := Track{Name: propertiesTrack, Texts: events}
	switch {
	case own >= 0:
		file.tracks[own] = track.encode()
	case len(file.tracks) == maxTracks:
		return nil, errTooManyTracks
	default:
		file.tracks = append(file.tracks, track.encode())
	}
	return file.join(nil), nil
}

// isPropertiesTrack reports whether a track has the name of ours, and nothing that would be lost if it were replaced.
func isPropertiesTrack(track []byte) bool {
	named := false
	for e := range rawEvents(track) {
		switch {
		case e.status != meta:
			return false
		case e.kind == metaTrackName:
			named = string(e.body) == propertiesTrack
		case e.kind != metaEndOfTrack && !isProperty(e.kind, e.body):
			return false
		}
	}
	return named
}

func propertyEvents(p chart.Properties) (events []Event) {
	add := func(tick int64, key, value string) {
		events = append(events, Event{tick, []byte(propertyPrefix + key + "=" + escape(value))})
	}
	for _, t := range slices.Concat(textProperties(&p), linkProperties(&p)) {
		if *t.field != "" {
			add(0, t.key, *t.field)
		}
	}
	for _, t := range timeProperties(&p) {
		if *t.field != 0 {
			add(0, t.key, strconv.FormatFloat(t.field.Round(time.Microsecond).Seconds(), 'f', -1, 64))
		}
	}
	for _, c := range p.Confidence {
		add(c.Tick, confidenceKey, strconv.FormatFloat(c.Value, 'f', 2, 64))
	}
	for _, b := range p.Beats {
		key := beatKey
		if b.Downbeat {
			key = downbeatKey
		}
		add(b.Tick, key, fmt.Sprintf("%d/%d", b.Count, b.Unit))
	}
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Compare(a.Tick, b.Tick) })
	return events
}

// escape writes as %XX each byte that is not printable ASCII, the % sign, and a space at either end.
func escape(value string) string {
	var escaped strings.Builder
	for i, b := range []byte(value) {
		atEnd := i == 0 || i == len(value)-1
		if b < ' ' || b > '~' || b == '%' || b == ' ' && atEnd {
			fmt.Fprintf(&escaped, "%%%02X", b)
		} else {
			escaped.WriteByte(b)
		}
	}
	return escaped.String()
}
