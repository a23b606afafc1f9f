// Package progress has the profile screen: the player's skill over time in each number of lanes, and their weakest pattern.
// It leaves the figures to package skill.
package progress

import (
	"maps"
	"slices"
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/skill"
	"github.com/stavefall/stavefall/skin/scene"
)

// refreshEvery is how often the screen takes in more of the old plays, while those are being analysed.
const refreshEvery = 500 * time.Millisecond

// screen has a page for each number of lanes that has been played.
type screen struct {
	game *play.Game
	report

	modes    scene.List // of the pages
	patterns scene.List
	bests    scene.List

	refreshing bool
	refreshAt  time.Duration
}

// report is all that the screen shows.
type report struct {
	pages   []page // the fewest lanes first
	pending int    // how many plays are still to be analysed
}

// Open pushes the profile, on the page of the lanes that were played last.
func Open(g *play.Game) {
	store := g.Store
	zone := g.Date().Location()
	store.AnalyseInBackground()
	play.Open(g, nil, func() (play.State, error) { return newScreen(g, readReport(store, zone)), nil })
}

func readReport(store *profile.Store, zone *time.Location) report {
	byLanes, pending := store.Progress()
	return report{pages: pagesOf(byLanes, zone), pending: pending}
}

func pagesOf(byLanes map[int]skill.Progress, zone *time.Location) (pages []page) {
	for _, lanes := range slices.Sorted(maps.Keys(byLanes)) {
		pages = append(pages, newPage(lanes, byLanes[lanes], zone))
	}
	return pages
}

// newScreen may be called on any goroutine.
func newScreen(g *play.Game, r report) *screen {
	s := &screen{game: g, patterns: scene.List{Count: len(skill.Patterns), Selected: -1}}
	s.show(r)
	return s
}

// show replaces the report. It stays on the same lanes or, the first time, goes to those that were played last.
func (s *screen) show(r report) {
	lanes := s.page().lanes
	if lanes == 0 && len(r.pages) > 0 {
		lanes = slices.MaxFunc(r.pages, func(a, b page) int { return a.Last.Compare(b.Last) }).lanes
	}
	s.report = r
	s.modes.Count = len(r.pages)
	s.modes.Selected = max(0, slices.IndexFunc(r.pages, func(p page) bool { return p.lanes == lanes }))
	s.followPage()
}

// followPage makes the list of bests that of the page that is showing.
func (s *screen) followPage() {
	s.bests.Count = len(s.page().Bests)
	s.bests.Selected = max(0, min(s.bests.Selected, s.bests.Count-1))
}

// page returns the page that is showing.
func (s *screen) page() *page { return s.pageAt(s.modes.Selected) }

func (s *screen) pageAt(index int) *page {
	if index >= len(s.pages) {
		return &noPage
	}
	return &s.pages[index]
}

func (s *screen) Handle(e input.Event) {
	g := s.game
	steps := menu.Steps(e, input.Left, input.Right)
	if e.Is(input.Tab) {
		steps = 1
	}
	switch {
	case menu.Back(g, s, e), menu.Navigate(g, &s.bests, e):
	case steps != 0 && s.modes.Count > 1:
		g.Select(&s.modes, menu.Wrap(s.modes.Selected+steps, s.modes.Count))
	}
	s.followPage() // a click on a page's button has selected it already
}

func (s *screen) Update(now time.Duration) {
	if s.pending == 0 || s.refreshing || now < s.refreshAt {
		return
	}
	g := s.game
	store := g.Store
	zone := g.Date().Location()
	s.refreshing = true
	play.Background(g, func() (report, error) { return readReport(store, zone), nil }, func(r report, err error) {
		if err != nil {
			g.Fail("notice.profile", err)
			return
		}
		s.refreshing = false
		s.refreshAt = g.Now() + refreshEvery
		s.show(r)
	})
}
