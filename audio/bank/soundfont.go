package bank

import (
	"slices"

	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/internal/riff"
)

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
	sfBag       struct{ Generator, Modulator uint16 } // a zone, as the indices of its first of each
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

// Generators that are applied when a zone is built. The synthesizer never sees them.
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
var sfInstrumentOnly = []sampler.Param{
	sampler.StartOffset, sampler.StartCoarseOffset, sampler.FixedKey, sampler.FixedVelocity,
	sfEndOffset, sfLoopStartOffset, sfLoopEndOffset,
	sfEndCoarse, sfLoopStartCoarse, sfLoopEndCoarse, sfLoopMode, sfExclusive, sfRoot,
}

const (
	sfDrumBank          = 128
	sfCompressed        = 0x10
	sfInROM             = 0x8000
	sfAbsolute          = 2 // a modulator's transform
	sfLoops             = 1 // a loop mode
	sfLoopsUntilRelease = 3
	// sfAttenuationScale is how much of a zone's attenuation E-mu's hardware applied. Banks are made to suit it.
	sfAttenuationScale = 0.4
)

type soundFont struct {
	presets, instruments sfLevel
	samples              []sfSample
	points, lowBytes     riff.Chunk // the top 16 bits of all samples, and in some files 8 more
}

// sfLevel is either the presets or the instruments: lists of zones, each of which points to an
// item of the level below.
type sfLevel struct {
	firstBags  []uint16 // for each list
	bags       []sfBag
	generators []sfGenerator
	modulators []sfModulator
	link       uint16 // the kind of generator that points to the level below
}

type sfZone struct {
	keys, velocities sampler.Range
	params           sampler.Params
	modulators       []sampler.Modulator
	below            int // the instrument or sample that it points to, or -1
}

func parseSoundFont(r *reader, top chunks) map[sampler.Patch]preset {
	sound := r.list(top.find("sdta"))
	tables := r.list(top.find("pdta"))
	font := &soundFont{
		presets:     readLevel(r, tables, "p", sfInstrumentID),
		instruments: readLevel(r, tables, "i", sfSampleID),
		samples:     readTable[sfSample](r, tables.find("shdr"), 0),
		points:      sound.find("smpl"),
		lowBytes:    sound.find("sm24"),
	}
	headers := readTable[sfPreset](r, tables.find("phdr"), 0)
	for _, header := range headers {
		font.presets.firstBags = append(font.presets.firstBags, header.FirstBag)
	}
	for _, header := range readTable[sfInstrument](r, tables.find("inst"), 0) {
		font.instruments.firstBags = append(font.instruments.firstBags, header.FirstBag)
	}
	font.check(r)

	found := map[sampler.Patch]preset{}
	for i := range len(headers) - 1 {
		h := headers[i]
		if h.Bank > sfDrumBank || h.Program > 127 {
			continue
		}
		patch := sampler.Patch{Variation: uint8(h.Bank % sfDrumBank), Program: uint8(h.Program), Drums: h.Bank == sfDrumBank}
		if found[patch] == nil { // of two with one number, the first counts
			found[patch] = func() []region { return font.regions(i) }
		}
	}
	return found
}

// check makes sure of every index and offset, so that later code can trust them.
func (f *soundFont) check(r *reader) {
	f.presets.check(r, "presets", len(f.instruments.firstBags)-1)
	f.instruments.check(r, "instruments", len(f.samples)-1)
	for i := range len(f.samples) - 1 {
		s := f.samples[i]
		outside := s.Start > s.End || int64(s.End)*s.unit() > f.points.Size+s.unit()
		if outside && s.Kind&sfInROM == 0 {
			r.fail("sample %d lies outside its sound data", i)
		}
	}
}

// unit returns the size in bytes of what Start and End count.
func (s sfSample) unit() int64 {
	if s.Kind&sfCompressed != 0 {
		return 1
	}
	return 2
}

func readLevel(r *reader, tables chunks, prefix string, link uint16) sfLevel {
	return sfLevel{
		bags:       readTable[sfBag](r, tables.find(prefix+"bag"), 0),
		generators: readTable[sfGenerator](r, tables.find(prefix+"gen"), 0),
		modulators: readTable[sfModulator](r, tables.find(prefix+"mod"), 0),
		link:       link,
	}
}

