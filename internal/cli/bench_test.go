//go:build cgo && linux

package cli_test

import (
	"bytes"
	"cmp"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/smf"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
	"github.com/stavefall/stavefall/skin"
)

// randomSong returns a MIDI file at 120 BPM. Eight instruments share the given number of notes, playing four
// a second each in a random walk, over one organ note that lasts throughout.
func randomSong(t testing.TB, notes int) string {
	t.Helper()
	const players, eighthNote = 8, 480
	programs := []uint8{32, 42, 24, 0, 48, 56, 71, 73, 16}
	file := smf.NewSMF1()
	random := rand.New(rand.NewPCG(7, 7))
	for channel := range uint8(players + 1) {
		lowest := 30 + 6*int(channel)
		pitch := lowest + 6
		count := notes / players
		length := uint32(eighthNote)
		if channel == players { // the organ
			pitch = 48
			length *= uint32(count)
			count = 1
		}
		var track smf.Track
		track.Add(0, midi.ProgramChange(channel, programs[channel]))
		for range count {
			pitch = min(max(pitch+random.IntN(7)-3, lowest), lowest+14)
			track.Add(0, midi.NoteOn(channel, uint8(pitch), uint8(60+random.IntN(50))))
			track.Add(length, midi.NoteOff(channel, uint8(pitch)))
		}
		track.Close(0)
		must.Do(t, file.Add(track))
	}
	var data bytes.Buffer
	must.Get(file.WriteTo(&data))(t)
	return data.String()
}

// memoryMB returns a line of a running process's status, such as VmRSS or VmHWM, or 0 once it has ended.
// Its rusage would not do, since that starts from the size of the parent.
func memoryMB(p *rig.Process, field string) float64 {
	status, _ := os.ReadFile("/proc/" + strconv.Itoa(p.Process.Pid) + "/status")
	_, after, _ := strings.Cut(string(status), field+":")
	kB, _ := strconv.Atoi(strings.TrimSpace(strings.Split(after, "kB")[0]))
	return float64(kB) / 1024
}

// BenchmarkCommands times the real program from start to exit on songs of the usual size, ten times
// that, and a million notes.
func BenchmarkCommands(b *testing.B) {
	r := rig.New(b)
	for _, notes := range []int{5000, 50_000, 1_000_000} {
		r.Write("song.mid", randomSong(b, notes))
		for _, command := range []string{
			"chart info song.mid", "chart notes song.mid --json", "chart lanes song.mid --json", "chart check song.mid",
			"chart picture song.mid -o out.png", "chart export song.mid -o out.mid", "play song.mid --auto --display none",
			"render song.mid -o out.png", "render song.mid -o out.wav --bars 1-16",
		} {
			name := strconv.Itoa(notes) + "/" + strings.Replace(command, " song.mid", "", 1)
			b.Run(name, func(b *testing.B) { timeCommand(b, r, command) })
		}
	}
	for _, command := range []string{
		"--version", "songs", "scores", "doctor",
		"skin list", "skin check retro", "skin pack retro -o out.zip", "skin preview default -o out.png",
	} {
		b.Run(command, func(b *testing.B) { timeCommand(b, r, command) })
	}
}

func timeCommand(b *testing.B, r *rig.Rig, command string) {
	b.Helper()
	for b.Loop() {
		cmd := r.Command("time", append([]string{"-f", "%M", "-o", "peak", "stavefall"}, strings.Fields(command)...)...)
		cmd.Stdout = io.Discard
		must.Do(b, r.Start(cmd).Wait())
	}
	written := must.Get(os.ReadFile(r.Path("peak")))(b)
	peakKB := must.Get(strconv.ParseFloat(strings.TrimSpace(string(written)), 64))(b)
	b.ReportMetric(peakKB/1024, "peak-MB")
}

// BenchmarkFirstFrame times the real program from its start until the song list is on screen.
func BenchmarkFirstFrame(b *testing.B) { besideReleased(b, "songs", timeFirstFrame) }

func timeFirstFrame(b *testing.B, program string) {
	r := rig.New(b)
	r.StartDisplay(1280, 720)
	r.StartSound()
	pack := markerSkin(r)
	skipWelcome(r)
	peak := 0.0
	for b.Loop() {
		game := r.Start(r.Command(program, "--skin", pack))
		awaitScreen(r, "songs")
		b.StopTimer()
		peak = max(peak, memoryMB(game, "VmHWM"))
		must.Do(b, game.Cancel())
		must.Do(b, game.Wait())
		r.Await("the window to close", func() bool { return !showing(r, "songs") })
		b.StartTimer()
	}
	b.ReportMetric(peak, "peak-MB")
}

