package stage

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/session"
)

func TestADrumPartIsArrangedForWhatStrikesItsFirstNote(t *testing.T) {
	beat := sketch.Line(250*time.Millisecond, slices.Repeat([]uint8{36, 42, 42, 42, 38, 42, 42, 49}, 2)...)
	for i := range beat {
		beat[i].Time += 2 * gametest.BarLength
	}
	song := sketch.Song(beat)
	song.Parts[0].Drums = true
	fingers := must.Get(session.New(song, library.Choice{Part: "t1c1", Level: chart.Expert}))(t)
	pads := []input.Key{"drum36", "drum38", "drum42", "drum49"}

	g := gametest.At(t, t.TempDir())
	// playOn strikes the first note that is shown, and then plays all of whichever chart that brings.
	playOn := func(key func(lane int) input.Key) chart.Chart {
		strike := func(n chart.LaneNote) {
			g.RunTo(n.Time)
			g.Handle(input.Event{At: g.Now(), Kind: input.Press, Key: key(n.Lane), Velocity: 80})
			g.Send(input.Release, key(n.Lane))
		}
		Play(g.Game, fingers, nil)
		strike(g.Top().(*playing).session.Chart.Notes[0])
		g.RunFor(100 * time.Millisecond)
		played := g.Top().(*playing).session.Chart
		for _, n := range played.Notes {
			strike(n)
		}
		g.RunFor(5 * time.Second)
		g.ExpectScene("results")
		return played
	}

	onKit := playOn(func(lane int) input.Key { return pads[lane] })
	for _, n := range onKit.Notes {
		if pads[n.Lane] != input.DrumKey(n.Pitch) {
			t.Errorf("on a kit, drum %d is in lane %d", n.Pitch, n.Lane)
		}
	}
	if notice := g.LatestNotice().Key; notice != "notice.drums-for-kit" {
		t.Errorf("the notice is %q", notice)
	}
	onKeys := playOn(gametest.LaneKey)
	if onKeys.Hash() != fingers.Chart.Hash() || onKeys.Hash() == onKit.Hash() {
		t.Errorf("the keys play %s", sketch.Notes(onKeys))
	}

	plays := g.Store.Plays(song.ID())
	if len(plays) != 2 {
		t.Fatalf("%d plays are stored", len(plays))
	}
	for i, player := range []session.Player{{Store: g.Store, Drumming: true}, {Store: g.Store}} {
		if best := player.Best(song.ID(), fingers); best == nil || !best.Played.Equal(plays[i].Played) || best.Accuracy != 1 {
			t.Errorf("play %d is not the best on its chart: %+v", i, best)
		}
		if earlier := player.EarlierBest(song.ID(), player.Fit(fingers)); earlier != nil {
			t.Errorf("play %d has an earlier best", i)
		}
		other := must.Get(g.Store.Replay(plays[1-i]))(t)
		if watched := player.Fit(session.OfReplay(other, song)); watched.Chart.Hash() != other.ChartHash {
			t.Errorf("the replay of play %d has changed its chart", 1-i)
		}
	}
}

func TestPracticeTakesUpADrumKit(t *testing.T) {
	g := gametest.New(t)
	Practise(g.Game, must.Get(session.Open("comet", library.Choice{Part: "t6c10"}))(t))
	g.RunFor(time.Second)
	g.Handle(input.Event{At: g.Now(), Kind: input.Press, Key: "drum38", Velocity: 80})
	g.RunFor(time.Second)
	want := must.Get(session.Open("comet", library.Choice{Part: "t6c10", Kit: true}))(t)
	if got := g.Top().(*practice).session; got.Chart.Hash() != want.Chart.Hash() {
		t.Errorf("it practises %s", sketch.Notes(got.Chart))
	}
}
