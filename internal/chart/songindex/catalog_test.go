package songindex_test

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
)

func titles(c *songindex.Catalog, query string) (found []string) {
	for i, matches := range c.Search(query) {
		if matches {
			found = append(found, c.Entries[i].Title)
		}
	}
	return found
}

func TestSearchIgnoresCaseAccentsAndUnicodeForm(t *testing.T) {
	c := songindex.NewCatalog([]library.Entry{
		{Title: "Für Elise", Artist: "Beethoven", Path: "/home/me/piano/woo59.mid", Folder: "piano"},
		{Title: "Don’t Stop", Artist: "Røyksopp", Path: "/home/me/pop/Cafe\u0301.mid", Folder: "pop"},
		{Title: "아리랑"}, {Title: "Straße"}, {Title: "ΟΔΟΣ"}, {Title: "ガンダム", Romanised: "Gundam"},
	})
	for query, want := range map[string]string{
		"FUR":            "Für Elise",
		"fu\u0308r":      "Für Elise",
		" elise   beet ": "Für Elise",
		"piano/woo":      "Für Elise",
		`piano\woo`:      "Für Elise",
		"ｅｌｉｓｅ":          "Für Elise",
		"dont":           "Don’t Stop",
		"don't royk":     "Don’t Stop",
		"café":           "Don’t Stop",
		"아리라":            "아리랑",
		"\u110b\u1161리":  "아리랑",
		"strasse":        "Straße",
		"οδός":           "ΟΔΟΣ",
		"ｶﾞﾝ":            "ガンダム",
		"gundam":         "ガンダム",
	} {
		if got := titles(c, query); !slices.Equal(got, []string{want}) {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
	for _, query := range []string{"elise stop", "home", "elisebeet", ".*"} {
		if got := titles(c, query); got != nil {
			t.Errorf("%q finds %q", query, got)
		}
	}
}

func TestTitlesAreInTheOrderThatPeopleExpect(t *testing.T) {
	want := []string{"9 lives", "apple", "Étude 2", "etude 007", "Etude 10", "Etude 10b", "Zebra"}
	var entries []library.Entry
	for _, title := range slices.Backward(want) {
		entries = append(entries, library.Entry{Title: title})
	}
	if got := titles(songindex.NewCatalog(entries), ""); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestDifferentMIDISongsDoNotShareATitle(t *testing.T) {
	c := songindex.NewCatalog([]library.Entry{
		{Title: "Suite", ID: 2, Path: "bach/2 Courante.mid"},
		{Title: "SUITE", ID: 9, Path: "bach/1b.mid"},
		{Title: "Suite", ID: 1, Path: "bach/1 Allemande.mid"},
		{Title: "Suite", ID: 3, Path: "Band - Suite"},
		{Title: "01", ID: 4, Path: "bach/fugue/c/01.mid"},
		{Title: "01", ID: 5, Path: "bach/prelude/c/01.mid"},
		{Title: "Tune", ID: 6, Path: "tune.mid"},
		{Title: "Tune", ID: 6, Path: "copy of tune.mid"},
	})
	want := []string{
		"01 (fugue/c)", "01 (prelude/c)", "SUITE", "Suite", "Suite (1 Allemande)", "Suite (2 Courante)", "Tune", "Tune",
	}
	if got := titles(c, ""); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
