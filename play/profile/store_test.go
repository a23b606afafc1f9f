package profile_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

const song chart.Hash = 0xfedcba9876543210

var tune = chart.Chart{Part: "lead", Lanes: 4, Level: chart.Hard, Notes: []chart.LaneNote{
	{Time: time.Second, Pitch: 60}, {Time: 2 * time.Second, Length: time.Second, Lane: 3, Pitch: 67},
}}

// played returns a play of the tune, a number of seconds into 2027, with every key late by the same amount.
func played(second int, late time.Duration) judge.Replay {
	inputs := judge.Autoplay(tune)
	for i := range inputs {
		inputs[i].Time += late
	}
	r := judge.Replay{Chart: tune, Inputs: inputs, Span: chart.Span{To: 4 * time.Second}, Record: judge.Record{
		Song: song, Title: "아리랑", Artist: "Trad.", PartName: "Melody",
		Part: tune.Part, Lanes: tune.Lanes, Level: tune.Level, ChartHash: tune.Hash(),
		Rules: judge.Standard, Speed: 1, Ranked: true, Played: time.Date(2027, 1, 1, 0, 0, second, 0, time.UTC),
	}}
	r.Totals = r.Judge().Tally().Totals()
	return r
}

func newPath(t testing.TB) string {
	return filepath.Join(t.TempDir(), "a new ?#% folder", "profile.db")
}

// open returns a store in which any fault fails the test.
func open(t testing.TB, path string) *profile.Store {
	s := profile.Open(path)
	s.Report(func(err error) { t.Error(err) })
	t.Cleanup(func() { must.Do(t, s.Close()) })
	return s
}

var (
	key         = profile.KeyOf(song, tune)
	attempt     = coach.Attempt{Bar: 23, At: time.Unix(1800000000, 5), Speed: 0.75, Accuracy: 0.9}
	preferences = profile.Preferences{
		Part: "t2c2", Lanes: 6, Level: chart.Easy, Favourite: true,
		Offset: -12 * time.Millisecond, LeftHand: []string{"t3c3"}, Path: "/songs/a.mid",
	}
)

func fill(s *profile.Store) {
	s.AddPlay(played(1, 30*time.Millisecond))
	s.AddAttempts(key, attempt)
	s.Prefer(song, func(p *profile.Preferences) { *p = preferences })
}

func checkFilled(t *testing.T, s *profile.Store) {
	t.Helper()
	want := played(1, 30*time.Millisecond)
	best, found := s.Best(profile.BoardOf(song, tune, judge.Standard, 1))
	if !found {
		t.Fatal("there is no best")
	}
	want.Reading = best.Reading // the stored files of earlier versions differ in these two
	if best.Rules.Chosen() == want.Rules.Chosen() {
		want.Rules = best.Rules
	}
	best.Played = best.Played.UTC()
	if best.Record != want.Record {
		t.Errorf("the best is %#v, want %#v", best.Record, want.Record)
	}
	if got := must.Get(s.Replay(best))(t); !reflect.DeepEqual(got, want) {
		t.Errorf("its replay is %#v", got)
	}
	if got := s.Attempts(key); len(got) != 1 || got[0] != attempt {
		t.Errorf("the attempts are %+v", got)
	}
	if got := s.Preferences(song); !reflect.DeepEqual(got, preferences) {
		t.Errorf("the preferences are %+v", got)
	}
}

func TestWhatIsStoredShowsAtOnceAndInTheNextRun(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	fill(s)
	checkFilled(t, s)
	must.Do(t, s.Flush())
	checkFilled(t, s)
	checkFilled(t, open(t, path))
}

func TestLookingMakesNoFile(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	s.Prefer(song, func(*profile.Preferences) {})
	must.Do(t, s.Flush())
	if _, err := os.Stat(filepath.Dir(path)); err == nil || len(s.AllPlays())+len(s.Attempts(key)) > 0 {
		t.Error("something was stored")
	}
}

func TestANilStoreRemembersNothing(t *testing.T) {
	var s *profile.Store
	fill(s)
	_, found := s.Best(profile.BoardOf(song, tune, judge.Standard, 1))
	if found || s.Attempts(key) != nil || s.Preferences(song).Favourite || s.Close() != nil {
		t.Error("it remembered")
	}
}

func TestABestIsOfTheSameNotesUnderTheSameRules(t *testing.T) {
	s := open(t, newPath(t))
	s.AddPlay(played(1, 50*time.Millisecond))
	s.AddPlay(played(2, 30*time.Millisecond))
	s.AddPlay(played(3, 100*time.Millisecond))
	for i, spoil := range []func(*judge.Replay){
		func(r *judge.Replay) { r.Ranked = false },
		func(r *judge.Replay) { r.Rules = judge.Relaxed },
		func(r *judge.Replay) { r.ChartHash++ }, // as an earlier arranger made it
	} {
		perfect := played(10+i, 0)
		spoil(&perfect)
		s.AddPlay(perfect)
	}
	if best, _ := s.Best(profile.BoardOf(song, tune, judge.Standard, 1)); best.Played.Second() != 2 || len(s.Plays(song)) != 6 {
		t.Errorf("of %d plays, the best is %+v", len(s.Plays(song)), best.Played)
	}
}

func TestASlowedPlayIsABestOnlyAtItsOwnSpeed(t *testing.T) {
	path := newPath(t)
	slowed := played(1, 0)
	slowed.Speed = 0.75
	slowed.Ranked = false
	slowed.Complete = true
	s := open(t, path)
	s.AddPlay(slowed)
	must.Do(t, s.Flush())
	for speed, want := range map[float64]bool{0.75: true, 1: false} {
		if _, found := open(t, path).Best(profile.BoardOf(song, tune, judge.Standard, speed)); found != want {
			t.Errorf("it is a best at %vx: %v", speed, found)
		}
	}
}

func TestCopiesKeepOneAnothersPreferencesForTheSameSong(t *testing.T) {
	path := newPath(t)
	one := open(t, path)
	other := open(t, path)
	must.Do(t, one.Flush()) // this waits until the database has been read
	must.Do(t, other.Flush())
	one.Prefer(song, func(p *profile.Preferences) { p.Favourite = true })
	other.Prefer(song, func(p *profile.Preferences) { p.Lanes = 7 })
	must.Do(t, one.Flush())
	must.Do(t, other.Flush())
	if got := open(t, path).Preferences(song); !got.Favourite || got.Lanes != 7 {
		t.Errorf("got %+v", got)
	}
}

// BenchmarkOpen reads the scores of a player who has finished 10,000 songs.
func BenchmarkOpen(b *testing.B) {
	path := newPath(b)
	s := open(b, path)
	for n := range 10_000 {
		s.AddPlay(played(n, 0))
	}
	must.Do(b, s.Flush())
	for b.Loop() {
		must.Do(b, profile.Open(path).Close())
	}
}
