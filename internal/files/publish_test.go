package files_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func entry(name, content string) files.Entry {
	return files.Entry{Name: name, Read: func() ([]byte, error) { return []byte(content), nil }}
}

// contents spells out a folder's files, but for the list of what was published.
func contents(t *testing.T, dir string) (all string) {
	t.Helper()
	for _, e := range must.Get(os.ReadDir(dir))(t) {
		if e.Name() != ".stavefall-export" {
			all += e.Name() + "=" + string(must.Get(os.ReadFile(filepath.Join(dir, e.Name())))(t)) + " "
		}
	}
	return all
}

func TestPublishReplacesAndRemovesOnlyItsOwnFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "song")
	must.Do(t, files.Publish(dir, []files.Entry{entry("a", "1"), entry("b", "1"), entry("c", "1")}))
	must.Do(t, os.WriteFile(filepath.Join(dir, "c"), []byte("edited"), 0o600))
	must.Do(t, os.WriteFile(filepath.Join(dir, "d"), []byte("mine"), 0o600))
	must.Do(t, files.Publish(dir, []files.Entry{entry("a", "2"), entry("d", "mine")}))
	for _, name := range []string{"c", "d"} {
		if err := files.Publish(dir, []files.Entry{entry("a", "3"), entry(name, "3")}); err == nil || !strings.Contains(err.Error(), "not replaced") {
			t.Errorf("over %s: %v", name, err)
		}
	}
	if got := contents(t, dir); got != "a=2 c=edited d=mine " {
		t.Errorf("the folder holds %s", got)
	}
}

func TestAFailedPublishLeavesNothing(t *testing.T) {
	parent, failure := t.TempDir(), errors.New("unreadable")
	err := files.Publish(filepath.Join(parent, "song"), []files.Entry{entry("a", "1"), {Name: "b", Read: func() ([]byte, error) { return nil, failure }}})
	if got := contents(t, parent); !errors.Is(err, failure) || got != "" {
		t.Errorf("%v, leaving %s", err, got)
	}
}
