package analyze

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func tuneOf(song *chart.Song) []chart.Note { return gather(song, MelodyOf(song).Has) }

func sameSounds(a, b []chart.Note) bool {
	return slices.EqualFunc(a, b, func(a, b chart.Note) bool { return a.Time == b.Time && a.Pitch == b.Pitch })
}

func TestTheTuneIsFoundOnItsOwnTrackAndAmongItsAccompaniment(t *testing.T) {
	tune, accompaniment := march.notes()
	for name, song := range map[string]*chart.Song{
		"first": sketch.Song(tune, accompaniment), "second": sketch.Song(accompaniment, tune), "on one track": onOneTrack(march.song()),
	} {
		if got := tuneOf(song); !sameSounds(got, tune) {
			t.Errorf("%s: %d notes are taken for the tune's %d", name, len(got), len(tune))
		}
	}
}

func TestTheLineFillsTheTunesLongRestsAndNothingElse(t *testing.T) {
	tune, accompaniment := march.notes()
	rest := chart.Span{From: march.downbeat(8), To: march.downbeat(12)}
	tune = slices.Delete(tune, chart.FirstAt(tune, rest.From), chart.FirstAt(tune, rest.To))
	for name, song := range map[string]*chart.Song{
		"two tracks": sketch.Song(tune, accompaniment), "one track": onOneTrack(sketch.Song(tune, accompaniment)),
	} {
		filling := 0
		for _, n := range gather(song, MelodyOf(song).InLine) {
			if n.Time >= rest.From && n.Time < rest.To {
				filling++
			} else if i := chart.FirstAt(tune, n.Time); i == len(tune) || tune[i].Time != n.Time {
				t.Errorf("%s: the line has %+v, between the tune's notes", name, n)
			}
		}
		if got := tuneOf(song); filling < 12 || !sameSounds(got, tune) {
			t.Errorf("%s: %d notes fill the rest, and %d are taken for the tune's %d", name, filling, len(got), len(tune))
		}
	}
}

func TestALineAloneIsTheTuneWhateverItSoundsLike(t *testing.T) {
	drone := sketch.Line(125*ms, slices.Repeat([]uint8{36, 43}, 40)...)
	if got := tuneOf(sketch.Song(drone)); !sameSounds(got, drone) {
		t.Errorf("%d of %d notes are the tune", len(got), len(drone))
	}
}

func TestThePlayerCanNameTheMelodysPart(t *testing.T) {
	song := march.song()
	song = Song(song, chart.Corrections{MelodyPart: song.Parts[1].ID})
	got := tuneOf(song)
	if len(got) != march.bars*march.beatsInBar || slices.ContainsFunc(got, func(n chart.Note) bool { return n.Part != 1 }) {
		t.Errorf("the tune has %d notes: %v", len(got), got[:min(4, len(got))])
	}
}

func TestAKeyswitchIsNeverTheTuneAndHasNoHand(t *testing.T) {
	line := sketch.Line(500*ms, 72, 74, 76, 77)
	song := sketch.Song(slices.Insert(slices.Clone(line), 2, chart.Note{Time: 900 * ms, Pitch: 24, Velocity: 1, Keyswitch: true}))
	if got := tuneOf(song); !sameSounds(got, line) || !sameSounds(KeyboardHands(song).Both(), line) {
		t.Errorf("the tune is %v", got)
	}
}

func TestInAHugeSongTheTuneIsTheTopLineAndTheHandsMeetAtMiddleC(t *testing.T) {
	var notes []chart.Note
	for i := range mostHeardNotes/2 + 1 {
		at := time.Duration(i) * 100 * ms
		notes = append(notes, chart.Note{Time: at, Length: 90 * ms, Pitch: 59, Velocity: 80}, chart.Note{Time: at, Length: 90 * ms, Pitch: 60, Velocity: 80})
	}
	song := sketch.Song(notes)
	tune, hands := tuneOf(song), KeyboardHands(song)
	if len(tune) != len(notes)/2 || tune[0].Pitch != 60 || !sameSounds(hands.Notes(chart.RightHand), tune) {
		t.Errorf("the tune has %d notes, and the right hand %d", len(tune), hands.Count(chart.RightHand))
	}
}
