package view_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

const ms = time.Millisecond

// stage shows a chart in a song of two beats a second, with a second from the far end to the line.
type stage struct {
	view.Performance
	conductor *perform.Conductor
	performer *perform.Performer
}

func newStage(c chart.Chart, change func(*session.Session)) *stage {
	c.Lanes = 4
	s := session.OfChart(&chart.Song{Grid: chart.NewGrid(480, nil, nil), Length: c.Duration()}, chart.Part{}, c)
	if change != nil {
		change(&s)
	}
	transport := audio.NewTransport()
	conductor := perform.NewConductor(transport, &audio.Offline{Streamer: transport})
	conductor.SetSpeed(s.Speed)
	conductor.Seek(-time.Second)
	return &stage{conductor: conductor, performer: perform.NewPerformer(conductor, s)}
}

func autoplay(s *session.Session) { s.Auto = true }

// at returns the notes on screen at a song time, each as its lane and its places.
func (s *stage) at(t time.Duration) string {
	s.conductor.Seek(t)
	s.Update(s.performer, 0)
	var notes []string
	for _, n := range s.Field.Notes {
		note := fmt.Sprintf("%d@%.3g", n.Lane, n.Head)
		if n.Hold {
			note += fmt.Sprintf("..%.3g", n.Tail)
		}
		notes = append(notes, note)
	}
	return strings.Join(notes, " ")
}

func rates(changes ...chart.ScrollChange) chart.Scroll { return chart.Scroll{Changes: changes} }

func TestScrollChangesPlaceTheNotes(t *testing.T) {
	notes := []chart.LaneNote{{Time: 250 * ms}, {Time: 500 * ms, Length: 500 * ms, Lane: 1}, {Time: 2 * time.Second, Lane: 2}, {Time: time.Minute, Lane: 3}}
	const steady = "0@0.25 1@0.5..1"
	for story, c := range map[string]struct {
		scroll chart.Scroll
		want   string
	}{
		"steady":            {chart.Scroll{}, steady},
		"twice as fast":     {rates(chart.ScrollChange{Rate: 2}), "0@0.5 1@1..1.1"},
		"very fast":         {rates(chart.ScrollChange{Rate: 1e6}), ""},
		"very slow":         {rates(chart.ScrollChange{Rate: 0.01}), "0@0.0025 1@0.005..0.01 2@0.02 3@0.6"},
		"a stop in a hold":  {rates(chart.ScrollChange{Time: 750 * ms}, chart.ScrollChange{Time: 1750 * ms, Rate: 1}), "0@0.25 1@0.5..0.75 2@1"},
		"a jump in a hold":  {rates(chart.ScrollChange{Time: 750 * ms, Rate: 1, Jump: time.Hour}), "0@0.25 1@0.5..1.1"},
		"backwards":         {rates(chart.ScrollChange{Time: time.Second, Rate: -1.25}), "2@-0.25 0@0.25 1@0.5..1"},
		"far away and back": {rates(chart.ScrollChange{Time: time.Second, Rate: 1000}, chart.ScrollChange{Time: 30500 * ms, Rate: -1000}), steady + " 3@1"},
		"zoomed out":        {chart.Scroll{Zooms: []chart.ScrollZoom{{Time: -time.Second, Over: 2 * time.Second}}}, "0@0.125 1@0.25..0.5 2@1"},
		"zoomed to nothing": {chart.Scroll{Zooms: []chart.ScrollZoom{{}}}, "0@0 1@0..0 2@0 3@0"},
	} {
		s := newStage(chart.Chart{Notes: notes, Scroll: c.scroll}, nil)
		if got := s.at(0); got != c.want {
			t.Errorf("%s: got %q, want %q", story, got, c.want)
		}
		s.Motion.Steady = true
		if got := s.at(0); got != steady {
			t.Errorf("%s, turned off: got %q", story, got)
		}
	}
}

func TestBarLinesMoveWithTheNotesAndAnotherSpeedKeepsTheScrollTime(t *testing.T) {
	c := chart.Chart{Notes: []chart.LaneNote{{Time: 2 * time.Second}}, Scroll: rates(chart.ScrollChange{Time: 1500 * ms, Rate: 0.25})}
	s := newStage(c, func(s *session.Session) { s.Speed = 0.5 })
	const wantLines = "[{0.5 false } {0.75 true } {1 false }]"
	if got := s.at(1250 * ms); got != "0@0.75" || fmt.Sprint(s.Field.Lines) != wantLines {
		t.Errorf("the note is %s, and the lines are %v", got, s.Field.Lines)
	}
}

