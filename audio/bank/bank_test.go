package bank

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/internal/fft"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/signal"
)

func keys(list ...uint8) *sampler.Notes {
	var notes sampler.Notes
	for _, key := range list {
		notes.Add(key, 100)
	}
	return &notes
}

// pack lays values end to end, little-endian.
func pack(values ...any) []byte {
	var data []byte
	for _, value := range values {
		data, _ = binary.Append(data, le, value)
	}
	return data
}

// chunk, list and form build the three kinds of RIFF chunk.
func chunk(name string, values ...any) []byte {
	data := pack(values...)
	return pack([]byte(name), uint32(len(data)), data, make([]byte, len(data)%2))
}

func list(kind string, contents ...[]byte) []byte {
	return chunk("LIST", []byte(kind), slices.Concat(contents...))
}

func form(kind string, contents ...[]byte) []byte {
	return chunk("RIFF", []byte(kind), slices.Concat(contents...))
}

func read(data []byte) (*File, error) { return parse("test", bytes.NewReader(data), int64(len(data))) }

func gen(kind sampler.Param, amount int16) sfGenerator { return sfGenerator{uint16(kind), amount} }

// soundFontFile has a piano of two zones, with a global zone at each level, and the same as a kit.
func soundFontFile() []byte {
	return form("sfbk",
		list("sdta",
			chunk("smpl", []int16{0, 0, 256, 512, 768, 1024, 1280, 1536, -256, -512}),
			chunk("sm24", []byte{0, 0, 128, 0, 0, 0, 0, 0, 0, 0})),
		list("pdta",
			chunk("phdr", []sfPreset{{}, {Bank: 128, FirstBag: 2}, {FirstBag: 3}}),
			chunk("pbag", []sfBag{{0, 0}, {2, 1}, {4, 1}, {5, 1}}),
			chunk("pmod", []sfModulator{{Source: 0x81, Target: uint16(sampler.Cutoff), Amount: 7}, {}}),
			chunk("pgen", []sfGenerator{
				gen(sampler.FineTune, 5), gen(sfRoot, 9), gen(sfKeys, 70<<8), gen(sfInstrumentID, 0),
				gen(sfInstrumentID, 0), {},
			}),
			chunk("inst", []sfInstrument{{}, {FirstBag: 3}}),
			chunk("ibag", []sfBag{{0, 0}, {2, 1}, {7, 1}, {10, 1}}),
			chunk("imod", []sfModulator{{Source: 0x502, Target: uint16(sampler.Attenuation), Amount: 480}, {}}),
			chunk("igen", []sfGenerator{
				gen(sampler.FineTune, 10), gen(sampler.Attenuation, 100),
				gen(sfKeys, 59<<8), gen(sfLoopMode, 3), gen(sfLoopEndOffset, -1), gen(sampler.FineTune, 20), gen(sfSampleID, 0),
				gen(sfKeys, 127<<8|60), gen(sfRoot, 72), gen(sfSampleID, 1), {},
			}),
			chunk("shdr", []sfSample{
				{Start: 2, End: 8, LoopStart: 3, LoopEnd: 7, Rate: 22050, Key: 48, Cents: 25},
				{Start: 8, End: 10, Rate: 8000},
				{},
			})))
}

func TestASoundFontsLevelsAddUp(t *testing.T) {
	zones := must.Get(must.Get(read(soundFontFile()))(t).Zones(sampler.Patch{}, keys(40, 65)))(t)
	low, high := zones[0], zones[1]
	if low.Params[sampler.FineTune] != 25 || low.Root != 47.75 || !low.PlaysOut || low.Params[sampler.Attenuation] != 40 {
		t.Errorf("the low zone: %+v", low)
	}
	if high.Params[sampler.FineTune] != 15 || high.Root != 72 || high.Keys != (sampler.Range{Low: 60, High: 70}) {
		t.Errorf("the high zone: %+v", high)
	}
	if mods := low.Modulators; len(mods) != len(sampler.DefaultModulators)+1 || mods[0].Amount != 480 || mods[len(mods)-1].Amount != 7 {
		t.Errorf("modulators: %+v", mods)
	}
	// The first point has a third byte, and the loop's start is repeated after its end.
	want := []float32{0, 256.5 / 32768, 512.0 / 32768, 768.0 / 32768, 1024.0 / 32768, 512.0 / 32768}
	if w := low.Wave; !slices.Equal(w.Points[:6], want) || w.LoopEnd-w.LoopStart != 3 || w.Rate != 22050 {
		t.Errorf("the wave: %+v", w)
	}
}

