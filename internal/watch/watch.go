// Package watch tells its caller when a file, or anything in a folder, has been saved.
// It knows nothing of what the files hold.
package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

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
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, files.Explain(path, err)
	}
	w := watcher{Watcher: notifier, target: target}
	stop = func() { _ = notifier.Close() } // nothing is lost if it fails
	// Editors replace what they save, and only the folder that holds it sees that.
	if err := notifier.Add(filepath.Dir(target)); err != nil {
		stop()
		return nil, files.Explain(path, err)
	}
	w.follow(target)
	go w.run(changed)
	return stop, nil
}

type watcher struct {
	*fsnotify.Watcher
	target string
}

func (w watcher) run(changed func()) {
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-w.Events:
			if !open {
				return
			}
			if !w.concerns(event) {
				continue
			}
			if event.Has(fsnotify.Create) {
				w.follow(event.Name)
			}
			settled = time.After(settle)
		case <-w.Errors: //nolint:errcheck // events were lost, so anything may have changed
			settled = time.After(settle)
		case <-settled:
			changed()
		}
	}
}

// concerns reports whether an event may have changed what is watched.
func (w watcher) concerns(event fsnotify.Event) bool {
	inside := strings.HasPrefix(event.Name, w.target+string(os.PathSeparator)) && !hidden(event.Name)
	return event.Op != fsnotify.Chmod && (inside || event.Name == w.target)
}

// follow watches every folder from root down. One that cannot be watched is passed over.
func (w watcher) follow(root string) {
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			return w.followFolder(path)
		}
		return nil
	})
}

// followFolder watches one folder. It returns fs.SkipDir if that is hidden or cannot be watched.
func (w watcher) followFolder(path string) error {
	if path != w.target && hidden(path) {
		return fs.SkipDir
	}
	if err := w.Add(path); err != nil {
		return fs.SkipDir
	}
	return nil
}

func hidden(path string) bool { return files.Hidden(filepath.Base(path)) }
