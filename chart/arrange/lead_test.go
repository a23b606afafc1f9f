package arrange_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const bar = 2000 * ms

func from(start time.Duration, notes []chart.Note) []chart.Note {
	for i := range notes {
		notes[i].Time += start
	}
	return notes
}

func bassLine(bars int) []chart.Note {
	return sketch.Line(500*ms, slices.Repeat([]uint8{36, 43, 36, 43}, bars)...)
}

// players lists who has the lead and from when, as "part@seconds".
func players(song *chart.Song) (turns []string) {
	notes := arrange.Parts(song)[1].Notes
	for i, n := range notes {
		if i == 0 || n.Part != notes[i-1].Part {
			turns = append(turns, fmt.Sprintf("%d@%g", n.Part, n.Time.Seconds()))
		}
	}
	return turns
}

func TestTheLeadFollowsTheTune(t *testing.T) {
	tune := func(start time.Duration, beats int) []chart.Note {
		return from(start, sketch.Line(500*ms, wander(beats)...))
	}
	figure := sketch.Line(125*ms, slices.Repeat([]uint8{79, 84, 88, 91}, 32)...)
	tests := []struct {
		name string
		song *chart.Song
		want []string
	}{
		{"from player to player", sketch.Song(bassLine(12), tune(4*bar, 16), tune(8*bar, 16)), []string{"0@0", "1@8", "2@16"}},
		{"under a higher, busier figure", sketch.Song(figure, tune(0, 32)), []string{"1@0"}},
		{"filling a break", sketch.Song(bassLine(12), together(tune(0, 16), tune(8*bar, 16))), []string{"1@0", "0@8", "1@16"}},
		{"but not a breath", sketch.Song(bassLine(8), together(tune(0, 16), tune(5*bar, 12))), []string{"1@0"}},
		{"from its pickup", sketch.Song(bassLine(8), tune(4*bar-500*ms, 17)), []string{"0@0", "1@7.5"}},
	}
	for _, test := range tests {
		if got := players(test.song); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestAPartAtVolumeZeroLeadsOnlyIfAllAre(t *testing.T) {
	song := sketch.Song(bassLine(2), sketch.Line(500*ms, wander(32)...))
	song.Controls = []chart.Control{{Message: [3]byte{0xB1, 7, 0}}}
	if got := players(song); !slices.Equal(got, []string{"0@0"}) {
		t.Errorf("with the tune muted: %v", got)
	}
	song.Controls = append(song.Controls, chart.Control{Message: [3]byte{0xB0, 7, 0}})
	if got := players(song); !slices.Equal(got, []string{"1@0"}) {
		t.Errorf("with both muted: %v", got)
	}
	if got := len(arrange.Charts(song, song.Parts[1], 4)[expert].Notes); got != 32 {
		t.Errorf("the muted tune is charted with %d notes", got)
	}
}

func TestDerivedPartsHoldTheSongsOwnPitchedNotesInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		song := anySong.Draw(t, "song")
		parts := slices.DeleteFunc(arrange.Parts(song), func(p chart.Part) bool { return p.ID == arrange.Band })
		pitched := slices.ContainsFunc(song.Parts, func(p chart.Part) bool { return !p.Drums })
		hasLead := len(parts) > 0 && parts[0].ID == arrange.Lead
		if hasLead != pitched {
			t.Fatalf("got %v", parts)
		}
		right, left := handsOf(song)
		for _, part := range append(parts, chart.Part{Notes: right}, chart.Part{Notes: left}) {
			for i, n := range part.Notes {
				if own := song.Parts[n.Part]; own.Drums || !slices.Contains(own.Notes, n) || i > 0 && n.Time < part.Notes[i-1].Time {
					t.Fatalf("part %q has %v", part.ID, n)
				}
			}
		}
	})
}
