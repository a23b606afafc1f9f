package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/released"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
)

func printDiary(t *testing.T, home string, flags ...string) string {
	t.Helper()
	cmd := exec.Command("stavefall", append([]string{"practice"}, flags...)...)
	cmd.Env = append(os.Environ(), "STAVEFALL_HOME="+home)
	return string(must.Get(cmd.Output())(t))
}

func TestTheDiaryIsPrintedWithTitlesAsText(t *testing.T) {
	home := t.TempDir()
	if got := printDiary(t, home, "--json"); got != `{"days":[],"songs":[],"today":[],"streak":0}`+"\n" {
		t.Errorf("an empty diary is %s", got)
	}

	store := profile.Open(profile.Folders{Config: home}.Database())
	key := profile.Key{Song: 10, Part: "both", Lanes: chart.PianoLanes, Level: chart.Easy}
	noon := time.Date(2026, time.May, 4, 12, 0, 0, 0, time.Local)
	store.AddAttempts(key, coach.Attempt{Bar: 1, At: noon, Speed: 0.5, Accuracy: 1, Spent: 90 * time.Second})
	store.Prefer(key.Song, func(p *profile.Preferences) { p.Title = "=1+1\x1b" })
	must.Do(t, store.Close())

	for flag, want := range map[string]string{
		"--csv": "date,minutes,title,part,lanes,level,mastery\n2026-05-04,1.5,'=1+1,both,128,easy,0.5\n",
		"--json": `{"days":[{"date":"2026-05-04","minutes":1.5}],"songs":[{"title":"=1+1\u001b","song":"000000000000000a",` +
			`"part":"both","lanes":128,"level":"easy","transposition":0,"attempts":1,"mastery":0.5,"bars_due":1,`,
	} {
		if got := printDiary(t, home, flag); !strings.HasPrefix(got, want) {
			t.Errorf("%s gives %s", flag, got)
		}
	}
	if got := printDiary(t, home); !strings.Contains(got, "2026-05-04  1.5") || !strings.Contains(got, "=1+1 (not found)") {
		t.Errorf("the text is %q", got)
	}
}

func TestTheDiaryFindsTheFirstReleasesSongsInTheLibrary(t *testing.T) {
	home := released.Home(t)
	must.Do(t, os.WriteFile(filepath.Join(home, "settings.toml"), fmt.Appendf(nil, "song_folders = [%q]\n", home), 0o600))
	var diary struct{ Songs []struct{ Missing bool } }
	printed := printDiary(t, home, "--json")
	must.Do(t, json.Unmarshal([]byte(printed), &diary))
	if len(diary.Songs) != 6 || strings.Contains(printed, `"missing":true`) {
		t.Errorf("got %s", printed)
	}
}
