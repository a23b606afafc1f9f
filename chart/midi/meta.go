package midi

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/text"
)

// Kinds of meta event.
const (
	metaText       = 0x01
	metaTrackName  = 0x03
	metaInstrument = 0x04
	metaLyric      = 0x05
	metaMarker     = 0x06
	metaLastText   = 0x0F
	metaPort       = 0x21
	metaEndOfTrack = 0x2F
	metaTempo      = 0x51
	metaMetre      = 0x58
)

// artistTag matches the song information of the MIDI Association's RP-026.
var artistTag = regexp.MustCompile(`(?i)^\{#(?:artist|composer)=([^}]*)\}`)

type marker struct {
	tick int64
	name []byte
}

func (r *reader) meta(kind byte, body []byte) {
	if r.keepEvents && kind >= metaText && kind <= metaLastText && kind != metaTrackName {
		r.track.texts = append(r.track.texts, Event{r.tick, body})
	}
	if kind == metaTrackName && r.track.laneName == nil && opensLikeLanes(body) {
		r.track.laneName = body
	}
	switch {
	case kind == metaTempo:
		r.tempo(body)
	case kind == metaMetre:
		r.metre(body)
	case kind == metaPort && len(body) == 1:
		r.track.port = body[0]
	case kind == metaTrackName && len(bytes.TrimSpace(r.track.name)) == 0:
		r.track.name = body
	case kind == metaInstrument && r.track.instrument == nil:
		r.track.instrument = body
	case kind == metaMarker:
		r.markers = append(r.markers, marker{r.tick, body})
	case kind == metaText && bytes.HasPrefix(body, []byte("@T")): // karaoke: the title, then the artist
		r.credits = append(r.credits, body[2:])
	case (kind == metaText || kind == metaLyric) && bytes.HasPrefix(body, []byte("{#")):
		if tag := artistTag.FindSubmatch(body); tag != nil && r.artist == nil {
			r.artist = tag[1]
		}
	}
}

func (r *reader) tempo(body []byte) {
	if len(body) < 3 || body[0]|body[1]|body[2] == 0 {
		r.repair("a tempo is empty or zero", "ignored it")
		return
	}
	micros := int(body[0])<<16 | int(body[1])<<8 | int(body[2])
	r.tempos = append(r.tempos, chart.Tempo{Tick: r.tick, Quarter: time.Duration(micros) * time.Microsecond})
}

func (r *reader) metre(body []byte) {
	if len(body) < 2 || body[0] == 0 || body[1] > 7 {
		r.repair("a time signature makes no sense", "ignored it")
		return
	}
	r.metres = append(r.metres, chart.Metre{Tick: r.tick, Beats: int(body[0]), Unit: 1 << body[1]})
}

func (r *reader) text(data []byte) string {
	if len(data) == 0 {
		return ""
	}
	return text.Line(text.Decode(data, r.encoding))
}

// placeholder matches the names that sequencers give to what their users left unnamed.
var placeholder = regexp.MustCompile(`(?i)^((untitled|unnamed|track|seq(uence)?|staff|new song|` +
	`(tempo|control|conductor)( track)?)[ _-]*\d*)?$`)

// titleAndArtist returns what the song calls itself. The first track's name is the sequence's
// name, unless that track is one instrument among several and so is named for itself.
func (r *reader) titleAndArtist() (title, artist string) {
	if artist = r.text(r.artist); len(r.credits) > 1 {
		artist = r.text(r.credits[1])
	}
	if len(r.credits) > 0 {
		return r.text(r.credits[0]), artist
	}
	i := slices.IndexFunc(r.tracks, func(t track) bool { return !t.lanes })
	if i < 0 {
		return "", artist
	}
	first := r.tracks[i]
	if first.count > 0 && slices.ContainsFunc(r.tracks[i+1:], func(t track) bool { return t.count > 0 }) {
		return "", artist
	}
	if title = r.text(first.name); placeholder.MatchString(title) {
		return "", artist
	}
	return title, artist
}

func (r *reader) sections(grid chart.Grid) []chart.Section {
	slices.SortStableFunc(r.markers, func(a, b marker) int { return cmp.Compare(a.tick, b.tick) })
	var sections []chart.Section
	for _, m := range r.markers {
		if name := r.text(m.name); name != "" {
			sections = append(sections, chart.Section{Time: grid.Time(m.tick), Name: name})
		}
	}
	return sections
}
