package session_test

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
)

func TestTransposedLanesArePressedAsBeforeAndStandForTheNewNotes(t *testing.T) {
	s := must.Get(session.Open("comet", library.Choice{Level: chart.Expert}))(t)
	moved := must.Get(s.Transposed(-5))(t)
	if moved.Chart.Hash() != s.Chart.Hash() {
		t.Error("the chart has changed")
	}
	for i, key := range moved.Chart.Notes {
		want := s.Chart.Notes[i].Pitch
		if !s.Song.Parts[key.Part].Drums {
			want -= 5
		}
		if _, found := moved.Song.NoteOf(key); !found || key.Pitch != want {
			t.Fatalf("key %d is %+v, want pitch %d", i, key, want)
		}
	}
}

func TestATransposedPianoChartKeepsItsHandsThroughACorrectionAndAReplay(t *testing.T) {
	s := must.Get(session.Open("greensleeves", library.Choice{Part: "left", Lanes: chart.PianoLanes}))(t)
	moved := must.Get(s.Transposed(7))(t)
	isAFifthUp := func(a, b chart.LaneNote) bool { return a.Time == b.Time && a.Hand == b.Hand && b.Lane == a.Lane+7 }
	corrected := must.Get(moved.Corrected(chart.Corrections{Shift: 1}))(t)
	replay := must.Get(judge.DecodeReplay(must.Get(moved.Autoplay().Replay().Encode())(t)))(t)
	replayed := session.OfReplay(replay, s.Song)
	for name, other := range map[string]session.Session{"transposed": moved, "corrected": corrected, "replayed": replayed} {
		if !slices.EqualFunc(s.Chart.Notes, other.Chart.Notes, isAFifthUp) || other.Part.Notes[0].Pitch != s.Part.Notes[0].Pitch+7 {
			t.Errorf("the %s session is not the left hand, a fifth up", name)
		}
	}
	if err := replay.Verify(); err != nil || replay.Song != s.Song.ID() || replayed.Song.Transposition != 7 {
		t.Errorf("the replay is of song %v at %+d: %v", replay.Song, replayed.Song.Transposition, err)
	}
}
