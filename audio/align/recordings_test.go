package align_test

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// The benchmarks' recordings are of corpus songs, played by FluidSynth. docs/accuracy.md has their settings.
const (
	excerpt      = 80 * time.Second
	recordedRate = 22050
)

// trial is a song and a recording of it.
type trial struct {
	name string
	song *chart.Song
	take take
	stem chart.Stem
}

// corpusSongs returns songs of many styles: the half that the aligner was tuned on, or the half that was held out.
func corpusSongs(b *testing.B, heldOut bool) (paths []string) {
	sets := []struct {
		pattern string
		every   int
	}{
		{"songs/openmsx/*.mid", 2}, {"songs/simutrans/*.mid", 2}, {"bands/train/*.mid", 4}, {"songs/piano-midi-de/*.mid", 1},
		{"songs/vienna4x22/*.mid", 2}, {"songs/pianobooster/*.mid", 2}, {"piano/hannds/*.mid", 24},
	}
	for _, set := range sets {
		for i, path := range must.Get(filepath.Glob(corpus.Path(b, set.pattern)))(b) {
			if i%set.every == 0 && (i/set.every%2 == 1) == heldOut {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// trials returns a recording of one kind for each song. Every kind has reverb and a late start.
func trials(b *testing.B, kind string, heldOut bool) (all []trial) {
	paths := corpusSongs(b, heldOut)
	banks := filepath.SplitList(cmp.Or(os.Getenv("STAVEFALL_BANKS"), "/usr/share/sounds/sf2/TimGM6mb.sf2"))
	for i, path := range paths {
		if kind != "drifting" && kind != "reorchestrated" && i%3 != 0 {
			continue
		}
		name := strings.TrimSuffix(filepath.Base(path), ".mid")
		hash := fnv.New64()
		hash.Write([]byte(name + kind))
		random := rand.New(rand.NewPCG(hash.Sum64(), 0))
		k := take{start: 0.5 + 5*random.Float64(), pace: 1, drift: 0.05, period: 12 + 40*random.Float64()}
		song := opening(must.Get(library.Read(path, ""))(b), excerpt)
		speedUp := 1.0
		switch kind {
		case "reorchestrated":
			k.instruments = random
		case "steady":
			k.drift = 0
		case "loose": // at another tempo, out of tune, and between other music
			k.pace = 0.75 + 0.6*random.Float64()
			k.start = 12
			k.intro = must.Get(library.Read(paths[(i+1)%len(paths)], ""))(b)
			speedUp = 0.975 + 0.05*random.Float64()
		case "transposed":
			k.semitones = []int{-2, -1, 3, 5}[random.IntN(4)]
		case "cut":
			k.cut = [2]float64{0.4 * song.Length.Seconds(), 0.6 * song.Length.Seconds()}
		}
		bank := banks[i%len(banks)]
		data := fluidSynth(b, fmt.Sprintf("%s-%s-%s", kind, name, filepath.Base(bank)), k.perform(song), bank)
		const rateAt = 24 // in a WAV header. Another rate changes the speed and the pitch together
		rate := uint32(recordedRate * speedUp)
		binary.LittleEndian.PutUint32(data[rateAt:], rate)
		k.start *= recordedRate / float64(rate)
		k.pace *= recordedRate / float64(rate)
		all = append(all, trial{name, song, k, chart.FileOf(name+".wav", data).Stem()})
	}
	return all
}

// fluidSynth returns a WAV file of a song. If STAVEFALL_RECORDINGS names a folder, it is kept there for the next run.
func fluidSynth(b *testing.B, name string, song *chart.Song, bank string) []byte {
	base := filepath.Join(cmp.Or(os.Getenv("STAVEFALL_RECORDINGS"), b.TempDir()), name)
	if data, err := os.ReadFile(base + ".wav"); err == nil {
		return data
	}
	if _, err := exec.LookPath("fluidsynth"); err != nil {
		b.Skip("FluidSynth is not installed")
	}
	const reverbSend = 91
	for _, part := range song.Parts {
		wet := chart.Control{Port: part.Port, Message: [3]byte{0xB0 | part.Channel, reverbSend, 90}}
		song.Controls = append(song.Controls, wet)
	}
	if err := os.WriteFile(base+".mid", midi.WriteMusic(song), 0o600); err != nil {
		b.Fatal(err)
	}
	render := exec.Command("fluidsynth", "-niq", "-g", "0.3", "-r", fmt.Sprint(recordedRate), "-F", base+".wav",
		"-o", "synth.dynamic-sample-loading=1", "-o", "synth.reverb.room-size=0.8", "-o", "synth.reverb.level=1", bank, base+".mid")
	if out, err := render.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return must.Get(os.ReadFile(base + ".wav"))(b)
}
