package bank

import "github.com/stavefall/stavefall/audio/internal/sampler"

// connection is how DLS states every parameter and modulator: a source, scaled by a control,
// moves a destination.
type connection struct {
	Source, Control, Destination, Transform uint16
	Scale                                   int32
}

// Sources and destinations that need a case of their own.
const (
	dlsNone        = 0x000
	dlsLFO         = 0x001
	dlsVelocity    = 0x002
	dlsKey         = 0x003
	dlsModEnv      = 0x005
	dlsKeyPressure = 0x007
	dlsPressure    = 0x008
	dlsVibrato     = 0x009
	dlsController  = 0x080

	dlsGain   = 0x001
	dlsPitch  = 0x003
	dlsCutoff = 0x500
)

// dlsDestinations gives the parameter that each destination is.
var dlsDestinations = map[uint16]sampler.Param{
	dlsGain:   sampler.Attenuation,
	dlsPitch:  sampler.FineTune,
	0x004:     sampler.Pan,
	0x080:     sampler.ChorusSend,
	0x081:     sampler.ReverbSend,
	0x104:     sampler.ModLFOFrequency,
	0x105:     sampler.ModLFODelay,
	0x114:     sampler.VibratoFrequency,
	0x115:     sampler.VibratoDelay,
	0x206:     sampler.VolumeEnv + sampler.Attack,
	0x207:     sampler.VolumeEnv + sampler.Decay,
	0x209:     sampler.VolumeEnv + sampler.Release,
	0x20A:     sampler.VolumeEnv + sampler.Sustain,
	0x20B:     sampler.VolumeEnv + sampler.Delay,
	0x20C:     sampler.VolumeEnv + sampler.Hold,
	0x30A:     sampler.ModEnv + sampler.Attack,
	0x30B:     sampler.ModEnv + sampler.Decay,
	0x30D:     sampler.ModEnv + sampler.Release,
	0x30E:     sampler.ModEnv + sampler.Sustain,
	0x30F:     sampler.ModEnv + sampler.Delay,
	0x310:     sampler.ModEnv + sampler.Hold,
	dlsCutoff: sampler.Cutoff,
	0x501:     sampler.Resonance,
}

// dlsRoutes gives the parameter that SoundFont has for a connection from an LFO or envelope to a destination.
var dlsRoutes = map[[2]uint16]sampler.Param{
	{dlsLFO, dlsPitch}:     sampler.ModLFOToPitch,
	{dlsLFO, dlsGain}:      sampler.ModLFOToVolume,
	{dlsLFO, dlsCutoff}:    sampler.ModLFOToCutoff,
	{dlsVibrato, dlsPitch}: sampler.VibratoToPitch,
	{dlsModEnv, dlsPitch}:  sampler.ModEnvToPitch,
	{dlsModEnv, dlsCutoff}: sampler.ModEnvToCutoff,
}

// dlsDefaults returns a zone with the values that DLS gives to what no connection sets.
func dlsDefaults() sampler.Zone {
	zone := sampler.NewZone(nil, middleC)
	zone.Params[sampler.ModLFOFrequency] = sampler.PitchCents(5)
	zone.Params[sampler.VibratoFrequency] = sampler.PitchCents(5)
	zone.Params[sampler.ModLFODelay] = sampler.TimeCents(0.01)
	zone.Params[sampler.VibratoDelay] = sampler.TimeCents(0.01)
	return zone
}

// readArticulation returns a zone with the connections that an instrument or region has, or else fallback.
func readArticulation(r *reader, parent chunks, fallback sampler.Zone) sampler.Zone {
	lists := r.list(parent.find("lar2", "lart"))
	if len(lists) == 0 {
		return fallback
	}
	zone := dlsDefaults()
	for _, c := range lists {
		if c.ID == "art1" || c.ID == "art2" {
			for _, link := range readDLSTable[connection](r, c) {
				link.apply(&zone)
			}
		}
	}
	return zone
}

// apply sets a parameter of the zone, or gives it a modulator. It ignores what SoundFont has no match for.
func (c connection) apply(zone *sampler.Zone) {
	amount := float32(c.Scale) / dlsUnit
	source := dlsInput{number: c.Source, curve: c.Transform >> 10}
	control := dlsInput{number: c.Control, curve: c.Transform >> 4}
	target, known := dlsRoutes[[2]uint16{c.Source, c.Destination}]
	if known { // the parameter stands for the source, which leaves only the control
		source = control
		control = dlsInput{number: dlsNone}
	} else {
		target, known = dlsDestinations[c.Destination]
	}
	if !known {
		return
	}
	if target == sampler.Attenuation { // DLS states a gain
		amount = -amount
	}
	switch {
	case source.number == dlsKey && target == sampler.FineTune:
		zone.Params[sampler.ScaleTuning] = amount / 128
	case source.number == dlsNone && (target == sampler.VolumeEnv+sampler.Sustain || target == sampler.ModEnv+sampler.Sustain):
		zone.Params[target] = 1000 - amount // DLS states the level, and SoundFont the fall to it
	case source.number == dlsNone:
		zone.Params[target] = amount
	default:
		m := sampler.Modulator{Source: source.translate(), Scale: control.translate(), Target: target, Amount: amount}
		if target == sampler.Attenuation && c.Transform == 1 { // level 1's concave transform, which also inverts
			m.Source |= sampler.Falling | sampler.Concave
		} else if target == sampler.Pan && m.Source == sampler.Controller+10 {
			m.Source |= sampler.Bipolar
		}
		if m.Source != sampler.Constant && (control.number == dlsNone || m.Scale != sampler.Constant) {
			zone.Modulators = sampler.Override(zone.Modulators, m)
		}
	}
}

// dlsInput is a connection's source or control.
type dlsInput struct {
	number uint16
	curve  uint16 // from the lowest bit: four for the shape, one for bipolar and one for inverted
}

var dlsInputs = map[uint16]sampler.Source{
	dlsVelocity:    sampler.Velocity,
	dlsKey:         sampler.Key,
	dlsKeyPressure: sampler.KeyPressure,
	dlsPressure:    sampler.ChannelPressure,
}

// translate returns Constant for an input that is unknown, or that every zone obeys anyway, such as the bend.
func (in dlsInput) translate() sampler.Source {
	source := dlsInputs[in.number]
	if in.number&^127 == dlsController {
		source = sampler.Source(in.number)
	}
	if source == sampler.Constant {
		return sampler.Constant
	}
	source |= [...]sampler.Source{0, sampler.Concave, sampler.Convex, sampler.Switched}[in.curve&3]
	if in.curve&(1<<4) != 0 {
		source |= sampler.Bipolar
	}
	if in.curve&(1<<5) != 0 {
		source |= sampler.Falling
	}
	return source
}
