package midi_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// quarters returns a track with a note on each of the given quarter notes.
func quarters(name string, channel, pitch uint8, at ...int64) midi.Track {
	track := midi.Track{Name: name, Channel: channel}
	for _, quarter := range at {
		track.Keys = append(track.Keys, midi.Key{Tick: 480 * quarter, End: 480*quarter + 60, Pitch: pitch})
	}
	return track
}

func readTracks(t *testing.T, tracks ...midi.Track) *chart.Song {
	t.Helper()
	return read(t, midi.Write("Song", nil, chart.NewGrid(480, nil, nil), tracks...))
}

func TestALaneTrackFollowsItsPartToAnotherTrack(t *testing.T) {
	bass := quarters("Bass", 1, 40, 0, 2)
	other := quarters("Chords", 1, 55, 1, 3)
	tune := quarters("Tune", 0, 70, 0, 1, 2, 3)
	lanes := quarters("LANES 4 t2c2", 15, 96, 0, 2)
	for want, tracks := range map[string][]midi.Track{
		"t2c2": {bass, tune, lanes},
		"t3c2": {other, bass, lanes}, // another part has taken its id
		"t4c2": {lanes, tune, bass},
	} {
		song := readTracks(t, tracks...)
		told := strings.Contains(fmt.Sprint(song.Problems), "LANES 4 "+want)
		if song.Charts[0].Part != want || told != (want != "t2c2") {
			t.Errorf("want %s: %s%v", want, sketch.Charts(song), song.Problems)
		}
	}
	if song := readTracks(t, tune, other, lanes); song.Charts[0].Part != "t2c2" {
		t.Errorf("with its part gone the chart is %s", sketch.Charts(song))
	}
}

func TestFormatZeroKeepsALaneTrackOnItsOwnChannel(t *testing.T) {
	const title, lanes = "\x00\xff\x03\x04Song", "\x00\xff\x03\x0cLANES_4_lead"
	const notes = "\x00\x90\x28\x40\x00\x9f\x61\x40\x05\x8f\x61\x00\x5f\x80\x28\x00"
	for want, names := range map[string]string{"Song": title + lanes, "a": lanes} {
		song := read(t, file(names+notes))
		told := strings.Contains(fmt.Sprint(song.Problems), "channel 16")
		if sketch.Charts(song) != "lead 4 expert: 1@0s\n" || song.NoteCount() != 1 || song.Title != want || !told {
			t.Errorf("%q, with %d notes, %s%v", song.Title, song.NoteCount(), sketch.Charts(song), song.Problems)
		}
	}
}

func TestALaneTrackMovedToTheTopLeavesTheTitle(t *testing.T) {
	data := file("\x00\xff\x03\x07LANES 4"+middleC, "\x00\xff\x03\x04Song", middleC)
	if song := read(t, data); song.Title != "Song" {
		t.Errorf("the title is %q", song.Title)
	}
}

func TestLaneTracksPastTheLimitAreLeftOut(t *testing.T) {
	var tracks []midi.Track
	for i := range 300 {
		tracks = append(tracks, quarters(fmt.Sprint("LANES 4 p", i), 0, 60, 0))
	}
	song := readTracks(t, tracks...)
	if len(song.Charts) != 256 || !strings.Contains(fmt.Sprint(song.Problems), "limit of 256 for a song (44 times)") {
		t.Errorf("%d charts, %v", len(song.Charts), song.Problems)
	}
}

func TestALaneTrackWithoutItsCountIsToldFromMusic(t *testing.T) {
	for name, problems := range map[string]int{"LANES lead": 1, "Lanes of London": 0} {
		if song := readTracks(t, quarters(name, 0, 60, 0)); song.NoteCount() != 1 || len(song.Problems) != problems {
			t.Errorf("%q: %d notes, %v", name, song.NoteCount(), song.Problems)
		}
	}
}

func TestMoreTracksThanAHeaderCanCountAreRefused(t *testing.T) {
	data := append(file(middleC), strings.Repeat("MTrk\x00\x00\x00\x00", 1<<16)...)
	if _, err := midi.Read("a.mid", data, ""); err == nil || !strings.Contains(err.Error(), "limit of 65535 tracks") {
		t.Errorf("the error is %v", err)
	}
}

func TestALaneTrackIsKnownBehindWhatASequencerPutsInFront(t *testing.T) {
	for _, name := range []string{"01 LANES 5 lead", "3-lanes 5", "My Song - Lanes 5 lead", "Copy of LANES 5", "LANES-5-lead",
		"LANES\u00a05\u00a0lead"} {
		song := readTracks(t, quarters("Tune", 0, 70, 0), quarters(name, 15, 96, 0))
		if song.NoteCount() != 1 || sketch.Charts(song) != "lead 5 expert: 0@0s\n" {
			t.Errorf("%q: %d notes and the charts %q", name, song.NoteCount(), sketch.Charts(song))
		}
		asMusic := readTracks(t, quarters("Tune", 0, 70, 0), quarters("Other", 15, 96, 0))
		if song.Former.ID != asMusic.ID() {
			t.Errorf("%q: the former id is %v, want %v", name, song.Former.ID, asMusic.ID())
		}
	}
	for _, name := range []string{"Country Lanes 2", "COUNTRY LANES 2", "Airplanes 2 lead"} {
		if song := readTracks(t, quarters(name, 0, 96, 0)); song.NoteCount() != 1 || len(song.Problems) > 0 {
			t.Errorf("%q: %d notes, %v", name, song.NoteCount(), song.Problems)
		}
	}
}

func TestALaneTrackThatIsCutShortSaysWhere(t *testing.T) {
	lanes := trackName("LANES 4 lead") + notesOn(16, 96, 97, 98, 99, 96, 97)
	whole := file(middleC, lanes)
	const want = "track 2 (LANES 4 lead), bar 2: the file is cut short"
	for missing := 1; missing <= 16; missing++ {
		problems := read(t, whole[:len(whole)-missing]).Problems
		if len(problems) != 1 || !strings.Contains(problems[0].Error(), want) {
			t.Errorf("with %d bytes missing: %v", missing, problems)
		}
	}
}

func TestALaneNoteIsAHoldFromAThirdOfAQuarterNote(t *testing.T) {
	keys := []midi.Key{{End: 159, Pitch: 96}, {Tick: 480, End: 640, Pitch: 97}}
	notes := readTracks(t, midi.Track{Name: "LANES 4", Keys: keys}).Charts[0].Notes
	if notes[0].Length != 0 || notes[1].Length == 0 {
		t.Errorf("got %v", notes)
	}
}

func TestAChartWithALostNoteOffKeepsItsFormerID(t *testing.T) {
	song := read(t, file(trackName("LANES 4")+strokes("+..+..-..")))
	pairedInOrder := read(t, file(trackName("LANES 4")+strokes("+..+..-..-")))
	if song.Former.ID != pairedInOrder.ID() || song.ID() == song.Former.ID {
		t.Errorf("the id is %v and was %v; want %v", song.ID(), song.Former.ID, pairedInOrder.ID())
	}
}
