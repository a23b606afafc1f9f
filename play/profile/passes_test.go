package profile_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/coach"
)

func TestAPassIsStoredWholeInAProfileOfEachEarlierVersion(t *testing.T) {
	at := time.Unix(1900000000, 7)
	apart := coach.Attempt{
		Bar: 2, At: at, Speed: 0.5, Accuracy: 0.25, Span: chart.Span{From: time.Second, To: 3 * time.Second},
		Adrift: true, Keys: 0.75, Wait: true, Hand: chart.LeftHand, Spent: 9 * time.Second,
	}
	pass := coach.Pass{At: at, Speed: 0.5, Wait: true, Hits: []coach.Hit{
		{Time: time.Second + 1, Lane: 127, Pressed: true, Off: -290 * time.Millisecond, Instead: coach.NoKey, Short: true},
		{Time: time.Hour, Lane: 126, Instead: 127},
	}}
	for _, name := range []string{"profile-1.db", "profile-2.db", "profile-3.db"} {
		path := copyOf(t, name)
		s := open(t, path)
		if got := s.Passes(key); len(got) > 0 {
			t.Errorf("%s has the passes %+v", name, got)
		}
		s.AddPass(key, pass, apart)
		must.Do(t, s.Flush())
		next := open(t, path)
		if got := next.Attempts(key); !reflect.DeepEqual(got, []coach.Attempt{attempt, apart}) {
			t.Errorf("%s has the attempts %+v", name, got)
		}
		if want := []coach.Pass{pass}; !reflect.DeepEqual(s.Passes(key), want) || !reflect.DeepEqual(next.Passes(key), want) {
			t.Errorf("%s has the passes %+v, and in the next run %+v", name, s.Passes(key), next.Passes(key))
		}
	}
}

func TestOnlyTheLatestHitsOfAChartAreKeptButAllItsAttempts(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	other := key
	other.Lanes++
	s.AddPass(other, coach.Pass{Hits: make([]coach.Hit, 1)}, attempt)
	for second := range int64(40) {
		s.AddPass(key, coach.Pass{At: time.Unix(second, 0), Hits: make([]coach.Hit, 5000)}, attempt)
	}
	must.Do(t, s.Flush())
	next := open(t, path)
	if passes := next.Passes(key); len(passes) != 4 || passes[3].At.Unix() != 39 || len(s.Passes(key)) != 4 {
		t.Errorf("%d passes are kept, and %d in memory", len(passes), len(s.Passes(key)))
	}
	if len(next.Attempts(key)) != 40 || len(next.Passes(other)) != 1 || len(contentOf(t, path)) > 1<<20 {
		t.Errorf("there are %d attempts, %d passes of another chart, and %d bytes",
			len(next.Attempts(key)), len(next.Passes(other)), len(contentOf(t, path)))
	}
}
