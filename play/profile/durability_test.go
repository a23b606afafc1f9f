//go:build linux

package profile_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
)

// TestMain makes the test program a copy of the game when it is given a role, a folder and a number.
// What these tests do to a process cannot be undone in their own.
func TestMain(m *testing.M) {
	role := os.Getenv("STAVEFALL_ROLE")
	if role == "" {
		os.Exit(m.Run())
	}
	n, _ := strconv.Atoi(os.Args[2])
	if err := roles[role](profile.Folders{Config: os.Args[1]}, n); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

var roles = map[string]func(profile.Folders, int) error{
	// It stores plays and settings numbered from first, and prints each number once that is safe.
	"writer": func(folders profile.Folders, first int) error {
		s := profile.Open(folders.Database())
		for n := first; n < first+playsEach; n++ {
			s.AddPlay(played(n, 0))
			s.AddAttempts(key, coach.Attempt{Bar: n})
			if err := s.Flush(); err != nil {
				return err
			}
			if err := changeSettings(folders.Settings(), func(s *profile.Settings) { s.Skin = strconv.Itoa(n) }); err != nil {
				return err
			}
			fmt.Println(n)
		}
		return s.Close()
	},
	"killed migrating": killedMigrating,
	"killed analysing": killedAnalysing,
	// No file can grow past size bytes.
	"full": func(folders profile.Folders, size int) error {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: uint64(size)}); err != nil {
			return err
		}
		return tryEverything(folders)
	},
	"reader": func(folders profile.Folders, nobody int) error {
		if os.Getuid() == 0 { // root ignores permissions
			if err := syscall.Setuid(nobody); err != nil {
				return err
			}
		}
		return tryEverything(folders)
	},
}

const playsEach = 30

// tryEverything stores plays and a setting, and prints what a player would be told.
func tryEverything(folders profile.Folders) error {
	s := profile.Open(folders.Database())
	s.Report(func(err error) { fmt.Println("told:", err) })
	for n := range playsEach {
		s.AddPlay(played(100+n, time.Second))
	}
	fmt.Println("settings:", changeSettings(folders.Settings(), func(s *profile.Settings) { s.Mirror = true }))
	fmt.Println("plays:", len(s.AllPlays()))
	fmt.Println("closing:", s.Close())
	return nil
}

func copyOfTheGame(t *testing.T, role string, folders profile.Folders, n int) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), must.Get(os.Executable())(t), folders.Config, strconv.Itoa(n))
	cmd.Env = append(os.Environ(), "STAVEFALL_ROLE="+role)
	cmd.Stderr = os.Stderr
	return cmd
}

// filledFolders returns folders that hold a play and settings.
func filledFolders(t *testing.T) (folders profile.Folders, settings string) {
	folders.Config = t.TempDir()
	s := profile.Open(folders.Database())
	fill(s)
	must.Do(t, s.Close())
	must.Do(t, changeSettings(folders.Settings(), func(s *profile.Settings) { s.ScrollMS = 700 }))
	return folders, contentOf(t, folders.Settings())
}

// checkStored fails unless each numbered play is there once, with its attempt and a replay that verifies.
func checkStored(t *testing.T, folders profile.Folders, numbers []int) {
	t.Helper()
	s := open(t, folders.Database())
	plays := map[int]int{}
	attempts := map[int]int{}
	for _, p := range s.AllPlays() {
		must.Do(t, must.Get(s.Replay(p))(t).Verify())
		plays[int(p.Played.Sub(played(0, 0).Played).Seconds())]++
	}
	for _, a := range s.Attempts(key) {
		attempts[a.Bar]++
	}
	for _, n := range numbers {
		if plays[n] != 1 || attempts[n] != 1 {
			t.Fatalf("play %d is there %d times, with %d attempts", n, plays[n], attempts[n])
		}
	}
	s.Prefer(song, func(p *profile.Preferences) { p.Lanes++ }) // the first write checks every page
	must.Do(t, s.Flush())
}

