package arrange

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func pitchesBy(notes []chart.LaneNote, hand chart.Hand) (pitches []int) {
	for _, n := range notes {
		if n.Hand == hand {
			pitches = append(pitches, n.Lane)
		}
	}
	return pitches
}

func TestOneHandIsAskedForAndTheOtherGiven(t *testing.T) {
	piece := PieceOf(sketch.Song(sketch.Line(30*ms, 72, 74, 76, 77), sketch.Line(60*ms, 48, 43)), Assignment{})
	both, left := piece.Chart(piece.Parts()[0].Part(), chart.Expert), piece.Chart(piece.Parts()[2].Part(), chart.Expert)
	upper, lower := pitchesBy(both.Notes, chart.RightHand), pitchesBy(both.Notes, chart.LeftHand)
	if !slices.Equal(upper, []int{72, 74, 76, 77}) || !slices.Equal(lower, []int{48, 43}) || both.Given != nil {
		t.Errorf("both hands play %v", both)
	}
	if len(left.Notes) != 2 || !slices.Equal(pitchesBy(left.Given, chart.RightHand), []int{72, 74, 76, 77}) {
		t.Errorf("the left hand plays %v", left)
	}
}

func TestDuplicatesAreOnePressAndOverlapsEndAtTheNext(t *testing.T) {
	song := sketch.Song([]chart.Note{
		{Length: 100 * ms, Pitch: 60},
		{Time: 10 * ms, Length: 2 * time.Second, Pitch: 60},
		{Time: time.Second, Length: 200 * ms, Pitch: 60},
	})
	got := PieceOf(song, Assignment{}).Chart(song.Parts[0], chart.Expert).Notes
	if len(got) != 2 || got[0].Length != time.Second || got[1].Time != time.Second || got[1].Length != 0 || got[1].Sounds != 200*ms {
		t.Errorf("got %+v", got)
	}
}

func TestPartsGoToTheHandsThatTheyAreAssigned(t *testing.T) {
	song := sketch.Song(sketch.Line(time.Second, 72), sketch.Line(time.Second, 48), sketch.Line(time.Second, 60))
	crossed := Assignment{Right: []string{"t2c2"}, Left: []string{"t1c1"}}
	piece := PieceOf(song, crossed)
	c := piece.Chart(piece.Parts()[0].Part(), chart.Expert)
	got := slices.Concat(pitchesBy(c.Notes, chart.RightHand), pitchesBy(c.Notes, chart.LeftHand), pitchesBy(c.Given, chart.NoHand))
	if !slices.Equal(got, []int{48, 72, 60}) || !piece.Assignment().Equal(crossed) {
		t.Errorf("right, left and accompaniment are %v, assigned %v", got, piece.Assignment())
	}
}

func TestALevelGivesWhatItLeavesOut(t *testing.T) {
	tune, third := slices.Repeat([]uint8{76, 77, 79, 81}, 16), slices.Repeat([]uint8{72, 74, 76, 77}, 16)
	song := sketch.Song(sketch.Line(125*ms, tune...), sketch.Line(125*ms, third...), sketch.Line(time.Second, 48, 43, 45, 41))
	piece := PieceOf(song, Assignment{Right: []string{"t1c1", "t2c2"}, Left: []string{"t3c3"}})
	fewer := 0
	for _, level := range chart.Levels {
		c := piece.Chart(piece.Parts()[0].Part(), level)
		if len(c.Notes) <= fewer || len(c.Notes)+len(c.Given) != song.NoteCount() {
			t.Errorf("%s asks for %d and gives %d of %d", level, len(c.Notes), len(c.Given), song.NoteCount())
		}
		fewer = len(c.Notes)
	}
}

func TestAPileOfNotesOnOneTickIsOnePressOfEachKey(t *testing.T) {
	pile := make([]chart.Note, 20_000)
	for i := range pile {
		pile[i] = chart.Note{Length: time.Duration(i), Pitch: uint8(21 + i%88), Velocity: 100}
	}
	piece := PieceOf(sketch.Song(pile), Assignment{})
	c := piece.Chart(piece.Parts()[0].Part(), chart.Expert)
	if left := pitchesBy(c.Notes, chart.LeftHand); len(c.Notes) != 88 || len(left) != 39 {
		t.Errorf("%d presses, of which the left hand has %v", len(c.Notes), left)
	}
}

func TestAHugePieceAndItsListOfPartsCopyNoNotes(t *testing.T) {
	const notes, noteBytes = 300_000, 32
	line := func(pitch uint8) []chart.Note { return sketch.Line(50*ms, slices.Repeat([]uint8{pitch}, notes/3)...) }
	song := sketch.Song(line(40), line(64), line(72))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	parts := PieceOf(song, Assignment{}).Parts()
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; len(parts) != 3 || used > notes*noteBytes/2 {
		t.Errorf("%d parts took %d bytes", len(parts), used)
	}
}

func TestEachNoteOfASplitPartIsAskedOfTheHandThatHasIt(t *testing.T) {
	tune := sketch.Line(250*ms, 67, 64, 60, 57, 72, 79, 84, 86)
	bass := sketch.Line(250*ms, 36, 43, 36, 43, 48, 55, 60, 64)
	piece := PieceOf(sketch.Song(sketch.Song(tune, bass).Notes()), Assignment{})
	c := piece.Chart(piece.Parts()[0].Part(), chart.Expert)
	if left := pitchesBy(c.Notes, chart.LeftHand); !slices.Equal(left, []int{36, 43, 36, 43, 48, 55, 60, 64}) {
		t.Errorf("the left hand plays %v", left)
	}
}

func BenchmarkPianoChartOfOneTick(b *testing.B) {
	pile := make([]chart.Note, 200_000)
	for i := range pile {
		pile[i] = chart.Note{Length: time.Duration(i), Pitch: uint8(21 + i%88), Velocity: 100}
	}
	piece := PieceOf(sketch.Song(pile), Assignment{})
	for b.Loop() {
		piece.Chart(piece.Parts()[0].Part(), chart.Expert)
	}
}

func TestEasyKeepsTheOuterNoteOfEachHandsChord(t *testing.T) {
	chord := func(low, high uint8) []chart.Note { return []chart.Note{{Pitch: low}, {Pitch: high}} }
	piece := PieceOf(sketch.Song(chord(72, 76), chord(48, 55)), Assignment{})
	c := piece.Chart(piece.Parts()[0].Part(), chart.Easy)
	if len(c.Notes) != 2 || c.Notes[0].Lane != 48 || c.Notes[1].Lane != 76 {
		t.Errorf("got %v", c.Notes)
	}
}
