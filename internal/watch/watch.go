// Package watch tells its caller when a file, or anything in a folder, has been saved.
// It knows nothing of what the files hold.
package watch

import (
	"path/filepath"
	"runtime"
	"time"

	"github.com/stavefall/stavefall/internal/files"
)

// settle is how long files must stay unchanged before they count as saved: editors save in several steps.
const settle = 40 * time.Millisecond

// Start calls changed after each burst of changes to the file at path, or to anything at any depth
// in the folder there, hidden files aside. The path may be replaced, or removed and made again.
//
// The calls come one at a time on a goroutine of their own, and changes made during one bring
// another. Calling stop does not wait for a call that is under way.
func Start(path string, changed func()) (stop func(), err error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, files.Explain(path, err)
	}
	target, err := filepath.EvalSymlinks(absolute)
	if err != nil {
		return nil, files.Explain(path, err)
	}
	// Only on Linux does fsnotify suit a large tree. On Windows it takes 64 KiB for each folder, and keeps
	// the folders above it from being renamed. On macOS it holds every file open.
	if runtime.GOOS != "linux" {
		return startComparing(target, changed), nil
	}
	stop, err = startNotifier(target, changed)
	if err != nil {
		return nil, files.Explain(path, err)
	}
	return stop, nil
}

func hidden(path string) bool { return files.Hidden(filepath.Base(path)) }
