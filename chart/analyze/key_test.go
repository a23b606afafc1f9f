package analyze_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// Cadences of two bars, in C major and in A minor.
const (
	majorCadence = "C3+E4+G4 D3+F4+A4 E3+G4+C5 F3+A4+C5 D3+F4+A4 G3+D4+B4 G2+F4+B4 C3+E4+C5 "
	minorCadence = "A2+C4+E4 B2+D4+F4 C3+E4+A4 D3+F4+A4 B2+D4+F4 E3+B3+G#4 E2+D4+G#4 A2+C4+A4 "
)

// cadences is some music, played several times over and moved up by some semitones.
type cadences struct {
	chords    string
	times, up int
}

// chordsOf returns a quarter note for each word of some music, such as "C4 Eb4+G4", and each note's name.
func chordsOf(music ...cadences) (notes []chart.Note, names []string) {
	var at time.Duration
	for _, c := range music {
		for chord := range strings.FieldsSeq(strings.Repeat(c.chords+" ", c.times)) {
			for name := range strings.SplitSeq(chord, "+") {
				octave := int(name[len(name)-1] - '0')
				pitch := 12*octave + 12 + strings.IndexByte("C D EF G A B", name[0]) + strings.Count(name, "#") - strings.Count(name, "b")
				notes = append(notes, chart.Note{Time: at, Length: 480 * time.Millisecond, Pitch: uint8(pitch + c.up), Velocity: 80})
				names = append(names, name)
			}
			at += time.Second / 2
		}
	}
	return notes, names
}

func songOfChords(music ...cadences) *chart.Song {
	notes, _ := chordsOf(music...)
	return sketch.Song(notes)
}

func describeKeys(song *chart.Song) string {
	var keys []string
	for _, key := range analyze.Keys(song) {
		keys = append(keys, fmt.Sprint(key, " at ", key.Time))
	}
	return strings.Join(keys, ", ")
}

func TestEveryKeyIsFoundUnderItsUsualName(t *testing.T) {
	majors := strings.Fields("C Db D Eb E F Gb G Ab A Bb B")
	minors := strings.Fields("A Bb B C C# D Eb E F F# G G#")
	for up := range 12 {
		if got := describeKeys(songOfChords(cadences{majorCadence, 4, up})); got != majors[up]+" major at 0s" {
			t.Errorf("%s major is found as %s", majors[up], got)
		}
		if got := describeKeys(songOfChords(cadences{minorCadence, 4, up})); got != minors[up]+" minor at 0s" {
			t.Errorf("%s minor is found as %s", minors[up], got)
		}
	}
}

func TestOnlyLastingChangesOfKeyCount(t *testing.T) {
	home := cadences{majorCadence, 12, 0}
	cSharpMinor := cadences{minorCadence, 30, 4}
	for want, music := range map[string][]cadences{
		"C major at 0s":                                      {home, {majorCadence, 2, 7}, home},
		"C major at 0s, Eb major at 48s":                     {home, {majorCadence, 8, 3}},
		"C# minor at 0s, Db major at 2m0s, C# minor at 4m0s": {cSharpMinor, {majorCadence, 30, 1}, cSharpMinor},
	} {
		if got := describeKeys(songOfChords(music...)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAStatedKeyCountsWhereTheNotesBearItOut(t *testing.T) {
	for _, c := range []struct {
		why    string
		music  []cadences
		stated []chart.KeySignature
		want   string
	}{
		{"it settles sharps against flats", []cadences{{majorCadence, 4, 6}}, []chart.KeySignature{{Sharps: 6}}, "F# major at 0s"},
		{"even seven sharps", []cadences{{majorCadence, 4, 1}}, []chart.KeySignature{{Sharps: 7}}, "C# major at 0s"},
		{"C major is a default", []cadences{{majorCadence, 4, 7}}, []chart.KeySignature{{}}, "G major at 0s"},
		{"it is plainly wrong", []cadences{{majorCadence, 4, 3}}, []chart.KeySignature{{Sharps: 2}}, "Eb major at 0s"},
		{"major is a default", []cadences{{minorCadence, 4, 5}}, []chart.KeySignature{{Sharps: -1}}, "D minor at 0s"},
		{
			"a short change is real", []cadences{{majorCadence, 4, 0}, {majorCadence, 1, 7}},
			[]chart.KeySignature{{}, {Time: 16 * time.Second, Sharps: 1}}, "C major at 0s, G major at 16s",
		},
		{
			"it misses a change", []cadences{{majorCadence, 24, 2}, {majorCadence, 6, 3}},
			[]chart.KeySignature{{Sharps: 2}}, "D major at 0s, Eb major at 1m36s",
		},
		{
			"some have no notes", []cadences{{majorCadence, 4, 2}},
			[]chart.KeySignature{{Sharps: -3}, {Time: 1, Sharps: 2}, {Time: time.Hour, Sharps: 4}}, "D major at 0s",
		},
	} {
		song := songOfChords(c.music...)
		song.KeySignatures = c.stated
		if got := describeKeys(song); got != c.want {
			t.Errorf("%s: got %s, want %s", c.why, got, c.want)
		}
	}
}

func TestDrumsAndKeyswitchesHaveNoKey(t *testing.T) {
	line := sketch.Line(time.Second, 36, 38, 42)
	song := sketch.Song(line, line)
	song.Parts[0].Drums = true
	for i := range song.Parts[1].Notes {
		song.Parts[1].Notes[i].Keyswitch = true
	}
	song.KeySignatures = []chart.KeySignature{{Sharps: 2}}
	if got := describeKeys(song) + describeKeys(sketch.Song()); got != "" {
		t.Errorf("got %s", got)
	}
	if got := analyze.Accidentals(song); got[0] != nil || len(got[1]) != len(line) {
		t.Errorf("got accidentals %v", got)
	}
}

// wanderingSong returns a song of four parts, with 24 notes to the bar and a new key now and then.
// One note in ten is chromatic.
func wanderingSong(notes int) *chart.Song {
	random := rand.New(rand.NewPCG(1, 2))
	scale := []int{0, 2, 4, 5, 7, 9, 11}
	parts := make([][]chart.Note, 4)
	tonic := 0
	for i := range notes {
		if i%500 == 0 {
			tonic = random.IntN(12)
		}
		degree := scale[random.IntN(len(scale))]
		if random.IntN(10) == 0 {
			degree = random.IntN(12)
		}
		at := time.Duration(i/3) * time.Second / 4
		parts[i%4] = append(parts[i%4], chart.Note{Time: at, Length: time.Second / 4, Pitch: uint8(36 + 12*(i%4) + tonic + degree)})
	}
	return sketch.Song(parts...)
}

func BenchmarkKeysAndAccidentals(b *testing.B) {
	for _, notes := range []int{5000, 1_000_000} {
		b.Run(fmt.Sprint(notes), func(b *testing.B) {
			song := wanderingSong(notes)
			b.ReportAllocs()
			for b.Loop() {
				analyze.Keys(song)
				analyze.Accidentals(song)
			}
		})
	}
}
