package play

import (
	"time"

	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	registerScreen(&pause{}, func(g *Game, s Session) {
		g.samplePlay(s)
		g.Handle(input.Event{At: g.now, Kind: input.Press, Key: input.Escape})
	})
}

// pause lies over a song that has stopped. From its first page it leads to others, such as the options.
type pause struct {
	game    *Game
	session *Session
	page
	first *page // while another page is open
	drill func()
}

type page struct {
	heading string // a message key
	menu    menu
}

func newPause(p *playing) *pause {
	g := p.game
	s := &pause{game: g, session: &p.session, drill: func() {
		p.record()
		weak := newWeakest(g, p.result())
		weak.drill(p)
	}}
	s.page = page{"pause.heading", newMenu(
		item{label: "pause.resume", act: g.Pop},
		item{label: "pause.restart", act: p.restart},
		item{label: "pause.practise", act: s.drill},
		s.link("pause.options", "pause.options-heading", p.optionItems()),
		item{label: "pause.quit", act: func() { g.Close(p) }},
	)}
	return s
}

// newPracticePause offers all that the keys of practice do, for a player whose lanes have taken some.
func newPracticePause(p *practice) *pause {
	g := p.game
	s := &pause{game: g, session: &p.session, drill: func() {
		p.drill = nil
		p.toggleCoach()
		g.Pop()
	}}
	items := []item{
		{label: "pause.resume", act: g.Pop},
		{label: "pause.coach", value: func() value { return switchValue(p.drill != nil) }, adjust: func(int) { p.toggleCoach() }},
		{label: "pause.loop-from", value: func() value { return numberValue(p.loop.First) }, adjust: func(steps int) {
			p.setLoop(coach.Bars{First: p.loop.First + steps, Last: max(p.loop.Last, p.loop.First+steps)})
		}},
		{label: "pause.loop-to", value: func() value { return numberValue(p.loop.Last) }, adjust: func(steps int) {
			p.setLoop(coach.Bars{First: min(p.loop.First, p.loop.Last+steps), Last: p.loop.Last + steps})
		}},
		{label: "pause.speed", value: func() value { return value{word: "setting-value.percent", number: 100 * p.session.Speed} }, adjust: p.nudgeSpeed},
		{label: "pause.wait", value: func() value { return switchValue(p.session.Wait) }, adjust: func(int) { p.setWait(!p.session.Wait) }},
		s.link("pause.parts", "pause.parts-heading", append(p.settingItems("count_in", "metronome"), p.mix.items(p.session.voices())...)),
		s.link("pause.options", "pause.options-heading", p.optionItems()),
		{label: "pause.quit", act: func() { g.Close(p) }},
	}
	s.page = page{"pause.heading", newMenu(items...)}
	return s
}

// link returns a row that opens another page.
func (p *pause) link(label, heading string, items []item) item {
	return item{label: label, act: func() { p.first, p.page = new(p.page), page{heading, newMenu(items...)} }}
}

func (p *pause) Describe(v *scene.View) {
	v.Scene = "pause"
	p.session.describe(v)
	p.menu.describe(v)
	v.Word("heading", "which page is open", func() string { return p.heading })
	first := []scene.Hint{hint("up down", "hint.choose"), hint("enter", "hint.select"), hint(string(drillKey), "hint.drill"), hint("escape", "hint.resume")}
	other := []scene.Hint{hint("up down", "hint.choose"), hint("left right", "hint.change"), hint("escape", "hint.back")}
	v.Hints(func() []scene.Hint {
		if p.first != nil {
			return other
		}
		return first
	})
}

func (p *pause) Handle(e input.Event) {
	switch {
	case p.menu.handle(p.game, e):
	case e.Is(drillKey):
		p.drill()
	case e.Is(input.Escape) && p.first != nil:
		p.game.Sound("back")
		p.page, p.first = *p.first, nil
	default:
		p.game.back(p, e)
	}
}

func (p *pause) Update(time.Duration) {}
