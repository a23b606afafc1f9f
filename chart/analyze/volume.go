package analyze

import (
	"slices"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

const (
	channelVolume = 7 // the controller
	defaultVolume = 100
)

// volumes holds the changes to each channel's volume.
type volumes map[channelAddress]fader

type channelAddress struct{ port, channel uint8 }

// fader is the changes to one channel's volume, in time order.
type fader []volumeChange

type volumeChange struct {
	time   time.Duration
	volume uint8
}

func volumesOf(song *chart.Song) volumes {
	v := volumes{}
	for _, c := range song.Controls {
		if gm.Sets(c.Message, channelVolume) {
			key := channelAddress{c.Port, c.Message[0] & 15}
			v[key] = append(v[key], volumeChange{c.Time, c.Message[2]})
		}
	}
	return v
}

func (v volumes) of(part *chart.Part) fader { return v[channelAddress{part.Port, part.Channel}] }

func (f fader) at(t time.Duration) int {
	if i := sort.Search(len(f), func(i int) bool { return f[i].time > t }); i > 0 {
		return int(f[i-1].volume)
	}
	return defaultVolume
}

// during returns the volume of a note. It looks at the middle too, because the note may be faded in.
func (f fader) during(n chart.Note) int { return max(f.at(n.Time), f.at(n.Time+n.Length/2)) }

// pitchedParts returns the indices of the parts, other than drums, that can be heard.
// If all are at volume zero it returns them all.
func pitchedParts(song *chart.Song, v volumes) []int {
	var heard, muted []int
	for i := range song.Parts {
		part := &song.Parts[i]
		if part.Drums || !hasMusic(part.Notes) {
			continue
		}
		if v.of(part).anyAudible(part.Notes) {
			heard = append(heard, i)
		} else {
			muted = append(muted, i)
		}
	}
	if len(heard) == 0 {
		return muted
	}
	return heard
}

// anyAudible reports whether any of notes is heard.
func (f fader) anyAudible(notes []chart.Note) bool {
	for _, n := range notes {
		if !n.Keyswitch && f.during(n) > 0 {
			return true
		}
	}
	return false
}

// Loudness returns a function that says how loud each of a song's notes is: its velocity, scaled by its channel's
// volume. That is 0 for a note that cannot be heard, unless none of the song's can.
func Loudness(song *chart.Song) func(chart.Note) int {
	all := volumesOf(song)
	faders := make([]fader, len(song.Parts))
	for i := range song.Parts {
		faders[i] = all.of(&song.Parts[i])
	}
	if !slices.ContainsFunc(song.Parts, func(p chart.Part) bool { return all.of(&p).anyAudible(p.Notes) }) {
		clear(faders)
	}
	return func(n chart.Note) int {
		return (int(n.Velocity)*faders[n.Part].during(n) + defaultVolume - 1) / defaultVolume
	}
}
