package notation

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

var whole = flag.Bool("whole", false, "write out every file of the corpus, and not a sample")

// census counts what a reader meets in some sheets.
type census struct {
	notes, unwritten int // of the songs, and those that no head stands for
	chords, tied     int
	shortRests       int // shorter than a sixteenth
	tuplets, graces  int
	collisions       map[string][]string // where, by kind
}

func (c *census) add(name string, sheet *Sheet, notes []chart.Note) {
	written := map[Note]bool{}
	for _, b := range sheet.bars {
		for _, chord := range b.chords {
			c.addChord(&chord)
			for _, h := range chord.heads {
				written[h.note] = true
			}
		}
	}
	c.notes += len(notes)
	for _, n := range notes {
		if !written[Note{n.Time, n.Pitch}] {
			c.unwritten++
		}
	}
	var line Line
	for _, bars := range sheet.Break(Bars{1, sheet.Bars()}, 140, nil) {
		sheet.Engrave(&line, bars, 140)
		for _, found := range collisions(&line) {
			kind, bar, _ := strings.Cut(found, " in ")
			c.collisions[kind] = append(c.collisions[kind], name+" "+bar)
		}
	}
}

func (c *census) addChord(chord *chord) {
	switch {
	case chord.Grace:
		c.graces++
	case chord.isRest() && chord.Value > chart.Sixteenth:
		c.shortRests++
	case !chord.isRest():
		c.chords++
		if chord.top().Tie&chart.ToNext != 0 {
			c.tied++
		}
		if chord.Tuplet.Count > 0 {
			c.tuplets++
		}
	}
}

func (c *census) collided() (count int) {
	for _, places := range c.collisions {
		count += len(places)
	}
	return count
}

func (c *census) perHundredChords(count int) float64 { return 100 * float64(count) / float64(c.chords) }

func (c *census) String() string {
	text := fmt.Sprintf("%d chords; in 100: %.1f tied, %.2f short rests, %.1f in tuplets, %.1f grace notes, %.2f collisions; %.1f%% of notes have no head",
		c.chords, c.perHundredChords(c.tied), c.perHundredChords(c.shortRests), c.perHundredChords(c.tuplets),
		c.perHundredChords(c.graces), c.perHundredChords(c.collided()), 100*float64(c.unwritten)/float64(c.notes))
	for _, kind := range slices.Sorted(maps.Keys(c.collisions)) {
		places := c.collisions[kind]
		text += fmt.Sprintf("\n%4d of %s, as in %s and %s", len(places), kind, places[0], places[len(places)/2])
	}
	return text
}

// sample returns one in every so many of the corpus files that match a pattern.
func sample(t *testing.T, pattern string, every int) (paths []string) {
	t.Helper()
	for i, path := range must.Get(filepath.Glob(corpus.Path(t, pattern)))(t) {
		if *whole || i%every == 0 {
			paths = append(paths, path)
		}
	}
	return paths
}

// censusOf writes out the piano's share of a sample of the corpus.
func censusOf(t *testing.T, pattern string, every int) *census {
	t.Helper()
	c := &census{collisions: map[string][]string{}}
	for _, path := range sample(t, pattern, every) {
		song := analyze.Song(must.Get(library.Open(path, ""))(t), chart.Corrections{})
		hands := analyze.HandsOf(song, analyze.Assignment{})
		c.add(filepath.Base(path), must.Get(OfHands(song, hands))(t), hands.Both())
	}
	if c.chords == 0 {
		t.Fatalf("no music matches %s", pattern)
	}
	t.Log(c)
	return c
}

