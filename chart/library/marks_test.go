package library_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// standFor returns the note of each of a lane track's expert keys. The tune plays a third on each of eight
// beats, the bass plays on every other beat, and the kick and the hi-hat play on each beat and once more.
func standFor(t *testing.T, name string, keys ...midi.Key) (notes []string) {
	t.Helper()
	tune, bass, drums := midi.Track{Name: "tune"}, midi.Track{Name: "bass", Channel: 1}, midi.Track{Name: "drums", Channel: 9}
	for beat := range int64(9) {
		play := func(track *midi.Track, pitches ...uint8) {
			for _, pitch := range pitches {
				track.Keys = append(track.Keys, midi.Key{Tick: 480 * beat, End: 480*beat + 400, Pitch: pitch})
			}
		}
		play(&drums, 36, 42)
		if beat < 8 {
			play(&tune, 72, 76)
		}
		if beat < 8 && beat%2 == 0 {
			play(&bass, 40)
		}
	}
	data := midi.Write("Band", nil, chart.NewGrid(480, nil, nil), tune, bass, drums, midi.Track{Name: name, Channel: 15, Keys: keys})
	song := must.Get(midi.Read("a.mid", data, ""))(t)
	_, c, err := library.Choose(song, library.Choice{Level: chart.Expert})
	must.Do(t, err)
	for _, key := range c.Notes {
		if n, ok := song.NoteOf(key); ok {
			notes = append(notes, fmt.Sprint(song.Parts[n.Part].Name, " ", n.Pitch))
		} else {
			notes = append(notes, "nothing")
		}
	}
	return notes
}

func expertKey(beat int64, lane, velocity, release uint8) midi.Key {
	return midi.Key{Tick: 480 * beat, End: 480*beat + 60, Pitch: 96 + lane, Velocity: velocity, ReleaseVelocity: release}
}

func TestABandsLaneNoteStandsForWhatItsMarksSayOrElseTheHighestFreeNote(t *testing.T) {
	got := standFor(t, "LANES 4 band",
		expertKey(0, 0, 10, 36), expertKey(0, 1, 1, 72), expertKey(0, 2, 2, 40), // as exported
		expertKey(1, 0, 100, 64), expertKey(1, 1, 1, 76), // one is newly drawn
		expertKey(2, 0, 2, 45),                       // moved to another note of its part
		expertKey(3, 0, 2, 40),                       // moved to where its part rests
		expertKey(4, 0, 1, 0), expertKey(4, 3, 1, 0), // their pitches are lost
		expertKey(6, 0, 2, 40),
		expertKey(8, 0, 96, 0), // drawn where only drums play
		expertKey(10, 0, 1, 76),
	)
	want := []string{
		"drums 36", "tune 72", "bass 40", "tune 72", "tune 76", "bass 40", "tune 76", "tune 72", "tune 76", "bass 40",
		"drums 42", "nothing",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTheVelocitiesOfALeadAreMarksOnlyIfMostNameANote(t *testing.T) {
	for _, c := range []struct {
		release uint8
		want    string
	}{{release: 0, want: "tune 76"}, {release: 64, want: "tune 76"}, {release: 40, want: "bass 40"}} {
		got := standFor(t, "LANES 4 lead", expertKey(0, 0, 2, c.release), expertKey(2, 1, 2, c.release))
		if !slices.Equal(got, []string{c.want, c.want}) {
			t.Errorf("with release velocity %d, the keys stand for %q", c.release, got)
		}
	}
}
