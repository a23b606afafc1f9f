package session_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

func chordWithAHold() session.Session {
	return gametest.Session(
		chart.LaneNote{Time: time.Second, Lane: 0, Length: time.Second},
		chart.LaneNote{Time: time.Second, Lane: 1},
		chart.LaneNote{Time: time.Second, Lane: 2},
	)
}

func TestEachChoiceOfModifiersHasItsOwnBestWhateverTheSeed(t *testing.T) {
	written := chordWithAHold()
	id := written.Song.ID()
	choices := func(seed uint32) []session.Modifiers {
		return []session.Modifiers{{}, {Shuffle: seed}, {NoHolds: true}, {Shuffle: seed, NoHolds: true}}
	}
	for i, played := range choices(1) {
		player := session.Player{Store: profile.Open(filepath.Join(t.TempDir(), "profile.db"))}
		written.Modified(played).Autoplay().Save(player.Store)
		for k, asked := range choices(2) {
			s := written.Modified(asked)
			if best, earlier := player.Best(id, s), player.EarlierBest(id, s); (best != nil) != (k == i) || earlier != nil {
				t.Errorf("after a play with %+v, the best with %+v is %v, and that of an earlier chart is %v", played, asked, best, earlier)
			}
		}
		must.Do(t, player.Store.Close())
	}
}

func TestAHoldRacesTheSameHoldInAnotherShuffle(t *testing.T) {
	written := chordWithAHold()
	best := written.Modified(session.Modifiers{Shuffle: 1}).Autoplay().Replay()
	for seed := range uint32(10) {
		s := written.Modified(session.Modifiers{Shuffle: 1 + seed})
		if got, want := s.HitsOf(best), judge.Run(s.Chart, s.Rules, judge.Autoplay(s.Chart)).Hits(); !slices.Equal(got, want) {
			t.Errorf("with seed %d the hits are %v, want %v", 1+seed, got, want)
		}
	}
}
