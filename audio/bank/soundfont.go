package bank

import "slices"

// The rows of a SoundFont's tables. Each table ends with a row that only marks where the last real one ends.
type (
	sfPreset struct {
		_                       [20]byte
		Program, Bank, FirstBag uint16
		_                       [12]byte
	}
	sfInstrument struct {
		_        [20]byte
		FirstBag uint16
	}
	sfBag       struct{ Generator, Modulator uint16 }
	sfGenerator struct {
		Kind   uint16
		Amount int16
	}
	sfModulator struct {
		Source, Target   uint16
		Amount           int16
		Scale, Transform uint16
	}
	sfSample struct {
		_                                    [20]byte
		Start, End, LoopStart, LoopEnd, Rate uint32
		Key                                  uint8
		Cents                                int8
		_, Kind                              uint16
	}
)

// Generators that shape a zone once, and are no concern of the synthesizer's.
const (
	sfEndOffset       = 1
	sfLoopStartOffset = 2
	sfLoopEndOffset   = 3
	sfEndCoarse       = 12
	sfInstrumentID    = 41
	sfKeys            = 43
	sfVelocities      = 44
	sfLoopStartCoarse = 45
	sfLoopEndCoarse   = 50
	sfSampleID        = 53
	sfLoopMode        = 54
	sfExclusive       = 57
	sfRoot            = 58
)

// sfInstrumentOnly are the generators that a preset may not add to.
var sfInstrumentOnly = []Param{
	StartOffset, StartCoarseOffset, FixedKey, FixedVelocity, sfEndOffset, sfLoopStartOffset, sfLoopEndOffset,
	sfEndCoarse, sfLoopStartCoarse, sfLoopEndCoarse, sfLoopMode, sfExclusive, sfRoot,
}

const (
	sfDrumBank   = 128
	sfCompressed = 0x10
	sfInROM      = 0x8000
	// sfAttenuationScale is how much of a zone's attenuation E-mu's hardware applied. Banks are made to suit it.
	sfAttenuationScale = 0.4
)

type soundFont struct {
	instruments     sfLevel
	samples         []sfSample
	points, lowBits chunk
}

// sfLevel is either the presets or the instruments: lists of zones, each of which points to an
// item of the level below.
type sfLevel struct {
	firsts     []uint16 // for each list, its first bag
	bags       []sfBag
	generators []sfGenerator
	modulators []sfModulator
	link       uint16 // the generator that points down
}

type sfZone struct {
	keys, velocities Range
	params           Params
	modulators       []Modulator
	below            int // what it points to, or -1
}

func parseSoundFont(r *riff, top chunks) map[Patch]preset {
	data, tables := r.list(top.find("sdta")), r.list(top.find("pdta"))
	font := &soundFont{points: data.find("smpl"), lowBits: data.find("sm24"), samples: records[sfSample](r, tables.find("shdr"), 0)}
	headers := records[sfPreset](r, tables.find("phdr"), 0)
	presets := readLevel(r, tables, "p", sfInstrumentID)
	for _, header := range headers {
		presets.firsts = append(presets.firsts, header.FirstBag)
	}
	font.instruments = readLevel(r, tables, "i", sfSampleID)
	for _, header := range records[sfInstrument](r, tables.find("inst"), 0) {
		font.instruments.firsts = append(font.instruments.firsts, header.FirstBag)
	}
	presets.check(r, "presets", len(font.instruments.firsts)-1)
	font.instruments.check(r, "instruments", len(font.samples)-1)
	for i := range len(font.samples) - 1 {
		if s := font.samples[i]; s.Kind&sfInROM == 0 && (s.Start > s.End || int64(s.End)*s.unit() > font.points.size+s.unit()) {
			r.fail("sample %d lies outside its sound data", i)
		}
	}
	found := map[Patch]preset{}
	for i := len(headers) - 2; i >= 0; i-- { // of two with one number, the first counts
		if h := headers[i]; h.Bank <= sfDrumBank && h.Program < 128 {
			patch := Patch{Variation: uint8(h.Bank % sfDrumBank), Program: uint8(h.Program), Drums: h.Bank == sfDrumBank}
			found[patch] = func() []region { return font.regions(presets.zones(i, sfZone{})) }
		}
	}
	return found
}

// unit returns how many bytes Start and End count in.
func (s sfSample) unit() int64 {
	if s.Kind&sfCompressed != 0 {
		return 1
	}
	return 2
}

func readLevel(r *riff, tables chunks, prefix string, link uint16) sfLevel {
	return sfLevel{
		bags:       records[sfBag](r, tables.find(prefix+"bag"), 0),
		generators: records[sfGenerator](r, tables.find(prefix+"gen"), 0),
		modulators: records[sfModulator](r, tables.find(prefix+"mod"), 0),
		link:       link,
	}
}

