package profile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/profile"
)

func TestEveryDeviceStartsFromTheReleasedOffsetsAndKeepsItsOwn(t *testing.T) {
	released := contentOf(t, "testdata/settings-1.toml")
	path := settingsFile(t, released)
	loaded, _ := profile.LoadSettings(path)
	sound, picture := loaded.SoundOffsetMS, loaded.PictureOffsetMS
	if sound == 0 {
		t.Fatal("the released file has no offset to start from")
	}
	s := loaded
	s.UseSoundDevice("Speakers")
	if !s.Stored().Equal(loaded) {
		t.Errorf("playing on a device has changed the settings to %+v", s.Stored())
	}

	const headphones = `Kim's "Buds" @ home`
	s.UseSoundDevice(headphones)
	s.SetOffsets(150, 9)
	s.UseSoundDevice(headphones)
	s.SetOffsets(180, -9)
	must.Do(t, profile.SaveSettings(path, loaded, s.Stored()))
	if !strings.HasPrefix(contentOf(t, path), released) {
		t.Errorf("the file has become\n%s", contentOf(t, path))
	}

	s, problems := profile.LoadSettings(path)
	if len(problems) > 0 || !slices.Equal(s.DeviceOffsets, []string{"180 -9 @ " + headphones}) {
		t.Errorf("the offsets are %q, with %v", s.DeviceOffsets, problems)
	}
	for device, want := range map[string][2]int{headphones: {180, -9}, "Speakers": {sound, picture}, "New": {sound, picture}, "": {sound, picture}} {
		s.UseSoundDevice(device)
		if got := [2]int{s.SoundOffsetMS, s.PictureOffsetMS}; got != want {
			t.Errorf("%q has the offsets %v, want %v", device, got, want)
		}
	}
}

func TestAMistypedOffsetOfADeviceIsExplained(t *testing.T) {
	for _, entry := range []string{"120 @ Buds", "1 2 3 @ Buds", "120 0", "120 0 @", "501 0 @ Buds", "1.5 0 @ Buds"} {
		s, problems := profile.LoadSettings(settingsFile(t, `device_offsets = ["`+entry+`"]`+"\n"))
		if len(problems) != 1 || !strings.Contains(problems[0].Error(), "My Headphones") || s.DeviceOffsets != nil {
			t.Errorf("%q gives %q, with %v", entry, s.DeviceOffsets, problems)
		}
	}
}
