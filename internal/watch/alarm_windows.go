package watch

import (
	"context"
	"path/filepath"
	"time"

	"golang.org/x/sys/windows"
)

const (
	changes = windows.FILE_NOTIFY_CHANGE_FILE_NAME | windows.FILE_NOTIFY_CHANGE_DIR_NAME |
		windows.FILE_NOTIFY_CHANGE_SIZE | windows.FILE_NOTIFY_CHANGE_LAST_WRITE
	// stopCheckMS is how often a wait looks whether the watch has been stopped.
	stopCheckMS = 500
)

// alarm says when a target may have changed. One handle covers its whole tree,
// and another the folder that holds it, which alone sees it being replaced.
type alarm struct{ handles []windows.Handle }

func newAlarm(target string) (a alarm) {
	if parent, err := windows.FindFirstChangeNotification(filepath.Dir(target), false, changes); err == nil {
		a.handles = append(a.handles, parent)
	}
	if tree, err := windows.FindFirstChangeNotification(target, true, changes); err == nil { // it fails for a file
		a.handles = append(a.handles, tree)
	}
	return a
}

// wait returns when the target should be listed again, given how long that takes. It also returns now and then
// with no alarm, because Wine and some network drives do not report changes deep in a tree.
func (a alarm) wait(ctx context.Context, listing time.Duration) {
	deadline := time.Now().Add(pollInterval(listing))
	for ctx.Err() == nil && time.Now().Before(deadline) {
		event, err := windows.WaitForMultipleObjects(a.handles, false, stopCheckMS)
		if err != nil { // there is no handle
			sleep(ctx, time.Until(deadline))
			return
		}
		if event != uint32(windows.WAIT_TIMEOUT) {
			sleep(ctx, max(settle, busyRest*listing))
			return
		}
	}
}

func (a alarm) close() {
	for _, handle := range a.handles {
		_ = windows.FindCloseChangeNotification(handle) // nothing is lost if it fails
	}
}
