package video_test

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/display/video"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// BenchmarkFrames draws ten seconds of Expert autoplay in the default skin at 1280x720, on all cores.
func BenchmarkFrames(b *testing.B) {
	config := play.Config{Skin: must.Get(skin.Open(skin.Default, skin.Options{}))(b), Settings: profile.Defaults()}
	song := must.Get(session.Open("comet", library.Choice{Level: "expert"}))(b)
	song.Auto = true
	clip := video.Clip{Width: 1280, Height: 720, Length: 10 * time.Second, Start: func() func(time.Duration, *draw.Frame) {
		return stage.NewOfflineRun(config, song, 20*time.Second).Draw
	}}
	frames := 0
	for b.Loop() {
		must.Do(b, clip.Raw(60, func([]byte) error {
			frames++
			return nil
		}))
	}
	b.ReportMetric(float64(frames)/b.Elapsed().Seconds(), "frames/s")
}
