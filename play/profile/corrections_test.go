package profile_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/profile"
)

func TestCorrectionsAreKeptForTheirSongAlone(t *testing.T) {
	want := chart.Corrections{
		Grid: chart.FoundGrid, Doublings: -1, Metre: chart.TimeSignature{Beats: 6, Unit: 8}, Shift: 2,
		Tapped:     [][]time.Duration{{time.Second, 2*time.Second + 1}},
		MelodyPart: "t2c2",
		Hands:      []chart.HandCorrection{{From: 1, To: 2, Lowest: 3, Highest: 4, Hand: chart.LeftHand}},
		Fingers:    []chart.FingerCorrection{{Time: 5, Pitch: 60, Finger: 1}},
	}
	r := newReleased(t)
	plain := r.song("plain.mid")
	if got := must.Get(profile.ReadChoices(r.Database(), plain))(t).Corrections; !got.IsZero() {
		t.Errorf("the first release's profile has %+v", got)
	}
	s := open(t, r.Database())
	s.Prefer(plain.ID(), func(p *profile.Preferences) { p.Corrections = want })
	must.Do(t, s.Flush())
	for _, got := range []chart.Corrections{
		open(t, r.Database()).Corrections(plain), must.Get(profile.ReadChoices(r.Database(), plain))(t).Corrections,
	} {
		if !reflect.DeepEqual(got, want) {
			t.Errorf("the corrections are %+v", got)
		}
	}
	if got := must.Get(profile.ReadChoices(r.Database(), r.song("twin.mid")))(t).Corrections; !got.IsZero() {
		t.Errorf("another song has %+v", got)
	}
}

func TestReadingCorrectionsMakesNoFileAndNamesADamagedOne(t *testing.T) {
	tune := sketch.Song(sketch.Line(time.Second, 60))
	path := filepath.Join(t.TempDir(), "profile.db")
	must.Get(profile.ReadChoices(path, tune))(t)
	if _, err := os.Stat(path); err == nil {
		t.Error("a database was made")
	}
	must.Do(t, os.WriteFile(path, []byte(strings.Repeat("junk", 200)), 0o600))
	if _, err := profile.ReadChoices(path, tune); err == nil || !strings.Contains(err.Error(), "profile.db: the database is damaged") {
		t.Errorf("the error is %v", err)
	}
}