func TestAKillInTheMiddleOfAWriteLosesNothingThatWasStored(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts 300 processes")
	}
	folders := profile.Folders{Config: t.TempDir()}
	random := rand.New(rand.NewPCG(8, 8))
	var safe []int
	interrupted := 0
	for kill := range 300 {
		cmd := copyOfTheGame(t, "writer", folders, kill*playsEach)
		lines := bufio.NewScanner(must.Get(cmd.StdoutPipe())(t))
		must.Do(t, cmd.Start())
		for first := true; lines.Scan(); first = false {
			safe = append(safe, must.Get(strconv.Atoi(lines.Text()))(t))
			if first {
				time.Sleep(time.Duration(random.IntN(6000)) * time.Microsecond)
				must.Do(t, cmd.Process.Kill())
			}
		}
		_ = cmd.Wait()                       // it was killed
		if cmd.ProcessState.ExitCode() > 0 { // a killed process has -1
			t.Fatalf("after %d kills, the next run failed", kill)
		}
		if _, err := os.Stat(folders.Database() + "-journal"); err == nil {
			interrupted++
		}
		settings, problems := profile.LoadSettings(folders.Settings())
		if n, _ := strconv.Atoi(settings.Skin); n < safe[len(safe)-1] || len(problems) > 0 {
			t.Fatalf("after kill %d the settings are those of %q, with %v", kill, settings.Skin, problems)
		}
	}
	t.Logf("%d plays were stored, and %d kills fell inside a transaction", len(safe), interrupted)
	if interrupted == 0 {
		t.Error("no kill fell inside a transaction")
	}
	checkStored(t, folders, safe)
}

func TestCopiesRunningAtOnceStoreEveryPlay(t *testing.T) {
	folders := profile.Folders{Config: t.TempDir()}
	var copies []*exec.Cmd
	var all []int
	for i := range 3 {
		copies = append(copies, copyOfTheGame(t, "writer", folders, i*playsEach))
		must.Do(t, copies[i].Start())
	}
	for _, cmd := range copies {
		must.Do(t, cmd.Wait())
	}
	for n := range len(copies) * playsEach {
		all = append(all, n)
	}
	checkStored(t, folders, all)
}

func checkTold(t *testing.T, cmd *exec.Cmd, wanted ...string) {
	t.Helper()
	told := string(must.Get(cmd.Output())(t))
	for _, want := range wanted {
		if !strings.Contains(told, want) {
			t.Errorf("%q is not in\n%s", want, told)
		}
	}
}

func TestAFullDiskIsToldOfAndLosesNothing(t *testing.T) {
	// Where there is room for a replay, the new plays wait in files.
	for size, plays := range map[int]int{100: 1, 6000: 1 + playsEach, 20000: 1 + playsEach} {
		folders, settings := filledFolders(t)
		wanted := []string{
			"told: " + folders.Database() + ": the disk is full",
			"closing: " + folders.Database(),
			fmt.Sprint("plays: ", 1+playsEach),
		}
		if size < len(settings) {
			wanted = append(wanted, "settings: "+folders.Settings()+": file too large")
		} else {
			settings = strings.Replace(settings, "mirror = false", "mirror = true", 1)
		}
		checkTold(t, copyOfTheGame(t, "full", folders, size), wanted...)
		s := open(t, folders.Database())
		checkFilled(t, s)
		if got := contentOf(t, folders.Settings()); len(s.AllPlays()) != plays || got != settings {
			t.Errorf("with room for %d bytes there are %d plays, and the settings are\n%s", size, len(s.AllPlays()), got)
		}
	}
}

func TestAReadOnlyFolderIsReadAndToldOf(t *testing.T) {
	folders, settings := filledFolders(t)
	database := contentOf(t, folders.Database())
	must.Do(t, os.Chmod(filepath.Dir(folders.Config), 0o755))
	must.Do(t, os.Chmod(folders.Config, 0o555))
	defer func() { must.Do(t, os.Chmod(folders.Config, 0o755)) }()
	checkTold(t, copyOfTheGame(t, "reader", folders, 65534),
		"told: "+folders.Database()+": the file or its folder is read-only",
		"settings.toml: permission denied",
		fmt.Sprint("plays: ", 1+playsEach))
	if contentOf(t, folders.Database()) != database || contentOf(t, folders.Settings()) != settings {
		t.Error("a file has changed")
	}
}
