package stage

import (
	"math"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/wav"
	"github.com/stavefall/stavefall/play/input"
)

// loudFamilies returns the names of the families that the top screen says are clearly heard.
func loudFamilies(g *gametest.Game) (names string) {
	for _, family := range []string{"drums", "bass", "melody", "harmony"} {
		if g.Value("loudness."+family).Number() > 0.25 {
			names += family + " "
		}
	}
	return names
}

func TestASynthesizedSongIsAsLoudAsItsNotesEvenWithNoSound(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(4)
	note := func(second time.Duration, pitch uint8) chart.Note {
		return chart.Note{Time: second * time.Second, Length: 200 * ms, Pitch: pitch, Velocity: 100}
	}
	s.Song.Parts = []chart.Part{
		{Notes: []chart.Note{note(2, 36), note(3, 72), note(4, 60), note(4, 72)}},
		{Notes: []chart.Note{note(1, 38)}, Drums: true},
	}
	start(g, s)
	for second, want := range []string{"", "drums ", "bass ", "melody ", "melody harmony "} {
		g.RunTo(time.Duration(second)*time.Second + 10*ms)
		if whole := g.Value("loudness").Number(); loudFamilies(g) != want || (whole > 0.25) != (want != "") {
			t.Errorf("at %d s the whole has %.2f and %q are loud, want %q", second, whole, loudFamilies(g), want)
		}
	}
	whole := g.Value("loudness")
	g.Tap(input.Escape)
	if whole.Number() != 0 {
		t.Errorf("a paused song has %v", whole.Number())
	}
}

func TestEachStemTellsHowLoudItIsUntilAMissSilencesIt(t *testing.T) {
	samples := make([]int16, 3*audio.Rate)
	for i := range samples {
		samples[i] = int16(5000 * math.Sin(2*math.Pi*1500*float64(i)/audio.Rate))
	}
	tone := wav.Format{Rate: audio.Rate, Channels: 1}.Encode(samples)
	silence := wav.Format{Rate: audio.Rate, Channels: 1}.Encode(make([]int16, 100))
	g := gametest.New(t)
	s := gametest.Session(chart.LaneNote{Time: time.Second}, chart.LaneNote{Time: 5 * time.Second})
	s.Part.ID = "bass"
	s.Song.Imported = []chart.Part{s.Part}
	s.Song.Recording.Stems = []chart.Stem{
		chart.FileOf("bass.wav", tone).Stem("bass"), chart.FileOf("drums.wav", tone).Stem("drums"),
		chart.FileOf("vocals.wav", silence).Stem(), chart.FileOf("song.wav", silence).Stem(),
	}
	start(g, s)
	g.RunTo(500 * ms)
	before := loudFamilies(g)
	g.RunTo(2 * time.Second)
	if after := loudFamilies(g); before != "drums bass " || after != "drums " {
		t.Errorf("%q are loud before the miss, and %q after it", before, after)
	}
}
