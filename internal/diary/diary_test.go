package diary_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/diary"
	"github.com/stavefall/stavefall/internal/testkit/habit"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/released"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

var (
	seoul   = time.FixedZone("Seoul", 9*60*60)
	evening = time.Date(2027, time.March, 10, 19, 0, 0, 0, seoul)
)

func bookAt(t testing.TB, home string) diary.Book {
	t.Helper()
	folders := profile.Folders{Config: home, Cache: filepath.Join(home, "cache")}
	store := profile.Open(folders.Database())
	t.Cleanup(func() { _ = store.Close() }) // one test damages it
	return diary.Book{Store: store, Folders: folders, SongFolders: []string{home}, Zone: seoul}
}

func read(t testing.TB, b diary.Book) *diary.Diary {
	t.Helper()
	return must.Get(b.Update(t.Context(), b.Cached()))(t)
}

func scanLibrary(t *testing.T, b diary.Book) {
	index := songindex.LoadIndex(b.Folders.Index(), "")
	index.Scan(songindex.Scan{Folders: b.SongFolders})
	must.Do(t, index.Save())
}

// practise stores a minute's pass through some bars of an embedded song.
func practise(t *testing.T, b diary.Book, song string, choice library.Choice, bars coach.Bars, a coach.Attempt) {
	s := must.Get(session.Open(song, choice))(t)
	var pass []coach.Attempt
	for a.Bar = bars.First; a.Bar <= bars.Last; a.Bar++ {
		a.Speed = 1
		a.Span = chart.Span{From: s.Song.Grid.BarTime(a.Bar), To: s.Song.Grid.BarTime(a.Bar + 1)}
		pass = append(pass, a)
	}
	coach.ShareTime(pass, time.Minute)
	b.Store.AddAttempts(profile.KeyOf(s.Song.ID(), s.Chart), pass...)
}

// figures spells out all that a diary says of its charts.
func figures(d *diary.Diary) (lines []string) {
	for _, c := range d.Charts {
		lines = append(lines, fmt.Sprint(c.Key, c.Title, c.Attempts, c.Coach.Overall(evening), c.Coach.BarsDue(evening), c.Days))
	}
	return lines
}

func TestDaysAreLocalAndAidedPracticeCountsButAddsNoMastery(t *testing.T) {
	b := bookAt(t, t.TempDir())
	piano := library.Choice{Lanes: chart.PianoLanes}
	bars := coach.Bars{First: 1, Last: 4}
	midnight := evening.Add(5 * time.Hour)
	practise(t, b, "ode-to-joy", piano, bars, coach.Attempt{At: midnight.Add(-time.Minute), Accuracy: 1, Wait: true})
	practise(t, b, "ode-to-joy", piano, bars, coach.Attempt{At: midnight, Accuracy: 1, Hand: chart.LeftHand})
	practise(t, b, "ode-to-joy", piano, bars, coach.Attempt{At: midnight.Add(time.Minute), Accuracy: 1})

	d := read(t, b)
	var got []string
	for _, day := range d.Days() {
		got = append(got, fmt.Sprint(day.Date, day.Spent.Round(time.Second), day.Learnt))
	}
	if !slices.Equal(got, []string{"2027-03-10 1m0s 0", "2027-03-11 2m0s 4"}) || d.Charts[0].Days[0].Mastery != 0 {
		t.Errorf("the days are %v", got)
	}
	b.Zone = time.UTC
	if days := read(t, b).Days(); len(days) != 1 || days[0].Date.String() != "2027-03-10" {
		t.Errorf("in another zone, the days are %v", days)
	}
}

func TestAStreakStandsUntilAWholeDayIsMissed(t *testing.T) {
	days := diary.Days{{Date: 1}, {Date: 2}, {Date: 3}, {Date: 5}, {Date: 6}}
	for today, want := range []int{0, 1, 2, 3, 3, 1, 2, 2, 0} {
		if got := days.Streak(diary.Date(today)); got != want {
			t.Errorf("on day %d the streak is %d", today, got)
		}
	}
	if days.LongestStreak() != 3 {
		t.Errorf("the longest is %d", days.LongestStreak())
	}
}

