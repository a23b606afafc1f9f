//go:build linux

package profile_test

import (
	"database/sql/driver"
	"fmt"
	"os"
	"reflect"
	"syscall"
	"testing"

	"modernc.org/sqlite"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/released"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
)

// overflowCache makes SQLite write what a transaction has changed so far into the database file.
const overflowCache = "PRAGMA cache_size = 1; CREATE TABLE filler AS SELECT zeroblob(200000);"

// upgrade does what the game does on its first start after an update. The SQL function kill ends it as kill -9 would.
func upgrade(folders profile.Folders) error {
	sqlite.MustRegisterScalarFunction("kill", 0, func(*sqlite.FunctionContext, []driver.Value) (driver.Value, error) {
		return nil, syscall.Kill(os.Getpid(), syscall.SIGKILL)
	})
	s := profile.Open(folders.Database())
	s.AnalyseInBackground()
	profile.AwaitBackground(s)
	return s.Close()
}

// killedMigrating is killed at the end of the step that leads to a version.
func killedMigrating(folders profile.Folders, version int) error {
	profile.ExtendMigration(version, overflowCache+"SELECT kill()")
	return upgrade(folders)
}

// killedAnalysing is killed as it stores the analysis of its nth play.
func killedAnalysing(folders profile.Folders, n int) error {
	_, latest := profile.Versions()
	const trigger = "CREATE TRIGGER trap AFTER UPDATE ON plays WHEN (SELECT count(analysis) FROM plays) = %d BEGIN SELECT kill(); END"
	profile.ExtendMigration(latest, fmt.Sprintf(trigger, n))
	return upgrade(folders)
}

func runUntilKilled(t *testing.T, role string, folders profile.Folders, n int) {
	t.Helper()
	cmd := copyOfTheGame(t, role, folders, n)
	if err := cmd.Run(); fmt.Sprint(err) != "signal: killed" {
		t.Fatalf("%s at %d ended with %v", role, n, err)
	}
}

// history is all that a profile shows of the songs that were played.
type history struct {
	plays       []profile.Play
	attempts    map[profile.Key][]coach.Attempt
	preferences map[chart.Hash]profile.Preferences
}

// historyAfterUpgrade lets the upgrade of a profile finish, and returns what the run after that finds.
func historyAfterUpgrade(t *testing.T, folders profile.Folders) history {
	upgrading := profile.Open(folders.Database())
	upgrading.AnalyseInBackground()
	profile.AwaitBackground(upgrading)
	must.Do(t, upgrading.Close())

	s := open(t, folders.Database())
	h := history{s.AllPlays(), map[profile.Key][]coach.Attempt{}, map[chart.Hash]profile.Preferences{}}
	for _, p := range h.plays {
		h.attempts[p.Key()] = s.Attempts(p.Key())
		h.preferences[p.Song] = s.Preferences(p.Song)
	}
	if _, pending := s.Progress(); len(h.plays) == 0 || pending > 0 {
		t.Fatalf("there are %d plays, and %d await analysis", len(h.plays), pending)
	}
	return h
}

func TestAKillInAnyStepOfTheMigrationLosesNothing(t *testing.T) {
	want := historyAfterUpgrade(t, profile.Folders{Config: released.Home(t)})
	_, latest := profile.Versions()
	for version := 2; version <= latest; version++ {
		folders := profile.Folders{Config: released.Home(t)}
		before := contentOf(t, folders.Database())
		runUntilKilled(t, "killed migrating", folders, version)
		if contentOf(t, folders.Database()) == before {
			t.Fatalf("the kill in step %d came before any write", version)
		}
		must.Get(profile.ReadChoices(folders.Database(), new(chart.Song)))(t) // even a command that only reads undoes the step
		if contentOf(t, folders.Database()) != before {
			t.Errorf("after a kill in step %d, the database is not as the first release left it", version)
		}
		if got := historyAfterUpgrade(t, folders); !reflect.DeepEqual(got, want) {
			t.Errorf("after a kill in step %d, the profile has %+v, not %+v", version, got, want)
		}
	}
}

// releasedWithCopies returns the first release's profile, with more plays than are analysed in one batch.
func releasedWithCopies(t *testing.T) profile.Folders {
	folders := profile.Folders{Config: released.Home(t)}
	execute(t, folders.Database(), fmt.Sprintf(`
		CREATE TEMP TABLE copy AS WITH RECURSIVE numbers(n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < %d)
			SELECT plays.* FROM plays, numbers WHERE id = 1;
		UPDATE copy SET id = 100 + rowid, played = played + rowid;
		INSERT INTO plays SELECT * FROM copy;
		INSERT INTO replays SELECT id, file FROM copy, replays WHERE play = 1`, profile.AnalysisBatch))
	return folders
}

func TestAKillWhileOldPlaysAreAnalysedLosesNothing(t *testing.T) {
	want := historyAfterUpgrade(t, releasedWithCopies(t))
	folders := releasedWithCopies(t)
	runUntilKilled(t, "killed analysing", folders, profile.AnalysisBatch+2)
	execute(t, folders.Database(), "DROP TRIGGER trap")
	if _, pending := open(t, folders.Database()).Progress(); pending != len(want.plays)-profile.AnalysisBatch {
		t.Errorf("%d of %d plays await analysis, so the first batch was not kept alone", pending, len(want.plays))
	}
	if got := historyAfterUpgrade(t, folders); !reflect.DeepEqual(got, want) {
		t.Errorf("the profile has %+v, not %+v", got, want)
	}
}
