package corrections

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
)

// BenchmarkCorrections times a shift of the bar lines until it is shown, and a frame of the hands page.
func BenchmarkCorrections(b *testing.B) {
	for _, notes := range []int{5_000, 500_000} {
		tune := sketch.Line(beat/4, slices.Repeat([]uint8{77, 72, 70, 69, 70, 67, 76, 72}, notes/10)...)
		bass := sketch.Line(beat, slices.Repeat([]uint8{41, 48}, notes/10)...)
		g := gametest.New(b)
		Open(g.Game, must.Get(session.New(sketch.Song(tune, bass), library.Choice{}))(b), 0, nil)
		b.Run(fmt.Sprint("shift/", notes), func(b *testing.B) {
			for b.Loop() {
				g.Tap(input.Right)
			}
		})
		g.Tap(input.Tab, input.Tab, input.End, input.PageUp, input.PageUp)
		b.Run(fmt.Sprint("frame/", notes), func(b *testing.B) {
			var frame draw.Frame
			for b.Loop() {
				g.Update(g.Now())
				g.DrawOn(&frame)
			}
		})
	}
}