func TestAnUpdateRedoesOnlyWhatChangedAndAgreesWithAFreshReading(t *testing.T) {
	b := bookAt(t, habit.Home(t, 14, 6, evening.Add(-time.Hour)))
	before := read(t, b)
	if same := must.Get(b.Update(t.Context(), before))(t); same != before || !slices.Equal(figures(b.Cached()), figures(before)) {
		t.Error("with nothing new, the diary or its cache differs")
	}

	practised, corrected := before.Charts[2], before.Charts[1]
	b.Store.AddAttempts(practised.Key, coach.Attempt{Bar: 40, At: evening, Speed: 1, Accuracy: 0.8, Spent: time.Minute})
	b.Store.Prefer(corrected.Song, func(p *profile.Preferences) { p.RightHand = []string{"t1c1", "t2c2"} })
	after := must.Get(b.Update(t.Context(), before))(t)
	if after.Charts[0].Key != practised.Key || after.Charts[1] != before.Charts[0] || slices.Contains(after.Charts, corrected) {
		t.Errorf("the charts are %v", figures(after))
	}
	must.Do(t, os.WriteFile(b.Folders.Diary(), []byte("damaged"), 0o600))
	if fresh := read(t, b); !slices.Equal(figures(fresh), figures(after)) {
		t.Errorf("read afresh it is %v, and updated %v", figures(fresh), figures(after))
	}

	for _, c := range after.Charts {
		want := session.Player{Store: b.Store}.Coach(c.Song, must.Get(b.Session(c))(t))
		if !reflect.DeepEqual(c.Coach, want.Conclusions()) {
			t.Errorf("%s has the mastery %v, but %v in practice", c.Title, c.Coach.Overall(evening), want.Overall(evening))
		}
	}
}

func TestTheCacheOfAnotherDatabaseIsNotBelieved(t *testing.T) {
	week, fortnight := bookAt(t, habit.Home(t, 7, 3, evening)), bookAt(t, habit.Home(t, 14, 3, evening))
	for _, pair := range [][2]diary.Book{{week, fortnight}, {fortnight, week}, {week, bookAt(t, t.TempDir())}} {
		got := must.Get(pair[1].Update(t.Context(), read(t, pair[0])))(t)
		if want := must.Get(pair[1].Update(t.Context(), &diary.Diary{}))(t); !slices.Equal(figures(got), figures(want)) {
			t.Errorf("got %v, want %v", figures(got), figures(want))
		}
	}
}

func TestASongThatHasGoneKeepsItsPlaceAndIsFoundWhereItWent(t *testing.T) {
	home := habit.Home(t, 7, 6, evening)
	b := bookAt(t, home)
	whole := read(t, b)
	moved := filepath.Join(home, "elsewhere.mid")
	must.Do(t, os.Rename(filepath.Join(home, "songs", "Study 3.mid"), moved))

	gone := read(t, b)
	isPlanned := slices.ContainsFunc(gone.Plan(b.Store, evening), func(item diary.Item) bool { return item.Chart.Missing })
	if !gone.Charts[0].Missing || isPlanned || !slices.Equal(figures(gone), figures(whole)) {
		t.Errorf("without its file, it is %+v", gone.Charts[0])
	}
	must.Do(t, os.Remove(b.Folders.Diary()))
	got, want := read(t, b).Charts[0], whole.Charts[0]
	if got.Title != "Study 3" || got.Spent() != want.Spent() || math.Abs(got.Coach.Overall(evening)-want.Coach.Overall(evening)) > 0.02 {
		t.Errorf("without the cache too, it is %+v", got)
	}
	scanLibrary(t, b)
	if found := read(t, b); found.Charts[0].Missing || len(found.Charts) != 3 {
		t.Errorf("in the library again, it is %+v", found.Charts[0])
	}
}

func TestWhatTheFirstReleaseStoredIsInTheDiaryWithOrWithoutItsSongs(t *testing.T) {
	b := bookAt(t, released.Home(t))
	stored := must.Get(os.ReadFile(b.Folders.Database()))(t)
	for _, missing := range []bool{true, false} {
		d := read(t, b)
		var got []string
		for _, c := range d.Charts {
			got = append(got, fmt.Sprint(c.Part, " ", c.Attempts))
			if c.Missing != missing || c.Spent() < 2*time.Second || (c.Coach.Overall(c.Latest) > 0) != (c.Attempts > 0) {
				t.Errorf("got %+v", c)
			}
		}
		slices.Sort(got)
		if want := []string{"both 3", "dance-single 6", "lead 3", "lead 4", "lead 9", "right 0"}; !slices.Equal(got, want) {
			t.Errorf("the attempts are %v", got)
		}
		scanLibrary(t, b)
	}
	if !bytes.Equal(stored, must.Get(os.ReadFile(b.Folders.Database()))(t)) {
		t.Error("reading the diary wrote to the database")
	}
}

