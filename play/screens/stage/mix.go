package stage

import (
	"slices"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// mix says which of a song's parts are heard. It has a channel for each part.
type mix []channel

// channel is one part of a mix.
type channel struct {
	name  string
	state channelState
}

// channelState says whether a part is heard.
type channelState int

// The states of a channel.
const (
	partHeard channelState = iota
	partMuted
	partSolo // while any part is solo, only the solo parts are heard
)

// newMix returns the mix of a song in which every part is heard.
func newMix(song *chart.Song) mix {
	var m mix
	for _, part := range slices.Concat(song.Parts, song.Imported) { // the order in which cues count them
		m = append(m, channel{name: part.Name})
	}
	return m
}

// cues returns the cues that make the song's source follow the mix.
func (m mix) cues() []audio.Cue {
	anySolo := slices.ContainsFunc(m, func(c channel) bool { return c.state == partSolo })
	cues := make([]audio.Cue, len(m))
	for part, c := range m {
		cues[part] = audio.Cue{Kind: audio.Unmute, Part: part}
		if c.state == partMuted || anySolo && c.state != partSolo {
			cues[part].Kind = audio.Mute
		}
	}
	return cues
}
