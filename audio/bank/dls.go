package bank

import (
	"slices"

	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/internal/riff"
)

// Flags and codes of Downloadable Sounds, levels 1 and 2.
const (
	dlsDrums       = 1 << 31 // in an instrument's bank number
	dlsMelodicBank = 121     // General MIDI 2's, whose variations are chosen by the low byte
	dlsPCM         = 1
	dlsReleaseLoop = 1
	dlsUnit        = 1 << 16 // most values are fixed-point, in SoundFont's units
)

// The chunks of a DLS file that have a fixed layout, as far as they are used.
type (
	dlsInstrumentHeader struct{ _, Bank, Program uint32 } // insh
	dlsRegionHeader     struct {                          // rgnh
		LowKey, HighKey, LowVelocity, HighVelocity uint16
		_, KeyGroup                                uint16
	}
	dlsWaveLink   struct{ _, _, Wave uint32 }       // wlnk
	dlsTableStart struct{ HeaderSize, Rows uint32 } // of ptbl, art1 and art2
	dlsFormat     struct {                          // fmt
		Encoding, Channels uint16
		Rate, _            uint32
		_, Bits            uint16
	}
	dlsWaveSample struct { // wsmp
		HeaderSize uint32
		Root       uint16
		Cents      int16
		Gain       int32
		_, Loops   uint32
	}
	dlsLoop struct{ _, Kind, Start, Length uint32 } // after a wsmp's header
)

// dlsWave is an entry in the pool of waves.
type dlsWave struct {
	sample sample
	tuning dlsTuning
}

// dlsTuning is how a wave is played. A region may have its own in place of the wave's.
type dlsTuning struct {
	root, cents, gain  float32
	loopStart, loopEnd int
	playsOut           bool
}

func parseDLS(r *reader, top chunks) map[sampler.Patch]preset {
	pool := readPool(r, top)
	found := map[sampler.Patch]preset{}
	for _, c := range r.list(top.find("lins")) {
		if c.ID != "ins " {
			continue
		}
		instrument := r.list(c)
		patch := readHeader[dlsInstrumentHeader](r, instrument.find("insh")).patch()
		regions := readRegions(r, instrument, pool)
		if found[patch] == nil {
			found[patch] = func() []region { return slices.Clone(regions) }
		}
	}
	return found
}

func (h dlsInstrumentHeader) patch() sampler.Patch {
	program := uint8(h.Program & 127)
	if h.Bank&dlsDrums != 0 {
		return sampler.Patch{Program: program, Drums: true}
	}
	variation := uint8(h.Bank >> 8 & 127)
	if variation == 0 || variation == dlsMelodicBank {
		variation = uint8(h.Bank & 127)
	}
	return sampler.Patch{Variation: variation, Program: program}
}

// readPool returns the waves in the order of the table that regions refer to them by.
func readPool(r *reader, top chunks) []dlsWave {
	waveList := top.find("wvpl")
	byOffset := map[int64]dlsWave{}
	for _, c := range r.list(waveList) {
		if c.ID == "wave" {
			byOffset[c.Offset-riff.ListHeaderSize-waveList.Offset] = readWave(r, r.list(c))
		}
	}
	var pool []dlsWave
	for i, offset := range readDLSTable[uint32](r, top.find("ptbl")) {
		wave, ok := byOffset[int64(offset)]
		if !ok {
			r.fail("wave %d is not where its table says", i)
		}
		if !r.spend(chunkCost) {
			return nil
		}
		pool = append(pool, wave)
	}
	return pool
}

func readDLSTable[Row any](r *reader, c riff.Chunk) []Row {
	start := readHeader[dlsTableStart](r, c)
	rows := readTable[Row](r, c, int(min(int64(start.HeaderSize), c.Size)))
	return rows[:min(int64(len(rows)), int64(start.Rows))]
}

func readWave(r *reader, wave chunks) dlsWave {
	format := readHeader[dlsFormat](r, wave.find("fmt "))
	data := wave.find("data")
	s := sample{
		offset:   data.Offset,
		size:     data.Size,
		width:    int(format.Bits / 8),
		channels: int(format.Channels),
		rate:     float64(format.Rate),
	}
	if format.Encoding != dlsPCM || s.channels == 0 || s.width == 0 || s.width > 4 || s.rate == 0 {
		r.fail("a wave is not plain PCM")
	}
	return dlsWave{sample: s, tuning: readTuning(r, wave, dlsTuning{root: middleC})}
}

// readTuning returns the tuning that a wave or region has, or else fallback.
func readTuning(r *reader, parent chunks, fallback dlsTuning) dlsTuning {
	c := parent.find("wsmp")
	if c.Size == 0 {
		return fallback
	}
	header := readHeader[dlsWaveSample](r, c)
	tuning := dlsTuning{root: float32(header.Root), cents: float32(header.Cents), gain: float32(header.Gain) / dlsUnit}
	loops := readTable[dlsLoop](r, c, int(min(int64(header.HeaderSize), c.Size)))
	if header.Loops > 0 && len(loops) > 0 {
		tuning.playsOut = loops[0].Kind == dlsReleaseLoop
		tuning.loopStart = int(loops[0].Start)
		tuning.loopEnd = tuning.loopStart + int(loops[0].Length)
	}
	return tuning
}

func readRegions(r *reader, instrument chunks, pool []dlsWave) []region {
	var regions []region
	shared := readArticulation(r, instrument, dlsDefaults())
	for _, c := range r.list(instrument.find("lrgn")) {
		if c.ID != "rgn " && c.ID != "rgn2" {
			continue
		}
		parts := r.list(c)
		header := readHeader[dlsRegionHeader](r, parts.find("rgnh"))
		link := readHeader[dlsWaveLink](r, parts.find("wlnk"))
		if int64(link.Wave) >= int64(len(pool)) {
			r.fail("an instrument refers to a wave that it does not hold")
			return nil
		}
		wave := pool[link.Wave]
		zone := readArticulation(r, parts, shared)
		wave.tuning = readTuning(r, parts, wave.tuning)
		regions = append(regions, header.region(zone, wave))
	}
	return regions
}

func (h dlsRegionHeader) region(zone sampler.Zone, wave dlsWave) region {
	zone.Keys = sampler.Range{Low: uint8(h.LowKey), High: uint8(h.HighKey)}
	zone.Velocities = sampler.Range{Low: uint8(h.LowVelocity), High: uint8(h.HighVelocity)}
	if zone.Velocities.High == 0 { // level 1 has no velocity ranges, and some files leave them blank
		zone.Velocities = sampler.FullRange
	}
	zone.Exclusive = int(h.KeyGroup)
	zone.Root = float64(wave.tuning.root)
	zone.PlaysOut = wave.tuning.playsOut
	zone.Params[sampler.FineTune] += wave.tuning.cents
	zone.Params[sampler.Attenuation] -= wave.tuning.gain
	wave.sample.loopStart = wave.tuning.loopStart
	wave.sample.loopEnd = wave.tuning.loopEnd
	return region{Zone: zone, sample: wave.sample}
}
