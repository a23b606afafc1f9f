package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/stavefall/stavefall/internal/cli"
)

// TestMain puts the real program on the PATH as "stavefall".
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"stavefall": func() { os.Exit(cli.Main(os.Args[1:])) }})
}

// TestScripts runs testdata/script with no display and no sound device.
// Besides testscript's own commands there is "status N ARGS...", which runs stavefall and checks its exit status.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("STAVEFALL_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("ALSA_CONFIG_PATH", os.DevNull)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus},
	})
}

func wantStatus(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("stavefall", args[1:]...)
	if err == nil || err.Error() != "exit status "+args[0] {
		ts.Fatalf("want status %s, got %v", args[0], err)
	}
}
