package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/image/font/gofont/goregular"
)

// TestFontCommands stands apart from the other scripts because it needs a TTF, which a script cannot hold.
func TestFontCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Files: []string{"testdata/font.txtar"},
		Setup: func(env *testscript.Env) error {
			return os.WriteFile(filepath.Join(env.WorkDir, "go.ttf"), goregular.TTF, 0o600)
		},
	})
}
