package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// startNotifier watches through fsnotify, which is told of each folder in the tree.
func startNotifier(target string, changed func()) (stop func(), err error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := watcher{Watcher: notifier, target: target}
	stop = func() { _ = notifier.Close() } // nothing is lost if it fails
	// Editors replace what they save, and only the folder that holds it sees that.
	if err := notifier.Add(filepath.Dir(target)); err != nil {
		stop()
		return nil, err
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
