package profile_test

import (
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/simulated"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// execute runs a statement on a database.
func execute(t testing.TB, path, statement string) {
	db := must.Get(sql.Open("sqlite", path))(t)
	must.Get(db.Exec(statement))(t)
	must.Do(t, db.Close())
}

func awaitAnalysis(t *testing.T, s *profile.Store) {
	s.AnalyseInBackground()
	profile.AwaitBackground(s)
	if _, pending := s.Progress(); pending > 0 {
		t.Fatalf("%d plays are still to be analysed", pending)
	}
}

func TestASkillShowsAtOnceInItsOwnLanesAndInTheNextRun(t *testing.T) {
	path := filepath.Join(t.TempDir(), "profile.db")
	s := open(t, path)
	if got := s.Skill(4) + (*profile.Store)(nil).Skill(4); got != 0 {
		t.Errorf("with no plays the skill is %v", got)
	}
	s.AddPlay(played(1, 0))
	skill := s.Skill(4)
	if rating := arrange.Rating(tune); skill < rating || skill > 1.25*rating || s.Skill(5) != 0 {
		t.Errorf("a perfect play of %v gives %v, and %v in other lanes", rating, skill, s.Skill(5))
	}
	must.Do(t, s.Flush())
	execute(t, path, "DELETE FROM replays")
	next := open(t, path)
	if progress, _ := next.Progress(); next.Skill(4) != skill || progress[4].Recent.Skill != skill {
		t.Errorf("the next run has %v, and the progress %+v", next.Skill(4), progress)
	}
}

func TestOnlyWholeAndUnaidedPlaysCountTowardsASkill(t *testing.T) {
	for complete, want := range map[bool]int{true: 1, false: 0} {
		slowed := played(1, 0)
		slowed.Speed = 0.5
		slowed.Ranked = false
		slowed.Complete = complete
		s := open(t, newPath(t))
		s.AddPlay(slowed)
		if progress, _ := s.Progress(); progress[4].Plays != want || (s.Skill(4) > 0) != complete {
			t.Errorf("complete: %v, the skill is %v from %d plays", complete, s.Skill(4), progress[4].Plays)
		}
		if got := s.Plays(song)[0].Rating(); got != arrange.RatingAt(tune, 0.5) {
			t.Errorf("complete: %v, the play's rating is %v", complete, got)
		}
	}
}

func TestReleasedPlaysCountAndAreAnalysedOnce(t *testing.T) {
	r := newReleased(t)
	before := contentOf(t, r.Database())
	listing := open(t, r.Database())
	if _, pending := listing.Progress(); pending != releasedPlays {
		t.Errorf("%d plays are to be analysed", pending)
	}
	listing.Analyse()
	if contentOf(t, r.Database()) != before {
		t.Error("analysing for a listing wrote to the database")
	}

	awaitAnalysis(t, open(t, r.Database()))
	execute(t, r.Database(), "DELETE FROM replays")
	for _, s := range []*profile.Store{listing, open(t, r.Database())} {
		// The play at half speed counts, and the one in wait mode does not.
		progress, pending := s.Progress()
		if progress[4].Plays != 6 || progress[chart.PianoLanes].Plays != 1 || pending > 0 {
			t.Errorf("with %d plays pending, the progress is %+v", pending, progress)
		}
		if fastest := s.AllPlays()[1]; progress[4].Bests[0].Rating != fastest.Rating() || s.Skill(4) < fastest.Rating() {
			t.Errorf("the skill is %v, after a perfect play of %v", s.Skill(4), fastest.Rating())
		}
	}
}

func TestPausedAnalysisWaitsToBeResumedOrClosed(t *testing.T) {
	path := newReleased(t).Database()
	pausedStore := func() *profile.Store {
		s := open(t, path)
		s.PauseAnalysis(true)
		s.AnalyseInBackground()
		time.Sleep(100 * time.Millisecond)
		if _, pending := s.Progress(); pending != releasedPlays {
			t.Errorf("%d plays are left to analyse", pending)
		}
		return s
	}
	must.Do(t, pausedStore().Close())
	s := pausedStore()
	s.PauseAnalysis(false)
	awaitAnalysis(t, s)
}

func TestASongWithANewIDCountsOnce(t *testing.T) {
	r := newReleased(t)
	s := open(t, r.Database())
	s.Analyse()
	waltz := s.AllPlays()[7]
	again := must.Get(s.Replay(waltz))(t)
	again.Song = 77
	again.Played = time.Now()
	s.AddPlay(again)
	songs := func() int {
		progress, _ := s.Progress()
		return len(progress[4].Bests)
	}
	unlinked := songs()
	s.LinkSongs([]library.Entry{{ID: again.Song, FormerID: waltz.Song}})
	if songs() != unlinked-1 {
		t.Errorf("there are %d songs among the bests, and there were %d", songs(), unlinked)
	}
}

func TestADamagedAnalysisIsWorkedOutAgainAndALostReplayIsPassedOver(t *testing.T) {
	path := filepath.Join(t.TempDir(), "profile.db")
	s := open(t, path)
	s.AddPlay(played(1, 0))
	s.AddPlay(played(2, 0))
	must.Do(t, s.Flush())
	execute(t, path, "UPDATE plays SET analysis = x'0102'; DELETE FROM replays WHERE play = 2")
	next := open(t, path)
	awaitAnalysis(t, next)
	if progress, _ := next.Progress(); progress[4].Plays != 1 || next.Skill(4) != s.Skill(4) {
		t.Errorf("the skill is %v, from %d plays", next.Skill(4), progress[4].Plays)
	}
}

func TestASongHasItsBestLampInEachNumberOfLanes(t *testing.T) {
	droppedHold := played(3, 0)
	droppedHold.Inputs[len(droppedHold.Inputs)-1].Time -= time.Second / 2
	slowed := played(9, 0)
	slowed.Ranked = false

	s := open(t, newPath(t))
	for _, step := range []struct {
		play judge.Replay
		want profile.Lamp
	}{
		{played(1, 100*time.Millisecond), profile.NoLamp},
		{slowed, profile.NoLamp},
		{droppedHold, profile.Cleared},
		{played(4, 30*time.Millisecond), profile.FullCombo},
		{played(5, 0), profile.AllPerfect},
		{played(6, 100*time.Millisecond), profile.AllPerfect},
	} {
		s.AddPlay(step.play)
		if got := s.Summaries()[song]; got.Lamp(4) != step.want || got.Lamp(0) != step.want || got.Lamp(7) != profile.NoLamp {
			t.Errorf("after play %d the lamps are %v, want %v", step.play.Played.Second(), got.Lamps, step.want)
		}
	}
}

func TestModifiersAreStoredAndAllShufflesShareABoard(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	s.AddPlay(played(1, 50*time.Millisecond))
	for i, late := range []time.Duration{0, 30 * time.Millisecond} {
		shuffled := played(2+i, late)
		shuffled.Shuffle = 4_000_000_000 + uint32(i)
		shuffled.NoHolds = true
		s.AddPlay(shuffled)
	}
	must.Do(t, s.Flush())

	next := open(t, path)
	board := profile.BoardOf(song, tune, judge.Standard, 1)
	if best, _ := next.Best(board); best.Played.Second() != 1 {
		t.Errorf("the best in the lanes' own order is %+v", best.Record)
	}
	if best, _ := next.Best(board.Shuffled()); best.Shuffle != 4_000_000_000 || !best.NoHolds {
		t.Errorf("the shuffled best is %+v", best.Record)
	}
}

func TestEachStepOfSpeedHasItsOwnBoardHoweverItWasReached(t *testing.T) {
	boardAt := func(speed float64) profile.Board { return profile.BoardOf(song, tune, judge.Standard, speed) }
	stepped := 1.0
	for range 3 {
		stepped += 0.05
	}
	if stepped == 1.15 || boardAt(stepped) != boardAt(1.15) || boardAt(1.15) == boardAt(1.1) {
		t.Errorf("the boards at %v, 1.15 and 1.1 are wrongly shared", stepped)
	}
}

// BenchmarkAnalyse works out 100 plays of 2,000 notes from their replays, as for those of an earlier release.
func BenchmarkAnalyse(b *testing.B) {
	long := chart.Chart{Lanes: 4}
	for i := range 2000 {
		long.Notes = append(long.Notes, chart.LaneNote{Time: time.Duration(i) * 120 * time.Millisecond, Lane: i * i % 7 % 4})
	}
	path := filepath.Join(b.TempDir(), "profile.db")
	s := open(b, path)
	player := simulated.New(5, 1)
	for n := range 100 {
		r := player.Play(song, long, 1)
		r.Played = time.Unix(int64(n), 0)
		s.AddPlay(r)
	}
	must.Do(b, s.Flush())
	execute(b, path, "UPDATE plays SET analysis = NULL")
	for b.Loop() {
		old := profile.Open(path)
		old.Analyse()
		must.Do(b, old.Close())
	}
}
