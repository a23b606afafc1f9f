package musicxml_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// museScore returns a command of MuseScore 3, or skips the test if that is not installed.
func museScore(t testing.TB, args ...string) *exec.Cmd {
	program, err := exec.LookPath("mscore3")
	if err != nil {
		t.Skip("MuseScore 3 is not installed")
	}
	command := exec.CommandContext(t.Context(), program, args...)
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	return command
}

// convertAll has MuseScore write a MIDI file of each of some scores of the corpus, unless the folder has it already.
func convertAll(t testing.TB, names []string, folder string) (paths []string) {
	var jobs []map[string]string
	for _, name := range names {
		path := filepath.Join(folder, filepath.Base(name)+".mid")
		paths = append(paths, path)
		if _, err := os.Stat(path); err != nil {
			jobs = append(jobs, map[string]string{"in": corpus.Path(t, name), "out": path})
		}
	}
	if len(jobs) > 0 {
		list := filepath.Join(t.TempDir(), "jobs.json")
		must.Do(t, os.WriteFile(list, must.Get(json.Marshal(jobs))(t), 0o600))
		must.Do(t, museScore(t, "-j", list).Run())
	}
	return paths
}

// agreement returns the share of pitches that two songs have in common, of the one with more notes.
func agreement(a, b *chart.Song) float64 {
	var unmatched [128]int
	for _, n := range a.Notes() {
		unmatched[n.Pitch]++
	}
	common := 0
	for _, n := range b.Notes() {
		if unmatched[n.Pitch] > 0 {
			unmatched[n.Pitch]--
			common++
		}
	}
	return float64(common) / float64(max(a.NoteCount(), b.NoteCount()))
}

// BenchmarkAgreementWithMuseScore reports the percentage of real scores in which 95% of the played pitches are
// MuseScore's. Every third score is held out: nothing was tuned on those. It is a benchmark because MuseScore
// takes a minute. STAVEFALL_MUSESCORE_MIDI may name a folder in which its files are kept between runs.
func BenchmarkAgreementWithMuseScore(b *testing.B) {
	names := scoresIn(b, realFolders...)
	folder := os.Getenv("STAVEFALL_MUSESCORE_MIDI")
	if folder == "" {
		folder = b.TempDir()
	}
	agreeing, all := map[string]float64{}, map[string]float64{}
	for i, path := range convertAll(b, names, folder) {
		ours := must.Get(musicxml.Read(names[i], corpus.Read(b, names[i]), ""))(b)
		theirs := must.Get(midi.Read(path, must.Get(os.ReadFile(path))(b), ""))(b)
		set := "tuned"
		if i%3 == 2 {
			set = "held-out"
		}
		all[set]++
		if share := agreement(ours, theirs); share >= 0.95 {
			agreeing[set]++
		} else {
			b.Logf("%s (%s): %.3f, with %d notes to MuseScore's %d", names[i], set, share, ours.NoteCount(), theirs.NoteCount())
		}
	}
	for set, count := range all {
		b.ReportMetric(100*agreeing[set]/count, "%-"+set)
	}
	if share := (agreeing["tuned"] + agreeing["held-out"]) / float64(len(names)); share < 0.9 {
		b.Errorf("only %.0f%% of the scores agree with MuseScore", 100*share)
	}
}
