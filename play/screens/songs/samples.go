package songs

import (
	"context"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

// This package's rows in the table of screens.
var (
	ListScreen   = sample.Screen{Blank: &list{}, Show: sampleList}
	MenuScreen   = sample.Screen{Blank: &listMenu{}, Show: sampleMenu}
	SetupScreen  = sample.Screen{Blank: &setup{}, Show: sampleSetup}
	ScoresScreen = sample.Screen{Blank: &scores{}, Show: sampleScores}
)

// sampleList shows the embedded songs. The session's song is a favourite, and all but its hardest level have been played.
// Some of the others have lamps too.
func sampleList(g *play.Game, s session.Session) {
	best := sampleBest(s)
	l := newList(g, library.EmbeddedEntries())
	summary := func(accuracy, rating float64, lamp profile.Lamp) profile.Summary {
		return profile.Summary{Ranked: true, Best: accuracy, Rating: rating, Lamps: map[int]profile.Lamp{s.Chart.Lanes: lamp}}
	}
	favourite := summary(best.Accuracy, arrange.Rating(s.Chart), profile.Cleared)
	favourite.Favourite = true
	l.listing.summaries = map[chart.Hash]profile.Summary{
		l.listing.Entries[1].ID: summary(1, 3.3, profile.AllPerfect),
		l.listing.Entries[3].ID: summary(0.94, 5.8, profile.FullCombo),
		best.Song:               favourite,
	}
	l.fillRows(s.Song.Origin.Path)
	g.Push(l)

	d := sampleDetails(g, s)
	for i := range len(d.byLevel) - 1 {
		d.byLevel[i].best = best
		d.byLevel[i].mastery = 1 - float64(i)/3
	}
	l.highlight.entry = *l.selected()
	l.highlight.offering = l.listing.offering
	l.highlight.show(d)
}

func sampleMenu(g *play.Game, _ session.Session) {
	l := newList(g, library.EmbeddedEntries())
	l.filter.Rating = songindex.Bounds{Least: 5, Most: 6}
	l.listing = newListing(l.request())
	l.fillRows("")
	g.Push(l)
	l.openMenu((*listMenu).turnToFilter)
}

func sampleSetup(g *play.Game, s session.Session) {
	screen := newSetup(g, sampleDetails(g, s), stage.PlayerOf(g))
	screen.chosen.stats.best = sampleBest(s)
	screen.chosen.stats.mastery = 0.6
	screen.push()
}

func sampleScores(g *play.Game, s session.Session) {
	g.Push(newScores(g, s, stage.PlayerOf(g), sample.Plays(s)))
}

func sampleDetails(g *play.Game, s session.Session) details {
	d, _ := detailsOf(context.Background(), s.Song, stage.PlayerOf(g), library.Choice{}) // it fails only for a song with no notes
	return d
}

func sampleBest(s session.Session) *profile.Play {
	return &profile.Play{Record: sample.Result(s).Replay().Record}
}
