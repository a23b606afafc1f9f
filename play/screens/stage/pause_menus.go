package stage

import (
	"time"

	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/corrections"
)

// soundLagStep is how far one step moves a song's own offset.
const soundLagStep = 5 * time.Millisecond

var channelWords = [...]string{partHeard: "mix.heard", partMuted: "mix.muted", partSolo: "mix.solo"}

func (p *playing) pauseMenu() *pause {
	g := p.game
	m := &pause{game: g, session: &p.session, resumes: p.isPauseAction, drill: p.drillWeakest}
	items := []menu.Item{
		{Label: "pause.resume", Act: g.Pop},
		{Label: "pause.restart", Act: p.restart},
		{Label: "pause.practise", Act: p.drillWeakest},
	}
	correctable := !p.playedOut() // a correction would start the last bar again, and lose the results
	m.openFirst(append(items, closingItems(p, m, correctable)...))
	return m
}

// pauseMenu offers all that the keys of practice do, for a player who has bound some of them to lanes.
func (p *practice) pauseMenu() *pause {
	g := p.game
	m := &pause{game: g, session: &p.session, resumes: p.isPauseAction, handled: p.remember}
	m.drill = func() {
		p.dismissCoach() // so that a new drill is started, even in the middle of one
		p.toggleCoach()
		g.Pop()
	}
	items := []menu.Item{
		{Label: "pause.resume", Act: g.Pop},
		{
			Label:  "pause.coach",
			Value:  func() menu.Value { return menu.OnOff(p.drill != nil) },
			Adjust: func(int) { p.toggleCoach() },
		},
		{Label: "pause.listen", Act: func() {
			p.toggleListening()
			g.Pop()
		}},
		p.loopItem(m),
		{
			Label:  "pause.speed",
			Value:  func() menu.Value { return menu.Value{Word: "setting-value.percent", Number: 100 * p.session.Speed} },
			Adjust: p.stepSpeed,
		},
		{
			Label:  "pause.wait",
			Value:  func() menu.Value { return menu.OnOff(p.session.Wait) },
			Adjust: func(int) { p.toggleWait() },
		},
	}
	if p.hasHands() {
		items = append(items, p.handsItem())
	}
	items = append(items, m.link("pause.parts", "pause.parts-heading", p.mixItems()))
	m.openFirst(append(items, closingItems(p, m, true)...))
	return m
}

// closingItems returns the rows that both pause menus end with.
func closingItems(screen songScreen, m *pause, correctable bool) []menu.Item {
	s := screen.shared()
	items := []menu.Item{m.link("pause.options", "pause.options-heading", s.optionItems(m))}
	if correctable && corrections.Suits(s.session) {
		correct := func() { corrections.Open(s.game, s.session, screen.reached(), screen.resumeCorrected) }
		items = append(items, menu.Item{Label: corrections.Label, Act: correct})
	}
	items = append(items, s.takeItems(m)...)
	return append(items, menu.Item{Label: "pause.quit", Act: func() { s.game.Close(screen) }})
}

// mixItems returns the rows for the clicks and the other hand, and a row to mute or solo each part.
func (p *practice) mixItems() []menu.Item {
	items := p.settingItems("count_in", "metronome")
	if p.canSoftenOtherHand() {
		items = append(items, menu.Item{
			Label:  "pause.other-hand",
			Value:  func() menu.Value { return menu.Value{Word: otherHandLevels[p.otherHand].word} },
			Adjust: p.otherHand.step,
		})
	}
	for part := range p.mix {
		channel := &p.mix[part]
		items = append(items, menu.Item{
			Label: menu.TextLabel,
			Value: func() menu.Value { return menu.Value{Word: channelWords[channel.state], Text: channel.name} },
			Adjust: func(steps int) {
				channel.state = channelState(menu.Wrap(int(channel.state)+steps, len(channelWords)))
			},
		})
	}
	return items
}

// optionItems returns the rows of the options page: the settings of play, what is shown, and the song's own offset.
func (s *stage) optionItems(m *pause) []menu.Item {
	marks := m.link("pause.marks", "pause.marks-heading", s.settingItems(s.layout.markSettings()...))
	return append(s.layout.options(), marks, menu.Item{
		Label: "pause.offset",
		Value: func() menu.Value {
			return menu.Value{Word: "setting-value.signed-ms", Number: describe.Milliseconds(s.soundLag)}
		},
		Adjust: func(steps int) {
			s.soundLag = profile.LimitOffset(s.soundLag + time.Duration(steps)*soundLagStep)
			s.game.Store.Prefer(s.history.Song, func(p *profile.Preferences) { p.Offset = s.soundLag })
		},
	})
}

// settingItems returns a row for each of the named settings. A change shows at once on the lanes behind the menu.
func (s *stage) settingItems(keys ...string) []menu.Item {
	var items []menu.Item
	for _, key := range keys {
		item := menu.Setting(&s.game.Settings, key)
		change := item.Adjust
		item.Adjust = func(steps int) {
			change(steps)
			s.updateView()
		}
		items = append(items, item)
	}
	return items
}
