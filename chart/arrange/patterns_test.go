package arrange_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// largeChords returns the percent of a chart's rows that have three keys or more.
func largeChords(c chart.Chart) int {
	rows := slices.Collect(c.Rows())
	all := len(rows)
	return 100 * len(slices.DeleteFunc(rows, func(row []chart.LaneNote) bool { return len(row) < 3 })) / all
}

func TestLargeChordsAreAccentsExceptInAClimax(t *testing.T) {
	const bars = 20
	tune := sketch.Line(eighth, wander(8*bars)...)
	notes := slices.Clone(tune)
	for _, pitch := range []uint8{36, 43, 48} {
		notes = together(notes, sketch.Line(eighth, slices.Repeat([]uint8{pitch}, len(tune))...))
	}
	climax := chart.Span{From: 16 * bar, To: bars * bar}
	for i := range notes {
		notes[i].Velocity = uint8(70 + notes[i].Time/bar)
		if notes[i].Time >= climax.From {
			notes[i].Velocity = 120
		}
	}
	c := bandArranger(sketch.Song(notes), 4).Levels()[expert]
	opening := largeChords(c.Within(chart.Span{To: 8 * bar}))
	if fullest := largeChords(c.Within(climax)); opening == 0 || opening > 25 || fullest < 2*opening {
		t.Errorf("%d%% of the opening's rows are large chords, and %d%% of the climax's", opening, fullest)
	}
}

func TestEasyHoldsALongNoteToItsEnd(t *testing.T) {
	c := bandArranger(bandSong(16), 4).Levels()[easy]
	for _, first := range []time.Duration{3, 7, 11} {
		held := notesOfPart(c.Within(chart.Span{From: first * bar, To: (first + 1) * bar}), tunePart)[0]
		if held.Length < 6*eighth {
			t.Errorf("the note at %v is held for %v", held.Time, held.Length)
		}
	}
}

func TestALongBassNoteIsHeldUnderTheTuneFromHardUp(t *testing.T) {
	chords := sketch.Line(2*eighth, slices.Repeat([]uint8{55}, 32)...)
	song := sketch.Song(sketch.Line(eighth, wander(64)...), sketch.Line(bar, 36, 41, 43, 38, 36, 41, 43, 36), chords)
	song.Parts[tunePart].Program = 73
	song.Parts[bassPart].Program = 33
	for level, c := range bandArranger(song, 7).Levels() {
		holds := slices.DeleteFunc(notesOfPart(c, bassPart), func(n chart.LaneNote) bool { return n.Length < 2*eighth })
		if level < hard && len(holds) > 0 || level >= hard && len(holds) < 6 {
			t.Errorf("%s holds %d of 8 bass notes", c.Level, len(holds))
		}
	}
}

func TestARolledChordIsOneRow(t *testing.T) {
	const beats = 32
	tune := from(time.Second, sketch.Line(2*eighth, wander(beats)...))
	bass := from(time.Second-70*ms, sketch.Line(2*eighth, slices.Repeat([]uint8{36, 43}, beats/2)...))
	song := sketch.Song(tune, bass)
	song.Parts[tunePart].Program = 73
	song.Parts[bassPart].Program = 33
	c := bandArranger(song, 4).Levels()[expert]
	if rows := len(slices.Collect(c.Rows())); rows != beats || len(notesOfPart(c, tunePart)) != beats {
		t.Errorf("%d rows, of which %d are the tune's", rows, len(notesOfPart(c, tunePart)))
	}
}
