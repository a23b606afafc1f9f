//go:build cgo && linux

package cli_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
	"github.com/stavefall/stavefall/skin"
)

// besideReleased runs a benchmark on this program, and on the one that STAVEFALL_RELEASED names, if any.
func besideReleased(b *testing.B, name string, benchmark func(b *testing.B, program string)) {
	b.Run(name+"/now", func(b *testing.B) { benchmark(b, "stavefall") })
	if released := os.Getenv("STAVEFALL_RELEASED"); released != "" {
		b.Run(name+"/released", func(b *testing.B) { benchmark(b, released) })
	}
}

// processorTime returns what all the threads of a running process have used.
func processorTime(b *testing.B, p *rig.Process) (total time.Duration) {
	for _, thread := range must.Get(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.Process.Pid)))(b) {
		line, _ := os.ReadFile(thread) // it may have ended
		nanoseconds, _, _ := strings.Cut(string(line), " ")
		used, _ := strconv.ParseInt(nanoseconds, 10, 64)
		total += time.Duration(used)
	}
	return total
}

// ticker is scenes that change a corner of the screen with every frame of play. The corner's blue is always full.
func ticker() string {
	const scene = `<scene name=%q><entity name="ticker">
		<place anchor="top-left" width="20" height="20"/><rect color="#00f"/>
		<entity name="tick"><animate ms="500" opacity="0 1"/><rect color="#f0f"/></entity>
	</entity></scene>`
	return "<skin>" + fmt.Sprintf(scene, "play") + fmt.Sprintf(scene, "piano") + "</skin>"
}

// tickerSkin writes a skin that adds the ticker to an embedded one, and returns its path.
func tickerSkin(b *testing.B, r *rig.Rig, embedded string) string {
	if embedded != skin.Default {
		must.Do(b, os.CopyFS(r.Path("ticker"), must.Get(fs.Sub(assets.Skins, embedded))(b)))
	}
	r.Write("ticker/scenes/ticker.xml", ticker())
	return r.Path("ticker")
}

// countFrames reports the frame rate of a game that is starting a song in the tickerSkin, and what a frame costs it.
func countFrames(b *testing.B, r *rig.Rig, game *rig.Process) {
	const leadIn, watched = 2 * time.Second, 3 * time.Second
	r.Await("the song", func() bool { return r.Pixel(1, 1).B == 255 })
	time.Sleep(leadIn)
	frames := 0
	last := r.Pixel(1, 1)
	before := processorTime(b, game)
	for start := time.Now(); time.Since(start) < watched; time.Sleep(time.Millisecond) {
		if now := r.Pixel(1, 1); now != last {
			frames++
			last = now
		}
	}
	b.ReportMetric(float64(frames)/watched.Seconds(), "frames/s")
	b.ReportMetric((processorTime(b, game)-before).Seconds()*1000/float64(frames), "CPU-ms/frame")
}

// BenchmarkFullHD counts the frames that the real window shows of autoplay at 1920x1080, with vsync and with
// the highest limit.
func BenchmarkFullHD(b *testing.B) {
	for _, lanes := range []struct{ name, flag string }{{"lanes", "--level=expert"}, {"piano", "--lanes=piano"}} {
		for _, frameCap := range []string{"0", "1000"} {
			besideReleased(b, lanes.name+"/cap="+frameCap, func(b *testing.B, program string) {
				r := rig.New(b)
				r.StartDisplay(1920, 1080)
				r.StartSound()
				r.Write("home/settings.toml", "frame_cap = "+frameCap+"\n")
				countFrames(b, r, r.Start(r.Command(program, "korobeiniki", "--auto", "--bars", "9-20", lanes.flag,
					"--size", "1920x1080", "--skin", tickerSkin(b, r, skin.Default))))
			})
		}
	}
}

// BenchmarkSkinsAtFullHD counts the frames that the real window shows of five lanes in each embedded skin, with the highest limit.
func BenchmarkSkinsAtFullHD(b *testing.B) {
	for _, entry := range skin.List("") {
		b.Run(entry.Name, func(b *testing.B) {
			r := rig.New(b)
			r.StartDisplay(1920, 1080)
			r.StartSound()
			r.Write("home/settings.toml", "frame_cap = 1000\n")
			countFrames(b, r, r.Start(r.Command("stavefall", "korobeiniki", "--auto", "--bars", "9-20", "--level=expert", "--lanes=5",
				"--size", "1920x1080", "--skin", tickerSkin(b, r, entry.Name))))
		})
	}
}

// BenchmarkIdle measures the share of a core that the song list takes at 1920x1080 while nothing happens.
func BenchmarkIdle(b *testing.B) {
	const settling, watched = 1800 * time.Millisecond, 2 * time.Second
	for _, c := range []struct {
		name    string
		preview bool
		xdotool string // what to do with the window
	}{
		{"still", false, ""},
		{"preview", true, ""},
		{"unfocused", false, "search --maxdepth 0 --name ^ windowfocus"}, // gives the focus to the root window
		{"minimised", false, "getactivewindow windowminimize"},
	} {
		besideReleased(b, c.name, func(b *testing.B, program string) {
			r := rig.New(b)
			r.StartDisplay(1920, 1080)
			r.StartSound()
			if c.name == "minimised" { // only a window manager can do that
				r.Start(r.Command("openbox"))
			}
			r.Write("home/settings.toml", fmt.Sprintf("preview = %t\nfullscreen = true\n", c.preview))
			game := r.Start(r.Command(program, "--size", "1920x1080", "--skin", markerSkin(r)))
			awaitScreen(r, "songs")
			if c.xdotool != "" {
				time.Sleep(settling / 3)
				r.Run("xdotool", strings.Fields(c.xdotool)...)
			}
			time.Sleep(settling)
			before := processorTime(b, game)
			time.Sleep(watched)
			b.ReportMetric(100*(processorTime(b, game)-before).Seconds()/watched.Seconds(), "%core")
		})
	}
}
