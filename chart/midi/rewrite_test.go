package midi_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

var stored = chart.Properties{
	Title: "아리랑", Artist: "100% Folk",
	Credits: chart.Credits{
		Album: "A=B", Genre: "Folk", Year: "1926", Charter: "Me",
		RomanisedTitle: "Arirang", RomanisedArtist: "Minyo", Tags: "korean slow", Preview: 12500 * time.Millisecond,
	},
	Cover:      chart.Link{Name: "art.png", Digest: "01"},
	Recording:  chart.Link{Name: "../takes/ two  spaces.ogg", Digest: "02"},
	Offset:     -1234 * time.Millisecond,
	Confidence: []chart.Confidence{{Tick: 0, Value: 0.9}, {Tick: 400, Value: 0.25}},
	Beats:      []chart.PlacedBeat{{Tick: 30, Count: 1, Unit: 4}, {Tick: 130, Downbeat: true, Count: 3, Unit: 8}},
}

func TestPropertiesComeBackAndLeaveTheMusicsBytes(t *testing.T) {
	plain := file(trackName("Old")+middleC, notesOn(2, 60, 62))
	data := must.Get(midi.WithProperties(plain, stored))(t)
	song := read(t, data)
	if !reflect.DeepEqual(song.Properties, stored) || song.Title != "아리랑" || song.Romanised != "Arirang Minyo" || song.Credits != stored.Credits {
		t.Errorf("read %q with %+v", song.Title, song.Properties)
	}
	const header = 14
	if !bytes.HasPrefix(data[header:], plain[header:]) || len(song.Problems) > 0 {
		t.Errorf("the music's tracks changed, with problems %v", song.Problems)
	}
	if value, _ := song.Properties.ConfidenceAt(450); value != 0.25 {
		t.Errorf("the second bar's confidence is %v", value)
	}
	other := must.Get(midi.WithProperties(data, chart.Properties{Title: "Other"}))(t)
	if again := must.Get(midi.WithProperties(other, stored))(t); !bytes.Equal(again, data) {
		t.Error("storing other properties and then the first gave other bytes")
	}
}

func TestPropertiesThatASequencerMergedAreReadAndReplaced(t *testing.T) {
	merged := file(metaText(1, "@KMIDI") + middleC + metaText(1, "stavefall:Album=50% off") + metaText(1, "stavefall:offset=NaN") + middleC)
	song := read(t, merged)
	if song.Credits.Album != "50% off" || len(song.Lyrics) > 0 || len(song.Problems) != 1 {
		t.Errorf("album %q, lyrics %v, problems %v", song.Credits.Album, song.Lyrics, song.Problems)
	}
	rewritten := read(t, must.Get(midi.WithProperties(merged, chart.Properties{Title: "New"}))(t))
	if rewritten.Credits.Album != "" || rewritten.Title != "New" || rewritten.ID() != song.ID() {
		t.Errorf("after the rewrite it stores %+v", rewritten.Properties)
	}
}

func TestAStoredBeatThatIsNoNoteValueIsReported(t *testing.T) {
	for _, value := range []string{"", "4", "1/0", "2/4", "1/3", "-1/4"} {
		song := read(t, file(metaText(1, "stavefall:beat="+value)+middleC))
		if len(song.Properties.Beats) > 0 || len(song.Problems) != 1 {
			t.Errorf("%q gives the beats %v, and the problems %v", value, song.Properties.Beats, song.Problems)
		}
	}
}

func TestRetimeKeepsTicksAndTheOtherTracks(t *testing.T) {
	const slow = "\x00\xff\x51\x03\x0f\x42\x40"
	runningStatus := "\x00\x90\x3c\x40\x64\x3c\x00\x00\x3e\x40\x64\x3e\x00\x00\x40\x40\x64\x40\x00"
	lanes := trackName("LANES 4 lead") + notesOn(1, 96, 97, 98)
	before := read(t, file(trackName("Tune")+runningStatus, notesOn(2, 48)+slow+notesOn(2, 50), lanes))
	tempos := []chart.Tempo{{Quarter: 400 * time.Millisecond}, {Tick: 100, Quarter: 333333 * time.Microsecond}, {Tick: 900, Quarter: time.Second}}
	grid := chart.NewGrid(100, tempos, []chart.Metre{{Beats: 3, Unit: 4}})
	data := must.Get(midi.Retime(before.Origin.Data, grid))(t)
	after := read(t, data)
	if !reflect.DeepEqual(after.Grid, grid) || len(after.Problems) > 0 || !bytes.Contains(data, []byte(lanes)) {
		t.Errorf("the grid is %v, with problems %v", after.Grid, after.Problems)
	}
	sameInBeats := func(a, b chart.Note) bool {
		return a.Tick == b.Tick && a.Pitch == b.Pitch && before.Grid.Tick(a.End()) == grid.Tick(b.End())
	}
	if !slices.EqualFunc(before.Notes(), after.Notes(), sameInBeats) {
		t.Errorf("the notes became %v", after.Notes())
	}
}

func TestRetimeGivesASMPTEFileATempoMap(t *testing.T) {
	data := file(middleC + middleC)
	data[12], data[13] = 0xE7, 4 // 25 frames of 4 ticks
	grid := chart.NewGrid(100, []chart.Tempo{{Quarter: 750 * time.Millisecond}}, nil)
	if second := read(t, must.Get(midi.Retime(data, grid))(t)).Notes()[1]; second.Time != 750*time.Millisecond {
		t.Errorf("the second note is at %v", second.Time)
	}
}
