package bank

// connection is how DLS states every parameter and modulator: a source, scaled by a control,
// moves a destination.
type connection struct {
	Source, Control, Destination, Transform uint16
	Scale                                   int32
}

// Sources and destinations that need a case of their own.
const (
	dlsNone       = 0x000
	dlsLFO        = 0x001
	dlsVelocity   = 0x002
	dlsKey        = 0x003
	dlsModEnv     = 0x005
	dlsPressure   = 0x008
	dlsVibrato    = 0x009
	dlsController = 0x080

	dlsGain   = 0x001
	dlsPitch  = 0x003
	dlsCutoff = 0x500
)

var dlsDestinations = map[uint16]Param{
	dlsGain: Attenuation, dlsPitch: FineTune, 0x004: Pan, 0x080: ChorusSend, 0x081: ReverbSend,
	0x104: ModLFOFrequency, 0x105: ModLFODelay, 0x114: VibratoFrequency, 0x115: VibratoDelay,
	0x206: VolumeEnv + Attack, 0x207: VolumeEnv + Decay, 0x209: VolumeEnv + Release, 0x20A: VolumeEnv + Sustain,
	0x20B: VolumeEnv + Delay, 0x20C: VolumeEnv + Hold,
	0x30A: ModEnv + Attack, 0x30B: ModEnv + Decay, 0x30D: ModEnv + Release, 0x30E: ModEnv + Sustain,
	0x30F: ModEnv + Delay, 0x310: ModEnv + Hold,
	dlsCutoff: Cutoff, 0x501: Resonance,
}

// dlsRoutes are the connections from an LFO or envelope, for each of which SoundFont has a parameter.
var dlsRoutes = map[[2]uint16]Param{
	{dlsLFO, dlsPitch}: ModLFOToPitch, {dlsLFO, dlsGain}: ModLFOToVolume, {dlsLFO, dlsCutoff}: ModLFOToCutoff,
	{dlsVibrato, dlsPitch}: VibratoToPitch, {dlsModEnv, dlsPitch}: ModEnvToPitch, {dlsModEnv, dlsCutoff}: ModEnvToCutoff,
}

func dlsDefaults() Zone {
	zone := NewZone(nil, 60)
	zone.Params[ModLFOFrequency], zone.Params[VibratoFrequency] = pitchCents(5), pitchCents(5)
	zone.Params[ModLFODelay], zone.Params[VibratoDelay] = timeCents(0.01), timeCents(0.01)
	return zone
}

// articulate returns a zone with the connections that an instrument or region has, or else otherwise.
func articulate(r *riff, parent chunks, otherwise Zone) Zone {
	lists := r.list(parent.find("lar2", "lart"))
	if len(lists) == 0 {
		return otherwise
	}
	zone := dlsDefaults()
	for _, c := range lists {
		if c.name == "art1" || c.name == "art2" {
			for _, link := range dlsRecords[connection](r, c) {
				link.apply(&zone)
			}
		}
	}
	return zone
}

func (c connection) apply(zone *Zone) {
	amount := float32(c.Scale) / dlsUnit
	target, routed := dlsRoutes[[2]uint16{c.Source, c.Destination}]
	source, scale, known := c.Source, c.Control, routed
	sourceCurve, scaleCurve := c.Transform>>10, c.Transform>>4
	if routed { // what is left of the connection is its control
		source, sourceCurve, scale = scale, scaleCurve, dlsNone
	} else if target, known = dlsDestinations[c.Destination]; target == Attenuation {
		amount = -amount
	}
	switch {
	case !known:
	case source == dlsKey && target == FineTune:
		zone.Params[ScaleTuning] = amount / 128
	case source == dlsNone && (target == VolumeEnv+Sustain || target == ModEnv+Sustain):
		zone.Params[target] = 1000 - amount
	case source == dlsNone:
		zone.Params[target] = amount
	default:
		m := Modulator{Source: dlsSource(source, sourceCurve), Scale: dlsSource(scale, scaleCurve), Target: target, Amount: amount}
		if target == Attenuation && c.Transform == 1 { // level 1's concave transform, which also inverts
			m.Source |= falling | concave
		} else if target == Pan && m.Source == Controller+10 {
			m.Source |= bipolar
		}
		if m.Source != Constant && (scale == dlsNone || m.Scale != Constant) {
			zone.Modulators = override(zone.Modulators, m)
		}
	}
}

// dlsSource translates a source and its six bits of curve. It returns Constant for those that
// every zone obeys anyway, such as the bend, and for those that are unknown.
func dlsSource(source, curve uint16) Source {
	input := map[uint16]Source{dlsVelocity: Velocity, dlsKey: Key, 0x007: KeyPressure, dlsPressure: ChannelPressure}[source]
	if source&^127 == dlsController {
		input = Source(source)
	}
	if input == Constant {
		return Constant
	}
	return input | Source(curve&3)<<10 | Source(curve>>4&1)*bipolar | Source(curve>>5&1)*falling
}
