package cli_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/released"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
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
	scores := func(flags ...string) string { return scoresAt(t, folders.Config, flags...) }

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

func TestScoresGiveTheSkillAndEachPlaysRatingAndModifiers(t *testing.T) {
	home := released.Home(t)
	database := profile.Folders{Config: home}.Database()
	before := must.Get(os.ReadFile(database))(t)
	var listed struct {
		Scores []struct {
			Shuffle int
			NoHolds bool `json:"no_holds"`
			Rating  float64
		}
		Skill []struct {
			Lanes  int
			Rating float64
		}
	}
	must.Do(t, json.Unmarshal([]byte(scoresAt(t, home, "--json")), &listed))
	normal, faster, slowed := listed.Scores[0].Rating, listed.Scores[1].Rating, listed.Scores[2].Rating
	if slowed <= 0 || slowed >= normal || normal >= faster {
		t.Errorf("at 0.5x, 1x and 1.5x the ratings are %v, %v and %v", slowed, normal, faster)
	}
	if len(listed.Skill) != 2 || listed.Skill[0].Lanes != 4 || listed.Skill[0].Rating < faster {
		t.Errorf("the skill is %+v", listed.Skill)
	}
	if !bytes.Equal(must.Get(os.ReadFile(database))(t), before) {
		t.Error("listing the scores changed the first release's database")
	}

	store := profile.Open(database)
	modified := gametest.EveryBeat(2).Modified(session.Modifiers{Shuffle: 7, NoHolds: true}).Autoplay()
	modified.Played = time.Unix(4_000_000_000, 0)
	modified.Save(store)
	must.Do(t, store.Close())
	must.Do(t, json.Unmarshal([]byte(scoresAt(t, home, "--json")), &listed))
	if last := listed.Scores[len(listed.Scores)-1]; last.Shuffle != 7 || !last.NoHolds {
		t.Errorf("the last score is %+v", last)
	}
	if table := scoresAt(t, home); !strings.Contains(table, "shuffle=7,no-holds") || !strings.Contains(table, "SKILL") {
		t.Errorf("the table is %s", table)
	}
	if rows := scoresAt(t, home, "--csv"); !strings.Contains(rows, ",true,7,true,") {
		t.Errorf("the CSV is %s", rows)
	}
}

// scoresAt returns what the command prints for the profile in a folder.
func scoresAt(t *testing.T, home string, flags ...string) string {
	cmd := exec.Command("stavefall", append([]string{"scores"}, flags...)...)
	cmd.Env = append(os.Environ(), "STAVEFALL_HOME="+home, "TZ=UTC")
	return string(must.Get(cmd.Output())(t))
}
