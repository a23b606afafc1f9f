package take_test

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/take"
)

const ms = time.Millisecond

func Example() {
	var recorder take.Recorder
	recorder.Press(60, 5*time.Second, take.Note{Pitch: 60, Velocity: 90})
	recorder.Release(60, 6*time.Second)
	file := recorder.Take(7 * time.Second).MIDI("Middle C")

	song, _ := midi.Read("take.mid", file, "")
	note := song.Notes()[0]
	fmt.Println(song.Title, note.Time, note.Length, note.Velocity)
	// Output: Middle C 0s 1s 90
}

func TestAnyTakeReadsBackAsItWasPlayed(t *testing.T) {
	bars := chart.NewGrid(480,
		[]chart.Tempo{{Quarter: 400 * ms}, {Tick: 2400, Quarter: 700 * ms}},
		[]chart.Metre{{Tick: -960, Beats: 3, Unit: 4}, {Tick: 3360, Beats: 6, Unit: 8}})
	rapid.Check(t, func(t *rapid.T) {
		var recorder take.Recorder
		at := time.Duration(rapid.IntRange(-3000, 9000).Draw(t, "start")) * ms
		recorder.Press(60, at, take.Note{Pitch: 60, Velocity: 1})
		for range rapid.IntRange(0, 30).Draw(t, "moves") {
			at += time.Duration(rapid.IntRange(10, 400).Draw(t, "gap")) * ms
			key := rapid.IntRange(59, 62).Draw(t, "key")
			if rapid.Bool().Draw(t, "down") {
				recorder.Press(key, at, take.Note{Pitch: uint8(key), Velocity: rapid.Uint8Range(1, 127).Draw(t, "velocity")})
			} else {
				recorder.Release(key, at)
			}
		}
		played := recorder.Take(at + 100*ms)
		played.Bars = bars
		played.Speed = rapid.SampledFrom([]float64{0, 0.5, 1, 1.3}).Draw(t, "speed")

		song, err := midi.Read("take.mid", played.MIDI("Take"), "")
		if err != nil || song.NoteCount() != len(played.Notes) || len(song.Problems) > 0 {
			t.Fatalf("%d notes read back as %+v: %v", len(played.Notes), song, err)
		}
		read := song.Notes()
		for i, n := range played.Notes {
			lateBy := (read[i].Time - read[0].Time) - (n.From - played.Notes[0].From)
			longerBy := read[i].Length - n.Length()
			if read[i].Pitch != n.Pitch || read[i].Velocity != n.Velocity || lateBy.Abs() > 3*ms || longerBy.Abs() > 3*ms {
				t.Fatalf("%+v reads back as %+v", n, read[i])
			}
		}
	})
}

func TestATakeOfASongKeepsItsBarsAtTheSpeedThatItWasPlayed(t *testing.T) {
	var recorder take.Recorder
	recorder.Tap(0, 7*time.Second, 100*ms, take.Note{Pitch: 60}) // the second beat of bar 3, at half speed
	played := recorder.Take(8 * time.Second)
	played.Bars = chart.NewGrid(480, nil, []chart.Metre{{Beats: 3, Unit: 4}})
	played.Speed = 0.5
	song := must.Get(midi.Read("take.mid", played.MIDI("Waltz"), ""))(t)
	grid := song.Grid
	if n := song.Notes()[0]; n.Tick != 480 || grid.Tempos[0].BPM() != 60 || grid.Metres[0].Beats != 3 {
		t.Errorf("the note is %+v in %+v", n, grid)
	}
}

func TestPedalsAreKeptAndNoneIsLeftDown(t *testing.T) {
	var recorder take.Recorder
	recorder.MovePedal(input.SoftPedal, true, 0)
	recorder.Restart(time.Second)
	recorder.Tap(0, 2*time.Second, 100*ms, take.Note{Pitch: 60})
	recorder.MovePedal(input.Pedal, true, 2050*ms)
	recorder.MovePedal(input.Pedal, true, 2100*ms)
	recorder.MovePedal(input.SoftPedal, false, 2500*ms)
	song := must.Get(midi.Read("take.mid", recorder.Take(3*time.Second).MIDI("Pedals"), ""))(t)
	var got []string
	for _, c := range song.Controls {
		got = append(got, fmt.Sprintf("%v % X", c.Time, c.Message))
	}
	if want := "[0s C0 00 00 0s B0 43 7F 50ms B0 40 7F 500ms B0 43 00 1s B0 40 00]"; fmt.Sprint(got) != want {
		t.Errorf("the controls are %v, want %v", got, want)
	}
}

func TestEachSoundHasAPartOfItsOwn(t *testing.T) {
	var recorder take.Recorder
	for i, sound := range []take.Sound{{Drums: true}, {Program: 33}, {Drums: true}} {
		recorder.Tap(i, time.Duration(i)*time.Second, 100*ms, take.Note{Pitch: 40, Sound: sound})
	}
	parts := must.Get(midi.Read("take.mid", recorder.Take(0).MIDI("Band"), ""))(t).Parts
	if len(parts) != 2 || !parts[0].Drums || len(parts[0].Notes) != 2 || parts[1].Program != 33 {
		t.Errorf("the parts are %+v", parts)
	}
}
