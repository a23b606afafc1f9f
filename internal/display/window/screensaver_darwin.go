//go:build cgo

package window

import "os/exec"

// resetScreensaver has the system's own tool declare that the user is active. If that fails, the screen merely sleeps.
func resetScreensaver() {
	go exec.Command("/usr/bin/caffeinate", "-d", "-u", "-t", "30").Run() //nolint:errcheck
}
