// Package corpus gives tests the public test files, which are kept outside the project because
// they belong to their authors. STAVEFALL_CORPUS names their folder.
package corpus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

// Path returns where the named file is. It skips the test if there is no corpus.
func Path(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("STAVEFALL_CORPUS")
	if dir == "" {
		t.Skip("STAVEFALL_CORPUS is not set")
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

// Read returns the named file.
func Read(t testing.TB, name string) []byte {
	t.Helper()
	return must.Get(os.ReadFile(Path(t, name)))(t)
}

// Table returns the rows of a tab-separated file of right answers, without its heading and comments.
func Table(t testing.TB, name string) [][]string {
	t.Helper()
	var rows [][]string
	for line := range strings.Lines(string(Read(t, name))) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	if len(rows) < 2 {
		t.Fatalf("%s has no rows", name)
	}
	return rows[1:]
}
