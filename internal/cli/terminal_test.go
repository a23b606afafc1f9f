//go:build linux

package cli_test

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
)

// pane is a real 80x24 terminal, under a tmux server of its own.
type pane struct{ *rig.Rig }

// newPane runs a shell command, and then says how it ended and whether the terminal's modes are as they were.
func newPane(t *testing.T, command string) pane {
	t.Helper()
	p := pane{rig.New(t)}
	script := `before=$(stty -g); ` + command + `; status=$?
		[ "$before" = "$(stty -g)" ] && echo "restored, status $status"
		exec cat`
	p.Start(p.Command("tmux", "-u", "-S", "socket", "-f", p.Write("tmux.conf", "set -g default-terminal tmux-256color\n"), "-D"))
	p.Await("tmux", func() bool { return p.Command("tmux", "-S", "socket", "-N", "list-commands").Run() == nil })
	p.tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", script)
	return p
}

func (p pane) tmux(args ...string) string {
	return p.Run("tmux", append([]string{"-u", "-S", "socket"}, args...)...)
}

func (p pane) shows(words string) bool { return strings.Contains(p.tmux("capture-pane", "-p"), words) }
func (p pane) await(words string)      { p.Await(words, func() bool { return p.shows(words) }) }

func (p pane) awaitRestored(t *testing.T) {
	t.Helper()
	p.await("restored, status 0")
	if modes := p.tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{mouse_any_flag}"); modes != "0 1 0\n" {
		t.Errorf("alternate screen, cursor and mouse are %q", modes)
	}
}

func TestASongIsPlayedInARealTerminal(t *testing.T) {
	t.Parallel()
	p := newPane(t, "stavefall arirang --bars 1-4 --speed 1.5 --json > result.json")
	p.await("아리랑")
	if !p.shows("▀") {
		t.Error("there are no half blocks")
	}
	p.Await("the song to end", func() bool {
		p.tmux("send-keys", "d", "f", "j", "k")
		return p.shows("status")
	})
	p.awaitRestored(t)
	var result struct {
		Hits []struct {
			ErrorMS *float64 `json:"error_ms"`
		}
	}
	must.Do(t, json.Unmarshal(must.Get(os.ReadFile(p.Path("result.json")))(t), &result))
	if last := result.Hits[len(result.Hits)-1]; last.ErrorMS == nil {
		t.Error("no key was judged for the last note")
	}
}

func TestTheTerminalFollowsAResizeAndIsRestoredAfterASignal(t *testing.T) {
	t.Parallel()
	p := newPane(t, `sh -c 'echo $$ > pid; exec stavefall --display ascii'`)
	p.await("These are your keys")
	p.tmux("send-keys", "Escape")
	p.await("Greensleeves")
	p.tmux("resize-window", "-x", "150", "-y", "50")
	p.Await("the hints to move down", func() bool { return strings.Contains(p.tmux("capture-pane", "-p", "-S", "40"), "Esc") })
	written := must.Get(os.ReadFile(p.Path("pid")))(t)
	pid := must.Get(strconv.Atoi(strings.TrimSpace(string(written))))(t)
	must.Do(t, syscall.Kill(pid, syscall.SIGTERM))
	p.awaitRestored(t)
}

func TestControlCLeavesTheTerminalAsItWas(t *testing.T) {
	t.Parallel()
	p := newPane(t, "stavefall comet")
	p.await("Comet")
	p.tmux("send-keys", "C-c")
	p.awaitRestored(t)
}
