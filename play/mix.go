package play

import (
	"slices"

	"github.com/stavefall/stavefall/audio"
)

// mix is how each of a song's parts is heard in practice.
type mix []voicing

type voicing int

const (
	heardPart voicing = iota
	mutedPart
	soloPart // while any part is solo, only those are heard
)

var voicingWords = [...]string{heardPart: "mix.heard", mutedPart: "mix.muted", soloPart: "mix.solo"}

// send tells the song's source which parts to leave out.
func (m mix) send(transport *audio.Transport) {
	solo := slices.Contains(m, soloPart)
	for part, v := range m {
		cue := audio.Cue{Kind: audio.Unmute, Part: part}
		if v == mutedPart || solo && v != soloPart {
			cue.Kind = audio.Mute
		}
		transport.Cue(cue)
	}
}

// items returns a menu row for each part.
func (m mix) items(names []string) []item {
	items := make([]item, len(m))
	for part := range m {
		items[part] = item{
			label:  "value.text",
			value:  func() value { return value{word: voicingWords[m[part]], text: names[part]} },
			adjust: func(steps int) { m[part] = voicing(wrap(int(m[part])+steps, len(voicingWords))) },
		}
	}
	return items
}
