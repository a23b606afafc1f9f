package chart_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// inD returns a score in D major of an F#4 and a Bb4, over a drum.
func inD() *chart.Song {
	song := sketch.Song(sketch.Line(time.Second, 66, 70), sketch.Line(time.Second, 38))
	song.Parts[1].Drums = true
	song.KeySignatures = []chart.KeySignature{{Sharps: 2}}
	chords := []chart.Chord{
		{Stem: chart.StemUp, Heads: []chart.Head{{Pitch: 66, Step: 38, Accidental: 1, Finger: 2}}},
		{Stem: chart.StemDown, Heads: []chart.Head{{Pitch: 70, Step: 41, Accidental: -1}}},
	}
	song.Score = &chart.Score{Parts: []chart.PrintedPart{
		{Measures: []chart.Measure{{Sharps: 2, Chords: chords}}, Markings: []chart.Markings{{Accidental: 1, Finger: 2}, {Accidental: -1}}},
		{Measures: []chart.Measure{{Chords: []chart.Chord{{Heads: []chart.Head{{Pitch: 38, Step: 42}}}}}}, Markings: []chart.Markings{{}}},
	}}
	return song
}

func TestATransposedScoreIsSpelledInItsNewKey(t *testing.T) {
	song := inD()
	for semitones, want := range map[int]string{
		2: "E major G#4 C5", 1: "Eb major G4 Cb5", -1: "Db major F4 Bbb4", 4: "Gb major Bb4 Ebb5", -3: "B major D#4 G4", -12: "D major F#3 Bb3",
	} {
		moved := must.Get(song.Transposed(semitones))(t)
		part := moved.Score.Parts[0]
		key := moved.KeySignatures[0]
		got := key.String()
		for i, n := range moved.Parts[0].Notes {
			name := chart.NoteName(n.Pitch, part.Markings[i].Accidental)
			got += " " + name
			head := part.Measures[0].Chords[i].Heads[0]
			letter, octave := "CDEFGAB"[head.Step%7], byte('0'+head.Step/7-1)
			if head.Pitch != n.Pitch || head.Accidental != part.Markings[i].Accidental || name[0] != letter || name[len(name)-1] != octave {
				t.Errorf("%+d: %s is printed as %+v", semitones, name, head)
			}
		}
		keptFinger := part.Markings[0].Finger == 2 && part.Measures[0].Chords[0].Heads[0].Finger == 2
		if got != want || part.Measures[0].Sharps != key.Sharps || keptFinger != (semitones == -12) {
			t.Errorf("%+d: %s, want %s; printed as %+v", semitones, got, want, part)
		}
		if moved.ID() != song.ID() || moved.Parts[1].Notes[0].Pitch != 38 || !reflect.DeepEqual(moved.Score.Parts[1], song.Score.Parts[1]) {
			t.Errorf("%+d changes the id or the drums", semitones)
		}
	}
	if !reflect.DeepEqual(song, inD()) {
		t.Error("the original has been changed")
	}
}

func TestTranspositionsCountFromTheSongsOwnKey(t *testing.T) {
	song := inD()
	twice := must.Get(must.Get(song.Transposed(5))(t).Transposed(-2))(t)
	if twice.Parts[0].Notes[0].Pitch != 64 || must.Get(twice.Transposed(0))(t) != song {
		t.Errorf("the notes are %+v", twice.Parts[0].Notes)
	}
}

func TestASongThatCannotBeTransposedSaysWhy(t *testing.T) {
	recorded := inD()
	recorded.Recording.Stems = make([]chart.Stem, 1)
	drums := inD()
	drums.Parts[0].Drums = true
	for want, song := range map[string]*chart.Song{
		"recording": recorded, "no pitched notes": drums, "from -3 to +4": sketch.Song(sketch.Line(time.Second, 3, 123)),
	} {
		if _, err := song.Transposed(5); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %q", err, want)
		}
	}
}
