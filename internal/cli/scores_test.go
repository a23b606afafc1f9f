package cli_test

import (
	"encoding/csv"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

func TestScoresAreExportedWithTitlesAsText(t *testing.T) {
	titles := []struct{ stored, exported string }{
		{"=1+1", "'=1+1"}, {"\t@SUM(A1)", "'@SUM(A1)"}, {"-2+3", "'-2+3"}, {"a;=b", "a;'=b"},
		{`Up-beat, "live"`, `Up-beat, "live"`}, {"\x1b[2J아리랑", "[2J아리랑"},
	}
	folders := profile.Folders{Config: t.TempDir()}
	store := profile.Open(folders.Database())
	for i, title := range titles {
		store.AddPlay(judge.Replay{Record: judge.Record{
			Title:  title.stored,
			Part:   "lead",
			Level:  "+hard",
			Speed:  0.75,
			Played: time.Unix(1800000000+int64(i), 0),
			Totals: judge.Totals{Accuracy: 0.9, Score: 900000},
		}})
	}
	must.Do(t, store.Close())
	scores := func(flags ...string) string {
		cmd := exec.Command("stavefall", append([]string{"scores"}, flags...)...)
		cmd.Env = append(os.Environ(), "STAVEFALL_HOME="+folders.Config, "TZ=UTC")
		return string(must.Get(cmd.Output())(t))
	}

	rows := must.Get(csv.NewReader(strings.NewReader(scores("--csv"))).ReadAll())(t)
	for i, title := range titles {
		want := title.exported + "|lead|'+hard|0.75|0.9|900000"
		if got := strings.Join(rows[1+i][:6], "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	const first = `{"scores":[{"title":"=1+1","part":"lead","level":"+hard","speed":0.75,` +
		`"accuracy":0.9,"score":900000,"played":"2027-01-15T`
	if got := scores("--json"); !strings.HasPrefix(got, first) {
		t.Errorf("got %s", got)
	}
	if got := scores(); strings.Contains(got, "\x1b") || strings.Count(got, "900000") != len(titles) {
		t.Errorf("got %q", got)
	}
}
