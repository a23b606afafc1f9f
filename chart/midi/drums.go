package midi

import (
	"cmp"
	"regexp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// Package gm says which channels a file declares to be drums. This file finds the drums that it does not declare,
// because it was written for a synthesizer that was set up by hand.

// windowsDrumChannel is channel 16, which has the drums in files for early Windows sound cards.
const windowsDrumChannel = 15

// kitPrograms are the numbers of the common kits of GS and XG. The jazz kit is left out: its number is a bass's too.
var kitPrograms = []uint8{0, 1, 8, 16, 24, 25, 40, 48}

// drumName matches the names that people give to a track of drums.
var drumName = regexp.MustCompile(`(?i)(^|[^a-z])(drum(s|kit|set)?|kit|perc(ussions?)?|kick|snare|hi.?hats?|cymbals?|` +
	`batteri[ae]|bater[ií]a|schlagzeug)([^a-z]|$)`)

// drumHits counts a part's notes by the drum that General MIDI has on their key.
type drumHits [drumKinds]int32

const (
	otherKey = iota
	kickKey
	snareKey
	hiHatKey
	cymbalKey
	drumKinds
)

var drumKindOf = [pitchCount]uint8{
	35: kickKey, 36: kickKey,
	37: snareKey, 38: snareKey, 40: snareKey,
	42: hiHatKey, 44: hiHatKey, 46: hiHatKey,
	49: cymbalKey, 51: cymbalKey, 57: cymbalKey,
}

func (h *drumHits) add(pitch uint8) { h[drumKindOf[pitch]]++ }

// findUndeclaredDrums makes drums of the parts that look like them. Each goes to a port of its own, where a message
// at its first note tells the synthesizer, so that other tracks on its channel stay pitched.
func (r *reader) findUndeclaredDrums(parts []*part) {
	for _, p := range parts {
		if p.instrument.Drums || !r.looksLikeDrums(p) || !r.moveToAddedPort(p, sound{drums: true}) {
			continue
		}
		p.instrument.Drums = true
		r.drumAssignments = append(r.drumAssignments, chart.Control{
			Time: time.Duration(p.firstStart), Port: p.port, Message: [3]byte{gm.SystemExclusive}, SysEx: int32(len(r.sysExBodies)),
		})
		r.sysExBodies = append(r.sysExBodies, gm.DrumsSysEx(p.channel))
	}
	slices.SortStableFunc(r.drumAssignments, func(a, b chart.Control) int { return cmp.Compare(a.Time, b.Time) })
}

// looksLikeDrums asks for two signs, because a bass line can lie on the keys of a kit: the notes must be a
// drummer's, and the track's name, its channel or its bank must say so too.
func (r *reader) looksLikeDrums(p *part) bool {
	if p.instrument.Assigned || !slices.Contains(kitPrograms, p.instrument.Program) {
		return false
	}
	kitPercent := 100 - 100*int(p.drumHits[otherKey])/p.count
	if kitPercent < 50 {
		return false
	}
	if drumName.MatchString(r.ownName(p)) {
		return true
	}
	playsBeat := p.drumHits[kickKey] > 0 && p.drumHits[snareKey] > 0 && p.drumHits[hiHatKey] > 0 && kitPercent >= 70
	return playsBeat && (p.channel == gm.DrumChannel || p.channel == windowsDrumChannel || p.instrument.HasKitBank())
}
