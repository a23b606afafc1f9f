package export_test

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func score() *chart.Song { return ok(musicxml.Read("a.xml", []byte(sketch.Score), "")) }

func TestAScoreBecomesAMIDIFileOfItsMusicAndItsHands(t *testing.T) {
	song := score()
	back := ok(midi.Read("b.mid", ok(job(song, 4).MIDI()), ""))
	if back.ID() != song.ID() || back.Title != song.Title || back.Artist != song.Artist || len(back.Problems) > 0 {
		t.Errorf("got %q by %q, with the id %v for %v, and %v", back.Title, back.Artist, back.ID(), song.ID(), back.Problems)
	}
	if !slices.Equal(back.Sections, song.Sections) || !slices.Equal(back.KeySignatures, song.KeySignatures) {
		t.Errorf("got the sections %v and the keys %v", back.Sections, back.KeySignatures)
	}
	for bar := 1; bar <= len(song.Score.Bars); bar++ {
		if back.Grid.BarTime(bar) != song.Grid.BarTime(bar) {
			t.Errorf("bar %d starts at %v", bar, back.Grid.BarTime(bar))
		}
	}
	for i, part := range song.Parts {
		if got := back.Parts[i]; got.ID != part.ID || got.Program != part.Program {
			t.Errorf("%s became %s, with the program %d", part.ID, got.ID, got.Program)
		}
	}
	if left := analyze.KeyboardHands(back).Notes(chart.LeftHand); len(left) != 4 || left[0].Pitch != 84 {
		t.Errorf("the left hand has %v", left)
	}
}

func TestEachKeyOfAnExportedScoreStandsForTheSameNote(t *testing.T) {
	for _, part := range []string{"band", "left", "t3c2"} {
		j := job(score(), 4)
		j.Choice.Part = part
		want := chartsOf(j)[3].Notes
		j.Song = ok(midi.Read("b.mid", ok(j.MIDI()), ""))
		same := func(a, b chart.LaneNote) bool { return a.Time == b.Time && a.Lane == b.Lane && a.Pitch == b.Pitch }
		if got := chartsOf(j)[3].Notes; len(j.Song.Charts) != 4 || !slices.EqualFunc(got, want, same) {
			t.Errorf("%s: got %v, want %v", part, got, want)
		}
	}
}

func TestAScoreIsExportedToOtherGames(t *testing.T) {
	folder := newFolder(job(score(), 5))
	notes, _ := folder.Find("notes.mid")
	set := osz(job(score(), 4))
	for _, back := range []*chart.Song{ok(frets.Read(notes, folder, "")), ok(osu.Read(set.With(".osu"), set))} {
		if back.Title != "Crossing" || len(back.Charts) == 0 || len(back.Problems) > 0 {
			t.Errorf("got %q with %d charts, and %v", back.Title, len(back.Charts), back.Problems)
		}
	}
}
