//go:build cgo && linux && wine

package cli_test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
)

const (
	module     = "github.com/stavefall/stavefall"
	windowsGCC = "x86_64-w64-mingw32-gcc"
)

// randomSource is the one function that Go needs and Wine 8 lacks.
const randomSource = `#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
`

// startWine returns a rig with a display, a sound server and a Windows of its own.
// A missing program is a failure here, since these tests run only when they are asked for.
func startWine(t *testing.T) *rig.Rig {
	for _, program := range []string{"wine", "wineserver", windowsGCC, "Xvfb", "xdotool", "pulseaudio"} {
		must.Get(exec.LookPath(program))(t)
	}
	r := rig.New(t)
	r.StartDisplay(640, 360)
	r.StartSound()
	r.Env = append(r.Env, "WINEPREFIX="+r.Path("wine"), "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	must.Do(t, os.Mkdir(r.Path("wine"), 0o700))
	wine := func(command ...string) error { // not through the rig, which would wait for the helpers that Wine leaves running
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Env = r.Env
		return cmd.Run()
	}
	must.Do(t, wine("wineserver", "--persistent"))
	t.Cleanup(func() {
		must.Do(t, wine("wineserver", "--kill"))
		must.Do(t, wine("wineserver", "--wait"))
	})
	must.Do(t, wine("wine", "wineboot", "--init"))
	library := r.Path("wine/drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		r.Run(windowsGCC, "-shared", "-o", library, r.Write("random.c", randomSource), "-ladvapi32")
	}
	return r
}

// buildForWindows runs a go command that builds a package, and returns the program's path.
func buildForWindows(t *testing.T, r *rig.Rig, command, pkg string) string {
	program := r.Path("program.exe")
	args := slices.Concat(strings.Fields(command), []string{"-ldflags=-extldflags=-static", "-o", program, module + pkg})
	build := exec.Command("go", args...)
	build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=1", "CC="+windowsGCC, "CXX=x86_64-w64-mingw32-g++")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

// waitForWine waits for a program to end. The helpers that Wine starts for it keep its output open for longer.
func waitForWine(p *rig.Process) error {
	if err := p.Wait(); !errors.Is(err, exec.ErrWaitDelay) {
		return err
	}
	return nil
}

func TestUnderWine(t *testing.T) {
	r := startWine(t)
	for _, pkg := range []string{"/internal/mono", "/internal/watch", "/internal/display/window"} {
		tests := r.Start(r.Command("wine", buildForWindows(t, r, "test -c", pkg), "-test.v", "-test.timeout=2m"))
		if err := waitForWine(tests); err != nil || !strings.Contains(tests.Out.String(), "--- PASS") {
			t.Errorf("the tests of %s ended with %v:\n%s", pkg, err, &tests.Out)
		}
	}
	playWithKeys(t, r, buildForWindows(t, r, "build", ""))
}

// playWithKeys pauses a song, resumes it, and strikes every lane until it ends.
func playWithKeys(t *testing.T, r *rig.Rig, program string) {
	r.Write("home/settings.toml", "fullscreen = true\n")
	markerSkin(r)
	game := r.Start(r.Command("wine", program, "play", "comet", "--bars", "1-6", "--json", "--skin", "./markers"))
	awaitScreen(r, "play")
	r.Run("xdotool", "mousemove", "320", "180")
	for _, screen := range []string{"pause", "play"} {
		r.Keys("Escape")
		awaitScreen(r, screen)
	}
	r.Await("the song to end", func() bool {
		r.Keys("--delay", "40", "d", "f", "j", "k")
		return !showing(r, "play")
	})
	must.Do(t, waitForWine(game))
	var result struct {
		MaxCombo int `json:"max_combo"`
	}
	must.Do(t, json.Unmarshal(game.Out.Bytes(), &result))
	// With no MIDI input the driver would warn again and again, and with no sound the game would.
	said := winesOwnWarning.ReplaceAllString(game.Err.String(), "")
	if result.MaxCombo == 0 || said != "" {
		t.Errorf("the longest combo is %d, and the game said %q", result.MaxCombo, said)
	}
}

// winesOwnWarning is what Wine prints on a machine with no MIDI sequencer.
var winesOwnWarning = regexp.MustCompile(`(?m)^ALSA lib .*\n`)
