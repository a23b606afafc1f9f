package midi_test

import (
	"bytes"
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const tempo60 = "\x00\xff\x51\x03\x0f\x42\x40"

func TestFormat2TracksPlayInTurn(t *testing.T) {
	tracks := []string{tempo60 + notesOn(1, 60, 62, 64), notesOn(1, 48, 50)}
	song := read(t, format2(tracks...))
	second := song.Parts[1]
	if second.ID != "t2c1" || second.Notes[0].Time != 3*time.Second || song.Length != 4*time.Second || len(song.Problems) > 0 {
		t.Errorf("%s starts at %v in a song of %v; problems %v", second.ID, second.Notes[0].Time, song.Length, song.Problems)
	}
	if got := song.Grid.BarTime(2); got != 3*time.Second {
		t.Errorf("bar 2 starts at %v, not with the second track", got)
	}
	together := read(t, file(tracks...))
	if song.Former.ID != together.ID() || song.Former.Grid.BarTime(2) != 3500*time.Millisecond {
		t.Errorf("the former id is %v, want %v; the former bar 2 is at %v", song.Former.ID, together.ID(), song.Former.Grid.BarTime(2))
	}
}

func TestAFormat2TrackWithoutNotesSetsTheTempoOfTheRest(t *testing.T) {
	if song := read(t, format2(tempo60, middleC, middleC)); song.Length != 2*time.Second {
		t.Errorf("two quarter notes last %v", song.Length)
	}
}

func TestALaneTrackOfFormat2ChartsTheWholeSong(t *testing.T) {
	song := read(t, format2(middleC, trackName("LANES 4 lead")+notesOn(16, 96), middleC))
	if got := fmt.Sprint(sketch.Charts(song), song.Length); got != "lead 4 expert: 0@0s+500ms\n1s" {
		t.Errorf("got %s", got)
	}
}

func TestFormat2ReadsBackTheSameWithATrackAppended(t *testing.T) {
	second := notesOn(1, 48, 50)
	data := format2(tempo60+notesOn(1, 60, 62, 64), second)
	lanes := midi.Track{Name: "LANES 4 lead", Keys: []midi.Key{{Tick: 400, End: 401, Pitch: 97}}}
	exported := must.Get(midi.Append(data, lanes))(t)
	before, after := read(t, data), read(t, exported)
	if !reflect.DeepEqual(before.Parts, after.Parts) || sketch.Charts(after) != "lead 4 expert: 1@3.5s\n" {
		t.Errorf("parts %v became %v, with %s", before.Parts, after.Parts, sketch.Charts(after))
	}
	if !bytes.Contains(exported, []byte(second)) {
		t.Error("the second track's bytes were changed")
	}
}
