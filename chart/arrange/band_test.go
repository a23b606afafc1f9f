package arrange_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// The parts of bandSong.
const (
	tunePart = iota
	bassPart
	chordsPart
	drumsPart
)

const (
	eighth         = 250 * ms
	notesInBandBar = 34 // on average
)

func isChorus(barIndex int) bool { return barIndex/8%2 == 1 }

// bandSong returns verses and choruses of eight bars. Each fourth bar, the tune holds one note.
// The drummer plays sixteenths in the chorus, and the keyboard rests in the verse.
func bandSong(bars int) *chart.Song {
	var parts [drumsPart + 1][]chart.Note
	pitches := wander(5 * bars)
	for i := range bars {
		add := func(part int, at, length time.Duration, pitches ...uint8) {
			for _, pitch := range pitches {
				parts[part] = append(parts[part], chart.Note{Time: time.Duration(i)*bar + at, Length: length, Pitch: pitch, Velocity: 95})
			}
		}
		if i%4 == 3 {
			add(tunePart, 0, 7*eighth, pitches[5*i])
		} else {
			for j, at := range []time.Duration{0, 2, 3, 4, 6} {
				add(tunePart, at*eighth, eighth*9/10, pitches[5*i+j])
			}
		}
		root := []uint8{36, 41, 43, 38}[i%4]
		for sixteenth := range time.Duration(16) {
			at := sixteenth * eighth / 2
			if sixteenth%4 == 0 {
				add(bassPart, at, eighth, root+7)
				add(drumsPart, at, 50*ms, []uint8{36, 38}[sixteenth/4%2])
			}
			if sixteenth%4 == 0 && isChorus(i) {
				add(chordsPart, at, eighth, root+19, root+16, root+12)
			}
			if sixteenth%2 == 0 || isChorus(i) {
				add(drumsPart, at, 50*ms, 42)
			}
		}
	}
	song := sketch.Song(parts[:]...)
	song.Parts[tunePart].Program = 73 // a flute
	song.Parts[bassPart].Program = 33
	song.Parts[drumsPart].Drums = true
	return song
}

func bandArranger(song *chart.Song, lanes int) *arrange.Arranger {
	band, _ := arrange.BandPart(song)
	return arrange.New(song, band, lanes)
}

func notesOfPart(c chart.Chart, part int32) []chart.LaneNote {
	return slices.DeleteFunc(slices.Clone(c.Notes), func(n chart.LaneNote) bool { return n.Part != part })
}

// sounding returns an error for the first key that stands for no note of the song.
func sounding(song *chart.Song, c chart.Chart) error {
	for _, key := range c.Notes {
		isIt := func(n chart.Note) bool {
			return n.Pitch == key.Pitch && n.Time >= key.Time && n.Time <= key.Time+chart.ChordSpread && n.End() >= key.End()
		}
		if !slices.ContainsFunc(song.Parts[key.Part].Notes, isIt) {
			return fmt.Errorf("%s: %+v stands for no note", c.Level, key)
		}
	}
	return nil
}

func TestEveryLayeredChartOfAnySongKeepsTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		song := anySong.Draw(t, "song")
		lanes := rapid.IntRange(1, chart.MaxLanes).Draw(t, "lanes")
		band, _ := arrange.BandPart(song)
		drums := slices.DeleteFunc(slices.Clone(song.Parts), func(p chart.Part) bool { return !p.Drums })
		for _, part := range append(drums, band) {
			a := arrange.New(song, part, lanes)
			charts := a.Levels()
			for i, c := range charts {
				if err := errors.Join(playableLayers(song.Grid, c), sounding(song, c), nested(charts[max(0, i-1)], c)); err != nil {
					t.Fatalf("part %s: %v", part.ID, err)
				}
			}
			rated := a.Rated(float64(rapid.IntRange(0, 200).Draw(t, "tenths")) / 10)
			rated.Overlaps(func(_, later int) { t.Fatalf("%+v overlaps", rated.Notes[later]) })
			if err := sounding(song, rated); err != nil || len(rated.Notes) == 0 {
				t.Fatalf("%d notes at %s: %v", len(rated.Notes), rated.Level, err)
			}
			if !reflect.DeepEqual(charts, a.Levels()) {
				t.Fatalf("part %s differs between runs", part.ID)
			}
		}
	})
}