func TestADamagedDatabaseIsReportedAndNotCached(t *testing.T) {
	home := habit.Home(t, 7, 60, evening)
	database := profile.Folders{Config: home}.Database()
	must.Do(t, os.Truncate(database, must.Get(os.Stat(database))(t).Size()*2/3))
	b := bookAt(t, home)
	if _, err := b.Update(t.Context(), b.Cached()); err == nil || len(b.Cached().Charts) > 0 {
		t.Errorf("the error is %v", err)
	}
}

func TestThePlanTakesCurrentSongsFirstAndKeepsUpOldOnes(t *testing.T) {
	b := bookAt(t, t.TempDir())
	daysAgo := func(days int, accuracy float64) coach.Attempt {
		return coach.Attempt{At: evening.AddDate(0, 0, -days), Accuracy: accuracy}
	}
	bars := func(first, last int) coach.Bars { return coach.Bars{First: first, Last: last} }
	practise(t, b, "korobeiniki", library.Choice{}, bars(1, 8), daysAgo(300, 0.5)) // given up
	practise(t, b, "greensleeves", library.Choice{}, bars(1, 12), daysAgo(200, 1))
	practise(t, b, "comet", library.Choice{Level: chart.Easy}, bars(21, 24), daysAgo(3, 0.5)) // a level that has been left
	practise(t, b, "tailwind", library.Choice{}, bars(5, 8), daysAgo(2, 0.8))
	practise(t, b, "ode-to-joy", library.Choice{}, bars(1, 8), daysAgo(1, 1)) // not yet due
	practise(t, b, "comet", library.Choice{Level: chart.Hard}, bars(1, 16), daysAgo(1, 0.8))

	d := read(t, b)
	planAt := func(now time.Time) (items []string) {
		for _, item := range d.Plan(b.Store, now) {
			items = append(items, fmt.Sprint(item.Chart.Title[:5], item.Bars, item.Review, item.Done))
		}
		return items
	}
	want := []string{
		"Comet{1 4} false false", "Comet{5 8} false false", "Comet{9 12} false false",
		"Tailw{5 8} false false", "Green{1 12} true false",
	}
	if got := planAt(evening); !slices.Equal(got, want) {
		t.Fatalf("the plan is %q", got)
	}
	d.Plan(b.Store, evening)[0].MarkDone(b.Store, evening)
	sorted := func(items []string) []string { return slices.Sorted(slices.Values(items)) }
	if got := planAt(evening); got[0] != "Comet{1 4} false true" || !slices.Equal(sorted(got[1:]), sorted(want[1:])) {
		t.Errorf("with one item done, the plan is %q", got)
	}
	if got := planAt(evening.AddDate(0, 0, 1)); !slices.Equal(got, want) {
		t.Errorf("the next day, the plan is %q", got)
	}
}

// BenchmarkUpdate has five years of daily practice: 876,480 attempts at 155 songs.
func BenchmarkUpdate(b *testing.B) {
	book := bookAt(b, habit.Home(b, 1826, 120, evening))
	d := read(b, book)
	b.Run("NothingNew", func(b *testing.B) {
		for b.Loop() {
			read(b, book)
		}
	})
	b.Run("OneSongPractised", func(b *testing.B) {
		book.Store.AddAttempts(d.Charts[2].Key, coach.Attempt{Bar: 1, At: evening, Speed: 1, Accuracy: 1})
		must.Do(b, book.Store.Flush())
		for b.Loop() {
			must.Get(book.Update(b.Context(), d))(b)
		}
	})
	b.Run("NoCache", func(b *testing.B) {
		for b.Loop() {
			must.Get(book.Update(b.Context(), &diary.Diary{}))(b)
		}
	})
}

func TestATransposedPianoChartIsListedAndPlannedInItsKey(t *testing.T) {
	b := bookAt(t, t.TempDir())
	piano := library.Choice{Lanes: chart.PianoLanes}
	practise(t, b, "greensleeves", piano, coach.Bars{First: 2, Last: 5}, coach.Attempt{At: evening.Add(-time.Hour), Accuracy: 0.8})
	moved := must.Get(must.Get(session.Open("greensleeves", piano))(t).Transposed(-3))(t)
	b.Store.AddAttempts(moved.HistoryKey(moved.Song.ID()), coach.Attempt{Bar: 9, At: evening, Speed: 1, Accuracy: 0.8})

	d := read(t, b)
	plan := d.Plan(b.Store, evening)
	if len(d.Charts) != 2 || len(plan) != 1 || plan[0].Chart.TitleInKey() != "Greensleeves (-3)" {
		t.Fatalf("the plan is %+v, of %q", plan, figures(d))
	}
	if s := must.Get(b.Session(plan[0].Chart))(t); s.Chart.Hash() != moved.Chart.Hash() {
		t.Errorf("the item opens at %+d", s.Song.Transposition)
	}
}