func TestOnlyTheSamplesInUseAreLoaded(t *testing.T) {
	file := must.Get(read(soundFontFile()))(t)
	if zones := must.Get(file.Zones(sampler.Patch{}, keys(65)))(t); len(zones) != 1 || len(file.waves.entries) != 1 {
		t.Errorf("%d zones and %d waves", len(zones), len(file.waves.entries))
	}
}

func TestAMissingPresetFallsBackToGeneralMIDI(t *testing.T) {
	file := must.Get(read(soundFontFile()))(t)
	for patch, fromFile := range map[sampler.Patch]bool{{Variation: 8}: true, {Program: 25, Drums: true}: true, {Program: 40}: false} {
		if zones := must.Get(file.Zones(patch, keys(65)))(t); (zones[0].Wave.Rate == 8000) != fromFile {
			t.Errorf("%+v has a wave at %v Hz", patch, zones[0].Wave.Rate)
		}
	}
}

// dlsFile has a variation of the violin, and a kit whose region has its own tuning and connections.
func dlsFile() []byte {
	tuning := func(root uint16, cents int16, gain int32, loop ...uint32) []byte {
		return chunk("wsmp", uint32(20), root, cents, gain<<16, uint32(0), uint32(len(loop)/4), loop)
	}
	wave := func(bits uint16, data any, more []byte) []byte {
		return list("wave", chunk("fmt ", []uint16{1, 1}, []uint32{22050, 0}, bits/8, bits), more, chunk("data", data))
	}
	region := func(low, high, group uint16, wave uint32, more ...[]byte) []byte {
		header := chunk("rgnh", []uint16{low, high, 0, 0, 0, group})
		return list("rgn ", header, chunk("wlnk", []uint32{0, 1, wave}), slices.Concat(more...))
	}
	connections := func(all ...connection) []byte {
		return list("lart", chunk("art1", []uint32{8, uint32(len(all))}, all))
	}
	first := wave(8, []byte{128, 192, 64}, nil)
	return form("DLS ",
		chunk("colh", uint32(2)),
		list("lins",
			list("ins ", chunk("insh", []uint32{1, 8 << 8, 40}), list("lrgn", region(0, 127, 0, 1)), connections(
				connection{0, 0, 0x206, 0, -1200 << 16}, connection{0, 0, 0x20A, 0, 750 << 16},
				connection{dlsLFO, 0, dlsPitch, 0, 12 << 16}, connection{dlsLFO, 0x81, dlsPitch, 0, 40 << 16},
				connection{dlsVelocity, 0, dlsGain, 1, -480 << 16}, connection{dlsKey, 0, 0x207, 0, -2400 << 16})),
			list("ins ", chunk("insh", []uint32{1, dlsDrums, 0}),
				list("lrgn", region(42, 42, 3, 0, tuning(42, 0, 0), connections(connection{0, 0, 4, 0, -250 << 16}))))),
		chunk("ptbl", []uint32{8, 2, 0, uint32(len(first))}),
		list("wvpl", first, wave(16, []int16{1 << 14, 0, 0, 0}, tuning(57, -10, -60, 16, 0, 1, 3))))
}

