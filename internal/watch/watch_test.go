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

// removeTree stands in for os.RemoveAll, which Wine 8 cannot run.
func removeTree(t *testing.T, path string) {
	entries, _ := os.ReadDir(path) // a file has none
	for _, entry := range entries {
		removeTree(t, filepath.Join(path, entry.Name()))
	}
	must.Do(t, os.Remove(path))
}

func tempFolder(t *testing.T) string {
	folder := must.Get(os.MkdirTemp("", "watch"))(t) //nolint:usetesting // t.TempDir cleans up with os.RemoveAll
	t.Cleanup(func() { removeTree(t, folder) })
	return folder
}

// starter starts a watch that ends with the test.
type starter func(path string, changed func())

// inBothWays runs a test with this system's way of watching, and with that of Windows and macOS.
func inBothWays(t *testing.T, test func(*testing.T, starter)) {
	t.Run("native", func(t *testing.T) {
		test(t, func(path string, changed func()) { t.Cleanup(must.Get(watch.Start(path, changed))(t)) })
	})
	t.Run("comparing", func(t *testing.T) {
		test(t, func(path string, changed func()) { t.Cleanup(watch.StartComparing(path, changed)) })
	})
}

// watching returns what waits until a change has been reported with file holding want.
func watching(t *testing.T, start starter, path, file string) (await func(want string)) {
	t.Helper()
	seen := make(chan string, 100)
	start(path, func() {
		data, _ := os.ReadFile(file)
		seen <- string(data)
	})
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

func TestAFileIsFollowedThroughBeingReplaced(t *testing.T) { inBothWays(t, replaceAFile) }

func replaceAFile(t *testing.T, start starter) {
	song := filepath.Join(tempFolder(t), "song.mid")
	must.Do(t, files.WriteBytes(song, nil))
	await := watching(t, start, song, song)
	for _, content := range []string{"first", "second"} {
		must.Do(t, files.WriteBytes(song, []byte(content)))
		await(content)
	}
}

func TestFoldersMadeLaterAreFollowed(t *testing.T) { inBothWays(t, makeFoldersLater) }

func makeFoldersLater(t *testing.T, start starter) {
	pack := filepath.Join(tempFolder(t), "pack")
	file := filepath.Join(pack, "scenes", "more", "play.xml")
	must.Do(t, os.Mkdir(pack, 0o700))
	await := watching(t, start, pack, file)
	for range 2 {
		must.Do(t, os.MkdirAll(filepath.Dir(file), 0o700))
		for _, content := range []string{"first", "second"} {
			must.Do(t, os.WriteFile(file, []byte(content), 0o600))
			await(content)
		}
		removeTree(t, pack)
		await("")
	}
}

func TestAWatchedFolderCanBeRenamed(t *testing.T) { inBothWays(t, renameAFolder) }

func renameAFolder(t *testing.T, start starter) {
	songs := tempFolder(t)
	must.Do(t, os.MkdirAll(filepath.Join(songs, "old", "album"), 0o700))
	must.Do(t, os.WriteFile(filepath.Join(songs, "old", "album", "song.mid"), []byte("song"), 0o600))
	await := watching(t, start, songs, filepath.Join(songs, "new", "album", "song.mid"))
	must.Do(t, os.Rename(filepath.Join(songs, "old"), filepath.Join(songs, "new")))
	await("song")
}
