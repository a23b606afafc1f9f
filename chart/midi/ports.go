package midi

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/merge"
)

// A port is a set of 16 channels. A file names a track's port by number or by the name of a device. The reader
// adds ports where tracks need more channels than the file gives them.

// address is one channel of one port.
type address struct{ port, channel uint8 }

// addedPort is a copy of one of the file's ports, for parts that cannot share their channel there.
type addedPort struct {
	number, original uint8
	sounds           map[uint8]sound // by channel
}

// sound is the instrument that a track chooses for itself.
type sound struct {
	program, variation uint8
	drums              bool
}

// numberPorts puts each part on its track's port. Named devices are numbered from 0 as they first appear.
func (r *reader) numberPorts() {
	devices := map[string]uint8{}
	for i := range r.tracks {
		t := &r.tracks[i]
		t.port = t.numberedPort
		if len(t.deviceName) > 0 && !t.hasNumberedPort {
			number, known := devices[string(t.deviceName)]
			if !known {
				number = uint8(min(len(devices), math.MaxUint8))
				devices[string(t.deviceName)] = number
			}
			t.port = number
		}
		r.portsInUse[t.port] = true
		for k := range t.parts {
			t.parts[k].port = t.port
		}
	}
}

// claim is the time for which a part needs its channel to play the sound that its own track chose.
type claim struct {
	part     *part
	sound    sound
	from, to int64 // ticks
}

// separateSharedChannels finds the channels on which tracks want different instruments at the same time, as when
// a sequencer writes every track on channel 1. The first instrument keeps the channel, and the others are moved.
func (r *reader) separateSharedChannels() {
	var addresses []address // in the file's order, so that the same file always gives the same ports
	claims := map[address][]claim{}
	for _, p := range r.parts() {
		c, ok := r.claimOf(p)
		if !ok || p.channel == gm.DrumChannel {
			continue
		}
		a := address{p.port, p.channel}
		if claims[a] == nil {
			addresses = append(addresses, a)
		}
		claims[a] = append(claims[a], c)
	}
	for _, a := range addresses {
		if !conflict(claims[a]) {
			continue
		}
		for _, c := range claims[a] {
			if c.sound != claims[a][0].sound {
				r.moveToAddedPort(c.part, c.sound)
			}
		}
	}
}

// claimOf returns false if the part's track chooses no instrument before its first note.
func (r *reader) claimOf(p *part) (c claim, ok bool) {
	c = claim{part: p, to: p.lastStart}
	own := gm.NewChannel(p.channel)
	for _, control := range r.tracks[p.track].setup {
		if controlTick(&control) > p.firstStart {
			break
		}
		if control.Message[0] == gm.SystemExclusive || control.Message[0]&15 != p.channel {
			continue
		}
		own.Obey(control.Message)
		if control.Message[0]&0xF0 == gm.ProgramChange {
			c.from = controlTick(&control)
			ok = true
		}
	}
	c.sound = sound{own.Program, own.Variation, own.Drums}
	return c, ok
}

// conflict reports whether any two claims for different sounds overlap in time.
func conflict(claims []claim) bool {
	if len(claims) < 2 {
		return false
	}
	byStart := slices.SortedFunc(slices.Values(claims), func(a, b claim) int { return cmp.Compare(a.from, b.from) })
	longest := byStart[0]
	for _, c := range byStart[1:] {
		if c.from <= longest.to && c.sound != longest.sound {
			return true
		}
		if c.to > longest.to {
			longest = c
		}
	}
	return false
}

// moveToAddedPort moves a part to a port where its channel is free, or plays the same sound.
// It returns false if all 256 ports are taken.
func (r *reader) moveToAddedPort(p *part, s sound) bool {
	original := r.tracks[p.track].port
	for _, added := range r.addedPorts {
		playing, taken := added.sounds[p.channel]
		if added.original == original && (!taken || playing == s) {
			added.sounds[p.channel] = s
			p.port = added.number
			return true
		}
	}
	free := slices.Index(r.portsInUse[:], false)
	if free < 0 {
		return false
	}
	r.portsInUse[free] = true
	p.port = uint8(free)
	r.addedPorts = append(r.addedPorts, addedPort{p.port, original, map[uint8]sound{p.channel: s}})
	return true
}

// route merges some of each track's controls, and then those of last, into one list in the order of their ticks.
// A control follows its own track's part to an added port. One for the whole port, or from a track with
// no notes on its channel, is copied to the added ports as well.
func (r *reader) route(controlsOf func(*track) []chart.Control, last []chart.Control) ([]chart.Control, error) {
	runs := make([][]chart.Control, 0, len(r.tracks)+1)
	total := 0
	for i := range r.tracks {
		t := &r.tracks[i]
		run := controlsOf(t)
		if len(r.addedPorts) > 0 || slices.ContainsFunc(run, func(c chart.Control) bool { return c.Port != t.port }) {
			destinations := r.destinations(t)
			for _, c := range run {
				total += len(destinations[destinationIndex(c)])
			}
			if total > limit.Controls {
				return nil, limit.ErrControls
			}
			run = copyToPorts(run, &destinations)
		}
		runs = append(runs, run)
	}
	return merge.ByTime(append(runs, last), func(c *chart.Control) time.Duration { return c.Time }), nil
}

// destinations lists the ports that a track's controls go to: for each channel, and last for SysEx.
type destinations [channelCount + 1][]uint8

func destinationIndex(c chart.Control) int {
	if c.Message[0] == gm.SystemExclusive {
		return channelCount
	}
	return int(c.Message[0] & 15)
}

func (r *reader) destinations(t *track) (d destinations) {
	for i := range d {
		d[i] = []uint8{t.port}
	}
	for _, added := range r.addedPorts {
		if added.original != t.port {
			continue
		}
		d[channelCount] = append(d[channelCount], added.number)
		for channel := range added.sounds {
			d[channel] = append(d[channel], added.number)
		}
	}
	for _, p := range t.parts {
		d[p.channel] = []uint8{p.port}
	}
	return d
}

func copyToPorts(controls []chart.Control, d *destinations) []chart.Control {
	copies := make([]chart.Control, 0, len(controls))
	for _, c := range controls {
		for i, port := range d[destinationIndex(c)] {
			if i > 0 && gm.ChoosesInstrument(c.Message[0], c.Message[1]) {
				break // a part that was moved has chosen its own
			}
			c.Port = port
			copies = append(copies, c)
		}
	}
	return copies
}
