package cli

import (
	"bufio"
	"fmt"
	"iter"
	"time"

	"github.com/stavefall/stavefall/chart"
)

type chartBeats struct {
	songArg
	songFlags
	jsonFlag
}

// beat is one that a conductor gives.
type beat struct {
	time  time.Duration
	bar   int
	count int // from 0 at the bar line
}

func (c *chartBeats) Run() error {
	song, err := c.open(c.Song)
	if err != nil {
		return err
	}
	if c.JSON {
		return printBeatsJSON(song)
	}
	return printBeats(song)
}

func printBeatsJSON(song *chart.Song) error {
	var head jsonFields
	head.addString("source", string(song.GridSource()))
	return streamJSONFrom(head, "beats", beatsOf(song), func(fields *jsonFields, _ int, b beat) {
		fields.addSeconds("time", b.time)
		fields.addInt("bar", b.bar)
		fields.addInt("beat", b.count)
	})
}

func printBeats(song *chart.Song) error {
	return printing(func(out *bufio.Writer) {
		fmt.Fprintln(out, "     time    bar  beat")
		for _, b := range beatsOf(song) {
			fmt.Fprintf(out, "%9.3f %6d %5d\n", b.time.Seconds(), b.bar, b.count)
		}
	})
}

// beatsOf yields the beats from time 0 to the end of the song, each with its index.
func beatsOf(song *chart.Song) iter.Seq2[int, beat] {
	return func(yield func(int, beat) bool) {
		grid := &song.Grid
		tick, next, _ := grid.Beat(0)
		if tick < 0 { // the song begins between two beats of a pickup
			tick = next
		}
		for i := 0; i == 0 || grid.Time(tick) <= song.Length; i++ {
			bar, offset := grid.Bar(tick)
			count := offset / grid.BeatTicks(grid.MetreAt(tick))
			if !yield(i, beat{time: grid.Time(tick), bar: bar, count: int(count)}) {
				return
			}
			_, tick, _ = grid.Beat(tick)
		}
	}
}
