package songs

import (
	"math"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/input"
)

// shortTune returns a song of one busy bar.
func shortTune() *chart.Song {
	return sketch.Song(sketch.Line(125*time.Millisecond, 60, 65, 62, 67, 64, 69, 65, 71, 67, 72, 65, 69, 64, 67, 62, 60))
}

// playThrough plays the chosen chart without a press, and stops at the results.
func playThrough(g *gametest.Game) {
	g.Click("Play")
	g.RunFor(6 * time.Second)
	g.ExpectScene("results")
}

func TestEachSpeedHasItsOwnRatingAndBestAndIsRemembered(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := setUp(t, g, shortTune())
	written := g.Value("rating").Number()
	slider := s.shownRating()
	g.Click("Speed")
	g.Tap(input.Right, input.Right)
	g.ExpectWords("115%")
	if rating := g.Value("rating").Number(); rating <= written || s.shownRating() != slider {
		t.Errorf("the rating has gone from %v to %v, and the slider from %v to %v", written, rating, slider, s.shownRating())
	}
	length := g.Value("length-at-speed").Number() / g.Value("length").Number()
	if tempo := g.Value("bpm-at-speed").Number(); math.Round(tempo) != 138 || math.Round(100*length) != 87 {
		t.Errorf("set-up has a tempo of %v, and %v of the length", tempo, length)
	}
	playThrough(g)
	g.ExpectWords("115% speed")
	g.Quit()

	setUp(t, g, shortTune())
	if !g.Value("best").Present() || g.Store.Preferences(s.song).Level != "" {
		t.Errorf("set-up says %q, with the preferences %+v", g.Words(), g.Store.Preferences(s.song))
	}
	g.Click("Speed")
	if g.Value("best").Present() {
		t.Error("120% has the best of 115%")
	}
}

func TestModifiersAreChosenOnTheirPageAndStoredWithTheScore(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := setUp(t, g, shortTune())
	g.Click("Modifiers")
	g.Tap(input.Enter, input.Down, input.Enter, input.Escape)
	g.ExpectWords("2 on")
	for range 3 {
		playThrough(g)
		g.Tap(input.Enter)
	}
	seeds := map[uint32]bool{}
	for _, played := range g.Store.Plays(s.song) {
		seeds[played.Shuffle] = true
		if !played.NoHolds {
			t.Errorf("the play is stored as %+v", played.Record)
		}
	}
	if len(seeds) < 2 || seeds[0] {
		t.Errorf("three plays had the seeds %v", seeds)
	}
}

func TestSetUpTakesUpTheStepsThatWereTakenInTheResults(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := setUp(t, g, shortTune())
	before := s.shownRating()
	playThrough(g)
	for _, step := range []string{"Harder", "Faster"} {
		g.Click(step)
		g.RunFor(6 * time.Second)
	}
	g.Tap(input.Enter)
	g.ExpectWords("105%", "Custom")
	if s.shownRating() <= before || !g.Value("best").Present() {
		t.Errorf("from a rating of %v, set-up has come to say %q", before, g.Words())
	}
}
