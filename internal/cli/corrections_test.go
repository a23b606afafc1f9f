package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/profile"
)

// runAt runs the program with its profile in a folder, and returns all that it prints.
func runAt(t *testing.T, home, command string) string {
	cmd := exec.Command("stavefall", strings.Fields(command)...)
	cmd.Env = append(os.Environ(), "STAVEFALL_HOME="+home)
	return string(must.Get(cmd.CombinedOutput())(t))
}

func TestCommandsFollowTheStoredCorrectionsUnlessAGridIsGiven(t *testing.T) {
	folders := profile.Folders{Config: t.TempDir()}
	store := profile.Open(folders.Database())
	store.Prefer(must.Get(library.Read("comet", ""))(t).ID(), func(p *profile.Preferences) {
		p.Corrections = chart.Corrections{Shift: 1, MelodyPart: "t2c1"}
	})
	must.Do(t, store.Close())
	for command, want := range map[string]string{
		"chart beats comet --json":             `{"source":"found","beats":[{"time":0,"bar":1,"beat":3},`,
		"chart beats comet --json --grid file": `{"source":"file","beats":[{"time":0,"bar":1,"beat":0},`,
		"chart info comet --json":              `"grid":"found","corrected":["bars","melody"],"keys":[{"time":0,"bar":1,"name":"E minor"`,
		"chart info comet --json --grid file":  `"grid":"file","corrected":["melody"]`,
		"chart info comet":                     "as corrected in the game",
		"chart info comet --grid found":        "found from the notes",
	} {
		if got := runAt(t, folders.Config, command); !strings.Contains(got, want) {
			t.Errorf("%s prints %.400s", command, got)
		}
	}
}

func TestCommandsMakeNoProfileAndDoWithoutADamagedOne(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	beats := runAt(t, home, "chart beats comet")
	if _, err := os.Stat(home); err == nil {
		t.Error("a profile was made")
	}
	must.Do(t, os.Mkdir(home, 0o700))
	must.Do(t, os.WriteFile(profile.Folders{Config: home}.Database(), []byte(strings.Repeat("junk", 200)), 0o600))
	warning, rest, _ := strings.Cut(runAt(t, home, "chart beats comet"), "\n")
	if !strings.Contains(warning, "damaged") || rest != beats {
		t.Errorf("it prints %q and %.100q", warning, rest)
	}
}
