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
	doctor := func() string {
		p := r.Start(r.Command("wine", program, "doctor"))
		must.Do(t, waitForWine(p))
		return p.Out.String()
	}
	report := doctor()
	_, line, listed := strings.Cut(report, "sound device Speakers (Headphones)")
	if !listed || !strings.Contains(report, "WASAPI") || strings.HasPrefix(line, " (in use") {
		t.Fatalf("doctor says\n%s", report)
	}
	r.Write("home/settings.toml", "sound_device = 'Speakers (Headphones)'\n")
	if report := doctor(); !strings.Contains(report, "Speakers (Headphones) (in use") {
		t.Errorf("doctor says\n%s", report)
	} else {
		t.Log(report)
	}
}