// check makes sure of every index, so that zones can trust them.
func (l *sfLevel) check(r *riff, name string, itemsBelow int) {
	if len(l.firsts) == 0 || !slices.IsSorted(l.firsts) || int(l.firsts[len(l.firsts)-1]) >= len(l.bags) {
		r.fail("its list of %s is missing or out of order", name)
	}
	var last sfBag
	for _, bag := range l.bags {
		if bag.Generator < last.Generator || int(bag.Generator) > len(l.generators) || bag.Modulator < last.Modulator || int(bag.Modulator) > len(l.modulators) {
			r.fail("the zones of its %s are out of order", name)
			return
		}
		last = bag
	}
	for _, g := range l.generators[:last.Generator] {
		if g.Kind == l.link && int(uint16(g.Amount)) >= itemsBelow {
			r.fail("one of its %s refers to something that it does not hold", name)
		}
	}
}

// zones returns a list's zones, each laid over the list's global zone, which is laid over base.
func (l *sfLevel) zones(list int, base sfZone) []sfZone {
	var zones []sfZone
	base.keys, base.velocities, base.below = everything, everything, -1
	for bag := l.firsts[list]; bag < l.firsts[list+1]; bag++ {
		if zone := l.zone(l.bags[bag], l.bags[bag+1], base); zone.below >= 0 {
			zones = append(zones, zone)
		} else if bag == l.firsts[list] {
			base = zone
		}
	}
	return zones
}

func (l *sfLevel) zone(from, to sfBag, zone sfZone) sfZone {
	for _, g := range l.generators[from.Generator:to.Generator] {
		switch span := (Range{uint8(g.Amount), uint8(g.Amount >> 8)}); {
		case g.Kind == sfKeys:
			zone.keys = span
		case g.Kind == sfVelocities:
			zone.velocities = span
		case g.Kind == l.link:
			zone.below = int(uint16(g.Amount))
		case g.Kind < paramCount:
			zone.params[g.Kind] = float32(g.Amount)
		}
	}
	var own []Modulator
	for _, m := range l.modulators[from.Modulator:to.Modulator] {
		if m.Target < paramCount { // the others feed one another, which no bank in use relies on
			own = append(own, Modulator{Source(m.Source), Source(m.Scale), Param(m.Target), m.Transform == 2, float32(m.Amount)})
		}
	}
	zone.modulators = override(zone.modulators, own...)
	return zone
}

// regions multiplies a preset's zones by those of their instruments. A preset's values add to an instrument's.
func (f *soundFont) regions(outers []sfZone) []region {
	var regions []region
	base := sfZone{params: defaultParams, modulators: defaultModulators}
	base.params[sfRoot] = -1
	seen := 0
	for _, outer := range outers {
		for _, p := range sfInstrumentOnly {
			outer.params[p] = 0
		}
		for _, inner := range f.instruments.zones(outer.below, base) {
			if seen++; seen > maxRegions {
				return regions
			}
			for p, value := range outer.params {
				inner.params[p] += value
			}
			inner.keys, inner.velocities = inner.keys.within(outer.keys), inner.velocities.within(outer.velocities)
			inner.modulators = append(slices.Clip(inner.modulators), outer.modulators...)
			if s := f.samples[inner.below]; s.Kind&sfInROM == 0 && s.Rate > 0 {
				regions = append(regions, region{inner.playing(s), f.locate(s, &inner.params)})
			}
		}
	}
	return regions
}

func (z sfZone) playing(s sfSample) Zone {
	root := float64(z.params[sfRoot])
	if root < 0 {
		if root = float64(s.Key); s.Key > 127 { // a sound without a pitch
			root = 60
		}
	}
	z.params[Attenuation] *= sfAttenuationScale
	return Zone{
		Keys: z.keys, Velocities: z.velocities, Root: root - float64(s.Cents)/100, Params: z.params, Modulators: z.modulators,
		PlaysOut: int(z.params[sfLoopMode])&3 == 3, Exclusive: int(z.params[sfExclusive]),
	}
}

func (f *soundFont) locate(s sfSample, params *Params) sample {
	offset := func(fine, coarse Param) int { return int(params[fine]) + int(params[coarse])<<15 }
	start := min(int64(s.Start)*s.unit(), f.points.size)
	found := sample{
		at: f.points.at + start, size: min(int64(s.End)*s.unit(), f.points.size) - start,
		rate: float64(s.Rate), trim: max(0, -offset(sfEndOffset, sfEndCoarse)),
	}
	origin := 0 // a compressed sample counts its loop from its own start
	if s.Kind&sfCompressed == 0 {
		found.width, found.channels, origin = 2, 1, int(s.Start)
		if f.lowBits.size >= f.points.size/2 {
			found.lowBytesAt = f.lowBits.at + start/2
		}
	}
	if int(params[sfLoopMode])&1 != 0 {
		found.loopStart = int(s.LoopStart) - origin + offset(sfLoopStartOffset, sfLoopStartCoarse)
		found.loopEnd = int(s.LoopEnd) - origin + offset(sfLoopEndOffset, sfLoopEndCoarse)
	}
	return found
}
