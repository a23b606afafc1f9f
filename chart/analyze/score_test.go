package analyze_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// The parts of sketch.Score.
const voicePart, pianoPart = 0, 1

func scoreWith(t *testing.T, corrections chart.Corrections) *chart.Song {
	return analyze.Song(must.Get(musicxml.Read("a.xml", []byte(sketch.Score), ""))(t), corrections)
}

// handLetters returns the first letter of the hand of each note of a part.
func handLetters(song *chart.Song, hands analyze.Hands, part int) string {
	var letters strings.Builder
	for index := range song.Parts[part].Notes {
		letters.WriteString(hands.Of(analyze.Place{Part: part, Index: index}).String()[:1])
	}
	return letters.String()
}

func TestAScoreSaysWhoPlaysWhatAndHow(t *testing.T) {
	song := scoreWith(t, chart.Corrections{})
	hands := analyze.HandsOf(song, analyze.Assignment{})
	for _, h := range []analyze.Hands{hands, analyze.HandsOf(song, hands.Assignment()), analyze.KeyboardHands(song)} {
		if got := handLetters(song, h, voicePart) + " " + handLetters(song, h, pianoPart); got != "nnnn rrrrllrrrll" {
			t.Errorf("got the hands %s", got)
		}
	}
	if fingers := hands.Fingers()[pianoPart]; fingers[0] != 5 || fingers[4] != 1 || fingers[9] != 1 || slices.Contains(fingers, 0) {
		t.Errorf("got the fingers %v", fingers)
	}
	if name := chart.NoteName(song.Parts[pianoPart].Notes[0].Pitch, analyze.Accidentals(song)[pianoPart][0]); name != "E#4" {
		t.Errorf("the first note is %s", name)
	}
	if !song.HasPrintedBars() || len(song.Sections) != 2 || song.Sections[0] != (chart.Section{Time: time.Second, Name: "Verse"}) {
		t.Errorf("the bars are %s, and the sections %v", song.GridSource(), song.Sections)
	}
}

func TestSungNotesAreTheMelodyUnlessThePlayerNamesAnother(t *testing.T) {
	for named, want := range map[string]int{"": voicePart, "t3c2": pianoPart} {
		song := scoreWith(t, chart.Corrections{MelodyPart: named})
		melody := analyze.MelodyOf(song)
		var counts [2]int
		for place := range analyze.InOrder(song) {
			if melody.Has(place) {
				counts[place.Part]++
			}
		}
		if counts[want] < 4 || counts[1-want] > 0 {
			t.Errorf("with %q named, the parts have %v notes of the melody", named, counts)
		}
	}
}

func TestCorrectionsComeBeforeAScore(t *testing.T) {
	song := scoreWith(t, chart.Corrections{
		Doublings: 1,
		Hands:     []chart.HandCorrection{{From: 3 * time.Second, To: 4 * time.Second, Lowest: 84, Highest: 127, Hand: chart.RightHand}},
		Fingers:   []chart.FingerCorrection{{Pitch: 65, Finger: 2}},
	})
	hands := analyze.KeyboardHands(song)
	if got := handLetters(song, hands, pianoPart); got != "rrrrrrrrrll" {
		t.Errorf("got the hands %s", got)
	}
	if fingers := hands.Fingers()[pianoPart]; fingers[0] != 2 {
		t.Errorf("got the fingers %v", fingers)
	}
	if song.HasPrintedBars() || song.BarNumber(1) != "1" {
		t.Errorf("the corrected bars start with number %s", song.BarNumber(1))
	}
}
