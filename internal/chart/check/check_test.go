package check_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/check"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const ms = time.Millisecond

// authored returns a song with a note each half second for four seconds, and a lane track.
func authored(lanes int, level chart.Level, notes ...chart.LaneNote) *chart.Song {
	song := sketch.Song(sketch.Line(500*ms, 60, 62, 64, 65, 67, 69, 71, 72))
	song.Origin.Format = chart.MIDI
	written := chart.Chart{Part: "lead", Lanes: lanes, Level: level, Notes: notes}
	song.AddChart(chart.Authored{Chart: written, File: "a.mid", Track: "track 2"})
	return song
}

func Example() {
	song := authored(2, chart.Expert,
		chart.LaneNote{Length: 3 * time.Second}, chart.LaneNote{Time: 2 * time.Second}, chart.LaneNote{Time: 2250 * ms})
	for _, finding := range check.Song(song)[2:] {
		fmt.Println(finding.Severity, finding.Problem)
	}
	// Output:
	// warning a.mid: track 2: level hard is empty; it is made from the hardest level
	// warning a.mid: track 2, expert: lane 1 is empty
	// error a.mid: track 2, expert, bar 2: notes overlap in lane 0
	// warning a.mid: track 2, expert, bar 2: a note in lane 0 has no sound: nothing starts with it
}

func TestChordsAndRepeats(t *testing.T) {
	chord := func(keys int) (notes []chart.LaneNote) {
		for lane := range keys {
			notes = append(notes, chart.LaneNote{Time: 500 * ms, Lane: lane})
		}
		notes[0] = chart.LaneNote{Length: time.Second} // a key that is held counts too
		return notes
	}
	for want, song := range map[string]*chart.Song{
		"error a chord of 7 keys":   authored(7, chart.Expert, chord(7)...),
		"warning a chord of 3 keys": authored(3, chart.Easy, chord(3)...),
		"error lane 0 repeats":      authored(1, chart.Expert, chart.LaneNote{}, chart.LaneNote{Time: 30 * ms}),
		"":                          authored(4, chart.Expert, chord(4)...),
	} {
		var got string
		for _, finding := range check.Song(song)[3:] { // after the empty levels
			got += fmt.Sprint(finding.Severity, " ", finding.Message)
		}
		if !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASongWithoutNotesIsAnError(t *testing.T) {
	if findings := check.Song(sketch.Song()); len(findings) != 1 || findings[0].Severity != check.Error {
		t.Errorf("got %v", findings)
	}
}

func TestALaneTrackForAPartThatIsNotThere(t *testing.T) {
	song := authored(1, chart.Expert, chart.LaneNote{})
	song.Charts[0].Part = "lead (2)"
	if got := check.Song(song)[0]; got.Severity != check.Warning || got.Message != `the song has no part "lead (2)"` {
		t.Errorf("got %v", got)
	}
}

func TestALaneTrackOfARecordingNeedsNoPart(t *testing.T) {
	song := authored(1, chart.Expert, chart.LaneNote{})
	song.Charts[0].Part = "guitar"
	song.Parts = nil
	song.Recording.Stems = []chart.Stem{{File: "song.ogg"}}
	for _, finding := range check.Song(song) {
		if strings.Contains(finding.Message, "no part") {
			t.Errorf("got %v", finding)
		}
	}
}
