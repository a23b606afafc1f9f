package songs

import (
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

// offersAt returns what For you offers of some entries to a player of a skill: the level of each title.
func offersAt(skill float64, entries ...library.Entry) map[string]chart.Level {
	l := newListing(listingRequest{catalog: songindex.NewCatalog(entries), view: word.ForYouView})
	l.offering.skill = skill
	offers := map[string]chart.Level{}
	for _, i := range l.forYou(time.Time{}) {
		offers[l.Entries[i].Title] += l.offering.choice(&l.Entries[i]).Level
	}
	return offers
}

func TestForYouOffersChartsJustAboveTheSkill(t *testing.T) {
	arranged := func(title string, most float64) library.Entry {
		e := ratedEntry(title, 2, most-1)
		e.Ratings[0].Reach = library.RatingRange{Least: 1.2, Most: most}
		return e
	}
	otherLanes := ratedEntry("Other lanes", 6.4)
	otherLanes.Lanes = 0
	copied := arranged("Busy", 9)
	copied.Path = "copy"
	entries := []library.Entry{
		arranged("Busy", 9), copied, arranged("Calm", 6.2), arranged("Quiet", 4), ratedEntry("Map", 3, 5.9, 6.6, 12), otherLanes,
	}
	for skill, want := range map[float64]map[string]chart.Level{
		0:  {"Busy": "2.4", "Calm": "2.4", "Quiet": "2.4"},
		6:  {"Busy": "6.4", "Calm": "6.2", "Map": chart.Hard},
		20: {"Map": chart.Expert}, // nothing is that hard
	} {
		if got := offersAt(skill, entries...); !maps.Equal(got, want) {
			t.Errorf("at a skill of %v it offers %v, want %v", skill, got, want)
		}
	}
}

func TestOneKeyPlaysTheNextSongForYouAndNeverTheSameTwiceInARow(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Store.Carry(profile.Carried{Lanes: 5, Level: chart.Easy})
	played := must.Get(session.Open("comet", library.Choice{Lanes: 5, Level: "3.5"}))(t)
	played.Autoplay().Save(g.Store)
	skill := g.Store.Skill(5)
	g.Settings.SongView = word.ForYouView
	l := showEntries(g, embeddedEntries()...)
	if last := l.entryAt(len(l.rows) - 1).Title; last != "Comet" {
		t.Errorf("%s is last, and not the song that was just played", last)
	}

	var titles []string
	for _, key := range []input.Key{playNextKeys[0], playNextKeys.Button()} {
		next := l.selected().Title
		g.Tap(key)
		g.ExpectScene("play")
		title := g.Value("title").Text()
		rating, _ := chart.Level(g.Value("level").Text()).Rating()
		if title != next || slices.Contains(titles, title) || g.Value("lanes").Number() != 5 || math.Abs(rating-skill-stretch) > forYouMissing {
			t.Errorf("after %q at a skill of %v, %q was next and it plays %q", titles, skill, next, g.Words())
		}
		titles = append(titles, title)
		g.Pop()
		if settled(g).selection.Selected != 0 {
			t.Errorf("row %d is selected", l.selection.Selected)
		}
	}
}

func TestForYouSaysSoIfNothingMatches(t *testing.T) {
	g := gametest.New(t)
	showEntries(g, embeddedEntries()...)
	g.Type("no such song")
	g.Tap(playNextKeys[0])
	g.ExpectWords("No rated song matches yet")
}

func TestForYouPutsAVeryLongSongLast(t *testing.T) {
	short, long := ratedEntry("Short", 2.4), ratedEntry("Long", 2.4)
	long.Length = 35 * time.Minute
	l := newListing(listingRequest{
		catalog: songindex.NewCatalog([]library.Entry{short, long}), view: word.ForYouView,
		started: map[chart.Hash]time.Time{short.ID: time.Now()},
	})
	if songs := l.groups[0].entries; len(songs) != 2 || l.Entries[songs[1]].Title != "Long" {
		t.Errorf("the order is %v", songs)
	}
}
