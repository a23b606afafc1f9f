package midi

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// findInstruments gives each part its port, and the instrument that its channel has at its first note.
func (r *reader) findInstruments() error {
	r.numberPorts()
	r.separateSharedChannels()
	setup, err := r.route(func(t *track) []chart.Control { return t.setup }, nil)
	if err != nil {
		return err
	}
	parts := r.parts()
	ports := map[uint8]*[channelCount]gm.Channel{}
	for _, p := range parts {
		if ports[p.port] == nil {
			ports[p.port] = new([channelCount]gm.Channel)
		}
		ports[p.port][p.channel] = gm.NewChannel(p.channel)
	}
	inOrderOfEntry(parts, setup, func(c chart.Control) {
		if channels := ports[c.Port]; channels != nil {
			r.obey(channels, c)
		}
	}, func(p *part) {
		p.instrument = ports[p.port][p.channel]
	})
	r.findUndeclaredDrums(parts)
	return nil
}

// inOrderOfEntry goes through the song, calling obey for each control and enter at each part's first note.
// The controls must be in time order. Those on the tick of a first note come before it.
func inOrderOfEntry(parts []*part, controls []chart.Control, obey func(chart.Control), enter func(*part)) {
	byEntry := func(a, b *part) int { return cmp.Compare(a.firstStart, b.firstStart) }
	for _, p := range slices.SortedStableFunc(slices.Values(parts), byEntry) {
		for len(controls) > 0 && controlTick(&controls[0]) <= p.firstStart {
			obey(controls[0])
			controls = controls[1:]
		}
		enter(p)
	}
}

// obey applies a control to the channels of its port.
func (r *reader) obey(channels *[channelCount]gm.Channel, c chart.Control) {
	if c.Message[0] != gm.SystemExclusive {
		channels[c.Message[0]&15].Obey(c.Message)
		return
	}
	for i := range channels {
		channels[i].ObeySysEx(r.sysExBodies[c.SysEx])
	}
}

// partName returns the name of the part's track, if the part is all of it, or else the name of its instrument.
func (r *reader) partName(p *part) string {
	if name := r.ownName(p); name != "" {
		return name
	}
	if p.instrument.Drums {
		return "Drums"
	}
	return gm.InstrumentName(p.instrument.Program)
}

// ownName returns the name that the file gives to this part alone, if any.
func (r *reader) ownName(p *part) string {
	t := &r.tracks[p.track]
	if len(t.parts) > 1 || t.isMerged {
		return ""
	}
	if !placeholderName.MatchString(t.name) {
		return t.name
	}
	if name := r.decode(t.instrumentName); !placeholderName.MatchString(name) {
		return name
	}
	return ""
}