func TestRealMusicIsReadable(t *testing.T) {
	const mostCollisions, mostShortRests = 0.05, 1 // in 100 chords
	for _, set := range []struct {
		name, pattern string
		every         int
		mostTied      float64 // 0 for scores, whose ties and rests are their authors'
	}{
		{"piano scores", "labelled/musetrainer/*.mxl", 3, 0},
		{"songs", "musicxml/openscore-lieder/*.mxl", 4, 0},
		{"lessons", "piano/graded/Learning/*/*.mid", 3, 4},
		{"pop", "labelled/pop909/*/*.mid", 60, 12},
		{"played at home", "piano/hannds/*.mid", 20, 5},
		{"played in concert", "labelled/asap/*/*/*/*.mid", 24, 5},
	} {
		t.Run(set.name, func(t *testing.T) {
			c := censusOf(t, set.pattern, set.every)
			if c.perHundredChords(c.collided()) > mostCollisions {
				t.Error("too many collisions")
			}
			if set.mostTied > 0 && (c.perHundredChords(c.tied) > set.mostTied || c.perHundredChords(c.shortRests) > mostShortRests) {
				t.Error("too many ties or short rests")
			}
		})
	}
}

func TestEveryPartOfTheTestSuiteIsEngraved(t *testing.T) {
	engraved := 0
	var line Line
	for _, path := range sample(t, "musicxml/test-suite/*ml", 1) {
		song, err := library.Open(path, "")
		if err != nil {
			continue // the suite has invalid files too, and package musicxml tests which
		}
		for _, part := range song.Parts {
			if part.Drums {
				continue
			}
			sheet := must.Get(OfPart(song, part))(t)
			for _, bars := range sheet.Break(Bars{1, sheet.Bars()}, 100, nil) {
				sheet.Engrave(&line, bars, 100)
				for _, s := range line.Symbols {
					if _, known := GlyphBoxes[s.Glyph]; s.Shape == Glyph && !known || s.At.Y < 0 || s.At.Y > line.Height {
						t.Fatalf("%s: bars %v have %+v", path, bars, s)
					}
				}
			}
			engraved++
		}
	}
	if engraved < 100 {
		t.Errorf("only %d parts were engraved", engraved)
	}
}

// placesOf returns the bar and offset at which each note is written.
func placesOf(sheet *Sheet) map[Note][2]int64 {
	places := map[Note][2]int64{}
	for i, b := range slices.Backward(sheet.bars) {
		for _, c := range slices.Backward(b.chords) {
			for _, h := range c.heads {
				places[h.note] = [2]int64{int64(i), c.Offset}
			}
		}
	}
	return places
}

func TestUnevenPlayingIsWrittenAsTheEvenOriginalIs(t *testing.T) {
	const jitter = 20 * time.Millisecond // the standard deviation of each chord, and of each note within it by half
	for _, pattern := range []string{"piano/graded/Learning/[3-5]*/*.mid", "labelled/musetrainer/*.mxl", "labelled/pop909/??1/*.mid"} {
		random := rand.New(rand.NewPCG(1, 1))
		same, all := 0, 0
		for _, path := range sample(t, pattern, 3) {
			song := analyze.Song(must.Get(library.Open(path, ""))(t), chart.Corrections{})
			song.Score = nil
			song.Parts = song.Parts[:1]
			even := placesOf(must.Get(OfPart(song, song.Parts[0]))(t))

			original := map[Note]Note{}
			shifts := map[time.Duration]float64{}
			notes := slices.Clone(song.Parts[0].Notes)
			for i, n := range notes {
				if _, ok := shifts[n.Time]; !ok {
					shifts[n.Time] = random.NormFloat64()
				}
				notes[i].Time = max(0, n.Time+time.Duration(float64(jitter)*(shifts[n.Time]+random.NormFloat64()/2)))
				original[Note{notes[i].Time, n.Pitch}] = Note{n.Time, n.Pitch}
			}
			slices.SortStableFunc(notes, func(a, b chart.Note) int { return cmp.Compare(a.Time, b.Time) })
			song.Parts[0].Notes = notes
			for note, place := range placesOf(must.Get(OfPart(song, song.Parts[0]))(t)) {
				all++
				if even[original[note]] == place {
					same++
				}
			}
		}
		t.Logf("%s: %.1f%% of %d notes are in the same place", pattern, 100*float64(same)/float64(all), all)
		if 100*same <= 90*all {
			t.Errorf("%s: too many notes have moved", pattern)
		}
	}
}
