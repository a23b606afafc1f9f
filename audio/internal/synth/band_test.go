package synth_test

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/internal/synth"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// The pitches of a small band. The tune and the bass have keys; the tune's lower voice and the pad have none.
const tune, voice, bass, pad = 81, 76, 57, 69

// The keys of its chart.
const tuneKey, bassKey, laterTuneKey = 0, 1, 2

func bandPlaying(live bool) *synth.Synth {
	long := func(pitches ...uint8) (notes []chart.Note) {
		for _, at := range []time.Duration{0, 2 * time.Second} {
			for _, pitch := range pitches {
				notes = append(notes, chart.Note{Time: at, Length: 1900 * ms, Pitch: pitch, Velocity: 100})
			}
		}
		return notes
	}
	song := sketch.Song(long(voice, tune), long(bass), long(pad))
	keys := chart.Chart{Part: chart.BandPart, Lanes: 4, Notes: []chart.LaneNote{
		{Lane: 0, Pitch: tune}, {Lane: 1, Pitch: bass, Part: 1}, {Time: 2 * time.Second, Pitch: tune},
		{Time: 3 * time.Second, Pitch: tune, Part: chart.NoPart}, // it stands for nothing
	}}
	return synth.New(song, sine{}, synth.Player{Part: chart.Part{ID: chart.BandPart, Notes: song.Notes()}, Chart: keys, Live: live})
}

// heardPitches returns those of the band's pitches that are in a sound.
func heardPitches(sound [][2]float64) (heard []uint8) {
	for _, pitch := range []uint8{tune, voice, pad, bass} {
		radiansPerFrame := 2 * math.Pi * 440 * math.Exp2((float64(pitch)-69)/12) / audio.Rate
		var sum complex128
		for i, frame := range sound {
			window := math.Pow(math.Sin(math.Pi*float64(i)/float64(len(sound))), 2)
			sum += cmplx.Rect(frame[0]*window, radiansPerFrame*float64(i))
		}
		if cmplx.Abs(sum)/float64(len(sound)) > 0.005 {
			heard = append(heard, pitch)
		}
	}
	return heard
}

func TestInABandAKeyOwnsOnlyItsOwnNote(t *testing.T) {
	type step struct {
		kind  audio.CueKind
		key   int
		heard []uint8
	}
	for name, c := range map[string]struct {
		live  bool
		steps []step
	}{
		"following": {steps: []step{
			{audio.Hit, tuneKey, []uint8{tune, voice, pad, bass}},
			{audio.Miss, bassKey, []uint8{tune, voice, pad}},
			{audio.Hit, tuneKey, []uint8{tune, voice, pad}}, // another part's hit does not bring it back
			{audio.Miss, tuneKey, []uint8{voice, pad}},
			{audio.Hit, bassKey, []uint8{voice, pad, bass}},
			{audio.Miss, 3, []uint8{voice, pad, bass}},
			{audio.Hit, laterTuneKey, []uint8{tune, voice, pad, bass}},
		}},
		"live": {live: true, steps: []step{
			{audio.Miss, tuneKey, []uint8{voice, pad}},
			{audio.Hit, 3, []uint8{voice, pad}},
			{audio.Hit, bassKey, []uint8{voice, pad, bass}},
			{audio.Hit, tuneKey, []uint8{tune, voice, pad, bass}},
		}},
	} {
		s := bandPlaying(c.live)
		for i, step := range c.steps {
			s.Cue(audio.Cue{Kind: step.kind, Note: step.key})
			sound := render(s, time.Duration(i)*200*ms, 200*ms, 1)
			if got := heardPitches(during(sound, 50*ms, 200*ms)); !slices.Equal(got, step.heard) {
				t.Errorf("%s, step %d: heard %v, want %v", name, i, got, step.heard)
			}
		}
	}
}

func TestAfterAMissOnlyTheChartedNotesOfThatPartStaySilent(t *testing.T) {
	s := bandPlaying(false)
	s.Cue(audio.Cue{Kind: audio.Miss, Note: tuneKey})
	s.Cue(audio.Cue{Kind: audio.Miss, Note: bassKey})
	sound := render(s, 0, 2500*ms, 1)
	// The second bass note has no key.
	if got := heardPitches(during(sound, 2200*ms, 2500*ms)); !slices.Equal(got, []uint8{voice, pad, bass}) {
		t.Errorf("heard %v", got)
	}
}
