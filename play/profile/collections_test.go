package profile_test

import (
	"path/filepath"
	"reflect"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/profile"
)

func TestCollectionsKeepTheirOrderThroughRenamingAndTwoCopiesOfTheGame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "profile.db")
	first, second := profile.Open(path), profile.Open(path)
	second.Collections() // it has loaded before the first writes
	first.AddToCollection("b", 9, 3)
	first.AddToCollection("b", 9, 5)
	first.AddToCollection("old", 7, 3, 8)
	first.RemoveFromCollection("old", 8)
	first.RenameCollection(first.Collections()[1], "b")
	second.AddToCollection("a", 1)
	must.Do(t, first.Close())
	must.Do(t, second.Close())

	again := profile.Open(path)
	want := []profile.Collection{{Name: "a", Songs: []chart.Hash{1}}, {Name: "b", Songs: []chart.Hash{9, 3, 5, 7}}}
	if got := again.Collections(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
	must.Do(t, again.Close())
}
