package terminal_test

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/internal/terminal"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// BenchmarkFrame moves a song on, and builds, draws and sends a frame of it.
func BenchmarkFrame(b *testing.B) {
	t, bytesSent := terminal.OpenSink(b)
	pack := must.Get(skin.Open(skin.Default, skin.Options{}))(b)
	game := play.New(play.Config{Skin: pack, Settings: profile.Defaults(), Display: t})
	frame := draw.Frame{Characters: true}
	for i := 0; b.Loop(); i++ {
		if i%1000 == 0 {
			must.Do(b, screens.ShowSample(game, "play"))
		}
		game.Update(game.Now() + time.Second/60)
		frame.Reset(t.Size())
		game.Draw(&frame)
		t.ShowAtOnce(&frame)
	}
	b.ReportMetric(float64(*bytesSent)/float64(b.N), "bytes/frame")
}
