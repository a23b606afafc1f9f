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
	metaDevice     = 0x09
	metaLastText   = 0x0F
	metaPort       = 0x21
	metaEndOfTrack = 0x2F
	metaTempo      = 0x51
	metaMetre      = 0x58
	metaKey        = 0x59
)

// maxTrackNames is how many of a track's names are kept: enough for a work, its movement and a subtitle.
const maxTrackNames = 3

// maxKeys is how many key signatures are kept. Analysis finds the keys of a song that states more.
const maxKeys = 1 << 16

// artistTag matches the song information of the MIDI Association's RP-026.
var artistTag = regexp.MustCompile(`(?i)^\{#(?:artist|composer)=([^}]*)\}`)

func (r *reader) meta(kind byte, body []byte) {
	t := &r.track
	if isProperty(kind, body) {
		r.countSetupEvent()
		r.propertyEvents = append(r.propertyEvents, Event{r.tick, body})
		return
	}
	if r.keepTexts && kind >= metaText && kind <= metaLastText && kind != metaTrackName {
		r.countSetupEvent()
		t.texts = append(t.texts, Event{r.tick, body})
	}
	if r.keepNotes && (kind == metaText || kind == metaLyric) {
		r.keepLyric(kind, body)
	}
	switch {
	case kind == metaTempo:
		r.tempo(body)
	case kind == metaMetre:
		r.metre(body)
	case kind == metaKey && r.keepNotes:
		r.key(body)
	case kind == metaPort && len(body) == 1:
		t.numberedPort = body[0]
		t.hasNumberedPort = true
	case kind == metaDevice && t.deviceName == nil:
		t.deviceName = body
	case kind == metaTrackName:
		r.trackName(body)
	case kind == metaInstrument && t.instrumentName == nil:
		t.instrumentName = body
	case kind == metaMarker:
		r.countSetupEvent()
		r.markers = append(r.markers, Event{r.tick, body})
	case kind == metaText && bytes.HasPrefix(body, []byte("@T")) && len(r.credits) < 2:
		r.credits = append(r.credits, body[2:])
	case (kind == metaText || kind == metaLyric) && bytes.HasPrefix(body, []byte("{#")):
		if tag := artistTag.FindSubmatch(body); tag != nil && r.artist == nil {
			r.artist = tag[1]
		}
	}
}

func (r *reader) trackName(name []byte) {
	t := &r.track
	if len(t.rawNames) < maxTrackNames && len(bytes.TrimSpace(name)) > 0 {
		t.rawNames = append(t.rawNames, name)
	}
	if t.laneName == nil && r.meansLaneTrack(name) {
		t.laneName = name
	}
}

func (r *reader) tempo(body []byte) {
	if len(body) < 3 || body[0]|body[1]|body[2] == 0 {
		r.repair("a tempo is empty or zero", "ignored it")
		return
	}
	r.countSetupEvent()
	microseconds := int(body[0])<<16 | int(body[1])<<8 | int(body[2])
	r.track.lastTempo = chart.Tempo{Tick: r.tick, Quarter: time.Duration(microseconds) * time.Microsecond}
	r.tempos = append(r.tempos, r.track.lastTempo)
}

func (r *reader) metre(body []byte) {
	if len(body) < 2 || body[0] == 0 || body[1] > 7 {
		r.repair("a time signature makes no sense", "ignored it")
		return
	}
	r.countSetupEvent()
	r.track.lastMetre = chart.Metre{Tick: r.tick, Beats: int(body[0]), Unit: 1 << body[1]}
	r.metres = append(r.metres, r.track.lastMetre)
}

// key keeps a key signature. One that makes no sense is dropped without a word, as it changes no sound.
func (r *reader) key(body []byte) {
	if len(body) < 2 || int8(body[0]) < -7 || int8(body[0]) > 7 || len(r.keys) == maxKeys {
		return
	}
	r.keys = append(r.keys, Event{r.tick, body})
}

// keySignatures returns the file's changes of key. Of several on one tick it takes the one that most tracks
// state, because the track of a transposing instrument may have its own, and a conductor track only a default.
func (r *reader) keySignatures() []chart.KeySignature {
	slices.SortStableFunc(r.keys, func(a, b Event) int { return cmp.Compare(a.Tick, b.Tick) })
	var signatures []chart.KeySignature
	for rest := r.keys; len(rest) > 0; {
		tick := rest[0].Tick
		votes := map[chart.KeySignature]int{}
		var chosen chart.KeySignature
		for ; len(rest) > 0 && rest[0].Tick == tick; rest = rest[1:] {
			key := chart.KeySignature{Sharps: int(int8(rest[0].Body[0])), Minor: rest[0].Body[1] == 1}
			votes[key]++
			if votes[key] > votes[chosen] || chosen == (chart.KeySignature{}) && votes[key] == votes[chosen] {
				chosen = key
			}
		}
		chosen.Time = r.grid.Time(tick)
		signatures = append(signatures, chosen)
	}
	return slices.CompactFunc(signatures, chart.KeySignature.SameKey)
}

// decode returns the text of a meta event as one line.
func (r *reader) decode(body []byte) string {
	if len(body) == 0 {
		return ""
	}
	return text.Line(text.Decode(body, r.encoding))
}

// sections returns a section for each marker that has a name.
func (r *reader) sections() []chart.Section {
	slices.SortStableFunc(r.markers, func(a, b Event) int { return cmp.Compare(a.Tick, b.Tick) })
	var sections []chart.Section
	for _, marker := range r.markers {
		if name := r.decode(marker.Body); name != "" {
			sections = append(sections, chart.Section{Time: r.grid.Time(marker.Tick), Name: name})
		}
	}
	return sections
}
