package midi

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

const (
	drumChannel = 9
	gm2DrumBank = 120
	xgDrumBank  = 127
)

// patch is what a channel is set to play.
type patch struct {
	program     uint8
	drums, told bool // told: drums overrides the rule that channel 10 is the drums
}

// findInstruments sets each part's program, and whether it is drums, as of its first note.
func findInstruments(song *chart.Song) {
	parts := make([]*chart.Part, len(song.Parts))
	for i := range parts {
		parts[i] = &song.Parts[i]
	}
	slices.SortFunc(parts, func(a, b *chart.Part) int { return cmp.Compare(a.Notes[0].Time, b.Notes[0].Time) })
	patches, controls := map[[2]uint8]patch{}, song.Controls
	for _, part := range parts {
		for ; len(controls) > 0 && controls[0].Time <= part.Notes[0].Time; controls = controls[1:] {
			applyPatch(patches, controls[0], song.SysEx)
		}
		p := patches[[2]uint8{part.Port, part.Channel}]
		part.Program, part.Drums = p.program, p.drums || !p.told && part.Channel == drumChannel
	}
}

func applyPatch(patches map[[2]uint8]patch, c chart.Control, bodies [][]byte) {
	key := [2]uint8{c.Port, c.Message[0] & 15}
	switch kind := c.Message[0] & 0xF0; {
	case kind == programChange:
		p := patches[key]
		p.program = c.Message[1]
		patches[key] = p
	case kind == controlChange && c.Message[1] == bankSelect && key[1] != drumChannel:
		if p := patches[key]; !p.told {
			p.drums = c.Message[2] == gm2DrumBank || c.Message[2] == xgDrumBank
			patches[key] = p
		}
	case kind == sysEx:
		if channel, drums, ok := RhythmPart(bodies[c.SysEx]); ok {
			key[1] = channel
			patches[key] = patch{program: patches[key].program, drums: drums, told: true}
		}
	}
}

// RhythmPart decodes Roland GS's "use for rhythm part", which makes a channel drums or melodic.
func RhythmPart(sysExBody []byte) (channel uint8, drums, ok bool) {
	b := sysExBody
	if len(b) < 8 || b[0] != 0x41 || string(b[2:5]) != "\x42\x12\x40" || b[5]&0xF0 != 0x10 || b[6] != 0x15 {
		return 0, false, false
	}
	switch channel = b[5] & 15; { // GS counts the drum channel first
	case channel == 0:
		channel = drumChannel
	case channel <= drumChannel:
		channel--
	}
	return channel, b[7] != 0, true
}
