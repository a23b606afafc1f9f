package bank

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
)

// File is a bank in an SF2, SF3 or DLS file. Samples stay on disk until a song asks for them.
type File struct {
	Name string

	contents io.ReaderAt
	presets  map[Patch]preset
	waves    cache[sample]
}

// preset lists the regions of one instrument.
type preset func() []region

// region is a zone whose wave has not been loaded.
type region struct {
	Zone
	sample sample
}

// maxRegions bounds an instrument, since in SF2 two short lists multiply.
const maxRegions = 16384

var instrumentSize = limit.Size{Bytes: 2 << 30, Of: "one instrument's samples"}

// ErrNotABank is what Open and Read say of a file of some other kind.
var ErrNotABank = errors.New("not an SF2, SF3 or DLS bank")

// Open reads the list of instruments in a file, which stays open for as long as the bank is in use.
func Open(path string) (*File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, files.Explain(path, err)
	}
	if !info.Mode().IsRegular() {
		return nil, files.Explain(path, ErrNotABank)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, files.Explain(path, err)
	}
	bank, err := Read(path, f, info.Size())
	if err != nil {
		f.Close()
	}
	return bank, err
}

// Read is Open for contents of some size that are already at hand.
func Read(name string, contents io.ReaderAt, size int64) (*File, error) {
	r := newRIFF(contents)
	head := r.bytes(chunk{size: min(size, 12)}, 12)
	parse := parseSoundFont
	switch string(head[:4]) + string(head[8:]) {
	case "RIFFsfbk":
	case "RIFFDLS ":
		parse = parseDLS
	default:
		return nil, files.Explain(name, ErrNotABank)
	}
	presets := parse(r, r.list(chunk{at: 12, size: min(size-12, int64(le.Uint32(head[4:]))-4)}))
	if len(presets) == 0 {
		r.fail("it holds no instruments")
	}
	if r.err != nil {
		return nil, files.Explain(name, r.err)
	}
	return &File{Name: name, contents: contents, presets: presets}, nil
}

// String names the file and counts its instruments.
func (f *File) String() string { return fmt.Sprintf("%s (%d instruments)", f.Name, len(f.presets)) }

// Zones implements Bank. A patch that the file lacks falls back to its General MIDI sound,
// and failing that to the generated one.
func (f *File) Zones(patch Patch, notes *Notes) ([]Zone, error) {
	list := f.find(patch)
	if list == nil {
		return Generated{}.Zones(patch, notes)
	}
	regions := slices.DeleteFunc(list(), func(r region) bool { return !notes.touches(r.Keys, r.Velocities) })
	zones, err := f.load(regions)
	if err != nil {
		zones, _ = Generated{}.Zones(patch, notes)
	} else if patch.Drums {
		tighten(zones)
	}
	return zones, files.Explain(f.Name, err)
}

func (f *File) load(regions []region) ([]Zone, error) {
	zones, waves, bytes := make([]Zone, len(regions)), map[sample]func() (*Wave, error){}, int64(0)
	for i, r := range regions {
		if zones[i] = r.Zone; waves[r.sample] == nil {
			bytes += r.sample.size
			waves[r.sample] = sync.OnceValues(func() (*Wave, error) {
				return f.waves.get(r.sample, func() (*Wave, error) { return r.sample.load(f.contents) })
			})
		}
	}
	if err := instrumentSize.Check(bytes); err != nil {
		return nil, err
	}
	return zones, loadWaves(zones, func(i int) (*Wave, error) { return waves[regions[i].sample]() })
}

func (f *File) find(patch Patch) preset {
	choices := []Patch{patch, {Program: patch.Program, Drums: patch.Drums}}
	if patch.Drums { // kits come in families of eight
		choices = append(choices, Patch{Program: patch.Program &^ 7, Drums: true}, Patch{Drums: true})
	}
	for _, choice := range choices {
		if list := f.presets[choice]; list != nil {
			return list
		}
	}
	return nil
}

// Builtin is the name of the generated bank.
const Builtin = "builtin"

// Choose returns the bank that a user named: a file, Builtin, or with no name the system's.
func Choose(name string) (Bank, error) {
	switch name {
	case "":
		return system(), nil
	case Builtin:
		return Generated{}, nil
	}
	file, err := Open(name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// system returns the first of the operating system's General MIDI banks that can be read,
// or else the generated one.
func system() Bank {
	for _, path := range systemPaths() {
		if file, err := Open(path); err == nil {
			return file
		}
	}
	return Generated{}
}

func systemPaths() []string {
	switch runtime.GOOS {
	case "windows":
		return []string{filepath.Join(os.Getenv("SystemRoot"), "System32", "drivers", "gm.dls")}
	case "darwin":
		return []string{"/System/Library/Components/CoreAudio.component/Contents/Resources/gs_instruments.dls"}
	}
	return []string{"/usr/share/sounds/sf2/default-GM.sf2", "/usr/share/soundfonts/default.sf2", "/usr/share/sounds/sf3/default-GM.sf3"}
}
