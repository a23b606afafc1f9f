package library_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func Example() {
	song, err := library.Open("arirang", "")
	if err != nil {
		fmt.Println(err)
		return
	}
	_, chosen, err := library.Choose(song, library.Choice{})
	fmt.Println(song.Title, chosen.Part, chosen.Lanes, chosen.Level, err)
	// Output: 아리랑 band 4 normal <nil>
}

func TestEmbeddedSongsAreFullArrangements(t *testing.T) {
	if len(library.Embedded()) < 7 {
		t.Fatalf("only %v are embedded", library.Embedded())
	}
	for _, name := range library.Embedded() {
		song := must.Get(library.Open(name, ""))(t)
		if song.Length < time.Minute || len(song.Parts) < 4 || len(song.Sections) < 3 || len(song.Problems) > 0 {
			t.Errorf("%s: %v long, %d parts, %d sections, problems %v",
				name, song.Length, len(song.Parts), len(song.Sections), song.Problems)
		}
	}
}

func TestTheSongsForAFullBandHaveAHardExpert(t *testing.T) {
	const leastRating = 7 // about 3.5 of osu!'s stars
	for _, name := range []string{"night-tram", "tailwind"} {
		song := must.Get(library.Open(name, ""))(t)
		for _, lanes := range []int{4, 7} {
			_, expert, err := library.Choose(song, library.Choice{Part: arrange.Band, Lanes: lanes, Level: chart.Expert})
			must.Do(t, err)
			if rating := arrange.Rating(expert); rating < leastRating {
				t.Errorf("%s on %d lanes is rated %v", name, lanes, rating)
			}
		}
	}
}

func TestAWrongChoiceSaysWhatThereIs(t *testing.T) {
	song := sketch.Song(sketch.Line(time.Second, 60, 62))
	for want, choice := range map[string]library.Choice{"t1c1": {Part: "kazoo"}, "easy, normal": {Level: "insane"}} {
		if _, _, err := library.Choose(song, choice); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", choice, err)
		}
	}
	if _, _, err := library.Choose(sketch.Song(), library.Choice{}); !errors.Is(err, library.ErrNoNotes) {
		t.Errorf("an empty song: %v", err)
	}
}

func TestTheBandOfADrumSoloIsADrumPart(t *testing.T) {
	song := sketch.Song(sketch.Line(time.Second, 36, 38))
	song.Parts[0].Drums = true
	if part := must.Get(library.Part(song, ""))(t); part.ID != "band" || !part.Drums {
		t.Errorf("the default part is %+v", part)
	}
}

func TestTheBandOfAMutedSongStillHasKeys(t *testing.T) {
	song := sketch.Song(sketch.Line(time.Second, 60, 62, 64))
	const controlChange, volume = 0xB0, 7
	song.Controls = []chart.Control{{Message: [3]byte{controlChange, volume, 0}}}
	if _, c, err := library.Choose(song, library.Choice{}); err != nil || len(c.Notes) == 0 {
		t.Errorf("got %v, %v", c, err)
	}
}
