package profile

import (
	"math"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// Board is what makes scores comparable: the same notes, under the same rules, at the same speed.
// Levels that come out the same therefore share one. All the shuffles of a chart share another,
// because the order is new for each play.
type Board struct {
	song     chart.Hash
	part     string
	chart    chart.Hash
	rules    judge.Rules
	shuffled bool
	speed    int // in thousandths, so that it does not matter by which steps a speed was reached
}

// BoardOf returns the board of a song's chart.
func BoardOf(song chart.Hash, c chart.Chart, rules judge.Rules, speed float64) Board {
	return Play{Record: judge.Record{Song: song, Part: c.Part, ChartHash: c.Hash(), Rules: rules, Speed: speed}}.Board()
}

// Board returns the board that the play is on.
func (p Play) Board() Board {
	return Board{
		song: p.Song, part: p.Part, chart: p.ChartHash, rules: p.Rules.Chosen(),
		shuffled: p.Shuffle != 0, speed: int(math.Round(1000 * p.Speed)),
	}
}

// Shuffled returns the board of the same chart's shuffles.
func (b Board) Shuffled() Board {
	b.shuffled = true
	return b
}

// Competes reports whether the play can be the best on its board: it was of the whole song, and unaided.
func (p Play) Competes() bool { return p.Ranked || p.Complete }

// Best returns the personal best on a board.
func (s *Store) Best(board Board) (best Play, found bool) { return BestOf(s.Plays(board.song), board) }

// BestOf returns the competing play on a board with the highest score; of equals, the first.
func BestOf(plays []Play, board Board) (best Play, found bool) {
	for _, p := range plays {
		if p.Competes() && p.Board() == board && (!found || p.Score > best.Score) {
			best = p
			found = true
		}
	}
	return best, found
}
