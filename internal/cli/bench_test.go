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
)

// wandering returns a MIDI file at 120 BPM in which eight instruments share so many notes, four
// a second each, over an organ note that lasts throughout.
func wandering(t testing.TB, notes int) string {
	t.Helper()
	const players, eighth = 8, 480
	file, random := smf.NewSMF1(), rand.New(rand.NewPCG(7, 7))
	for channel := range uint8(players + 1) {
		var track smf.Track
		pitch, count, length := 36+6*int(channel), notes/players, uint32(eighth)
		if channel == players {
			pitch, count, length = 48, 1, uint32(notes/players*eighth)
		}
		track.Add(0, midi.ProgramChange(channel, []uint8{32, 42, 24, 0, 48, 56, 71, 73, 16}[channel]))
		for range count {
			pitch = min(max(pitch+random.IntN(7)-3, 30+6*int(channel)), 44+6*int(channel))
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
		r.Write("song.mid", wandering(b, notes))
		for _, command := range []string{
			"chart info song.mid", "chart notes song.mid --json", "chart lanes song.mid --json", "chart check song.mid",
			"chart picture song.mid -o out.png", "chart export song.mid -o out.mid", "play song.mid --auto --display none",
			"render song.mid -o out.png", "render song.mid -o out.wav --bars 1-16",
		} {
			b.Run(strconv.Itoa(notes)+"/"+strings.Replace(command, " song.mid", "", 1), func(b *testing.B) { timeCommand(b, r, command) })
		}
	}
	for _, command := range []string{
		"--version", "songs", "scores", "doctor", "skin list", "skin check retro", "skin pack retro -o out.zip", "skin preview default -o out.png",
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
	b.ReportMetric(must.Get(strconv.ParseFloat(strings.TrimSpace(string(must.Get(os.ReadFile(r.Path("peak")))(b))), 64))(b)/1024, "peak-MB")
}

// BenchmarkFirstFrame times the real program from its start until the song list is on screen.
func BenchmarkFirstFrame(b *testing.B) {
	r := rig.New(b)
	r.StartDisplay(1280, 720)
	r.StartSound()
	pack, peak := flagSkin(r), 0.0
	for b.Loop() {
		game := r.Start(r.Command("stavefall", "--skin", pack))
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
	r.Start(r.Command("stavefall", "--size", "640x360", "--skin", flagSkin(r)))
	awaitScreen(r, "songs")
	steps := [][3]string{
		{"Return", "setup", "open"}, {"Return", "play", "start"}, {"Escape", "pause", "pause"}, {"Up Return", "setup", "leave"}, {"Escape", "songs", "back"},
	}
	took := make([]time.Duration, len(steps))
	for b.Loop() {
		for i, step := range steps {
			time.Sleep(300 * time.Millisecond)
			start := time.Now()
			r.Keys(append([]string{"--delay", "0"}, strings.Fields(step[0])...)...)
			awaitScreen(r, step[1])
			took[i] += time.Since(start)
		}
	}
	for i, step := range steps {
		b.ReportMetric(took[i].Seconds()*1000/float64(b.N), step[2]+"-ms")
	}
}

// BenchmarkFrameRate counts the frames that the real window shows of Expert autoplay, by a corner
// of the screen that changes with each.
func BenchmarkFrameRate(b *testing.B) {
	const watched = 4 * time.Second
	for _, notes := range []int{5000, 1_000_000} {
		b.Run(strconv.Itoa(notes), func(b *testing.B) {
			r := rig.New(b)
			r.StartDisplay(640, 360)
			r.StartSound()
			r.Write("ticker/skin.xml", `<skin><scene name="play"><entity name="ticker"><place anchor="top-left" width="20" height="20"/>
				<rect color="#00f"/><entity name="tick"><animate ms="500" opacity="0 1"/><rect color="#f0f"/></entity></entity></scene></skin>`)
			game := r.Start(r.Command("stavefall", r.Write("song.mid", wandering(b, notes)), "--auto", "--level", "expert", "--size", "640x360", "--skin", "ticker"))
			r.Await("the song", func() bool { return r.Pixel(1, 1).B == 255 })
			time.Sleep(2 * time.Second)
			frames := 0
			for start, last := time.Now(), r.Pixel(1, 1); time.Since(start) < watched; time.Sleep(time.Millisecond) {
				if now := r.Pixel(1, 1); now != last {
					frames, last = frames+1, now
				}
			}
			b.ReportMetric(float64(frames)/watched.Seconds(), "frames/s")
			b.ReportMetric(memoryMB(game, "VmHWM"), "peak-MB")
		})
	}
}

// gaps counts the runs of digital silence in a stream of 16-bit samples, once there has been sound.
type gaps struct {
	count, run int
	heard      bool
}

func (g *gaps) Write(data []byte) (int, error) {
	const shortest = 2 * 24 // bytes in half a millisecond
	for _, b := range data {
		if g.run++; b != 0 {
			if g.heard && g.run > shortest {
				g.count++
			}
			g.run, g.heard = 0, true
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
	listen := r.Command("parec", "-d", "out.monitor", "--raw", "--format=s16le", "--channels=1", "--rate=48000", "--latency-msec=10")
	listen.Stdout = &heard
	listener := r.Start(listen)
	r.Env = append(r.Env, "GODEBUG=gctrace=1")
	game := r.Start(r.Command("stavefall", r.Write("song.mid", wandering(b, 32*int(length.Seconds()+30))), "--auto", "--level", "expert", "--size", "320x180"))
	time.Sleep(length / 6)
	early := memoryMB(game, "VmRSS")
	time.Sleep(length - length/6)
	late := memoryMB(game, "VmRSS")
	for _, p := range []*rig.Process{listener, game} {
		must.Do(b, p.Process.Signal(syscall.SIGTERM))
		must.Do(b, p.Wait())
	}
	longest := 0.0
	for _, gc := range regexp.MustCompile(`@([\d.]+)s \d+%: ([\d.]+)\+[\d.]+\+([\d.]+) ms clock`).FindAllStringSubmatch(game.Err.String(), -1) {
		number := func(i int) float64 { return must.Get(strconv.ParseFloat(gc[i], 64))(b) }
		if number(1) > 2 { // after the lead-in
			longest = max(longest, number(2), number(3))
		}
	}
	b.ReportMetric(early, "early-MB")
	b.ReportMetric(late, "late-MB")
	b.ReportMetric(float64(heard.count), "dropouts")
	b.ReportMetric(longest, "longest-pause-ms")
}
