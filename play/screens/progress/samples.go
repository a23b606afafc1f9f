package progress

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/skill"
)

// Screen is this package's row in the table of screens.
var Screen = sample.Screen{Blank: &screen{}, Show: sampleProfile}

var sampleTitles = []string{"Comet", "Korobeiniki", "Night Tram", "Tailwind", "Greensleeves", "Arirang", "Ode to Joy"}

// sampleProfile shows a player of four lanes who has also tried seven, and the piano.
func sampleProfile(g *play.Game, _ session.Session) {
	byLanes := map[int]skill.Progress{
		4:                skill.ProgressOf(samplePlays(140)),
		7:                skill.ProgressOf(samplePlays(25)),
		chart.PianoLanes: skill.ProgressOf(samplePlays(6)),
	}
	g.Push(newScreen(g, report{pages: pagesOf(byLanes, time.UTC)}))
}

// samplePlays returns two plays a day by a player who improves, and who is weak at jacks.
func samplePlays(count int) (plays []skill.Play) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range count {
		learnt := 1 - math.Exp(-float64(i)/90)
		luck := random.NormFloat64()
		song := random.IntN(len(sampleTitles))
		plays = append(plays, skill.Play{
			Song:   chart.Hash(song),
			Title:  sampleTitles[song],
			Played: time.Date(2026, time.August, 3, 12*i, 0, 0, 0, time.UTC),
			Performance: skill.Performance{
				Rating:   2.6 + 4*learnt + 0.3*random.NormFloat64(),
				Accuracy: 0.88 + 0.07*learnt + 0.012*luck,
				Spread:   time.Duration((36 - 13*learnt - 1.5*luck) * float64(time.Millisecond)),
				Patterns: skill.PatternResults{
					skill.Streams: {Notes: 60, Lost: 4.2, OthersLost: 3.6},
					skill.Chords:  {Notes: 100, Lost: 5, OthersLost: 6.8},
					skill.Jacks:   {Notes: 20, Lost: 2.3, OthersLost: 1.3},
					skill.Holds:   {Notes: 40, Lost: 2.3, OthersLost: 2.5},
				},
			},
		})
	}
	return plays
}
