package analyze_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// namesOf returns the names of the notes of a song's first part.
func namesOf(song *chart.Song) (names []string) {
	for i, accidental := range analyze.Accidentals(song)[0] {
		names = append(names, chart.NoteName(song.Parts[0].Notes[i].Pitch, accidental))
	}
	return names
}

func TestNotesAreSpelledAsAComposerWould(t *testing.T) {
	const (
		gSharpMinor = "G#2+B3+D#4 C#3+E4+G#4 D#3+A#3+F##4 G#2+B3+G#4"
		aFlatMajor  = "Ab2+C4+Eb4 Db3+F4+Ab4 Eb3+Bb3+G4 Ab2+C4+Ab4"
	)
	for _, c := range []struct {
		what, around, music string
		times               int
	}{
		{"a leading note", minorCadence, "E4 F#4 G#4 A4", 1},
		{"a double sharp", gSharpMinor, "D#4 F##4 G#4", 1},
		{"chromatic scales", majorCadence, "C4 C#4 D4 D#4 E4 F4 F#4 G4 G#4 A4 B4 C5 B4 Bb4 A4 Ab4 G4 F4 E4 Eb4 D4 Db4 C4", 1},
		{"one key in two chords", majorCadence, "E3+G#4+B4 A3+A4+C5 F3+Ab4+C5 C3+G4+C5", 1},
		{"an augmented sixth", majorCadence, "Ab2+C4+F#4 G2+B3+G4", 1},
		{"a Neapolitan sixth", minorCadence, "D3+F4+Bb4 E3+E4+G#4", 1},
		{"a diminished seventh", majorCadence, "C#3+E4+G4+Bb4 D3+F4+A4", 1},
		{"the minor of a flat key", aFlatMajor, "Ab2+Cb4+Eb4 Db3+Fb4+Ab4 Eb3+Bb3+G4 Ab2+Cb4+Eb4", 2},
		{"a long passage that would have eight flats", aFlatMajor, "E3+G#4+B4 A3+C#4+E4 B2+D#4+F#4 E3+G#4+B4", 16},
	} {
		notes, want := chordsOf(cadences{c.around, 8, 0}, cadences{c.music, c.times, 0}, cadences{c.around, 8, 0})
		got := namesOf(sketch.Song(notes))
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("%s: %s at %v is written %s", c.what, want[i], notes[i].Time, got[i])
				break
			}
		}
	}
}

func TestSpellingFollowsAStatedKey(t *testing.T) {
	song := songOfChords(cadences{majorCadence, 2, 6})
	for sharps, want := range map[int]string{6: "F#3", -6: "Gb3"} {
		song.KeySignatures = []chart.KeySignature{{Sharps: sharps}}
		if got := namesOf(song)[0]; got != want {
			t.Errorf("under %d sharps the tonic is %s", sharps, got)
		}
	}
}

func TestSpellingIgnoresTimingDrumsAndKeyswitches(t *testing.T) {
	notes, want := chordsOf(cadences{minorCadence, 2, 0}, cadences{"D3+F4+Bb4 D#3+F#4+C5 E3+E4+G#4", 1, 0}, cadences{minorCadence, 2, 0})
	noise, _ := chordsOf(cadences{"Db1+Eb1+Gb1+Ab1+Bb1", 40, 0})
	for i := range notes { // slowing down, with each chord rolled
		notes[i].Time += notes[i].Time/20*(notes[i].Time/time.Second) + time.Duration(i%3)*25*time.Millisecond
	}
	song := sketch.Song(notes, noise, noise)
	song.Parts[1].Drums = true
	for i := range noise {
		song.Parts[2].Notes[i].Keyswitch = true
	}
	if got := namesOf(song); !slices.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}

func TestAnyNotesGetNamesThatFitTheirPitches(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		parts := make([][]chart.Note, 1+random.IntN(3))
		for i := range parts {
			var at time.Duration
			for range random.IntN(200) {
				at += time.Duration(random.IntN(3)*random.IntN(400)) * time.Millisecond
				length := time.Duration(random.IntN(2000)) * time.Millisecond
				parts[i] = append(parts[i], chart.Note{Time: at, Length: length, Pitch: uint8(random.IntN(128))})
			}
		}
		song := sketch.Song(parts...)
		for i := range random.IntN(4) {
			song.KeySignatures = append(song.KeySignatures, chart.KeySignature{Time: time.Duration(i) * 5 * time.Second, Sharps: random.IntN(15) - 7})
		}
		for part, accidentals := range analyze.Accidentals(song) {
			for i, accidental := range accidentals {
				pitch := parts[part][i].Pitch
				if name, _ := chart.Spell(pitch, accidental); len(name)-1 != int(max(accidental, -accidental)) {
					t.Fatalf("pitch %d got the accidental %d", pitch, accidental)
				}
			}
		}
		before := time.Duration(-1)
		for _, key := range analyze.Keys(song) {
			if key.Time <= before || key.Sharps < -7 || key.Sharps > 7 {
				t.Fatalf("got the keys %+v", analyze.Keys(song))
			}
			before = key.Time
		}
	}
}
