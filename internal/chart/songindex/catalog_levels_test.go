package songindex

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

func TestASearchFindsAnAuthorsNameForALevelButNotTheGamesOwn(t *testing.T) {
	withLevel := func(title string, level chart.Level) library.Entry {
		return library.Entry{Title: title, Ratings: []library.Ratings{{Levels: []library.LevelRating{{Level: level}}}}}
	}
	catalog := NewCatalog([]library.Entry{withLevel("Pack", "Hard Rain"), withLevel("Reel", chart.Hard)})
	if found := catalog.Search("hard"); !slices.Equal(found, []bool{true, false}) {
		t.Errorf("the search finds %v", found)
	}
}
