package bms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart/internal/bemusic"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/problem"
)

// The channels that are not a lane's.
const (
	backgroundChannel = "01"
	barLengthChannel  = "02"
	hexTempoChannel   = "03" // its ids are tempos, in hexadecimal
	tempoChannel      = "08"
	stopChannel       = "09"
	scrollChannel     = "SC"
	spacingChannel    = "SP"
)

// animationChannels show the pictures of the background animation.
var animationChannels = []string{"04", "06", "07", "0A"}

// id is what an object is known by. Unless the file has #BASE 62, it is in upper case.
type id [idLength]byte

const idLength = 2

// rest is the id of an empty place in a line.
var rest = id{'0', '0'}

func (i id) String() string { return string(i[:]) }

// object is an id at its place in a channel.
type object struct {
	id        id
	line      int
	beat, end float64 // where its place in the line starts and ends
}

// longestBar is the most that a bar may be stretched by. Authors make very long bars to pass them at very high tempos.
const longestBar = 100_000

// placeBarLines finds the beat on which each bar starts.
func (r *reader) placeBarLines() {
	lastBar := 0
	lengths := map[int]float64{} // in bars of 4/4
	for _, l := range r.lines {
		lastBar = max(lastBar, l.bar)
		if l.channel != barLengthChannel {
			continue
		}
		if length, ok := importing.Number(l.data); ok && length > 0 && length <= longestBar {
			lengths[l.bar] = length
		} else {
			bad := problem.AtLine(r.file.Path, l.line, "a bar's length is not a number above 0 and up to %d, such as 0.75", longestBar)
			r.draft.Report(bad.Repaired("took it as 1"))
		}
	}
	r.barLines = []float64{0}
	for bar := range lastBar + 2 { // the bar after the last is an ordinary one
		r.barLines = append(r.barLines, r.barLines[bar]+cmp.Or(lengths[bar], 1)*bemusic.WholeBar)
	}
}

// placeObjects finds the beat of each object. Where lines put several on one beat of a channel,
// the last counts, except that background sounds all play.
func (r *reader) placeObjects() {
	r.objects = map[string][]object{}
	for _, l := range r.lines {
		if isPlayed(l.channel) {
			r.objects[l.channel] = r.appendObjects(r.objects[l.channel], l)
		}
	}
	for channel, objects := range r.objects {
		if channel == backgroundChannel {
			continue
		}
		slices.SortFunc(objects, func(a, b object) int { return cmp.Or(cmp.Compare(a.beat, b.beat), cmp.Compare(b.line, a.line)) })
		r.objects[channel] = slices.CompactFunc(objects, func(a, b object) bool { return a.beat == b.beat })
	}
}

// isPlayed reports whether a channel has objects that bear on the notes or the music.
func isPlayed(channel string) bool {
	switch channel {
	case backgroundChannel, hexTempoChannel, tempoChannel, stopChannel, scrollChannel, spacingChannel:
		return true
	}
	return slices.ContainsFunc(sides[:], func(s side) bool { return s.has(channel) })
}

func (r *reader) appendObjects(objects []object, l objectLine) []object {
	data := l.data
	if strings.ContainsAny(data, " \t") {
		data = strings.Join(strings.Fields(data), "")
	}
	if len(data)%idLength != 0 {
		r.draft.Skip(r.file.Path, l.line, "the last object of a line is cut short")
	}
	places := len(data) / idLength
	reported := false
	for i := range places {
		written := data[i*idLength:][:idLength]
		found, ok := r.parseID(written)
		switch {
		case !ok && !reported:
			r.draft.Skip(r.file.Path, l.line, "a line has an object that is not two letters or digits")
			reported = true
		case !ok || found == rest:
		case !r.draft.AllowSounds(1):
			return objects
		default:
			objects = append(objects, object{id: found, line: l.line, beat: r.beatAt(l.bar, i, places), end: r.beatAt(l.bar, i+1, places)})
		}
	}
	return objects
}

// beatAt returns the beat of one of the places in a bar. Equal fractions of a bar give exactly the same beat, on any machine.
func (r *reader) beatAt(bar, place, places int) float64 {
	start, end := r.barLines[bar], r.barLines[bar+1]
	if place == places {
		return end
	}
	fraction := float64(place) / float64(places)
	return start + float64((end-start)*fraction) // the conversion keeps a compiler from fusing the two operations
}

// parseID returns the id that is written, and whether it is one.
func (r *reader) parseID(written string) (parsed id, ok bool) {
	if len(written) != idLength {
		return id{}, false
	}
	for i := range parsed {
		c := written[i]
		switch {
		case c >= 'a' && c <= 'z':
			if !r.base62 {
				c -= 'a' - 'A'
			}
		case c >= 'A' && c <= 'Z', c >= '0' && c <= '9':
		default:
			return id{}, false
		}
		parsed[i] = c
	}
	return parsed, true
}
