package view

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/skin/scene"
)

// pulse is where the music is in its beats, bars and sections, for scenes that move with it.
type pulse struct {
	beats    float64 // since the song began, counted so that each bar starts on a multiple of its own length
	beatTick int64   // of the latest beat that has fallen
	sections int     // how many have begun

	beat, bar, section scene.Event
}

// follow moves on to the song time that is at the line. Now is the time on the clock.
func (p *pulse) follow(song *chart.Song, line, now time.Duration) {
	grid := &song.Grid
	tick, next, downbeat := grid.Beat(grid.Tick(line))
	if tick != p.beatTick {
		p.beatTick = tick
		p.beat.Fire(now)
		if downbeat {
			p.bar.Fire(now)
		}
	}

	bar, intoBar := grid.Bar(tick)
	beatTicks := grid.BeatTicks(grid.MetreAt(tick))
	beatsInBar := (grid.BarTick(bar+1) - grid.BarTick(bar) + beatTicks - 1) / beatTicks
	began := grid.Time(tick)
	intoBeat := float64(line-began) / float64(max(grid.Time(next)-began, 1))
	p.beats = float64(int64(bar-1)*beatsInBar+intoBar/beatTicks) + intoBeat

	begun := sort.Search(len(song.Sections), func(i int) bool { return song.Sections[i].Time > line })
	if begun != p.sections && begun > 0 {
		p.section.Fire(now)
	}
	p.sections = begun
}

func (p *pulse) describe(v *scene.View) {
	v.Event("beat", "a beat has fallen", &p.beat)
	v.Event("bar", "a bar has begun", &p.bar)
	v.Event("section.begun", "a new section of the song has begun", &p.section)
	v.Number(scene.BeatsValue, "how many beats into the song it is, with the fraction; `beats` on `<sprite>` and `<animate>` goes by it",
		func() float64 { return p.beats })
}
