package session_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
)

var bothModifiers = session.Modifiers{Shuffle: 7, NoHolds: true}

func TestModifiersLastThroughEveryChangeOfASessionAndCanBeTakenOff(t *testing.T) {
	written := must.Get(session.Open("arirang", library.Choice{}))(t)
	want := written.Chart.Shuffled(7).WithoutHolds().Hash()
	s := written.Modified(session.Modifiers{Shuffle: 3}).Modified(bothModifiers)
	for name, changed := range map[string]session.Session{
		"fitted":     session.Player{}.Fit(s),
		"transposed": must.Get(s.Transposed(2))(t),
		"corrected":  must.Get(s.Corrected(chart.Corrections{}))(t),
	} {
		if changed.Chart.Hash() != want || changed.Modifiers() != bothModifiers {
			t.Errorf("the %s session has other notes, under %+v", name, changed.Modifiers())
		}
		if changed.Modified(session.Modifiers{}).Chart.Hash() != written.Chart.Hash() {
			t.Errorf("the %s session does not go back to the written chart", name)
		}
	}
}

func TestAReplayKeepsItsSeedAndIsNotShuffledAgain(t *testing.T) {
	s := must.Get(session.Open("arirang", library.Choice{}))(t).Modified(bothModifiers)
	replay := must.Get(judge.DecodeReplay(must.Get(s.Autoplay().Replay().Encode())(t)))(t)
	must.Do(t, replay.Verify())
	watched := session.OfReplay(replay, s.Song).Modified(session.Modifiers{Shuffle: 9})
	watched = must.Get(watched.Transposed(1))(t)
	if watched.Modifiers() != bothModifiers || watched.Chart.Hash() != s.Chart.Hash() {
		t.Errorf("the replay has other notes, under %+v", watched.Modifiers())
	}
}

func TestStepsOfSpeedLandOnTheNumbersThatAreTyped(t *testing.T) {
	for _, step := range []struct {
		from  float64
		steps int
		want  float64
	}{{1, 3, 1.15}, {1.15, -9, 0.7}, {1.01, 1, 1.05}, {2, 1, 2}, {0.25, -1, 0.25}} {
		if got := session.StepSpeed(step.from, step.steps); got != step.want {
			t.Errorf("%d steps from %v come to %v", step.steps, step.from, got)
		}
	}
}

// climb returns a session and each harder one after it.
func climb(t *testing.T, s session.Session) []session.Session {
	t.Helper()
	ladder := []session.Session{s}
	for {
		harder, err := ladder[len(ladder)-1].Harder()
		if errors.Is(err, session.ErrNoHarder) {
			return ladder
		}
		must.Do(t, err)
		ladder = append(ladder, harder)
	}
}

func TestHarderClimbsInSmallStepsAndIsPlayedInTheSameWay(t *testing.T) {
	s := must.Get(session.Open("arirang", library.Choice{Level: chart.Hard}))(t)
	s = must.Get(s.Transposed(2))(t).Modified(bothModifiers)
	s.Speed = 1.1
	ladder := climb(t, s)
	written := func(s session.Session) float64 { return arrange.Rating(s.Modified(session.Modifiers{}).Chart) }
	for i, harder := range ladder[1:] {
		if rise := written(harder) - written(ladder[i]); rise < 0.09 || rise > 0.75 {
			t.Errorf("level %s is %.2f above %s", harder.Chart.Level, rise, ladder[i].Chart.Level)
		}
		if harder.Speed != 1.1 || harder.Modifiers() != bothModifiers || harder.Song.Transposition != 2 {
			t.Errorf("level %s is played at %v, with %+v, in %+d", harder.Chart.Level, harder.Speed, harder.Modifiers(), harder.Song.Transposition)
		}
	}
	if len(ladder) < 3 {
		t.Errorf("there are only %d steps", len(ladder)-1)
	}
}

func TestHarderTakesTheNextLevelOfAnAuthoredPartAndOfPianoLanes(t *testing.T) {
	song := sketch.Song(sketch.Line(time.Second, 60, 62, 64, 65))
	song.Imported = []chart.Part{{ID: "map", Authored: true}}
	for level, count := range map[chart.Level]int{"calm": 4, "busy": 16, "wild": 64} {
		c := chart.Chart{Part: "map", Lanes: 4, Level: level}
		for i := range count {
			c.Notes = append(c.Notes, chart.LaneNote{Time: 4 * time.Second * time.Duration(i) / time.Duration(count), Lane: i % 4})
		}
		song.AddChart(chart.Authored{Chart: c})
	}
	authored := climb(t, must.Get(session.New(song, library.Choice{Level: "calm"}))(t))
	if len(authored) != 3 || authored[1].Chart.Level != "busy" {
		t.Errorf("%d authored levels end with %s", len(authored), authored[len(authored)-1].Chart.Level)
	}

	piano := climb(t, must.Get(session.Open("greensleeves", library.Choice{Lanes: chart.PianoLanes, Level: chart.Easy}))(t))
	whole := must.Get(session.Open("greensleeves", library.Choice{Lanes: chart.PianoLanes}))(t)
	if last := piano[len(piano)-1].Chart; len(piano) < 2 || len(last.Notes) != len(whole.Chart.Notes) {
		t.Errorf("%d piano levels end with %s", len(piano), last.Level)
	}
}

func TestAShuffledReplayFindsEachKeySoundInItsNotesLane(t *testing.T) {
	song := sketch.Song(sketch.Line(time.Second, 60))
	song.Imported = []chart.Part{{ID: "map", Authored: true}}
	sounds := &chart.KeySounds{Sounds: []chart.KeySound{{Lane: 0, Volume: 1}}}
	song.AddChart(chart.Authored{Chart: chart.Chart{Part: "map", Lanes: 2, Notes: []chart.LaneNote{{Lane: 0}}, KeySounds: sounds}})
	inMemory := must.Get(session.New(song, library.Choice{}))(t).Modified(bothModifiers).Autoplay().Replay()
	fromFile := must.Get(judge.DecodeReplay(must.Get(inMemory.Encode())(t)))(t)
	for _, replay := range []judge.Replay{inMemory, fromFile} {
		c := session.OfReplay(replay, song).Chart
		if heard := song.KeySoundsOf(c).Sounds; c.Notes[0].Lane != 1 || heard[0].Lane != 1 {
			t.Errorf("the notes are %+v, and the sounds %+v", c.Notes, heard)
		}
	}
}
