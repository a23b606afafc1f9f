//go:build linux

package synth_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	gomidi "gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/smf"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/audio/internal/synth"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// Debian's banks.
const (
	smallBank      = "/usr/share/sounds/sf2/TimGM6mb.sf2"
	largeBank      = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
	compressedBank = "/usr/share/sounds/sf3/MuseScore_General_Lite.sf3"
)

var benchmarkSongs = []string{
	"bartok/concerto_for_orchestra_1.mid", "dmidiplayer/haendel_hallelujah.mid", "openmsx/keep_on_rolling.mid",
	"openmsx/tttheme2.mid", "piano-midi-de/claire_de_lune.mid", "pianobooster/02-LavendersBlue.mid",
}

func installed(t testing.TB, name string) bank.Bank {
	if _, err := os.Stat(name); err != nil && name != bank.Builtin {
		t.Skip(err)
	}
	return must.Get(bank.Choose(name))(t)
}

func openSong(t testing.TB, path string) *chart.Song { return must.Get(library.Open(path, ""))(t) }

// fluidSynth renders a song to a file of float32 frames, and returns the processor time that it took.
func fluidSynth(t testing.TB, bankPath, songPath, out string, flags ...string) time.Duration {
	if _, err := exec.LookPath("fluidsynth"); err != nil {
		t.Skip(err)
	}
	flags = append(flags, "-niq", "-r", "48000", "-T", "raw", "-O", "float", "-E", "little", "-F", out)
	cmd := exec.Command("fluidsynth", append(flags, bankPath, songPath)...)
	must.Do(t, cmd.Run())
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

func processorTime(t testing.TB) time.Duration {
	var usage syscall.Rusage
	must.Do(t, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkSong reports the processor time to read a bank and a song and render it, effects on.
func BenchmarkSong(b *testing.B) {
	for _, name := range benchmarkSongs {
		path := corpus.Path(b, "songs/"+name)
		run := func(who string, render func(*testing.B) time.Duration) {
			b.Run(filepath.Base(name)+"/"+who, func(b *testing.B) {
				var spent time.Duration
				for b.Loop() {
					spent += render(b)
				}
				b.ReportMetric(1000*spent.Seconds()/float64(b.N), "cpu-ms")
			})
		}
		run("stavefall", func(b *testing.B) time.Duration {
			began := processorTime(b)
			song := openSong(b, path)
			out := make([][2]float64, 256)
			s := synth.New(song, installed(b, smallBank), synth.Player{})
			for done := int64(0); done < audio.Frames(song.Length+2*time.Second); done += int64(len(out)) {
				clear(out)
				s.Render(out, audio.Duration(done), 1)
			}
			return processorTime(b) - began
		})
		run("fluidsynth", func(b *testing.B) time.Duration { return fluidSynth(b, smallBank, path, os.DevNull) })
	}
}

// BenchmarkStart opens a bank and makes a song ready to play, with no sample yet loaded.
func BenchmarkStart(b *testing.B) {
	for _, bankPath := range []string{smallBank, largeBank, compressedBank} {
		for _, name := range benchmarkSongs {
			b.Run(filepath.Base(bankPath)+"/"+filepath.Base(name), func(b *testing.B) {
				song := openSong(b, corpus.Path(b, "songs/"+name))
				began := processorTime(b)
				for b.Loop() {
					must.Do(b, synth.New(song, installed(b, bankPath), synth.Player{}).Err())
				}
				b.ReportMetric(1000*(processorTime(b)-began).Seconds()/float64(b.N), "cpu-ms")
			})
		}
	}
}

// BenchmarkSeek jumps about in half an hour of notes, with as many controls.
func BenchmarkSeek(b *testing.B) {
	for _, count := range []int{20_000, 1_000_000} {
		b.Run(fmt.Sprint(count, "-notes"), func(b *testing.B) {
			song := crowd(count, 30*time.Minute/time.Duration(count))
			for i, n := range song.Parts[0].Notes {
				song.Controls = append(song.Controls, cc(n.Time, 11, uint8(64+i%64)))
			}
			s := synth.New(song, bank.Generated{}, synth.Player{})
			at := time.Duration(0)
			b.ReportAllocs()
			for b.Loop() {
				at = (at + 7777777*ms) % song.Length
				s.Seek(at)
			}
		})
	}
}

const (
	slot     = 1500 * ms // for each program: a lead-in, the note, and its release
	leadIn   = 100 * ms
	noteTime = 800 * ms
)

// everyProgram writes a song that plays one dry note of each program.
func everyProgram(t *testing.T, key, velocity uint8) string {
	ticks := func(d time.Duration) uint32 { return uint32(d / ms) }
	file := smf.New()
	file.TimeFormat = smf.MetricTicks(500)
	var track smf.Track
	for program := range uint8(128) {
		track.Add(0, gomidi.ControlChange(0, 120, 0), gomidi.ControlChange(0, 91, 0), gomidi.ProgramChange(0, program))
		track.Add(ticks(leadIn), gomidi.NoteOn(0, key, velocity))
		track.Add(ticks(noteTime), gomidi.NoteOff(0, key))
		track.Add(ticks(slot-leadIn-noteTime), gomidi.ControlChange(0, 120, 0))
	}
	track.Close(0)
	must.Do(t, file.Add(track))
	path := filepath.Join(t.TempDir(), "programs.mid")
	must.Do(t, file.WriteFile(path))
	return path
}

func TestEveryProgramAgreesWithFluidSynth(t *testing.T) {
	instruments := installed(t, smallBank)
	path := everyProgram(t, 64, 70)
	raw := filepath.Join(t.TempDir(), "raw")
	fluidSynth(t, smallBank, path, raw, "-R0", "-C0")
	data := must.Get(os.ReadFile(raw))(t)
	theirs := make([][2]float64, audio.Frames(128*slot))
	for i := range min(len(data)/4, 2*len(theirs)) {
		theirs[i/2][i%2] = float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:])))
	}
	ours := render(synth.New(openSong(t, path), dry{instruments}, synth.Player{}), 0, 128*slot, 1)
	gain := level(ours, 0) / level(theirs, 0)
	var worst difference
	var note sampler.Notes
	note.Add(64, 70)
	for program := range time.Duration(128) {
		from, to := program*slot+leadIn/2, (program+1)*slot-leadIn/2
		d := compare(during(ours, from, to), during(theirs, from, to), gain)
		if program >= firstPercussive {
			d.cents = 0
		}
		// Layers beat against each other, and FluidSynth moves the beats by rounding pitch to whole cents.
		allowed := difference{cents: 3, decibels: 1.5, onset: 2 * ms}
		if zones := must.Get(instruments.Zones(sampler.Patch{Program: uint8(program)}, &note))(t); len(zones) > 1 {
			allowed.cents = 6
			allowed.decibels = 6
		}
		if d.cents > allowed.cents || d.onset > allowed.onset || d.decibels > allowed.decibels {
			t.Errorf("program %d differs by %+v", program, d)
		}
		worst = difference{max(worst.cents, d.cents), max(worst.decibels, d.decibels), max(worst.onset, d.onset)}
	}
	t.Logf("at worst %+v", worst)
}

type difference struct {
	cents, decibels float64
	onset           time.Duration
}

func compare(ours, theirs [][2]float64, gain float64) (d difference) {
	onset := func(sound [][2]float64, gain float64) int {
		return slices.IndexFunc(sound, func(f [2]float64) bool { return gain*(math.Abs(f[0])+math.Abs(f[1])) > 1e-5 })
	}
	late := onset(theirs, gain) - onset(ours, 1)
	d.onset = audio.Duration(int64(late)).Abs()
	theirs = theirs[max(0, late):]
	const window, floor = 100 * ms, 1e-3
	for from := leadIn / 2; from+2*window < slot-leadIn; from += window {
		for side := range 2 {
			a, b := level(during(ours, from, from+window), side), gain*level(during(theirs, from, from+window), side)
			d.decibels = max(d.decibels, math.Abs(decibels((a+floor)/(b+floor))))
		}
	}
	a, b := during(ours, leadIn/2, leadIn/2+noteTime), during(theirs, leadIn/2, leadIn/2+noteTime)
	d.cents = math.Abs(centsOff(a, 64) - centsOff(b, 64))
	return d
}
