package songs

import (
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/charteditor"
	"github.com/stavefall/stavefall/play/screens/corrections"
	"github.com/stavefall/stavefall/play/screens/stage"
)

// setupPage is a few rows that set-up shows in place of its own, so that what is seldom wanted stays out of the way.
type setupPage struct {
	items    func() []menu.Item // nil while no page is open
	openedBy int                // the row to go back to
}

// items returns the rows of the open page, or else set-up's own.
func (s *setup) items() []menu.Item {
	if s.page.items != nil {
		return s.page.items()
	}
	g := s.game
	chosen := &s.chosen.session
	items := []menu.Item{
		{Label: "setup.start", Act: s.onceArranged(func() { stage.PlayBefore(g, nil, *chosen, s.next) })},
		{Label: "setup.practise", Act: s.onceArranged(s.practise)},
		s.partItem(),
		{Label: "setup.lanes", Value: s.lanesValue, Adjust: s.adjuster((*chooser).stepLanes)},
		s.levelItem(),
	}
	if s.chosen.takesRating() {
		items = append(items, s.ratingItem())
	}
	if s.chosen.onPiano() {
		items = append(items, stage.PianoSetupItem(g, chosen))
	}
	items = append(items, s.speedItem())
	items = append(items, s.pageLink("setup.modifiers", s.modifiersValue, s.modifierItems)...)
	return append(items, s.pageLink("setup.more", s.barsValue, s.moreItems)...)
}

// partItem returns the row of the part, which has arrows only if there is another.
func (s *setup) partItem() menu.Item {
	item := menu.Item{Label: "setup.part", Value: func() menu.Value { return menu.Text(s.chosen.session.Part.Name) }}
	if len(s.chosen.parts) > 1 {
		item.Adjust = s.adjuster((*chooser).stepPart)
	}
	return item
}

// levelItem is partItem for the level. A part that takes a rating can always step from that to a name.
func (s *setup) levelItem() menu.Item {
	item := menu.Item{Label: "setup.level", Value: s.levelValue}
	if len(s.chosen.levels) > 1 || s.chosen.takesRating() {
		item.Adjust = s.adjuster((*chooser).stepLevel)
	}
	return item
}

// moreItems returns the rows that lead away from playing. The corrections and the editor are among them if the chosen chart suits them.
func (s *setup) moreItems() []menu.Item {
	chosen := &s.chosen.session
	items := []menu.Item{
		{Label: "setup.scores", Act: s.onceArranged(func() { openScores(s.game, s.song, *chosen) })},
		{Label: "setup.watch", Act: s.onceArranged(s.watch)},
	}
	if corrections.Suits(*chosen) {
		open := func() { corrections.Open(s.game, *chosen, 0, nil) }
		items = append(items, menu.Item{Label: corrections.Label, Value: s.barsValue, Act: s.onceArranged(open)})
	}
	if !s.chosen.onPiano() {
		items = append(items, menu.Item{Label: charteditor.Label, Act: s.onceArranged(s.openEditor)})
	}
	return items
}

// pageLink returns the row that opens a page. In place of a page of only one row, it returns that row.
func (s *setup) pageLink(label string, value func() menu.Value, items func() []menu.Item) []menu.Item {
	if rows := items(); len(rows) <= 1 {
		return rows
	}
	open := func() {
		s.page = setupPage{items: items, openedBy: s.menu.Selected}
		s.menu.Selected = 0
		s.menu.SetItems(s.items()...)
	}
	return []menu.Item{{Label: label, Value: value, Act: open}}
}

// closePage goes back to set-up's own rows, if a page is open.
func (s *setup) closePage() {
	if s.page.items == nil {
		return
	}
	s.menu.Selected = s.page.openedBy
	s.page = setupPage{}
	s.menu.SetItems(s.items()...)
}

func (s *setup) barsValue() menu.Value {
	return menu.Value{Word: "setup.grid." + string(s.facts.Bars)}
}

func (s *setup) lanesValue() menu.Value {
	if s.chosen.onPiano() {
		return menu.Value{Word: "piano.lanes"}
	}
	return menu.Number(s.chosen.session.Chart.Lanes)
}

func (s *setup) levelValue() menu.Value {
	level := s.chosen.session.Chart.Level
	if s.chosen.behind() {
		level = s.chosen.level
	}
	return menu.Value{Word: s.chosen.levelWord(level)}
}
