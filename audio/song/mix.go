package song

import (
	"slices"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// Mix says which of a song's parts are heard. It has a Channel for each part.
type Mix []Channel

// Channel is one part of a Mix.
type Channel struct {
	Name  string
	State ChannelState
}

// ChannelState says whether a part is heard.
type ChannelState int

// The states of a channel.
const (
	Heard ChannelState = iota
	Muted
	Solo // while any part is solo, only the solo parts are heard
)

// NewMix returns the mix of a song in which every part is heard.
func NewMix(song *chart.Song) Mix {
	var mix Mix
	for _, part := range slices.Concat(song.Parts, song.Imported) { // the order in which cues count them
		mix = append(mix, Channel{Name: part.Name})
	}
	return mix
}

// Cues returns the cues that make the song's source follow the mix.
func (m Mix) Cues() []audio.Cue {
	anySolo := slices.ContainsFunc(m, func(c Channel) bool { return c.State == Solo })
	cues := make([]audio.Cue, len(m))
	for part, channel := range m {
		cues[part] = audio.Cue{Kind: audio.Unmute, Part: part}
		if channel.State == Muted || anySolo && channel.State != Solo {
			cues[part].Kind = audio.Mute
		}
	}
	return cues
}
