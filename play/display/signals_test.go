//go:build unix

package display

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
)

// listenVariable makes the test program act as a game that prints its events and never quits.
const listenVariable = "STAVEFALL_PRINT_SIGNALS"

func TestMain(m *testing.M) {
	if os.Getenv(listenVariable) == "" {
		m.Run()
		return
	}
	queue := input.NewQueue()
	forwardSignals(queue)
	fmt.Println("ready")
	names := map[input.Kind]string{input.Close: "close", input.Terminate: "terminate"}
	for range queue.Ready() {
		events, _ := queue.Drain(nil)
		for _, e := range events {
			fmt.Println(names[e.Kind])
		}
	}
}

func TestSignalsAskThenInsistThenKill(t *testing.T) {
	type step struct {
		signal syscall.Signal
		want   string
	}
	stories := map[string][]step{
		"two interrupts":           {{syscall.SIGINT, "close"}, {syscall.SIGINT, "terminate"}},
		"an interrupt and SIGTERM": {{syscall.SIGINT, "close"}, {syscall.SIGTERM, "terminate"}},
		"SIGTERM":                  {{syscall.SIGTERM, "terminate"}},
		"SIGHUP":                   {{syscall.SIGHUP, "terminate"}},
	}
	for name, steps := range stories {
		t.Run(name, func(t *testing.T) {
			game := exec.CommandContext(t.Context(), must.Get(os.Executable())(t))
			game.Env = append(os.Environ(), listenVariable+"=1")
			lines := bufio.NewScanner(must.Get(game.StdoutPipe())(t))
			must.Do(t, game.Start())
			lines.Scan() // "ready"
			for _, step := range steps {
				must.Do(t, game.Process.Signal(step.signal))
				if !lines.Scan() || lines.Text() != step.want {
					t.Fatalf("%v arrived as %q, want %q", step.signal, lines.Text(), step.want)
				}
			}
			must.Do(t, game.Process.Signal(syscall.SIGTERM))
			if lines.Scan() {
				t.Fatalf("a further signal arrived as %q, and did not kill the process", lines.Text())
			}
			if err := game.Wait(); game.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGTERM {
				t.Errorf("the process ended with %v", err)
			}
		})
	}
}
