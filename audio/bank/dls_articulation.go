package bank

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
var dlsDestinations = map[uint16]Param{
	dlsGain: Attenuation, dlsPitch: FineTune, 0x004: Pan, 0x080: ChorusSend, 0x081: ReverbSend,
	0x104: ModLFOFrequency, 0x105: ModLFODelay, 0x114: VibratoFrequency, 0x115: VibratoDelay,
	0x206: VolumeEnv + Attack, 0x207: VolumeEnv + Decay, 0x209: VolumeEnv + Release, 0x20A: VolumeEnv + Sustain,
	0x20B: VolumeEnv + Delay, 0x20C: VolumeEnv + Hold,
	0x30A: ModEnv + Attack, 0x30B: ModEnv + Decay, 0x30D: ModEnv + Release, 0x30E: ModEnv + Sustain,
	0x30F: ModEnv + Delay, 0x310: ModEnv + Hold,
	dlsCutoff: Cutoff, 0x501: Resonance,
}

// dlsRoutes gives the parameter that SoundFont has for a connection from an LFO or envelope to a destination.
var dlsRoutes = map[[2]uint16]Param{
	{dlsLFO, dlsPitch}: ModLFOToPitch, {dlsLFO, dlsGain}: ModLFOToVolume, {dlsLFO, dlsCutoff}: ModLFOToCutoff,
	{dlsVibrato, dlsPitch}: VibratoToPitch, {dlsModEnv, dlsPitch}: ModEnvToPitch, {dlsModEnv, dlsCutoff}: ModEnvToCutoff,
}

// dlsDefaults returns a zone with the values that DLS gives to what no connection sets.
func dlsDefaults() Zone {
	zone := NewZone(nil, middleC)
	zone.Params[ModLFOFrequency] = pitchCents(5)
	zone.Params[VibratoFrequency] = pitchCents(5)
	zone.Params[ModLFODelay] = timeCents(0.01)
	zone.Params[VibratoDelay] = timeCents(0.01)
	return zone
}

// readArticulation returns a zone with the connections that an instrument or region has, or else fallback.
func readArticulation(r *reader, parent chunks, fallback Zone) Zone {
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
func (c connection) apply(zone *Zone) {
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
	if target == Attenuation { // DLS states a gain
		amount = -amount
	}
	switch {
	case source.number == dlsKey && target == FineTune:
		zone.Params[ScaleTuning] = amount / 128
	case source.number == dlsNone && (target == VolumeEnv+Sustain || target == ModEnv+Sustain):
		zone.Params[target] = 1000 - amount // DLS states the level, and SoundFont the fall to it
	case source.number == dlsNone:
		zone.Params[target] = amount
	default:
		m := Modulator{Source: source.translate(), Scale: control.translate(), Target: target, Amount: amount}
		if target == Attenuation && c.Transform == 1 { // level 1's concave transform, which also inverts
			m.Source |= falling | concave
		} else if target == Pan && m.Source == Controller+10 {
			m.Source |= bipolar
		}
		if m.Source != Constant && (control.number == dlsNone || m.Scale != Constant) {
			zone.Modulators = override(zone.Modulators, m)
		}
	}
}

// dlsInput is a connection's source or control.
type dlsInput struct {
	number uint16
	curve  uint16 // from the lowest bit: four for the shape, one for bipolar and one for inverted
}

var dlsInputs = map[uint16]Source{dlsVelocity: Velocity, dlsKey: Key, dlsKeyPressure: KeyPressure, dlsPressure: ChannelPressure}

// translate returns Constant for an input that is unknown, or that every zone obeys anyway, such as the bend.
func (in dlsInput) translate() Source {
	source := dlsInputs[in.number]
	if in.number&^127 == dlsController {
		source = Source(in.number)
	}
	if source == Constant {
		return Constant
	}
	source |= [...]Source{0, concave, convex, switched}[in.curve&3]
	if in.curve&(1<<4) != 0 {
		source |= bipolar
	}
	if in.curve&(1<<5) != 0 {
		source |= falling
	}
	return source
}
