package arrange

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// bothHands returns a level of a piece whose right hand and left hand each have a part.
func bothHands(right, left []chart.Note, level chart.Level) chart.Chart {
	piece := PieceOf(sketch.Song(right, left), Assignment{Right: []string{"t1c1"}, Left: []string{"t2c2"}})
	return piece.Chart(piece.Parts()[0].Part(), level)
}

func TestLevelsKeepARunAndThinTheAlbertiBassUnderIt(t *testing.T) {
	run := slices.Repeat([]uint8{72, 74, 76, 77, 79, 81, 83, 84, 86, 84, 83, 81, 79, 77, 76, 74}, 4)
	alberti := slices.Repeat([]uint8{48, 55, 52, 55}, 16)
	easier := 0.0
	for level, figure := range [][]int{{48}, {48, 48}, {48, 52, 48, 52}, {48, 55, 52, 55, 48, 55, 52, 55}} {
		c := bothHands(sketch.Line(125*ms, run...), sketch.Line(125*ms, alberti...), chart.Levels[level])
		if right := pitchesBy(c.Notes, chart.RightHand); len(right) != len(run) {
			t.Errorf("%s has %d notes of the tune", c.Level, len(right))
		}
		if left := pitchesBy(c.Notes, chart.LeftHand); !slices.Equal(left, slices.Repeat(figure, 8)) {
			t.Errorf("at %s the left hand plays %v", c.Level, left)
		}
		if Rating(c) <= easier {
			t.Errorf("%s is rated %v, after %v", c.Level, Rating(c), easier)
		}
		easier = Rating(c)
	}
}

func TestATuneThatPassesBetweenTheHandsIsKeptWhole(t *testing.T) {
	tune := sketch.Line(250*ms, 64, 62, 60, 59, 57, 55, 57, 59, 60, 62, 64, 65, 64, 59, 57, 60)
	right := slices.DeleteFunc(slices.Clone(tune), func(n chart.Note) bool { return n.Pitch < 60 })
	left := slices.DeleteFunc(slices.Clone(tune), func(n chart.Note) bool { return n.Pitch >= 60 })
	if easy := bothHands(right, left, chart.Easy); len(easy.Notes) != len(tune) {
		t.Errorf("easy leaves out %v", easy.Given)
	}
}

func TestAChordGrowsFromItsBassWithinTheHandsReach(t *testing.T) {
	var chord []chart.Note
	for _, pitch := range []uint8{36, 43, 48, 52} {
		chord = append(chord, sketch.Line(time.Second, pitch)...)
	}
	for level, want := range [][]int{{36}, {36, 43}, {36, 43, 48}, {36, 43, 48, 52}} {
		c := bothHands(sketch.Line(time.Second, 72), chord, chart.Levels[level])
		if left := pitchesBy(c.Notes, chart.LeftHand); !slices.Equal(left, want) {
			t.Errorf("at %s the left hand plays %v", c.Level, left)
		}
	}
}
