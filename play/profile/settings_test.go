package profile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/profile"
)

func Example() {
	settings := profile.Defaults()
	settings.Scroll().Nudge(-10)
	fmt.Println(settings.ScrollMS)
	// Output: 900
}

func settingsFile(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "settings.toml")
	must.Do(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func contentOf(t testing.TB, path string) string { return string(must.Get(os.ReadFile(path))(t)) }

// changeSettings loads the file, edits the settings and saves them, as a run of the game does.
func changeSettings(path string, edit func(*profile.Settings)) error {
	before, _ := profile.LoadSettings(path)
	after := before
	edit(&after)
	return profile.SaveSettings(path, before, after)
}

func nudgeAll(s *profile.Settings) {
	for _, option := range s.Options() {
		option.Nudge(1)
	}
	s.SongFolders = []string{`C:\new "songs"`, "/Cafe\u0301 # 1"}
	s.Skin = "밤"
	s.Keys[2] = []string{"z", "x"}
}

func TestSettingsComeBackAsSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "settings.toml")
	want := profile.Defaults()
	nudgeAll(&want)
	must.Do(t, changeSettings(path, nudgeAll))
	if got, problems := profile.LoadSettings(path); !got.Equal(want) || len(problems) > 0 {
		t.Errorf("got %+v with %v, want %+v", got, problems, want)
	}
}

func TestNothingIsWrittenUntilSomethingChanges(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "settings.toml")
	must.Do(t, changeSettings(path, func(*profile.Settings) {}))
	if _, err := os.Stat(filepath.Dir(path)); err == nil {
		t.Error("the folder was made")
	}
}

func TestABadLineIsNamedSpoilsOnlyItselfAndSurvivesEverySave(t *testing.T) {
	for line, want := range map[string]string{
		`sound_offset_ms = 12,5`:         "sound_offset_ms must be a whole number from -500 to 500; not applied",
		`sound_offset_ms = 150000`:       "sound_offset_ms must be a whole number",
		`sound_offset_ms =`:              "sound_offset_ms must be a whole number",
		`sound_ofset_ms = 12`:            `"sound_offset_ms"`,
		`keys_2 = ["z", "spcae"]`:        `"spcae" in lane 2`,
		`frame_cap = "60"`:               "without quotes",
		`mirror = yes`:                   "true or false",
		`timing = strict`:                `"standard" or "relaxed" or "strict"`,
		`skin = “night”`:                 "straight quotes",
		"skin = \"caf\xe9\"":             "not UTF-8",
		`encoding = "klingon"`:           "unknown encoding",
		`song_folders = ["C:\Users\me"]`: "backslash",
		`song_folders = ["D:\new"]`:      "backslash",
		`song_folders = "/songs"`:        "a list such as",
	} {
		path := settingsFile(t, "scroll_ms = 700\n"+line+"\nupward = true\n")
		must.Do(t, changeSettings(path, func(s *profile.Settings) { s.LaneCover = 20 }))
		got, problems := profile.LoadSettings(path)
		rest := profile.Defaults()
		rest.ScrollMS = 700
		rest.Upward = true
		rest.LaneCover = 20
		if !got.Equal(rest) || len(problems) != 1 || problems[0].Place != "2" || !strings.Contains(problems[0].Error(), want) {
			t.Errorf("%s gives %+v with %v", line, got, problems)
		}
		for range 2 {
			_ = changeSettings(path, nudgeAll) // a list that cannot be read is refused
			if !strings.Contains(contentOf(t, path), "\n"+line+"\n") {
				t.Errorf("%s is lost from\n%s", line, contentOf(t, path))
			}
		}
	}
}

func TestAListThatCannotBeReadIsRefusedAndTheRestIsStored(t *testing.T) {
	path := settingsFile(t, `song_folders = ["D:\new\tunes", "/music/a"]`+"\nscroll_ms = 12,5\n")
	err := changeSettings(path, func(s *profile.Settings) {
		s.SongFolders = []string{"/c"}
		s.ScrollMS = 700
	})
	got, _ := profile.LoadSettings(path)
	if !strings.Contains(fmt.Sprint(err), "mend song_folders on line 1") || got.ScrollMS != 700 || len(got.SongFolders) > 0 {
		t.Errorf("saving gave %v, and the file is\n%s", err, contentOf(t, path))
	}
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	for _, content := range []string{
		"\ufeffscroll_ms = 700\r\nmirror = True\r\n", "scroll_ms = 700\rmirror = true\r", "scroll_ms = 700\rmirror = true\n",
		"SCROLL_MS\u00a0=\u00a0+700\n\t'mirror'=true",
		"\xff\xfe" + strings.Join(strings.Split("scroll_ms=700\nmirror=true\n", ""), "\x00") + "\x00",
	} {
		if got, problems := profile.LoadSettings(settingsFile(t, content)); got.ScrollMS != 700 || !got.Mirror || len(problems) > 0 {
			t.Errorf("%q gives %+v with %v", content, got, problems)
		}
	}
}

