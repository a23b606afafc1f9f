// Package diary has the diary's screen: today's plan, the songs and the days. It leaves the figures
// to internal/diary, and practice to package stage.
package diary

import (
	"context"
	"math"
	"time"

	"github.com/stavefall/stavefall/internal/diary"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// The pages, in order.
const (
	todayPageIndex = iota
	songsPageIndex
	daysPageIndex
)

var pageNames = []string{"today", "songs", "days"}

// pageKey is the key of the skin's buttons for the pages. No keyboard has it.
const pageKey input.Key = "page"

// breather is the time between two items of the plan, in which the player sees what comes next.
const breather = 4 * time.Second

// screen shows the cached diary at once, and brings it up to date in the background.
type screen struct {
	game  *play.Game
	diary *diary.Diary
	date  diary.Date // that the pages were made for

	pages scene.List
	today todayPage
	songs songsPage
	days  daysPage

	cancelReading func()        // nil unless the diary is being brought up to date
	leading       bool          // the plan's selected item starts by itself, once the diary is up to date
	startAt       time.Duration // and no sooner than this
	countdown     int           // the seconds until then
	sample        bool          // the diary is made up, and stays as it is
}

// Open pushes the diary.
func Open(g *play.Game) {
	book := bookOf(g)
	now := g.Date()
	play.Open(g, nil, func() (play.State, error) { return newScreen(g, book.Cached(), book.Store, now), nil })
}

func bookOf(g *play.Game) diary.Book {
	return diary.Book{
		Store: g.Store, Folders: g.Folders, SongFolders: g.Settings.SongFolders,
		Encoding: g.SongEncoding(), Zone: g.Date().Location(),
	}
}

// newScreen may be called on any goroutine.
func newScreen(g *play.Game, d *diary.Diary, store *profile.Store, now time.Time) *screen {
	s := &screen{game: g, pages: scene.List{Count: len(pageNames)}}
	s.fill(d, store, now)
	return s
}

// fill makes the pages from a diary.
func (s *screen) fill(d *diary.Diary, store *profile.Store, now time.Time) {
	s.diary = d
	s.date = diary.DateOf(now)
	days := d.Days()
	s.today.fill(d.Plan(store, now), days, now)
	s.songs.fill(d.Charts, now)
	s.days.fill(days, s.date)
}

// Shown implements play.Shower.
func (s *screen) Shown() {
	if !s.sample {
		s.startReading()
	}
}

// Hidden leaves the processor to the screen on top.
func (s *screen) Hidden() { s.stopReading() }

// Left implements play.Leaver.
func (s *screen) Left() { s.stopReading() }

// startReading takes in whatever has been practised since the diary was last up to date, in the background.
func (s *screen) startReading() {
	s.stopReading()
	g := s.game
	book := bookOf(g)
	old := s.diary
	ctx, cancel := context.WithCancel(context.Background())
	s.cancelReading = cancel
	play.Background(g, func() (*diary.Diary, error) { return book.Update(ctx, old) }, func(d *diary.Diary, err error) {
		if ctx.Err() != nil {
			return
		}
		s.stopReading()
		if err != nil {
			g.Fail("notice.diary", err)
		}
		if d != nil && d != s.diary {
			s.fill(d, g.Store, g.Date())
		}
	})
}

func (s *screen) stopReading() {
	if s.isReading() {
		s.cancelReading()
		s.cancelReading = nil
	}
}

func (s *screen) isReading() bool { return s.cancelReading != nil }

func (s *screen) Handle(e input.Event) {
	g := s.game
	// A hand that is still playing when an item ends must not stop the plan.
	if s.leading && (e.Is(input.Escape, input.Tab, input.Left, input.Right, pageKey) || e.Kind == input.Blur) {
		s.leading = false
		if e.Is(input.Escape) {
			return
		}
	}
	pageSteps := menu.Steps(e, input.Left, input.Right)
	if e.Is(input.Tab) {
		pageSteps = 1
	}
	switch {
	case menu.Back(g, s, e), menu.Navigate(g, s.list(), e):
	case pageSteps != 0:
		g.Select(&s.pages, menu.Wrap(s.pages.Selected+pageSteps, s.pages.Count))
	case e.Is(input.Enter) && s.pages.Selected == todayPageIndex:
		s.lead(0)
	case e.Is(input.Enter) && s.pages.Selected == songsPageIndex && s.songs.list.Count > 0:
		s.practiseSong(s.songs.selected().chart)
	}
	s.Update(g.Now())
}

// list returns the list of the page that is showing.
func (s *screen) list() *scene.List {
	return [...]*scene.List{&s.today.list, &s.songs.list, &s.days.list}[s.pages.Selected]
}

func (s *screen) Update(now time.Duration) {
	g := s.game
	if !s.sample && diary.DateOf(g.Date()) != s.date {
		s.fill(s.diary, g.Store, g.Date())
	}
	s.songs.followSelection()
	s.days.followSelection()
	if !s.leading {
		return
	}
	s.countdown = int(math.Ceil(max(0, s.startAt-now).Seconds()))
	if s.countdown > 0 || s.isReading() {
		return
	}
	s.leading = false
	if s.today.list.Count > 0 {
		s.practiseItem(s.today.plan[s.today.list.Selected])
	}
}

// lead has the plan's selected item start after a wait.
func (s *screen) lead(wait time.Duration) {
	s.leading = true
	s.startAt = s.game.Now() + wait
	s.countdown = int(wait / time.Second)
}

// practiseItem opens practice on an item of the plan. When that is done, the diary leads on to the next.
func (s *screen) practiseItem(item diary.Item) {
	g := s.game
	done := func() {
		if !item.Done {
			item.MarkDone(g.Store, g.Date())
		}
		s.today.fill(s.diary.Plan(g.Store, g.Date()), s.diary.Days(), g.Date())
		s.today.selectNext()
		if len(s.today.plan.Left()) > 0 {
			s.lead(breather)
		}
	}
	s.withSession(item.Chart, func(opened session.Session) {
		stage.Assign(g, opened, stage.Assignment{Bars: item.Bars, Limit: diary.ItemTime, Done: done})
	})
}

// practiseSong opens practice on a chart, with the coach in charge.
func (s *screen) practiseSong(c *diary.Chart) {
	s.withSession(c, func(opened session.Session) { stage.Coach(s.game, opened) })
}

// withSession opens a chart's song, and gives use a session of the chart.
func (s *screen) withSession(c *diary.Chart, use func(session.Session)) {
	g := s.game
	g.Sound("accept")
	book := bookOf(g)
	play.Prepare(g, func() (session.Session, error) { return book.Session(c) }, func(opened session.Session, err error) {
		if err != nil {
			g.Fail("notice.diary-song", err)
			s.startReading() // so that the plan goes on without it
			return
		}
		use(opened)
	})
}
