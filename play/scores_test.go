package play

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
)

func twoNotes() Session {
	return sessionWith(chart.LaneNote{Time: time.Second, Pitch: 60}, chart.LaneNote{Time: 2 * time.Second, Lane: 1, Pitch: 60})
}

// playLate plays twoNotes with each key late by as much, and stops at the results.
func (g *Game) playLate(late time.Duration) {
	g.Play(twoNotes())
	for i, key := range []input.Key{"d", "f"} {
		g.runTo(time.Duration(i+1)*time.Second + late)
		g.tap(key)
	}
	g.RunFor(4 * time.Second)
}

func (g *Game) checkWords(t *testing.T, wanted ...string) {
	t.Helper()
	g.RunFor(time.Second)
	for _, want := range wanted {
		if !slices.Contains(g.words(), want) {
			t.Errorf("%q is not among %q", want, g.words())
		}
	}
}

func TestResultsCompareWithTheBestOfAnEarlierRun(t *testing.T) {
	home := t.TempDir()
	for _, run := range []struct {
		late  time.Duration
		words []string
	}{
		{60 * ms, []string{"650,000", "Your first score", "Play 1"}},
		{30 * ms, []string{"New best! +300,000", "Play 2"}},
		{100 * ms, []string{"700,000 below your best", "Play 3"}},
	} {
		g := gameAt(t, home)
		g.playLate(run.late)
		g.checkWords(t, run.words...)
		must.Do(t, g.Store.Flush())
	}
	if hits := gameAt(t, home).bestHits(twoNotes()); len(hits) != 2 || hits[0].Accuracy() != 0.95 {
		t.Errorf("the pace is against %v", hits)
	}
}

func TestAReplayIsWatchedSavedAndWatchedWithoutItsSongButNeverScored(t *testing.T) {
	g := gameAt(t, t.TempDir())
	g.playLate(30 * ms)
	id := twoNotes().Song.ID()
	g.Push(newScores(g, twoNotes(), g.Store.Plays(id)))
	g.checkWords(t, "950,000", "Earlier chart") // the arranger makes another of this song
	g.tap("s", input.Enter)
	g.RunFor(6 * time.Second)
	if g.checkWords(t, "950,000"); g.scene() != "results" || len(g.Store.Plays(id)) != 1 {
		t.Errorf("at %s there are %d plays", g.scene(), len(g.Store.Plays(id)))
	}

	saved := must.Get(filepath.Glob(filepath.Join(g.Folders.Replays(), "* Sketch.replay")))(t)
	friend := gameAt(t, t.TempDir())
	friend.OpenSongList()
	friend.Handle(input.Event{Kind: input.Drop, Text: saved[0]})
	friend.checkWords(t, "The song was not found, so only its chart is heard")
	friend.RunFor(6 * time.Second)
	friend.checkWords(t, "950,000")
}

func TestTheScoresMarkTheBestUnderEachSetOfRulesAndAtEachSpeed(t *testing.T) {
	g := newGame(t)
	must.Do(t, g.ShowSample("scores"))
	session := g.top().State.(*scores).session
	plays := samplePlays(session)
	plays[2].Rules.AutoHolds = true
	var marked []int
	for _, row := range newScores(g, session, plays).rows {
		if row.best {
			marked = append(marked, row.Score)
		}
	}
	if !slices.Equal(marked, []int{plays[5].Score, plays[2].Score, plays[1].Score, plays[0].Score}) {
		t.Errorf("the bests are %v", marked)
	}
}

func TestThePlayerIsToldOfADamagedDatabaseAndPlaysOn(t *testing.T) {
	config, path := newGame(t).Config, filepath.Join(t.TempDir(), "profile.db")
	must.Do(t, os.WriteFile(path, []byte("not a database"), 0o600))
	config.Store = profile.Open(path)
	g := New(config)
	g.OpenSongList()
	g.awaitWords(t, "Scores and progress are not being saved")
	g.playLate(0)
	g.checkWords(t, "Your first score")
	if g.Quit(); g.Store.Close() == nil {
		t.Error("closing gave no error")
	}
}
