package stage

import (
	"slices"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/menu"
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

// otherHand is how loud the hand is that a pianist is not playing. It is an index in otherHandLevels.
type otherHand int

// otherHandLevels are in the order that the player steps through them. Soft is 12 dB down.
var otherHandLevels = [...]struct {
	word   string
	stored string // its name in the song's preferences
	volume float64
}{
	{word: "mix.heard", volume: 1},
	{word: "mix.soft", stored: "soft", volume: 0.25},
	{word: "mix.muted", stored: "muted"},
}

// otherHandNamed returns the level that is stored under a name, or else the first.
func otherHandNamed(stored string) otherHand {
	for i, level := range otherHandLevels {
		if level.stored == stored {
			return otherHand(i)
		}
	}
	return 0
}

func (o *otherHand) step(steps int) { *o = otherHand(menu.Wrap(int(*o)+steps, len(otherHandLevels))) }

func (o *otherHand) cue() audio.Cue {
	return audio.Cue{Kind: audio.OtherHandVolume, Volume: otherHandLevels[*o].volume}
}

// canSoftenOtherHand reports whether the hands can be heard apart. In a recording they cannot.
func (p *practice) canSoftenOtherHand() bool {
	return p.hasHands() && len(p.session.Song.Recording.Stems) == 0
}
