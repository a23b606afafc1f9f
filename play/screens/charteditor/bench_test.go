package charteditor

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// BenchmarkEditor times an event and the frame that shows it, in the middle of a chart that has some notes on every level.
// The check and the journal work in the background meanwhile, as they do for an author.
func BenchmarkEditor(b *testing.B) {
	for _, notes := range []int{1_000, 20_000} {
		song := sketch.Song(sketch.Line(beat/4, slices.Repeat([]uint8{77, 72, 70, 69, 70, 67, 76, 72}, notes/8)...))
		var keys []chart.LaneNote
		for i, n := range song.Parts[0].Notes {
			keys = append(keys, chart.LaneNote{Time: n.Time, Lane: i % 4, Pitch: n.Pitch})
		}
		a := editingFile(b, charted(song, keys))
		a.wave.add(madeUpWave(song))
		a.jumpTo(a.snappedTime(song.Length / 2))
		var frame draw.Frame
		measure := func(name string, act func(round int)) {
			b.Run(fmt.Sprint(name, "/", notes), func(b *testing.B) {
				for round := 0; b.Loop(); round++ {
					act(round)
					a.Game.Update(a.Now())
					a.DrawOn(&frame)
				}
			})
		}
		measure("frame", func(int) {})
		measure("note", func(int) { a.Tap("3") })
		measure("undo", func(round int) { a.Tap([]input.Key{"z", "y"}[round%2]) })

		a.send(input.Click, a.at(float64(notes/8), 1))
		places := []draw.Vec{a.at(float64(notes/8+1), 2), a.at(float64(notes/8+2), 4)}
		measure("drag", func(round int) { a.send(input.Point, places[round%2]) })
		a.send(input.Unclick, places[0])

		middle := a.bar()
		measure("bar-line", func(round int) {
			a.preview(edit.MoveBar{Bar: middle, To: a.document().Bars().BarTime(middle) + barNudge*time.Duration(1+round%2)})
		})
		a.drag = drag{}

		a.press("control+a")
		measure("mirror-all", func(int) { a.Tap("m") })
		a.press("escape", "r")
		measure("every-repeat", func(int) { a.Tap("3") })
	}
}
