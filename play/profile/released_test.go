package profile_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/released"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// releasedHome is a copy of the first release's profile, with its songs.
type releasedHome struct {
	profile.Folders
	t *testing.T
}

const releasedPlays = 8

func newReleased(t *testing.T) releasedHome {
	return releasedHome{profile.Folders{Config: released.Home(t)}, t}
}

func (r releasedHome) song(name string) *chart.Song {
	return must.Get(library.Open(filepath.Join(r.Config, name), ""))(r.t)
}

func (r releasedHome) chart(song *chart.Song, choice library.Choice) chart.Chart {
	_, c, err := library.Choose(song, choice)
	must.Do(r.t, err)
	return c
}

// beforeAndAfterMigrating runs check on the released profile as it is, and again once it has been written to.
func beforeAndAfterMigrating(t *testing.T, check func(releasedHome, *profile.Store)) {
	r := newReleased(t)
	s := open(t, r.Database())
	check(r, s)
	s.Prefer(song, func(p *profile.Preferences) { p.Lanes = 3 })
	must.Do(t, s.Flush())
	check(r, open(t, r.Database()))
}

func TestReleasedReplaysVerifyWithTheirStoredResults(t *testing.T) {
	beforeAndAfterMigrating(t, func(r releasedHome, s *profile.Store) {
		var scores []int
		for _, p := range s.AllPlays() {
			replay := must.Get(s.Replay(p))(t)
			must.Do(t, replay.Verify())
			scores = append(scores, replay.Score)
		}
		want := []int{950_000, 1_000_000, 1_000_000, 960_000, 1_000_000, 750_000, 666_667, 833_333}
		if !slices.Equal(scores, want) {
			t.Errorf("the scores are %v", scores)
		}
		must.Do(t, must.Get(profile.ReadReplay(filepath.Join(r.Config, "wait.replay")))(t).Verify())
	})
}

func TestReleasedBestsStandUnderTodaysRules(t *testing.T) {
	beforeAndAfterMigrating(t, func(r releasedHome, s *profile.Store) {
		plain := r.song("plain.mid")
		expert := r.chart(plain, library.Choice{Part: arrange.Lead, Level: chart.Expert})
		for speed, want := range map[float64]int{1: 950_000, 1.5: 1_000_000} {
			if best, _ := s.Best(profile.BoardOf(s.Identify(plain), expert, judge.Standard, speed)); best.Score != want {
				t.Errorf("the best at %vx is %d", speed, best.Score)
			}
		}
	})
}

func TestReleasedSettingsAndChoicesKeepTheirMeaning(t *testing.T) {
	beforeAndAfterMigrating(t, func(r releasedHome, s *profile.Store) {
		got, problems := profile.LoadSettings(r.Settings())
		want := profile.Defaults()
		want.MusicVolume = 0
		want.ScrollMS = 750
		want.SoundOffsetMS = -18
		want.Preview = false
		want.SongFolders = []string{"/music"}
		want.SongSort = word.ByGrade
		want.Keys[4] = []string{"a", "s", "k", "l"}
		if !got.OrDefault().Equal(want) || len(problems) > 0 {
			t.Errorf("the settings are %+v, with %v", got, problems)
		}
		p := s.Preferences(s.Identify(r.song("plain.mid")))
		if p.Part != "right" || p.Lanes != chart.PianoLanes || p.Level != chart.Hard || p.Octave != -1 || !p.Typed {
			t.Errorf("the choices are %+v", p)
		}
	})
}