func TestDLSFillsTheSameZones(t *testing.T) {
	file := must.Get(read(dlsFile()))(t)
	violin := must.Get(file.Zones(sampler.Patch{Variation: 8, Program: 40}, keys(60)))(t)[0]
	params := map[sampler.Param]float32{
		sampler.VolumeEnv + sampler.Attack:  -1200,
		sampler.VolumeEnv + sampler.Sustain: 250,
		sampler.ModLFOToPitch:               12,
		sampler.FineTune:                    -10,
		sampler.Attenuation:                 60,
	}
	for param, want := range params {
		if got := violin.Params[param]; got != want {
			t.Errorf("parameter %d is %v, want %v", param, got, want)
		}
	}
	want := []sampler.Modulator{
		{Source: sampler.Controller + 1, Target: sampler.ModLFOToPitch, Amount: 40},
		{Source: sampler.Key, Target: sampler.VolumeEnv + sampler.Decay, Amount: -2400},
	}
	if mods := violin.Modulators; mods[0].Amount != 480 || !slices.Equal(mods[len(sampler.DefaultModulators):], want) {
		t.Errorf("modulators: %+v", mods)
	}
	if w := violin.Wave; violin.Root != 57 || w.Points[1] != 0.5 || w.LoopEnd-w.LoopStart != 3 {
		t.Errorf("root %v, wave %+v", violin.Root, w)
	}
	hat := must.Get(file.Zones(sampler.Patch{Drums: true}, keys(42)))(t)[0]
	points := hat.Wave.Points[1:4]
	if hat.Root != 42 || hat.Exclusive != 3 || hat.Params[sampler.Pan] != -250 || !slices.Equal(points, []float32{0, 0.5, -0.5}) {
		t.Errorf("the hi-hat: %+v", hat)
	}
}

