package files

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestAReplacedFileKeepsItsPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	path := filepath.Join(t.TempDir(), "private")
	must.Do(t, os.WriteFile(path, nil, 0o600))
	must.Do(t, WriteBytes(path, []byte("new")))
	if mode := must.Get(os.Stat(path))(t).Mode(); mode != 0o600 {
		t.Errorf("the mode is %v", mode)
	}
}

func TestAFileWithTheLongestNameCanBeWritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 251)+".mid")
	must.Do(t, WriteBytes(path, []byte("new")))
	if got := must.Get(os.ReadFile(path))(t); string(got) != "new" {
		t.Errorf("the file holds %q", got)
	}
}