func TestAHeldNoteAndAnAwaitedRowStayAtTheLineHoweverFastTheScroll(t *testing.T) {
	c := chart.Chart{Notes: []chart.LaneNote{{Length: time.Second}}, Scroll: rates(chart.ScrollChange{Rate: 1000})}
	waiting := func(s *session.Session) { s.Wait = true }
	for _, change := range []func(*session.Session){autoplay, waiting} {
		if got := newStage(c, change).at(100 * ms); got != "0@0..1.1" {
			t.Errorf("got %q", got)
		}
	}
}

func TestALoopShowsOnlyItsOwnNotesAtTheScrollOfItsPlace(t *testing.T) {
	c := chart.Chart{
		Notes:   []chart.LaneNote{{Time: time.Second}, {Time: 2 * time.Second, Lane: 1}, {Time: 3 * time.Second, Lane: 2}},
		Hazards: []chart.Hazard{{Time: 2500 * ms}, {Time: 3 * time.Second}},
		Scroll:  rates(chart.ScrollChange{Rate: 0.25}),
	}
	s := newStage(c, func(s *session.Session) { s.Span = chart.Span{From: 2 * time.Second, To: 3 * time.Second} })
	if got := s.at(time.Second); got != "1@0.25 0@0.375" {
		t.Errorf("got %q", got)
	}
}

func TestEveryKindIsShownNearestFirst(t *testing.T) {
	s := newStage(chart.Chart{
		Notes: []chart.LaneNote{
			{Time: 100 * ms, Length: 100 * ms, Kind: chart.Roll}, {Time: 300 * ms, Kind: chart.Lift}, {Time: 500 * ms, Lane: 3, Kind: chart.Open},
		},
		Hazards: []chart.Hazard{
			{Time: 200 * ms, Lane: 1}, {Time: 400 * ms, Length: 100 * ms, Lane: 1, Kind: chart.Fake},
			{Time: 600 * ms, Lane: 1, Kind: chart.FakeMine, Skipped: 100 * ms},
		},
		StarPower: []chart.Span{{From: 300 * ms, To: 301 * ms}},
		Scroll:    rates(chart.ScrollChange{Time: 600 * ms, Rate: 1, Jump: 200 * ms}),
		Scratch:   []int{0},
	}, nil)
	s.Motion.Mirror = true
	if got := s.at(0); got != "3@0.1..0.2 2@0.2 3@0.3 2@0.4..0.5 0@0.5 2@0.7" {
		t.Fatalf("got %q", got)
	}
	for i, want := range []scene.NoteKind{scene.RollKind, scene.MineKind, scene.LiftKind, scene.FakeKind, scene.OpenKind, scene.MineKind} {
		if n := s.Field.Notes[i]; n.Kind != want || n.Starred != (want == scene.LiftKind) {
			t.Errorf("note %d is %+v, want kind %d", i, n, want)
		}
	}
	if lanes := s.Field.Lanes; !lanes[0].Open || lanes[0].Scratch || !lanes[3].Scratch || lanes[3].Open {
		t.Errorf("the lanes are %+v", lanes)
	}
}

// flickering returns a chart with ten notes, ten mines and a hundred scroll changes in each second.
func flickering(length time.Duration) (c chart.Chart) {
	for i := range int(length / (10 * ms)) {
		at := time.Duration(i) * 10 * ms
		c.Scroll.Changes = append(c.Scroll.Changes, chart.ScrollChange{Time: at, Rate: []float64{1, 300, -300, 0, 4}[i%5]})
		if i%10 == 0 {
			c.Notes = append(c.Notes, chart.LaneNote{Time: at})
			c.Hazards = append(c.Hazards, chart.Hazard{Time: at, Lane: 1})
		}
	}
	return c
}

func TestAFrameOfScrollChangesAllocatesNothing(t *testing.T) {
	s := newStage(flickering(time.Minute), nil)
	if s.at(30*time.Second) == "" {
		t.Fatal("nothing is on screen")
	}
	if allocations := testing.AllocsPerRun(10, func() { s.Update(s.performer, 0) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkFrameOfScrollChanges(b *testing.B) {
	for _, length := range []time.Duration{time.Minute, 5 * time.Hour} {
		b.Run(length.String(), func(b *testing.B) {
			s := newStage(flickering(length), nil)
			s.at(length / 2)
			b.ReportAllocs()
			for b.Loop() {
				s.Update(s.performer, 0)
			}
		})
	}
}
