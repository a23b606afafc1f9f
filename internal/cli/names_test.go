//go:build linux

package cli_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestANameCannotControlTheTerminal(t *testing.T) {
	t.Setenv("STAVEFALL_HOME", t.TempDir())
	out, _ := exec.Command("stavefall", "chart", "info", "\x1b[2Jmissing.mid").CombinedOutput()
	if !strings.Contains(string(out), "missing.mid") || strings.Contains(string(out), "\x1b") {
		t.Errorf("the error is %q", out)
	}
}

// Old archives and disks hold names in Latin-1 or Shift JIS, which Linux hands on as they are.
func TestNamesThatAreNotUTF8AreUsedExactly(t *testing.T) {
	const name = "caf\xe9"
	t.Chdir(t.TempDir())
	t.Setenv("STAVEFALL_HOME", t.TempDir())
	must.Do(t, os.WriteFile(name+".ttf", goregular.TTF, 0o600))
	must.Do(t, os.WriteFile(name+".txt", []byte("abc"), 0o600))

	for _, step := range []struct{ command, writes string }{
		{"chart export arirang -o *.mid", "*.mid"},
		{"chart picture *.mid -o*.png", "*.png"},
		{"render *.mid --bars 1-1 --soundfont builtin --output=*.wav", "*.wav"},
		{"chart export *.mid -o *-song --audio *.wav --cover *.png", "*-song/album.png"},
		{"*-song --auto --display none --replay-out *.replay", "*.replay"},
		{"replay verify *.replay", ""},
		{"skin new *-skin --from retro", "*-skin/skin.xml"},
		{"skin pack *-skin -o *.zip", "*.zip"},
		{"skin check *.zip", ""},
		{"font bake *.ttf --size 12 --characters *.txt -o *.fnt", "*.fnt"},
		{"font preview *.fnt --text abc -o *-font.png", "*-font.png"},
		{"songs --no-add *-song", ""},
	} {
		args := strings.Fields(strings.ReplaceAll(step.command, "*", name))
		out, err := exec.Command("stavefall", args...).CombinedOutput()
		if err != nil || strings.Contains(string(out), "no such file") {
			t.Fatalf("%s: %v\n%s", step.command, err, out)
		}
		if step.writes != "" {
			must.Get(os.Stat(strings.ReplaceAll(step.writes, "*", name)))(t)
		}
	}
}
