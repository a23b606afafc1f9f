//go:build cgo && linux && wine

package cli_test

import (
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestAChosenSoundDevicePlaysUnderWine(t *testing.T) {
	r := startWine(t)
	r.PlugSink("Headphones")
	program := buildForWindows(t, r, "build", "")
	r.Write("home/settings.toml", "sound_device = 'Headphones'\n")
	doctor := r.Start(r.Command("wine", program, "doctor"))
	must.Do(t, waitForWine(doctor))
	if report := doctor.Out.String(); !strings.Contains(report, "WASAPI") || !strings.Contains(report, "Headphones (in use") {
		t.Errorf("doctor says\n%s", report)
	}
}
