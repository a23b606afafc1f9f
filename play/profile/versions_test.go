package profile_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/profile"
)

// copyOf returns a copy of a file that a release wrote. Those in testdata are never made again.
func copyOf(t *testing.T, name string) string {
	path := filepath.Join(t.TempDir(), name)
	must.Do(t, os.WriteFile(path, must.Get(os.ReadFile(filepath.Join("testdata", name)))(t), 0o600))
	return path
}

func TestFilesOfEveryVersionOpenWhole(t *testing.T) {
	settings, database := profile.Versions()
	for version := 1; version <= database; version++ {
		checkFilled(t, open(t, copyOf(t, fmt.Sprintf("profile-%d.db", version))))
	}
	for version := 1; version <= settings; version++ {
		got, problems := profile.LoadSettings(copyOf(t, fmt.Sprintf("settings-%d.toml", version)))
		hasValues := got.ScrollMS == 1050 && got.Upward && got.Timing == word.Relaxed && got.Skin == "밤"
		hasLists := len(got.SongFolders) == 2 && len(got.Keys[2]) == 2
		if !hasValues || !hasLists || len(problems) > 0 {
			t.Errorf("version %d gives %+v with %v", version, got, problems)
		}
	}
}

func TestRatingsOnTheFormerScaleAreWorkedOutAgain(t *testing.T) {
	database := copyOf(t, "profile-2.db")
	execute(t, database, "UPDATE plays SET rating = 77")
	if got := open(t, database).Summaries()[song].Rating; got != arrange.Rating(tune) {
		t.Errorf("the rating is %v", got)
	}
	checkFilled(t, open(t, database))
	execute(t, database, "DELETE FROM replays")
	if got := open(t, database).Summaries()[song].Rating; got != arrange.Rating(tune) {
		t.Errorf("the stored rating is %v", got)
	}
}

func TestTheNextReleaseMigratesAndThisOneThenLeavesItsFilesAlone(t *testing.T) {
	database := copyOf(t, "profile-1.db")
	settings := settingsFile(t, "version = 1\nfall_ms = 700 # mine\n")
	t.Run("next", func(t *testing.T) {
		profile.BeNextRelease(t, "ALTER TABLE plays ADD COLUMN player TEXT", "fall_ms", "scroll_ms")
		s := open(t, database)
		s.AddPlay(played(2, 100*time.Millisecond))
		must.Do(t, s.Flush())
		checkFilled(t, open(t, database))
		must.Do(t, changeSettings(settings, func(s *profile.Settings) { s.ScrollMS += 50 }))
		if got, _ := profile.Versions(); contentOf(t, settings) != fmt.Sprintf("version = %d\nscroll_ms=750 # mine\n", got) {
			t.Errorf("the settings are %q", contentOf(t, settings))
		}
	})
	checkLeftAlone(t, database, "needs a newer release")
}

func TestAMigrationThatFailsChangesNothing(t *testing.T) {
	database := copyOf(t, "profile-1.db")
	profile.BeNextRelease(t, "DELETE FROM plays; DROP TABLE missing", "", "")
	checkLeftAlone(t, database, "missing")
}

// checkLeftAlone plays a song on a database that cannot be used. The player must be told why,
// the file must stay as it is, and the score must be there in the next run.
func checkLeftAlone(t *testing.T, path, why string) {
	t.Helper()
	before := contentOf(t, path)
	told := make(chan error, 9)
	s := profile.Open(path)
	s.Report(func(err error) { told <- err })
	s.AddPlay(played(50, 0))
	if err := s.Close(); !strings.Contains(fmt.Sprint(err), why) || len(told) == 0 || contentOf(t, path) != before {
		t.Errorf("closing gave %v after %d faults; the file is the same: %v", err, len(told), contentOf(t, path) == before)
	}
	next := profile.Open(path)
	plays := next.AllPlays()
	isTheNewPlay := func(p profile.Play) bool { return p.Played.Equal(played(50, 0).Played) }
	if next.Close() == nil || !slices.ContainsFunc(plays, isTheNewPlay) {
		t.Errorf("the next run has %v", plays)
	}
}

func TestADamagedDatabaseIsLeftAloneAndNewScoresWaitForASoundOne(t *testing.T) {
	sound := must.Get(os.ReadFile("testdata/profile-1.db"))(t)
	damaged := [][]byte{[]byte("not a database at all"), sound[:len(sound)/2]}
	for at := 0; at < len(sound); at += pageSize {
		damaged = append(damaged, bytes.Join([][]byte{sound[:at], sound[at+pageSize:]}, bytes.Repeat([]byte{0xa5}, pageSize)))
	}
	for _, content := range damaged {
		path := filepath.Join(t.TempDir(), "profile.db")
		must.Do(t, os.WriteFile(path, content, 0o600))
		checkLeftAlone(t, path, "the database is damaged")

		must.Do(t, os.WriteFile(path, sound, 0o600)) // the player restores a backup
		must.Do(t, profile.Open(path).Close())
		waiting := must.Get(os.ReadDir(filepath.Join(filepath.Dir(path), "unsaved")))(t)
		if plays := open(t, path).AllPlays(); len(plays) != 2 || len(waiting) > 0 {
			t.Errorf("there are %d plays, and %d waiting", len(plays), len(waiting))
		}
	}
}