func TestACompressedBankDecodesAndLoops(t *testing.T) {
	file, err := Open("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
	if errors.Is(err, os.ErrNotExist) {
		t.Skip(err)
	}
	must.Do(t, err)
	w := must.Get(file.Zones(sampler.Patch{Program: 73}, keys(72)))(t)[0].Wave
	if level, _ := measure(w.Points[w.LoopStart:w.LoopEnd], 0); w.LoopEnd >= w.Length || level < 0.01 {
		t.Errorf("a loop from %d to %d of %d, at level %v", w.LoopStart, w.LoopEnd, w.Length, level)
	}
}

func TestDrumsSkipTheSilenceThatTheyBeginWith(t *testing.T) {
	after := func(key uint8, silence int) sampler.Zone {
		zone := sampler.NewZone(sampler.NewWave(2000, 32768, 0, 0, func(points []float32) { points[silence] = 1 }), 60)
		zone.Keys = sampler.Range{Low: key, High: key}
		return zone
	}
	zones := []sampler.Zone{after(36, 101), after(38, 90), after(38, 81), after(39, 1000)} // one alone, a stereo pair, and a swell
	skipLeadingSilence(zones)
	for i, want := range []float32{100, 80, 80, 0} {
		if got := zones[i].Params[sampler.StartOffset]; got != want {
			t.Errorf("zone %d skips %v points, want %v", i, got, want)
		}
	}
}

func TestOnlyAKitSkipsSilence(t *testing.T) {
	lateStart := bytes.Replace(soundFontFile(), pack([]int16{256, 512, 768}), pack([]int16{0, 0, 0}), 1)
	file := must.Get(read(lateStart))(t)
	for patch, want := range map[sampler.Patch]float32{{}: 0, {Drums: true}: 2} {
		if got := must.Get(file.Zones(patch, keys(40)))(t)[0].Params[sampler.StartOffset]; got != want {
			t.Errorf("%+v skips %v points, want %v", patch, got, want)
		}
	}
}

func TestTablesPastTheLimitAreRefused(t *testing.T) {
	huge := form("sfbk", list("pdta", chunk("shdr", make([]byte, limit.Descriptor.Bytes+2))))
	if _, err := read(huge); err == nil || !strings.Contains(err.Error(), "limit of 32 MiB") {
		t.Error(err)
	}
}

func TestDamageIsNamed(t *testing.T) {
	whole := soundFontFile()
	for want, data := range map[string][]byte{
		"not an SF2, SF3 or DLS bank": []byte("MThd"),
		`"pdta" chunk is cut short`:   whole[:len(whole)-9],
		"list of presets":             bytes.Replace(whole, []byte("phdr"), []byte("junk"), 1),
		"outside its sound data":      bytes.Replace(whole, []byte("smpl"), []byte("junk"), 1),
		"does not hold":               bytes.Replace(whole, pack(gen(sfSampleID, 1)), pack(gen(sfSampleID, 2)), 1),
		"not where its table says":    bytes.Replace(dlsFile(), []byte("wave"), []byte("junk"), 1),
	} {
		if _, err := read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASampleThatCannotBeDecodedGivesWayToAGeneratedOne(t *testing.T) {
	plain := sfSample{Start: 8, End: 10, Rate: 8000}
	compressed := plain
	compressed.Kind = sfCompressed
	file := must.Get(read(bytes.Replace(soundFontFile(), pack(plain), pack(compressed), 1)))(t)
	if zones, err := file.Zones(sampler.Patch{}, keys(65)); !errors.Is(err, errDamaged) || len(zones) == 0 || zones[0].Wave == nil {
		t.Errorf("%d zones, and error %v", len(zones), err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(soundFontFile())
	f.Add(dlsFile())
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := read(data)
		if err != nil {
			return
		}
		for patch := range file.presets {
			zones, _ := file.Zones(patch, keys(42, 65))
			for _, z := range zones {
				if w := z.Wave; w.LoopStart < 0 || w.LoopStart >= w.LoopEnd || w.LoopEnd > w.End || w.End+sampler.Lookahead > len(w.Points) {
					t.Fatalf("a loop from %d to %d in %d points", w.LoopStart, w.LoopEnd, len(w.Points))
				}
			}
		}
	})
}

func TestTheCacheKeepsTheLatestWavesWithinItsLimit(t *testing.T) {
	var c cache[int]
	quarter := &sampler.Wave{Points: make([]float32, cacheBytes/4/4)}
	var group sync.WaitGroup
	for key := range 40 {
		group.Go(func() { must.Get(c.get(key%20, func() (*sampler.Wave, error) { return quarter, nil }))(t) })
	}
	group.Wait()
	must.Get(c.get(99, func() (*sampler.Wave, error) { return quarter, nil }))(t)
	if c.bytes > cacheBytes || len(c.entries) > 4 || c.entries[99] == nil {
		t.Errorf("%d bytes in %d waves", c.bytes, len(c.entries))
	}
}

func TestTheKitCoversGeneralMIDI(t *testing.T) {
	for key := uint8(27); key <= 87; key++ {
		w := must.Get(Generated{}.Zones(sampler.Patch{Drums: true}, keys(key)))(t)[0].Wave
		_, peak := measure(w.Points, 0)
		if _, last := measure(w.Points[w.Length-100:], 0); peak < 0.2 || last > peak/200 {
			t.Errorf("key %d peaks at %v and ends at %v", key, peak, last)
		}
	}
}

// A loop without a seam is exactly one period of its partials, so nothing lies between them and
// the top of the spectrum, where a click or an alias would.
func TestGeneratedLoopsHaveNoSeamAndNothingToAlias(t *testing.T) {
	for number := range programs {
		key := uint8(40 + number*7%60)
		w := programs[number].wave(key)
		loop := make([]complex128, w.LoopEnd-w.LoopStart)
		for i := range loop {
			loop[i] = complex(float64(w.Points[w.LoopStart+i]), 0)
		}
		fft.Inverse(loop)
		var all, high float64
		for bin, value := range loop[:len(loop)/2] {
			power := real(value)*real(value) + imag(value)*imag(value)
			all += power
			if 3*bin > len(loop) {
				high += power
			}
		}
		if share := 10 * math.Log10(high/all); !(share < -100) {
			t.Errorf("program %d, key %d: %.0f dB lies above a third of the rate", number, key, share)
		}
	}
}

func TestACompressedSamplesCodebookIsNotBelieved(t *testing.T) {
	file := signal.Encode(t, signal.WAV(signal.Sweep, 44100, 0.06), "ogg")
	const billionValues = "\xff\xff\x00\x40\x00\x1b\x00\x30\x00"
	copy(file[bytes.Index(file, []byte("BCV"))+3:], billionValues)
	_, err := sample{size: int64(len(file))}.load(bytes.NewReader(signal.ResealOgg(file)))
	if !errors.Is(err, errDamaged) || !strings.Contains(err.Error(), "Vorbis headers") {
		t.Errorf("the error is %v", err)
	}
}