func TestEasyIsTheTuneAndExpertHasAllOfItMovingWithItsPitch(t *testing.T) {
	song := bandSong(32)
	charts := bandArranger(song, 5).Levels()
	rows := len(slices.Collect(charts[easy].Rows()))
	if tune := len(notesOfPart(charts[easy], tunePart)); 10*tune < 8*rows {
		t.Errorf("%d of easy's %d rows are the tune's", tune, rows)
	}
	tune := notesOfPart(charts[expert], tunePart)
	against := 0
	for i := 1; i < len(tune); i++ {
		if (int(tune[i].Pitch)-int(tune[i-1].Pitch))*(tune[i].Lane-tune[i-1].Lane) < 0 {
			against++
		}
	}
	if len(tune) != len(song.Parts[tunePart].Notes) || 20*against > len(tune) {
		t.Errorf("expert has %d notes of the tune, of which %d move against it", len(tune), against)
	}
}

func TestAChorusIsBusierThanItsVerse(t *testing.T) {
	charts := bandArranger(bandSong(32), 4).Levels()
	for _, c := range charts[normal:] {
		verse, chorus := len(c.Within(chart.Span{To: 8 * bar}).Notes), len(c.Within(chart.Span{From: 8 * bar, To: 16 * bar}).Notes)
		if 4*chorus < 5*verse {
			t.Errorf("%s has %d notes in the verse, and %d in the chorus", c.Level, verse, chorus)
		}
	}
}

func TestNotesRunUnderALongHoldExceptAtEasy(t *testing.T) {
	for level, c := range bandArranger(bandSong(16), 4).Levels() {
		held := notesOfPart(c.Within(chart.Span{From: 11 * bar, To: 12 * bar}), tunePart)[0]
		under := c.FirstAt(held.End()) - c.FirstAt(held.Time+1)
		if level == easy && under > 0 || level > easy && (under < 3 || held.Length < 6*eighth) {
			t.Errorf("%s has %d notes under a hold of %v", c.Level, under, held.Length)
		}
	}
}

func TestTheTuneKeepsItsLanesOverAnotherAccompaniment(t *testing.T) {
	song := bandSong(16)
	tune := song.Parts[tunePart].Notes
	half := len(tune) / 2
	for i := range half {
		tune[half+i].Pitch = tune[i].Pitch
	}
	keys := notesOfPart(bandArranger(song, 4).Levels()[expert], tunePart)
	if !slices.EqualFunc(keys[:half], keys[half:], func(a, b chart.LaneNote) bool { return a.Lane == b.Lane }) {
		t.Errorf("the verse has %v, and the chorus %v", keys[:half], keys[half:])
	}
}

func TestAMutedPartIsNotInTheBand(t *testing.T) {
	song := bandSong(16)
	song.Controls = []chart.Control{{Message: [3]byte{0xB0 + bassPart, 7, 0}}}
	c := bandArranger(song, 7).Levels()[expert]
	if bass, drums := len(notesOfPart(c, bassPart)), len(notesOfPart(c, drumsPart)); bass > 0 || drums == 0 {
		t.Errorf("the bass has %d keys, and the drums %d", bass, drums)
	}
}

func TestFingersPlayAHiHatHandToHand(t *testing.T) {
	song := sketch.Song(sketch.Line(125*ms, slices.Repeat([]uint8{42}, 64)...))
	song.Parts[0].Drums = true
	notes := arrange.Charts(song, song.Parts[0], 4)[expert].Notes
	handChanges := 0
	for i := 1; i < len(notes); i++ {
		if notes[i].Lane == notes[i-1].Lane {
			t.Fatalf("a jack at %v", notes[i].Time)
		}
		if notes[i].Lane/2 != notes[i-1].Lane/2 {
			handChanges++
		}
	}
	if len(notes) != 64 || handChanges < 48 {
		t.Errorf("%d notes, with %d changes of hand", len(notes), handChanges)
	}
}

func TestAChartIsArrangedToAnyRatingThatTheSongCanBear(t *testing.T) {
	song := bandSong(48)
	for _, a := range []*arrange.Arranger{bandArranger(song, 4), bandArranger(song, 7), arrange.New(song, song.Parts[tunePart], 4)} {
		least, most := a.Range()
		for tenths := math.Ceil(10 * least); tenths <= 10*most; tenths += 3 {
			c := a.Rated(tenths / 10)
			if got := arrange.Rating(c); math.Abs(got-tenths/10) > 0.25 || c.Level != chart.RatedLevel(tenths/10) {
				t.Errorf("%s on %d lanes: level %s is rated %v", c.Part, c.Lanes, c.Level, got)
			}
		}
		if got := arrange.Rating(a.Rated(40)); got < most || least > 1.5 {
			t.Errorf("the range is %v to %v, and the hardest chart %v", least, most, got)
		}
	}
}
