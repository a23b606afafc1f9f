package songs

import (
	"fmt"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/session"
)

func TestTheScoresNameEachPlaysModifiersAndRating(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := must.Get(session.Open("arirang", library.Choice{}))(t)
	for i, m := range []session.Modifiers{{}, {Shuffle: 3}, {Shuffle: 4}, {NoHolds: true}} {
		result := s.Modified(m).Autoplay()
		result.Played = time.Date(2027, 1, 1+i, 12, 0, 0, 0, time.Local)
		result.Save(g.Store)
	}
	openScores(g.Game, s.Song.ID(), s)
	const chart = "Band  ·  4 lanes  ·  Normal"
	g.ExpectWords(chart, chart+"  ·  Shuffled", chart+"  ·  No holds", fmt.Sprintf("2027-01-01 12:00  ·  Lv %.1f", arrange.Rating(s.Chart)))
	for _, row := range g.Top().(*scores).rows {
		if row.mark != "none" || row.best != (row.Shuffle != 4) {
			t.Errorf("the play of %s is marked %q, and is a best: %v", row.when, row.mark, row.best)
		}
	}
}
