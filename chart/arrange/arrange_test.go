package arrange_test

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const (
	easy = iota
	normal
	hard
	expert
)

func TestTheLanesFollowTheTune(t *testing.T) {
	charts := chartsOf(sketch.Line(500*ms, 60, 62, 64, 65, 64, 60), 4)
	if got := pattern(charts[expert]); got != "0 1 2 3 2 0" {
		t.Errorf("the lanes are %s", got)
	}
}

func TestALaneCountOutOfRangeIsNamedInThePanic(t *testing.T) {
	song := sketch.Song(sketch.Line(500*ms, 60, 62))
	for _, lanes := range []int{0, chart.MaxLanes + 1, chart.PianoLanes} {
		func() {
			defer func() {
				if said := fmt.Sprint(recover()); !strings.Contains(said, fmt.Sprint(lanes, " lanes")) {
					t.Errorf("%d lanes gave %q", lanes, said)
				}
			}()
			arrange.New(song, song.Parts[0], lanes)
		}()
	}
}

// chartsOf arranges notes as the only part of a song.
func chartsOf(notes []chart.Note, lanes int) [4]chart.Chart {
	song := sketch.Song(notes)
	return arrange.Charts(song, song.Parts[0], lanes)
}

// pattern writes a chart's lanes, with a space between rows.
func pattern(c chart.Chart) string {
	var text strings.Builder
	for row := range c.Rows() {
		for _, n := range row {
			fmt.Fprint(&text, n.Lane)
		}
		text.WriteByte(' ')
	}
	return strings.TrimSpace(text.String())
}

// together returns the notes of several lines as those of one part.
func together(lines ...[]chart.Note) []chart.Note {
	notes := slices.Concat(lines...)
	slices.SortStableFunc(notes, func(a, b chart.Note) int { return cmp.Compare(a.Time, b.Time) })
	return notes
}

// partsOf returns the parts that outlines describe, and checks the descriptions.
func partsOf(t rapid.TB, outlines []arrange.Outline) (parts []chart.Part) {
	for _, o := range outlines {
		part := o.Part()
		if part.ID != o.ID || part.Name != o.Name || len(part.Notes) != o.Notes {
			t.Errorf("%+v describes %s, %q, with %d notes", o, part.ID, part.Name, len(part.Notes))
		}
		parts = append(parts, part)
	}
	return parts
}

func TestEveryChartOfAnySongKeepsTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		song := anySong.Draw(t, "song")
		lanes := rapid.IntRange(1, chart.MaxLanes).Draw(t, "lanes")
		if got, want := partsOf(t, arrange.Outlines(song)), arrange.Parts(song); !reflect.DeepEqual(got, want) {
			t.Fatalf("the outlines give %v, and the parts are %v", got, want)
		}
		for _, part := range slices.Concat(arrange.Parts(song), song.Parts) {
			if part.ID == arrange.Band {
				continue // layers have rules of their own
			}
			charts := arrange.NewForKit(song, part, lanes).Levels()
			for i, c := range charts {
				if err := errors.Join(playable(song.Grid, c), faithful(part, c), nested(charts[max(0, i-1)], c)); err != nil {
					t.Fatalf("part %s: %v", part.ID, err)
				}
			}
			if !reflect.DeepEqual(charts, arrange.NewForKit(song, part, lanes).Levels()) {
				t.Fatalf("part %s differs between runs", part.ID)
			}
		}
	})
}

func TestAPartWithoutNotesGivesEmptyCharts(t *testing.T) {
	for _, drums := range []bool{false, true} {
		for i, c := range arrange.Charts(sketch.Song(), chart.Part{ID: "x", Drums: drums}, 4) {
			want := chart.Chart{Part: "x", Lanes: 4, Level: chart.Levels[i], Notes: []chart.LaneNote{}}
			if !reflect.DeepEqual(c, want) {
				t.Errorf("got %+v", c)
			}
		}
	}
}

func TestAPileOfNotesOnOneTickIsOneChord(t *testing.T) {
	pile := make([]chart.Note, 20_000)
	for i := range pile {
		pile[i] = chart.Note{Length: 100 * ms, Pitch: uint8(i % 128), Velocity: 100}
	}
	song := sketch.Song(pile)
	parts := arrange.Parts(song)
	if got := pattern(arrange.Charts(song, parts[1], 4)[expert]); len(got) != 3 || len(parts) != 5 {
		t.Errorf("got %q, and %d parts", got, len(parts))
	}
}

func TestKeyswitchesAreInNoChart(t *testing.T) {
	keyswitch := []chart.Note{{Time: 250 * ms, Length: 10 * ms, Velocity: 1, Keyswitch: true}}
	song := sketch.Song(together(sketch.Line(500*ms, 72, 74, 76), keyswitch))
	piece := arrange.PieceOf(song, arrange.Assignment{})
	for _, part := range slices.Concat(arrange.Parts(song), partsOf(t, piece.Parts()), song.Parts) {
		lanes := arrange.Charts(song, part, 4)[expert]
		piano := piece.Chart(part, chart.Expert)
		if len(lanes.Notes) != 3 || len(piano.Piece()) != 3 {
			t.Errorf("part %s has %v on four lanes, and %v on the piano", part.ID, lanes.Notes, piano.Piece())
		}
	}
}
