package check_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/check"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// scales returns a song with a note each half second, and a marked chart that has a key for each.
func scales(notes int) (*chart.Song, chart.Authored) {
	pitches := make([]uint8, notes)
	written := chart.Authored{Chart: chart.Chart{Part: chart.BandPart, Lanes: 4, Level: chart.Hard}, Marked: true}
	for i := range pitches {
		pitches[i] = uint8(60 + i%12)
		written.Notes = append(written.Notes, chart.LaneNote{Time: time.Duration(i) * 500 * ms, Lane: i % 4, Pitch: pitches[i]})
	}
	song := sketch.Song(sketch.Line(500*ms, pitches...))
	song.Origin.Format = chart.MIDI
	return song, written
}

func wantFindings(t *testing.T, findings []check.Finding, want ...string) {
	t.Helper()
	var got []string
	for _, f := range findings {
		got = append(got, fmt.Sprintf("%s %s %v: %s", f.Severity, f.Level, f.Time, f.Message))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// faultsInNotes checks a song with one chart, and returns the findings that are at some time in it.
func faultsInNotes(song *chart.Song, written chart.Authored) []check.Finding {
	charted := *song
	charted.Charts = []chart.Authored{written}
	return slices.DeleteFunc(check.Song(&charted), func(f check.Finding) bool { return !f.Timed })
}

func TestLaneNotesAreLeftBehindWhenTheirMusicChanges(t *testing.T) {
	song, written := scales(40)
	written.Notes[2].Pitch++ // as if the author had moved it here
	wantFindings(t, faultsInNotes(song, written))

	for i := 20; i < 26; i++ {
		song.Parts[0].Notes[i].Pitch += 2
	}
	wantFindings(t, faultsInNotes(song, written),
		"warning hard 10s: 6 lane notes from here on are left behind: the notes of "+song.Parts[0].ID+" that they stood for have changed")
}

func TestALongGapCountsOnlyWhileTheMusicPlays(t *testing.T) {
	song, written := scales(100)
	written.Notes = slices.Delete(written.Notes, 11, 60)
	wantFindings(t, faultsInNotes(song, written), "warning hard 5s: there is nothing to press for 25 seconds")

	song.Parts[0].Notes = slices.Delete(song.Parts[0].Notes, 11, 60)
	wantFindings(t, faultsInNotes(song, written))
}

func TestAudioThatEndsTooSoonIsAnError(t *testing.T) {
	song, written := scales(40)
	song.AddChart(written)
	endsAt := func(end time.Duration) func(chart.Recording) (time.Duration, bool) {
		return func(chart.Recording) (time.Duration, bool) { return end, true }
	}
	wantFindings(t, check.Ending(song, endsAt(20*time.Second)))
	wantFindings(t, check.Ending(song, endsAt(17200*ms)),
		"error hard 17.5s: the audio ends 2.3 seconds before the last note, and 5 of the notes are in silence")

	if found := check.Ending(song.Music(), endsAt(17200*ms)); len(found) != 1 || found[0].Level != "" {
		t.Errorf("for music with no chart, the findings are %+v", found)
	}
}

func BenchmarkChartOf20000Notes(b *testing.B) {
	song, written := scales(20_000)
	for b.Loop() {
		faultsInNotes(song, written)
	}
}
