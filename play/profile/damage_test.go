package profile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/profile"
)

const pageSize = 4096

// readCut returns the plays that are listed once a database has been cut to a length, and the fault.
func readCut(t *testing.T, database string, length int) ([]profile.Play, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "profile.db")
	must.Do(t, os.WriteFile(path, []byte(database[:length]), 0o600))
	s := profile.Open(path)
	plays := s.AllPlays()
	s.Attempts(key)
	err := s.Close()
	if contentOf(t, path) != database[:length] {
		t.Errorf("cut to %d bytes, the file was changed", length)
	}
	return plays, err
}

func TestAReleasedDatabaseWithoutItsLastPageListsEveryPlayAndIsLeftAlone(t *testing.T) {
	r := newReleased(t)
	database := contentOf(t, r.Database())
	plays, err := readCut(t, database, len(database)-pageSize)
	if len(plays) != releasedPlays || !strings.Contains(fmt.Sprint(err), "damaged") {
		t.Errorf("there are %d plays, with %v", len(plays), err)
	}
	must.Do(t, os.Truncate(r.Database(), int64(len(database)-pageSize)))
	checkLeftAlone(t, r.Database(), "damaged")
}

// manyPlays returns a database whose plays fill several pages. The score of each depends on its time.
func manyPlays(t *testing.T, count int) string {
	path := newPath(t)
	s := open(t, path)
	for n := range count {
		s.AddPlay(played(n, time.Duration(n%60)*time.Millisecond))
	}
	must.Do(t, s.Flush())
	return contentOf(t, path)
}

// checkTrue fails unless each play is one of manyPlays.
func checkTrue(t *testing.T, plays []profile.Play) {
	t.Helper()
	for _, p := range plays {
		want := played(0, time.Duration(p.Played.Second())*time.Millisecond)
		if p.Totals != want.Totals || p.Title != want.Title {
			t.Fatalf("a play is listed as %#v", p.Record)
		}
	}
}

func TestACutAnywhereListsOnlyTruePlaysAndTheMoreThatIsLeftTheMore(t *testing.T) {
	const count = 60
	database := manyPlays(t, count)
	most := 0
	for length := 3 * pageSize; length <= len(database); length += pageSize / 2 {
		plays, _ := readCut(t, database, length)
		checkTrue(t, plays)
		if len(plays) < most {
			t.Errorf("cut to %d bytes it lists %d plays, and cut shorter %d", length, len(plays), most)
		}
		most = len(plays)
	}
	if most != count {
		t.Errorf("uncut, it lists %d plays", most)
	}
}

func TestAPlayThatWasCutInTheMiddleIsNotListed(t *testing.T) {
	database := manyPlays(t, 60)
	numbers := strings.LastIndex(database, "Melody") + len("Melody") // they follow the part's name
	for length := numbers; length < numbers+24; length += 6 {
		plays, _ := readCut(t, database, length)
		checkTrue(t, plays)
	}
}

func TestThePlaysBeyondADamagedPageAreListed(t *testing.T) {
	const count = 60
	database := manyPlays(t, count)
	page := strings.LastIndex(database, "Melody") / pageSize * pageSize
	for at := 2 * pageSize; at < page; at += pageSize { // find a page of plays before the last
		lost := strings.Count(database[at:at+pageSize], "Melody")
		if lost == 0 {
			continue
		}
		damaged := database[:at] + strings.Repeat("\xa5", pageSize) + database[at+pageSize:]
		if plays, err := readCut(t, damaged, len(damaged)); len(plays) != count-lost || err == nil {
			t.Errorf("without a page of %d plays it lists %d, with %v", lost, len(plays), err)
		}
		return
	}
	t.Fatal("the plays fill only one page")
}
