package analyze

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestOneTrackIsSplitIntoTuneAndAccompaniment(t *testing.T) {
	tune, accompaniment := march.notes()
	hands := KeyboardHands(onOneTrack(march.song()))
	if !sameSounds(hands.Notes(chart.RightHand), tune) || !sameSounds(hands.Notes(chart.LeftHand), accompaniment) {
		t.Errorf("the right hand has %d notes, and the tune %d", hands.Count(chart.RightHand), len(tune))
	}
}

func TestABandHasHandsOnlyWhenAPianistAsks(t *testing.T) {
	song := march.song()
	song.Parts[0].Program = 73 // a flute
	if got := KeyboardHands(song).Both(); len(got) > 0 {
		t.Errorf("%d notes have a hand", len(got))
	}
	want := Assignment{Right: []string{song.Parts[0].ID}, Left: []string{song.Parts[1].ID}}
	if got := HandsOf(song, Assignment{}).Assignment(); !got.Equal(want) {
		t.Errorf("the hands have %v", got)
	}
}

func TestThePlayerCanGiveANoteOrAPassageToTheOtherHand(t *testing.T) {
	song := Song(march.song(), chart.Corrections{Hands: []chart.HandCorrection{
		{From: march.downbeat(1), To: march.downbeat(2) - 1, Lowest: 50, Highest: 64, Hand: chart.RightHand},
		{From: march.timeOf(5), To: march.timeOf(5), Lowest: 53, Highest: 53, Hand: chart.LeftHand},
	}})
	moved := slices.DeleteFunc(slices.Clone(KeyboardHands(song).Notes(chart.RightHand)), func(n chart.Note) bool { return n.Part == 0 })
	if len(moved) != 8 || moved[0].Time != march.timeOf(5) || moved[0].Pitch != 57 {
		t.Errorf("the right hand has taken %v", moved)
	}
}

func TestFingersFollowTheHandsAndTheCorrections(t *testing.T) {
	song := sketch.Song(sketch.Line(400*ms, 72, 74, 76, 77, 79), sketch.Line(400*ms, 48, 50, 52, 53, 55))
	fingers := KeyboardHands(song).Fingers()
	if !slices.Equal(fingers[0], []chart.Finger{1, 2, 3, 4, 5}) || !slices.Equal(fingers[1], []chart.Finger{5, 4, 3, 2, 1}) {
		t.Errorf("the fingers are %v", fingers)
	}
	song = Song(song, chart.Corrections{Fingers: []chart.FingerCorrection{{Time: 1200 * ms, Pitch: 77, Finger: 1}}})
	if got := KeyboardHands(song).Fingers()[0]; !slices.Equal(got[:4], []chart.Finger{1, 2, 3, 1}) || got[4] == 5 {
		t.Errorf("with the thumb on F, the fingers are %v", got)
	}
}

func TestPlacesFindsTheNotesOfAChordInAnyOrder(t *testing.T) {
	song := march.song()
	chord := slices.Clone(song.Parts[1].Notes[1:4])
	slices.Reverse(chord)
	var got []Place
	for place := range Places(song, append(chord, chart.Note{Time: 600 * ms, Pitch: 1})) {
		got = append(got, place)
	}
	if want := []Place{{1, 3}, {1, 2}, {1, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
