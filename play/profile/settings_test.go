package profile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stavefall/stavefall/internal/must"
	"github.com/stavefall/stavefall/play/profile"
)

func Example() {
	settings := profile.Defaults()
	settings.Scroll().Nudge(-2)
	fmt.Println(settings.ScrollMS)
	// Output: 900
}

func TestSettingsComeBackAsSaved(t *testing.T) {
	path, want := filepath.Join(t.TempDir(), "new", "settings.toml"), profile.Defaults()
	for _, option := range want.Options() {
		option.Nudge(1)
	}
	must.Do(t, profile.SaveSettings(path, want))
	if got, problems := profile.LoadSettings(path); !got.Equal(want) || len(problems) > 0 {
		t.Errorf("got %+v with %v, want %+v", got, problems, want)
	}
}

func TestABadValueIsNamedAndItsFileIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	must.Do(t, os.WriteFile(path, []byte("sound_offset_ms = 150000\nscroll_ms = 700\n"), 0o600))
	got, problems := profile.LoadSettings(path)
	if got.SoundOffsetMS != 0 || got.ScrollMS != 700 || len(problems) != 1 || profile.SaveSettings(path, got) == nil {
		t.Errorf("got %+v with %v", got, problems)
	}
}
