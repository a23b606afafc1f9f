package results

import (
	"fmt"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
)

const ms = time.Millisecond

func TestAnEarlyReleaseIsCountedAndOfferedAsADrill(t *testing.T) {
	notes := []chart.LaneNote{{Length: 600 * ms, Lane: 1}}
	for i := range 9 {
		notes = append(notes, chart.LaneNote{Time: time.Duration(i+1) * 200 * ms})
	}
	s := gametest.Session(notes...)
	perfect := judge.Autoplay(s.Chart)
	inputs := append([]judge.Input{perfect[0], {Time: 100 * ms, Kind: judge.Release, Lane: 1}}, perfect[1:]...)

	var drilled *coach.Passage
	actions := Actions{Drill: func(_ play.State, passage *coach.Passage) { drilled = passage }}
	g := gametest.New(t)
	g.Push(New(g.Game, session.Result{Session: s, Judge: judge.Run(s.Chart, s.Rules, inputs)}, nil, actions))
	g.ExpectWords("95.00%", "Released early: 1", "89%")
	g.Tap("1")
	if drilled == nil || !drilled.Has(1) {
		t.Errorf("the drill is of %+v", drilled)
	}
}

// playedEarly returns a play of some notes, each hit 25 ms early and give or take a shake.
func playedEarly(notes int, shake time.Duration) session.Result {
	s := gametest.EveryBeat(notes / 4)
	j := s.NewJudge(-time.Second)
	for i, n := range s.Chart.Notes {
		j.Apply(judge.Input{Time: n.Time - 25*ms + time.Duration(i%3-1)*shake, Kind: judge.Press, Lane: n.Lane})
	}
	j.Finish()
	return session.Result{Session: s, Judge: j}
}

func TestNoOffsetIsOfferedWithoutGoodEvidence(t *testing.T) {
	autoplayed := playedEarly(40, 10*ms)
	autoplayed.Auto = true
	waited := playedEarly(40, 10*ms)
	waited.Wait = true
	for name, result := range map[string]session.Result{
		"few": playedEarly(20, 10*ms), "noisy": playedEarly(40, 70*ms), "autoplayed": autoplayed, "waited": waited,
	} {
		if state := newOffer(nil, result).state; state != "none" {
			t.Errorf("%s hits give the offer %q", name, state)
		}
	}
}

func TestTheOfferCanBeTakenOnce(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	result := playedEarly(40, 10*ms)
	g.Push(New(g.Game, result, nil, Actions{}))
	g.Tap(deviceOffsetKey, deviceOffsetKey, songOffsetKey)
	own := g.Store.Preferences(result.Song.ID()).Offset
	if g.Settings.SoundOffsetMS != -25 || g.Settings.PictureOffsetMS != -25 || own != 0 {
		t.Errorf("the offsets are %d and %d ms, and the song's own is %v", g.Settings.SoundOffsetMS, g.Settings.PictureOffsetMS, own)
	}
}

func ExampleNew() {
	game := play.New(play.Config{})
	result := gametest.EveryBeat(1).Autoplay()
	game.Push(New(game, result, nil, Actions{Retry: func(play.State) { fmt.Println("again") }}))
	game.Handle(input.Event{Kind: input.Press, Key: "r"})
	// Output: again
}

func TestTheRatingFollowsTheSpeed(t *testing.T) {
	g := gametest.New(t)
	var ratings []float64
	for _, speed := range []float64{0.5, 1, 2} {
		s := gametest.EveryBeat(8)
		s.Speed = speed
		g.Push(New(g.Game, s.Autoplay(), nil, Actions{}))
		ratings = append(ratings, g.Value("rating").Number())
	}
	if ratings[0] >= ratings[1] || ratings[1] >= ratings[2] {
		t.Errorf("the ratings are %v", ratings)
	}
}