// BenchmarkScreenChanges times each step from the song list into play and back, from the key's
// being sent until the next screen shows.
func BenchmarkScreenChanges(b *testing.B) {
	r := rig.New(b)
	r.StartDisplay(640, 360)
	r.StartSound()
	skipWelcome(r)
	r.Start(r.Command("stavefall", "--size", "640x360", "--skin", markerSkin(r)))
	awaitScreen(r, "songs")
	steps := []struct{ keys, screen, name string }{
		{"Return", "setup", "open"},
		{"Return", "play", "start"},
		{"Escape", "pause", "pause"},
		{"Up Return", "setup", "leave"},
		{"Escape", "songs", "back"},
	}
	took := make([]time.Duration, len(steps))
	for b.Loop() {
		for i, step := range steps {
			time.Sleep(300 * time.Millisecond)
			start := time.Now()
			r.Keys(append([]string{"--delay", "0"}, strings.Fields(step.keys)...)...)
			awaitScreen(r, step.screen)
			took[i] += time.Since(start)
		}
	}
	for i, step := range steps {
		b.ReportMetric(took[i].Seconds()*1000/float64(b.N), step.name+"-ms")
	}
}

// BenchmarkFrameRate counts the frames that the real window shows of Expert autoplay in a short song and a long one.
func BenchmarkFrameRate(b *testing.B) {
	for _, notes := range []int{5000, 1_000_000} {
		b.Run(strconv.Itoa(notes), func(b *testing.B) {
			r := rig.New(b)
			r.StartDisplay(640, 360)
			r.StartSound()
			song := r.Write("song.mid", randomSong(b, notes))
			game := r.Start(r.Command("stavefall", song, "--auto", "--level", "expert", "--size", "640x360", "--skin", tickerSkin(b, r, skin.Default)))
			countFrames(b, r, game)
			b.ReportMetric(memoryMB(game, "VmHWM"), "peak-MB")
		})
	}
}

// gaps counts the runs of digital silence in a stream of 16-bit samples, once there has been sound.
type gaps struct {
	count int
	run   int // bytes since the last that was not zero
	heard bool
}

func (g *gaps) Write(data []byte) (int, error) {
	const shortest = 2 * 24 // bytes in half a millisecond
	for _, b := range data {
		g.run++
		if b != 0 {
			if g.heard && g.run > shortest {
				g.count++
			}
			g.run = 0
			g.heard = true
		}
	}
	return len(data), nil
}

// BenchmarkLongPlay autoplays in the real window for STAVEFALL_SOAK, or else a minute, and listens for dropouts.
func BenchmarkLongPlay(b *testing.B) {
	length := must.Get(time.ParseDuration(cmp.Or(os.Getenv("STAVEFALL_SOAK"), "1m")))(b)
	r := rig.New(b)
	r.StartDisplay(320, 180)
	r.StartSound()
	var heard gaps
	listen := r.Command("parec", "-d", "out.monitor", "--raw",
		"--format=s16le", "--channels=1", "--rate=48000", "--latency-msec=10")
	listen.Stdout = &heard
	listener := r.Start(listen)
	r.Env = append(r.Env, "GODEBUG=gctrace=1")
	const notesPerSecond = 32
	song := r.Write("song.mid", randomSong(b, notesPerSecond*int(length.Seconds()+30)))
	game := r.Start(r.Command("stavefall", song, "--auto", "--level", "expert", "--size", "320x180"))
	time.Sleep(length / 6)
	early := memoryMB(game, "VmRSS")
	time.Sleep(length - length/6)
	late := memoryMB(game, "VmRSS")
	for _, p := range []*rig.Process{listener, game} {
		must.Do(b, p.Process.Signal(syscall.SIGTERM))
		must.Do(b, p.Wait())
	}
	b.ReportMetric(early, "early-MB")
	b.ReportMetric(late, "late-MB")
	b.ReportMetric(float64(heard.count), "dropouts")
	b.ReportMetric(longestPause(b, game.Err.String()), "longest-pause-ms")
}

// gcTraceLine matches when a collection ran, in seconds, and its two pauses, in milliseconds.
var gcTraceLine = regexp.MustCompile(`@([\d.]+)s \d+%: ([\d.]+)\+[\d.]+\+([\d.]+) ms clock`)

// longestPause returns the milliseconds of the longest pause in a gctrace, after the song's lead-in.
func longestPause(b *testing.B, trace string) float64 {
	const leadInSeconds = 2
	longest := 0.0
	for _, match := range gcTraceLine.FindAllStringSubmatch(trace, -1) {
		number := func(i int) float64 { return must.Get(strconv.ParseFloat(match[i], 64))(b) }
		if number(1) > leadInSeconds {
			longest = max(longest, number(2), number(3))
		}
	}
	return longest
}
