package stage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
)

// longestLoopName is how many characters a loop's name may have.
const longestLoopName = 40

// keptLoop is a loop that the player has kept, with the bars that it covers today.
type keptLoop struct {
	profile.NamedLoop
	bars coach.Bars
}

// setKeptLoops takes up the song's kept loops, in the order of the song.
func (p *practice) setKeptLoops(stored []profile.NamedLoop) {
	p.keptLoops = nil
	for _, loop := range stored {
		p.keptLoops = append(p.keptLoops, keptLoop{NamedLoop: loop, bars: p.session.BarsOf(loop.Loop)})
	}
	slices.SortStableFunc(p.keptLoops, func(a, b keptLoop) int { return compareBars(a.bars, b.bars) })
}

func compareBars(a, b coach.Bars) int { return cmp.Or(a.First-b.First, a.Last-b.Last) }

// replaceKeptLoop takes a loop out of the song's kept loops, if it is among them, and adds any others.
func (p *practice) replaceKeptLoop(old profile.NamedLoop, with ...profile.NamedLoop) {
	var loops []profile.NamedLoop
	for _, kept := range p.keptLoops {
		if kept.NamedLoop != old {
			loops = append(loops, kept.NamedLoop)
		}
	}
	loops = append(loops, with...)
	p.game.Store.Prefer(p.history.Song, func(preferences *profile.Preferences) { preferences.Loops = loops })
	p.setKeptLoops(loops)
}

// keptLoopOf returns the kept loop that covers exactly some bars, if there is one.
func (p *practice) keptLoopOf(bars coach.Bars) (_ keptLoop, ok bool) {
	i := slices.IndexFunc(p.keptLoops, func(kept keptLoop) bool { return kept.bars == bars })
	if i < 0 {
		return keptLoop{}, false
	}
	return p.keptLoops[i], true
}

// nextKeptLoop returns the bars of the kept loop that comes after the current loop, or else of the first.
// The song must have one.
func (p *practice) nextKeptLoop() coach.Bars {
	next := slices.IndexFunc(p.keptLoops, func(kept keptLoop) bool { return compareBars(kept.bars, p.loop) > 0 })
	if next < 0 || p.loopsWholeSong() {
		next = 0
	}
	return p.keptLoops[next].bars
}

// loopItem returns the pause menu's row that opens the page of loops.
func (p *practice) loopItem(m *pause) menu.Item {
	return menu.Item{
		Label: "pause.loop",
		Value: func() menu.Value {
			return menu.Value{Word: describe.BarsWord(p.loop, "loops.bar", "loops.bars"), Text: p.barNumbers(p.loop)}
		},
		Act: func() { m.open("loops.heading", p.loopItems(m)...) },
	}
}

// barNumbers returns some bars as the song numbers them, such as "9–12".
func (p *practice) barNumbers(bars coach.Bars) string {
	song := p.session.Song
	if bars.First == bars.Last {
		return song.BarNumber(bars.First)
	}
	return song.BarNumber(bars.First) + "–" + song.BarNumber(bars.Last)
}

// loopItems returns the rows that set the loop and keep it, and then a row for each kept loop.
func (p *practice) loopItems(m *pause) []menu.Item {
	barNumber := func(bar *int) func() menu.Value {
		return func() menu.Value { return menu.Text(p.session.Song.BarNumber(*bar)) }
	}
	items := []menu.Item{
		{Label: "pause.loop-from", Value: barNumber(&p.loop.First), Adjust: p.moveLoopStart},
		{Label: "pause.loop-to", Value: barNumber(&p.loop.Last), Adjust: p.moveLoopEnd},
		{Label: "loops.whole", Act: func() { p.resumeOn(p.allBars()) }},
		{Label: "loops.keep", Act: func() { p.keepLoop(m) }},
	}
	for _, kept := range p.keptLoops {
		text := p.barNumbers(kept.bars)
		if kept.Name != "" {
			text += "  ·  " + kept.Name
		}
		items = append(items, menu.Item{
			Label: describe.BarsWord(kept.bars, "loops.bar", "loops.bars"),
			Value: func() menu.Value { return menu.Value{Text: text} },
			Act:   func() { m.open("loops.kept-heading", p.keptLoopItems(m, kept, text)...) },
		})
	}
	return items
}

// keptLoopItems returns the rows of the page of one kept loop.
func (p *practice) keptLoopItems(m *pause, kept keptLoop, text string) []menu.Item {
	return []menu.Item{
		{Label: "loops.pick", Value: func() menu.Value { return menu.Text(text) }, Act: func() { p.resumeOn(kept.bars) }},
		{Label: "loops.rename", Act: func() {
			m.back()
			p.nameLoop(m, kept.NamedLoop)
		}},
		{Label: "loops.delete", Act: func() {
			p.replaceKeptLoop(kept.NamedLoop)
			m.back()
			m.page.menu.SetItems(p.loopItems(m)...)
		}},
	}
}

// keepLoop asks for a name, and keeps the current loop under it. A loop that is kept already is renamed.
func (p *practice) keepLoop(m *pause) {
	if kept, ok := p.keptLoopOf(p.loop); ok {
		p.nameLoop(m, kept.NamedLoop)
		return
	}
	p.nameLoop(m, profile.NamedLoop{Loop: p.session.LoopOf(p.loop)})
}

// nameLoop asks for a loop's name over the page of loops, and keeps the loop with it.
func (p *practice) nameLoop(m *pause, loop profile.NamedLoop) {
	m.ask("loops.name-heading", loop.Name, longestLoopName, func(name string) {
		p.replaceKeptLoop(loop, profile.NamedLoop{Loop: loop.Loop, Name: strings.TrimSpace(name)})
		m.page.menu.SetItems(p.loopItems(m)...)
	})
}

// resumeOn closes the pause menu, and loops some bars.
func (p *practice) resumeOn(bars coach.Bars) {
	p.setLoop(bars)
	p.game.Pop()
}

// moveLoopStart moves the loop's first bar, and pushes its last along if they meet.
func (p *practice) moveLoopStart(bars int) {
	first := p.loop.First + bars
	p.setLoop(coach.Bars{First: first, Last: max(p.loop.Last, first)})
}

func (p *practice) moveLoopEnd(bars int) {
	last := p.loop.Last + bars
	p.setLoop(coach.Bars{First: min(p.loop.First, last), Last: last})
}
