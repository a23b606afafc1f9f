package keyname

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
)

// socket matches the part of a name that says where a device is plugged in: "Kit 20:0" on Linux, "2- Kit" on Windows.
var socket = regexp.MustCompile(`^\d+- | \d+:\d+$`)

// StableName returns a device's name without the parts that change when it is plugged in again.
// It is never empty, and can be written in a binding.
func StableName(name string) string {
	name = text.Line(strings.ReplaceAll(name, "|", " ")) // in a binding, a bar ends the name
	name = strings.Join(strings.Fields(name), " ")
	name = socket.ReplaceAllString(name, "")
	if client, port, _ := strings.Cut(name, ":"); strings.HasPrefix(port, client) { // ALSA says the name twice
		name = port
	}
	return cmp.Or(name, "?")
}
