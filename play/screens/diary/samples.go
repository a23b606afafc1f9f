package diary

import (
	"math/rand/v2"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/diary"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
)

// Screen is this package's row in the table of screens.
var Screen = sample.Screen{Blank: &screen{}, Show: sampleDiary}

// sampleDiary shows three songs that have been learnt over some weeks: the session's, and two others on the piano.
func sampleDiary(g *play.Game, s session.Session) {
	now := time.Date(2026, time.October, 15, 19, 0, 0, 0, time.UTC)
	sessions := []session.Session{s}
	for _, name := range []string{"greensleeves", "ode-to-joy"} {
		if other, err := session.Open(name, library.Choice{Lanes: chart.PianoLanes}); err == nil {
			sessions = append(sessions, other)
		}
	}
	d := &diary.Diary{}
	for i, s := range sessions {
		days, daysAgo := [...]int{9, 8, 14}[i], [...]int{0, 2, 120}[i]
		ended := now.AddDate(0, 0, -daysAgo)
		d.Charts = append(d.Charts, diary.Book{Zone: time.UTC}.Summarise(s, sampleAttempts(s, days, ended)))
	}
	screen := newScreen(g, d, nil, now)
	screen.sample = true
	if plan := screen.today.plan; len(plan) > 0 {
		plan[0].Done = true
	}
	screen.today.fill(screen.today.plan, d.Days(), now)
	screen.today.selectNext()
	g.Push(screen)
}

// sampleAttempts returns a pass on each of some days, by a player who gets further each day and improves at every bar.
func sampleAttempts(s session.Session, days int, ended time.Time) (attempts []coach.Attempt) {
	random := rand.New(rand.NewPCG(1, 2))
	bars := coach.PlayedBars(s.Song.Grid, s.Chart)
	for day := range days {
		reached := bars[:min(len(bars), (day+2)*len(bars)/10)]
		spent := time.Duration(8+random.IntN(14)) * time.Minute / time.Duration(len(reached))
		for i, bar := range reached {
			known := day - 8*i/len(bars) - bar*bar%5
			attempts = append(attempts, coach.Attempt{
				Bar: bar, At: ended.AddDate(0, 0, day+1-days), Spent: spent,
				Speed: min(1, 0.6+0.1*float64(day)), Accuracy: min(1, 0.84+0.03*float64(known)),
			})
		}
	}
	return attempts
}