func TestASongWithANewIDKeepsWhatWasReleased(t *testing.T) {
	beforeAndAfterMigrating(t, func(r releasedHome, s *profile.Store) {
		suite := r.song("suite.mid")
		id := suite.ID()
		if len(s.Plays(id)) > 0 {
			t.Fatal("the song's id has not changed")
		}
		s.LinkSongs([]library.Entry{{ID: id, FormerID: suite.Former.ID}}) // as the song list does, before the song is opened
		if got := s.Summaries()[id]; !got.Favourite || got.Best != 2.0/3 || got.Rating == 0 || got.Path != "/music/suite.mid" {
			t.Errorf("the summary is %+v", got)
		}
		if got := s.Preferences(id); got.Lanes != 5 || got.Offset != 12*time.Millisecond {
			t.Errorf("the choices are %+v", got)
		}
		if got := s.Attempts(profile.Key{Song: id, Part: "lead", Lanes: 4, Level: chart.Expert}); len(got) != 3 {
			t.Errorf("the attempts are %+v", got)
		}
		plays := s.Plays(id)
		all := s.AllPlays()
		if len(plays) != 1 || plays[0].Song != id || len(all) != releasedPlays || all[6].Song != id {
			t.Fatalf("its plays are %+v, among %+v", plays, all)
		}
		replay := must.Get(s.Replay(plays[0]))(t)
		if songindex.Find(replay.Song, []string{suite.Origin.Path}, "", "") == nil {
			t.Error("its replay does not find the song")
		}
	})
}

func TestTwoSongsThatSharedAnIDBothKeepItsPastAndThenPart(t *testing.T) {
	r := newReleased(t)
	s := open(t, r.Database())
	changed := s.Identify(r.song("format2.mid"))
	twin := s.Identify(r.song("twin.mid"))
	keyOf := func(id chart.Hash) profile.Key {
		return profile.Key{Song: id, Part: "lead", Lanes: 4, Level: chart.Expert}
	}

	newPlay := played(1, 0)
	newPlay.Song = twin
	s.AddPlay(newPlay)
	s.AddAttempts(keyOf(twin), coach.Attempt{Bar: 1, Speed: 1, Span: chart.Span{To: 2 * time.Second}})
	s.Prefer(twin, func(p *profile.Preferences) { p.Favourite = false })
	s.Prefer(changed, func(p *profile.Preferences) { p.Lanes = 7 })
	must.Do(t, s.Flush())

	type past struct {
		plays, attempts, lanes int
		favourite              bool
	}
	for _, s := range []*profile.Store{s, open(t, r.Database())} {
		s.Identify(r.song("format2.mid"))
		s.Identify(r.song("twin.mid"))
		if slices.ContainsFunc(s.AllPlays(), func(p profile.Play) bool { return p.Song == changed }) {
			t.Error("the list of all plays takes one away from the song that still has its id")
		}
		for id, want := range map[chart.Hash]past{changed: {1, 4, 7, true}, twin: {2, 5, 5, false}} {
			p := s.Preferences(id)
			if got := (past{len(s.Plays(id)), len(s.Attempts(keyOf(id))), p.Lanes, p.Favourite}); got != want {
				t.Errorf("song %v has %+v, want %+v", id, got, want)
			}
		}
	}
}

func TestAReleasedBestIsRatedOnceFromItsReplay(t *testing.T) {
	r := newReleased(t)
	plain := r.song("plain.mid")
	want := arrange.Rating(r.chart(plain, library.Choice{Part: arrange.Lead, Level: chart.Expert}))
	if got := open(t, r.Database()).Summaries()[plain.ID()].Rating; got != want {
		t.Errorf("the rating is %v, want %v", got, want)
	}
	execute(t, r.Database(), "DELETE FROM replays")
	if got := open(t, r.Database()).Summaries()[plain.ID()].Rating; got != want {
		t.Errorf("without the replay, the rating is %v", got)
	}
}

func TestReleasedAttemptsFollowTheirMomentToItsNewBar(t *testing.T) {
	beforeAndAfterMigrating(t, func(r releasedHome, s *profile.Store) {
		waltz := r.song("waltz.ssc")
		c := r.chart(waltz, library.Choice{})
		history := s.Attempts(profile.KeyOf(s.Identify(waltz), c))
		now := history[0].At
		known := coach.New(waltz, c, history)
		if weak := known.Weakest(3, now); len(weak) != 1 || weak[0].Bars != (coach.Bars{First: 5, Last: 6}) {
			t.Errorf("the weak passages are %+v", weak)
		}
		for _, bar := range []int{1, 2, 3, 4, 7, 8} {
			if mastery, _ := known.Mastery(bar, now); mastery != 1 {
				t.Errorf("bar %d has mastery %v", bar, mastery)
			}
		}
	})
}
