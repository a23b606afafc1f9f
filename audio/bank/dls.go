package bank

import "slices"

// Flags and codes of Downloadable Sounds, levels 1 and 2.
const (
	dlsDrums       = 1 << 31 // in an instrument's bank number
	dlsPCM         = 1
	dlsReleaseLoop = 1
	dlsUnit        = 1 << 16 // most values are fixed-point, in SoundFont's units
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

func parseDLS(r *riff, top chunks) map[Patch]preset {
	pool := readPool(r, top)
	found := map[Patch]preset{}
	for _, c := range r.list(top.find("lins")) {
		if c.name != "ins " {
			continue
		}
		instrument := r.list(c)
		header := r.bytes(instrument.find("insh"), 12)
		number := le.Uint32(header[4:])
		patch := Patch{Variation: uint8(number >> 8 & 127), Program: header[8] & 127, Drums: number&dlsDrums != 0}
		if patch.Drums {
			patch.Variation = 0
		} else if patch.Variation == 0 || patch.Variation == 121 { // General MIDI 2 varies by the low byte
			patch.Variation = uint8(number & 127)
		}
		regions := readRegions(r, instrument, pool)
		if found[patch] == nil {
			found[patch] = func() []region { return slices.Clone(regions) }
		}
	}
	return found
}

// readPool returns the waves in the order of the table that regions refer to them by.
func readPool(r *riff, top chunks) []dlsWave {
	const listHeader = 12
	waves, all := map[int64]dlsWave{}, top.find("wvpl")
	for _, c := range r.list(all) {
		if c.name == "wave" {
			waves[c.at-listHeader-all.at] = readWave(r, r.list(c))
		}
	}
	var pool []dlsWave
	for i, offset := range dlsRecords[uint32](r, top.find("ptbl")) {
		wave, ok := waves[int64(offset)]
		if !ok || !r.spend(chunkCost) {
			r.fail("wave %d is not where its table says", i)
			return nil
		}
		pool = append(pool, wave)
	}
	return pool
}

// dlsRecords reads a table that begins with the size of its own header and a count.
func dlsRecords[T any](r *riff, c chunk) []T {
	header := r.bytes(chunk{c.name, c.at, min(c.size, 8)}, 8)
	rows := records[T](r, c, int(min(int64(le.Uint32(header)), c.size)))
	return rows[:min(int64(len(rows)), int64(le.Uint32(header[4:])))]
}

func readWave(r *riff, wave chunks) dlsWave {
	format, data := r.bytes(wave.find("fmt "), 16), wave.find("data")
	s := sample{
		at: data.at, size: data.size,
		channels: int(le.Uint16(format[2:])), rate: float64(le.Uint32(format[4:])), width: int(le.Uint16(format[14:]) / 8),
	}
	if le.Uint16(format) != dlsPCM || s.channels == 0 || s.width == 0 || s.width > 4 || s.rate == 0 {
		r.fail("a wave is not plain PCM")
	}
	return dlsWave{s, readTuning(r, wave, dlsTuning{root: 60})}
}

func readTuning(r *riff, parent chunks, otherwise dlsTuning) dlsTuning {
	c := parent.find("wsmp")
	if c.size == 0 {
		return otherwise
	}
	data := r.bytes(c, 20)
	t := dlsTuning{
		root: float32(le.Uint16(data[4:])), cents: float32(int16(le.Uint16(data[6:]))),
		gain: float32(int32(le.Uint32(data[8:]))) / dlsUnit,
	}
	if loop := data[min(int64(le.Uint32(data)), int64(len(data))):]; le.Uint32(data[16:]) > 0 && len(loop) >= 16 {
		t.playsOut, t.loopStart = le.Uint32(loop[4:]) == dlsReleaseLoop, int(le.Uint32(loop[8:]))
		t.loopEnd = t.loopStart + int(le.Uint32(loop[12:]))
	}
	return t
}

func readRegions(r *riff, instrument chunks, pool []dlsWave) []region {
	var regions []region
	shared := articulate(r, instrument, dlsDefaults())
	for _, c := range r.list(instrument.find("lrgn")) {
		if c.name != "rgn " && c.name != "rgn2" {
			continue
		}
		parts := r.list(c)
		header, link := r.bytes(parts.find("rgnh"), 12), le.Uint32(r.bytes(parts.find("wlnk"), 12)[8:])
		if int64(link) >= int64(len(pool)) {
			r.fail("an instrument refers to a wave that it does not hold")
			return nil
		}
		zone, s, t := articulate(r, parts, shared), pool[link].sample, readTuning(r, parts, pool[link].tuning)
		zone.Keys, zone.Velocities = Range{header[0], header[2]}, Range{header[4], header[6]}
		if zone.Velocities.High == 0 { // level 1 has no velocity ranges, and some files leave them blank
			zone.Velocities = everything
		}
		zone.Exclusive, zone.Root, zone.PlaysOut = int(le.Uint16(header[10:])), float64(t.root), t.playsOut
		zone.Params[FineTune] += t.cents
		zone.Params[Attenuation] -= t.gain
		s.loopStart, s.loopEnd = t.loopStart, t.loopEnd
		regions = append(regions, region{zone, s})
	}
	return regions
}
