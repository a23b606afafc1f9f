package watch_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/watch"
)

// watching returns what waits until a change has been reported with file holding want.
func watching(t *testing.T, path, file string) (await func(want string)) {
	t.Helper()
	seen := make(chan string, 100)
	t.Cleanup(must.Get(watch.Start(path, func() {
		data, _ := os.ReadFile(file)
		seen <- string(data)
	}))(t))
	return func(want string) {
		t.Helper()
		for got := "?"; got != want; {
			select {
			case got = <-seen:
			case <-time.After(time.Minute):
				t.Fatalf("never saw %q", want)
			}
		}
	}
}

func TestAFileIsFollowedThroughBeingReplaced(t *testing.T) {
	song := filepath.Join(t.TempDir(), "song.mid")
	must.Do(t, files.WriteBytes(song, nil))
	await := watching(t, song, song)
	for _, content := range []string{"first", "second"} {
		must.Do(t, files.WriteBytes(song, []byte(content)))
		await(content)
	}
}

func TestFoldersMadeLaterAreFollowed(t *testing.T) {
	pack := filepath.Join(t.TempDir(), "pack")
	file := filepath.Join(pack, "scenes", "more", "play.xml")
	must.Do(t, os.Mkdir(pack, 0o700))
	await := watching(t, pack, file)
	for range 2 {
		must.Do(t, os.MkdirAll(filepath.Dir(file), 0o700))
		for _, content := range []string{"first", "second"} {
			must.Do(t, os.WriteFile(file, []byte(content), 0o600))
			await(content)
		}
		must.Do(t, os.RemoveAll(pack))
		await("")
	}
}