func (l *sfLevel) check(r *reader, name string, itemsBelow int) {
	if len(l.firstBags) == 0 || !slices.IsSorted(l.firstBags) || int(l.firstBags[len(l.firstBags)-1]) >= len(l.bags) {
		r.fail("its list of %s is missing or out of order", name)
	}
	var last sfBag
	for _, bag := range l.bags {
		goesBack := bag.Generator < last.Generator || bag.Modulator < last.Modulator
		pastEnd := int(bag.Generator) > len(l.generators) || int(bag.Modulator) > len(l.modulators)
		if goesBack || pastEnd {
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

// zones returns a list's zones. Each starts from the list's global zone, which starts from defaults.
func (l *sfLevel) zones(list int, defaults sfZone) []sfZone {
	global := defaults
	global.keys = sampler.FullRange
	global.velocities = sampler.FullRange
	global.below = -1
	var zones []sfZone
	for bag := l.firstBags[list]; bag < l.firstBags[list+1]; bag++ {
		zone := l.zone(l.bags[bag], l.bags[bag+1], global)
		if zone.below >= 0 {
			zones = append(zones, zone)
		} else if bag == l.firstBags[list] { // a first zone that points to nothing is the global one
			global = zone
		}
	}
	return zones
}

// zone returns zone as changed by the generators and modulators of a bag, which end where those of next begin.
func (l *sfLevel) zone(bag, next sfBag, zone sfZone) sfZone {
	for _, g := range l.generators[bag.Generator:next.Generator] {
		switch {
		case g.Kind == sfKeys:
			zone.keys = g.asRange()
		case g.Kind == sfVelocities:
			zone.velocities = g.asRange()
		case g.Kind == l.link:
			zone.below = int(uint16(g.Amount))
		case g.Kind < sampler.ParamCount:
			zone.params[g.Kind] = float32(g.Amount)
		}
	}
	var own []sampler.Modulator
	for _, m := range l.modulators[bag.Modulator:next.Modulator] {
		if m.Target >= sampler.ParamCount { // it feeds another modulator, which no bank in use relies on
			continue
		}
		own = append(own, sampler.Modulator{
			Source:   sampler.Source(m.Source),
			Scale:    sampler.Source(m.Scale),
			Target:   sampler.Param(m.Target),
			Absolute: m.Transform == sfAbsolute,
			Amount:   float32(m.Amount),
		})
	}
	zone.modulators = sampler.Override(zone.modulators, own...)
	return zone
}

func (g sfGenerator) asRange() sampler.Range {
	return sampler.Range{Low: uint8(g.Amount), High: uint8(g.Amount >> 8)}
}

// regions returns a region for each pair of a preset's zone and a zone of the instrument that it points to.
func (f *soundFont) regions(preset int) []region {
	defaults := sfZone{params: sampler.DefaultParams, modulators: sampler.DefaultModulators}
	defaults.params[sfRoot] = -1
	var regions []region
	pairs := 0
	for _, presetZone := range f.presets.zones(preset, sfZone{}) {
		for _, p := range sfInstrumentOnly {
			presetZone.params[p] = 0
		}
		for _, zone := range f.instruments.zones(presetZone.below, defaults) {
			pairs++
			if pairs > maxRegions {
				return regions
			}
			zone.add(&presetZone)
			if s := f.samples[zone.below]; s.Kind&sfInROM == 0 && s.Rate > 0 {
				regions = append(regions, region{Zone: zone.forSample(s), sample: f.locate(s, &zone.params)})
			}
		}
	}
	return regions
}

// add applies a preset's zone to an instrument's: values and modulators add up, and ranges narrow.
func (z *sfZone) add(preset *sfZone) {
	for p, value := range preset.params {
		z.params[p] += value
	}
	z.keys = z.keys.Intersect(preset.keys)
	z.velocities = z.velocities.Intersect(preset.velocities)
	z.modulators = append(slices.Clip(z.modulators), preset.modulators...)
}

// forSample returns the Zone that plays s, still without its wave.
func (z *sfZone) forSample(s sfSample) sampler.Zone {
	root := float64(s.Key)
	if z.params[sfRoot] >= 0 {
		root = float64(z.params[sfRoot])
	} else if s.Key > 127 { // a sound without a pitch
		root = middleC
	}
	zone := sampler.Zone{
		Keys:       z.keys,
		Velocities: z.velocities,
		Root:       root - float64(s.Cents)/100,
		PlaysOut:   int(z.params[sfLoopMode])&sfLoopsUntilRelease == sfLoopsUntilRelease,
		Exclusive:  int(z.params[sfExclusive]),
		Params:     z.params,
		Modulators: z.modulators,
	}
	zone.Params[sampler.Attenuation] *= sfAttenuationScale
	return zone
}

// locate returns where in the file s is, with the end and the loop moved as a zone's parameters say.
func (f *soundFont) locate(s sfSample, params *sampler.Params) sample {
	moved := func(fine, coarse sampler.Param) int { return int(params[fine]) + int(params[coarse])<<15 }
	start := min(int64(s.Start)*s.unit(), f.points.Size)
	end := min(int64(s.End)*s.unit(), f.points.Size)
	found := sample{
		offset: f.points.Offset + start,
		size:   end - start,
		rate:   float64(s.Rate),
		trim:   max(0, -moved(sfEndOffset, sfEndCoarse)),
	}
	loopOrigin := 0 // a compressed sample counts its loop from its own start
	if s.Kind&sfCompressed == 0 {
		found.width = 2
		found.channels = 1
		loopOrigin = int(s.Start)
		if f.lowBytes.Size >= f.points.Size/2 {
			found.lowBytesOffset = f.lowBytes.Offset + start/2
		}
	}
	if int(params[sfLoopMode])&sfLoops != 0 {
		found.loopStart = int(s.LoopStart) - loopOrigin + moved(sfLoopStartOffset, sfLoopStartCoarse)
		found.loopEnd = int(s.LoopEnd) - loopOrigin + moved(sfLoopEndOffset, sfLoopEndCoarse)
	}
	return found
}
