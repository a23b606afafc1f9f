package arrange_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func ids(song *chart.Song) (ids []string) {
	for _, part := range arrange.Parts(song) {
		ids = append(ids, part.ID)
	}
	return ids
}

func handsOf(song *chart.Song) (right, left []chart.Note) {
	piece := arrange.PieceOf(song, arrange.Assignment{})
	return piece.Notes(chart.RightHand), piece.Notes(chart.LeftHand)
}

func pitchesOf(notes []chart.Note) (pitches []uint8) {
	for _, n := range notes {
		pitches = append(pitches, n.Pitch)
	}
	return pitches
}

func TestOnlyPianoMusicIsOfferedByHand(t *testing.T) {
	song := sketch.Song(bassLine(4), sketch.Line(500*ms, wander(16)...), bassLine(1))
	byHand := []string{"band", "lead", "right", "left", "both"}
	song.Parts[2].Drums = true
	check := func(what string, want []string) {
		t.Helper()
		right, left := handsOf(song)
		handsMatch := slices.Equal(right, song.Parts[1].Notes) && slices.Equal(left, song.Parts[0].Notes)
		if got := ids(song); !slices.Equal(got, want) || !handsMatch {
			t.Errorf("%s: parts %v, right %v, left %v", what, got, pitchesOf(right), pitchesOf(left))
		}
	}
	check("two staves", byHand)
	guitar := &song.Parts[2]
	guitar.Drums = false
	guitar.Program = 24
	guitar.Notes[0].Pitch = 50
	check("a band", byHand[:2])
	song.Parts[0].Name, song.Parts[1].Name = "Solo-Left", "Piano RH"
	check("a band with a part for each hand", byHand)
}

func TestOneTrackIsSplitBySpanAndContinuity(t *testing.T) {
	for name, c := range map[string]struct{ right, left []uint8 }{
		"a tune that dips below middle C": {[]uint8{67, 64, 62, 60, 59, 57, 59, 60}, []uint8{36, 43, 36, 43, 36, 43, 36, 43}},
		"both hands high":                 {[]uint8{84, 86, 88, 89, 88, 86, 84, 83}, []uint8{60, 64, 67, 64, 60, 64, 67, 64}},
	} {
		right, left := handsOf(sketch.Song(together(sketch.Line(250*ms, c.right...), sketch.Line(250*ms, c.left...))))
		if !slices.Equal(pitchesOf(right), c.right) || !slices.Equal(pitchesOf(left), c.left) {
			t.Errorf("%s: right %v, left %v", name, pitchesOf(right), pitchesOf(left))
		}
	}
}

func TestAStaveWhoseVoicesHaveChannelsOfTheirOwnIsOneHand(t *testing.T) {
	tune := sketch.Line(500*ms, 72, 74, 76, 77)
	tenor := sketch.Line(500*ms, 55, 64, 67, 69)
	bass := sketch.Line(time.Second, 43, 43)
	song := sketch.Song(tune, tenor, bass)
	song.Parts[0].Track, song.Parts[1].Track, song.Parts[2].Track = 2, 3, 3
	if right, left := handsOf(song); len(right) != 4 || len(left) != 6 {
		t.Errorf("right %v, left %v", pitchesOf(right), pitchesOf(left))
	}
	song.Parts[1].TrackName, song.Parts[2].TrackName, song.Parts[0].TrackName = "Right", "Right", "Left"
	if right, left := handsOf(song); len(right) != 6 || len(left) != 4 {
		t.Errorf("by the tracks' names: right %v, left %v", pitchesOf(right), pitchesOf(left))
	}
}
