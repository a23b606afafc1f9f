package chart_test

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestASongsIDComesFromItsNotesAlone(t *testing.T) {
	tune, bass := sketch.Line(time.Second, 60, 62, 64), sketch.Line(time.Second, 36, 43)
	song, reordered := sketch.Song(tune, bass), sketch.Song(bass, tune)
	reordered.Title = "Another name"
	if reordered.ID() != song.ID() {
		t.Error("a new title and track order changed the id")
	}
	written := func(lane int) *chart.Song {
		return &chart.Song{Charts: []chart.Authored{{Chart: chart.Chart{Lanes: 4, Notes: []chart.LaneNote{{Lane: lane}}}}}}
	}
	seen := map[chart.Hash]bool{}
	otherTune := sketch.Line(time.Second, 62, 60, 64)
	songs := []*chart.Song{song, sketch.Song(tune), sketch.Song(tune, bass, bass), sketch.Song(otherTune, bass), written(0), written(1)}
	for i, other := range songs {
		if seen[other.ID()] {
			t.Errorf("song %d has the id of an earlier one", i)
		}
		seen[other.ID()] = true
	}
	if got := song.ID().String(); got != "3fe537e9b4c86e2d" {
		t.Errorf("the id has changed to %s, so players would lose their scores", got)
	}
}

func TestHashesAreThoseThatProfilesHold(t *testing.T) {
	drums := chart.Song{Parts: []chart.Part{{Drums: true, Notes: []chart.Note{{Time: time.Second, Pitch: 36}}}}}
	if got := drums.ID().String(); got != "341e397858023e79" {
		t.Errorf("the id of a song of drums has changed to %s", got)
	}
	hold := chart.LaneNote{Time: time.Second, Length: 2 * time.Second, Lane: 3}
	c := chart.Chart{Lanes: 4, UntimedReleases: true, Notes: []chart.LaneNote{hold}}
	if got := c.Hash().String(); got != "e756ee6ca8e8b7ba" {
		t.Errorf("the hash of a chart has changed to %s", got)
	}
}