func TestChangingAValueKeepsTheRestOfAHandEditedFile(t *testing.T) {
	const written = "# mine\r\nversion = 1\r\n  Scroll_MS=700   # fast # enough\r\n" +
		"skin = 'a#b' # caf\xe9\r\nsound_offset_ms = 12,5 # hm\r\n" +
		"song_folders = [\r\n  '/a', # old\r\n  '/b',\r\n]\r\nmotto = '''\r\nmirror = true\r\n'''\r\n[later]\r\nmirror = 3"
	path := settingsFile(t, written)
	must.Do(t, changeSettings(path, func(s *profile.Settings) {
		if s.Mirror || !slices.Equal(s.SongFolders, []string{"/a", "/b"}) {
			t.Errorf("loaded %+v", s)
		}
		s.ScrollMS = 650
		s.SoundOffsetMS = 12
		s.Mirror = true
	}))
	want := strings.NewReplacer(
		"=700", "=650",
		"# hm\r\n", "# hm\r\nsound_offset_ms = 12\r\n",
		"[later]", "\r\n# Whether the lanes are swapped left for right.\r\nmirror = true\r\n[later]",
	).Replace(written)
	if got := contentOf(t, path); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAFileThatCannotBeMendedSafelyIsNeverOverwritten(t *testing.T) {
	for content, want := range map[string]string{
		"version = 2\nscroll_ms = 700\n":                "newer release",
		"scroll_ms = 700\nskin = \"ni":                  "cut short",
		"scroll_ms = 700\nsong_fol":                     "cut short",
		"scroll_ms = 700\nsong_folders = [\n'/a',\n":    "cut short",
		"scroll_ms = 700\n# a \x00\x00\x00\x00":         "damaged",
		"scroll_ms = 700\nsong_folders = ['/a' '/b']\n": "mend song_folders on line 2",
	} {
		path := settingsFile(t, content)
		got, problems := profile.LoadSettings(path)
		err := changeSettings(path, func(s *profile.Settings) { s.SongFolders = []string{"/c"} })
		if got.ScrollMS != 700 || len(problems) == 0 || !strings.Contains(fmt.Sprint(err), want) || contentOf(t, path) != content {
			t.Errorf("%q loads with %v, saves with %v, and becomes %q", content, problems, err, contentOf(t, path))
		}
	}
}

func TestCopiesRunningAtOnceKeepOneAnothersChanges(t *testing.T) {
	path := settingsFile(t, "song_folders = ['/gone', '/kept']\n")
	before, _ := profile.LoadSettings(path)
	var copies sync.WaitGroup
	for _, edit := range []func(*profile.Settings){
		func(s *profile.Settings) { s.ScrollMS = 500 },
		func(s *profile.Settings) { s.SongFolders = []string{"/kept"} },
		func(s *profile.Settings) { s.SongFolders = []string{"/gone", "/kept", "/one"} },
		func(s *profile.Settings) {
			s.SongFolders = []string{"/gone", "/kept", "/two"}
			s.Mirror = true
		},
	} {
		copies.Go(func() {
			after := before
			edit(&after)
			if profile.SaveSettings(path, before, after) != nil {
				t.Error("not saved")
			}
		})
	}
	copies.Wait()
	got, _ := profile.LoadSettings(path)
	slices.Sort(got.SongFolders)
	if got.ScrollMS != 500 || !got.Mirror || !slices.Equal(got.SongFolders, []string{"/kept", "/one", "/two"}) {
		t.Errorf("got %+v", got)
	}
}

func FuzzSettings(f *testing.F) {
	f.Add("version = 1\nscroll_ms = 700 # x\nsong_folders = [\n'a',\n]\n[t]\nk = '''\n'''\n")
	f.Add("\xff\xfes\x00=\x001\x00")
	path := settingsFile(f, "")
	f.Fuzz(func(t *testing.T, content string) {
		must.Do(t, os.WriteFile(path, []byte(content), 0o600))
		var want profile.Settings
		err := changeSettings(path, func(s *profile.Settings) {
			s.Mirror = !s.Mirror
			want = *s
		})
		if got, _ := profile.LoadSettings(path); err == nil && !got.Equal(want) || err != nil && contentOf(t, path) != content {
			t.Errorf("saving gave %v and %q", err, contentOf(t, path))
		}
	})
}

func TestZeroSettingsAreTheDefaultsButAStoredZeroIsKept(t *testing.T) {
	if got := (profile.Settings{}).OrDefault(); !got.Equal(profile.Defaults()) {
		t.Errorf("the zero settings give %+v", got)
	}
	literal := profile.Settings{ScrollMS: 700, Mirror: true}
	if got := literal.OrDefault(); got.ScrollMS != 700 || !got.Mirror || got.MusicVolume != 100 {
		t.Errorf("a literal gives %+v", got)
	}
	stored, _ := profile.LoadSettings(settingsFile(t, "music_volume = 0\npreview = false\nscroll_ms = 0\n"))
	if got := stored.OrDefault(); got.MusicVolume != 0 || got.Preview {
		t.Errorf("a file gives %+v", got)
	}
}
