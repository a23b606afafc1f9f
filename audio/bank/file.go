package bank

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"

	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/riff"
)

// File is a bank in an SF2, SF3 or DLS file. Samples stay on disk until a song asks for them.
type File struct {
	Name string

	contents io.ReaderAt
	presets  map[sampler.Patch]preset
	waves    cache[sample]
}

// preset lists the regions of one instrument.
type preset func() []region

// region is a zone whose wave has not been loaded.
type region struct {
	sampler.Zone
	sample sample
}

// maxRegions limits the size of an instrument, since in SF2 two short lists of zones multiply.
const maxRegions = 16384

var instrumentSize = limit.Size{Bytes: 2 << 30, Of: "one instrument's samples"}

var errNotABank = errors.New("not an SF2, SF3 or DLS bank")

// Open reads the list of instruments in a file, which stays open for as long as the bank is in use.
func Open(path string) (*File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, files.Explain(path, err)
	}
	if !info.Mode().IsRegular() {
		return nil, files.Explain(path, errNotABank)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, files.Explain(path, err)
	}
	bank, err := parse(path, f, info.Size())
	if err != nil {
		f.Close()
	}
	return bank, files.Explain(path, err)
}

// parse reads the list of instruments in a file of size bytes.
func parse(name string, contents io.ReaderAt, size int64) (*File, error) {
	whole, err := riff.Open(contents, size)
	if err != nil {
		return nil, errNotABank
	}
	r := &reader{file: contents, budget: limit.Descriptor.Bytes}
	var presets map[sampler.Patch]preset
	switch whole.ID {
	case "sfbk":
		presets = parseSoundFont(r, r.list(whole))
	case "DLS ":
		presets = parseDLS(r, r.list(whole))
	default:
		return nil, errNotABank
	}
	if len(presets) == 0 {
		r.fail("it holds no instruments")
	}
	if r.err != nil {
		return nil, r.err
	}
	return &File{Name: name, contents: contents, presets: presets}, nil
}

// String names the file and counts its instruments.
func (f *File) String() string { return fmt.Sprintf("%s (%d instruments)", f.Name, len(f.presets)) }

// Zones implements Bank. A patch that the file lacks falls back to its General MIDI sound,
// and failing that to the generated one.
func (f *File) Zones(patch sampler.Patch, notes *sampler.Notes) ([]sampler.Zone, error) {
	allRegions := f.find(patch)
	if allRegions == nil {
		return Generated{}.Zones(patch, notes)
	}
	played := slices.DeleteFunc(allRegions(), func(r region) bool { return !notes.AnyIn(r.Keys, r.Velocities) })
	zones, err := f.load(played)
	if err != nil {
		generated, _ := Generated{}.Zones(patch, notes) // which never fails
		return generated, files.Explain(f.Name, err)
	}
	if patch.Drums {
		skipLeadingSilence(zones)
	}
	return zones, nil
}

// find returns the file's nearest match for a patch, or nil.
func (f *File) find(patch sampler.Patch) preset {
	choices := []sampler.Patch{patch, {Program: patch.Program, Drums: patch.Drums}}
	if patch.Drums { // kits come in families of eight
		choices = append(choices, sampler.Patch{Program: patch.Program / 8 * 8, Drums: true}, sampler.Patch{Drums: true})
	}
	for _, choice := range choices {
		if found := f.presets[choice]; found != nil {
			return found
		}
	}
	return nil
}

// load turns regions into zones. Regions of one sample share one wave, even if the cache drops it meanwhile.
func (f *File) load(regions []region) ([]sampler.Zone, error) {
	zones := make([]sampler.Zone, len(regions))
	loaders := map[sample]func() (*sampler.Wave, error){}
	var bytes int64
	for i, r := range regions {
		zones[i] = r.Zone
		if loaders[r.sample] == nil {
			bytes += r.sample.size
			loaders[r.sample] = sync.OnceValues(func() (*sampler.Wave, error) { return f.wave(r.sample) })
		}
	}
	if err := instrumentSize.Check(bytes); err != nil {
		return nil, err
	}
	err := loadWaves(zones, func(i int) (*sampler.Wave, error) { return loaders[regions[i].sample]() })
	return zones, err
}

func (f *File) wave(s sample) (*sampler.Wave, error) {
	return f.waves.get(s, func() (*sampler.Wave, error) { return s.load(f.contents) })
}
